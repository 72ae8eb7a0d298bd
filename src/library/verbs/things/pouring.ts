// Liquids, and cleaning.

import type { Behaviour } from "../../../engine/play.js";
import { actionFor } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";
import { floorInSight } from "../floor.js";
import { becoming, unlessAnswered } from "../stand-ins.js";

const pourAway: Behaviour = becoming(
  unlessAnswered((play, { target }) => {
    const floor = floorInSight(play);
    return actionFor(play, "pour", floor ? { target: floor, item: target } : { target });
  }),
);

export const pouring: VerbFamily = {
  verbs: [
    {
      id: "pour",
      patterns: [
        "pour|tip|empty|spill|sprinkle|splash|dump B in|into|on|onto|over|down A",
        "pour|spill A",
        "pour out A",
        "pour A out",
        "splash|sprinkle|douse|drench A with B",
      ],
      tries: ["fill", "empty", "put"],
      reply: "Pouring that out would do no good.",
    },
    {
      id: "pour_away",
      patterns: [
        "pour|tip|empty|spill A on|onto|over floor|ground",
        "pour|tip|empty|spill A on|onto|over the floor|ground",
      ],
      reply: "Pouring that out would do no good.",
      behaviour: pourAway,
    },
    {
      id: "fill",
      patterns: [
        "fill|refill|refuel A",
        "fill|refill|refuel A with|from|at|in B",
        "fill up A",
        "fill A up",
        "charge|recharge A",
      ],
      tries: ["pour", "put"],
      reply: "${You see} no way to fill ${the target}${if item != nowhere} like that${end}.",
    },
    {
      id: "empty",
      patterns: ["empty|drain|dump|unload A", "empty|dump out A", "empty|dump A out"],
      tries: ["pour"],
      reply: "You will have to say what to take out.",
      toPerson: unwelcome,
    },
    {
      id: "dip",
      patterns: ["dip|dunk|soak|immerse|submerge B in|into A"],
      tries: ["put"],
      reply: "Dipping ${the item} in ${the target} would achieve nothing.",
    },
    {
      id: "wet",
      patterns: ["water|wet|moisten|dampen|soak A"],
      tries: ["pour"],
      reply: "Water would not help ${the target}.",
      toPerson: unwelcome,
    },
    {
      id: "spray",
      patterns: ["spray|squirt A", "spray|squirt B on|at|onto|in A"],
      reply: "Spraying would only make a mess.",
    },
    {
      id: "smear",
      patterns: ["smear|spread|daub B on|onto A"],
      tries: ["put", "rub", "use"],
      reply: "Smearing ${the item} on ${the target} would only make a mess.",
    },
    {
      id: "oil",
      patterns: ["oil|grease|lubricate A"],
      tries: ["pour", "use", "put"],
      reply: "${You see} no way to oil ${the target}.",
      toPerson: unwelcome,
    },
    {
      id: "stir",
      patterns: ["stir|mix|whisk A"],
      reply: "Stirring ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "clean",
      patterns: [
        "clean|wipe|dust|scrub|sweep|brush|mop|tidy|clear|comb|rake A",
        "clean|wipe|dust|brush|tidy up|off A",
        "clean|wipe|dust|brush A up|off",
      ],
      tries: ["rub", "wash"],
      reply: "Cleaning ${the target} would make little difference.",
      toPerson: unwelcome,
    },
    {
      id: "wash",
      patterns: ["wash|bathe|shower", "wash|rinse|bathe A", "wash|rinse A in B", "take a bath|shower"],
      tries: ["clean"],
      reply: "Washing ${the target} would make little difference.",
      alone: "A wash ${:can} wait.",
      toPerson: unwelcome,
    },
    {
      id: "dry",
      patterns: ["dry A", "dry off A", "dry A off"],
      tries: ["clean", "rub"],
      reply: "Drying ${the target} would make little difference.",
      toPerson: unwelcome,
    },
    { id: "flush", patterns: ["flush A"], reply: "${You cannot} flush ${the target}." },
    {
      id: "fish",
      patterns: ["fish|angle with B", "fish in A", "go fishing"],
      reply: "This ${:is} no time for fishing.",
    },
    { id: "shave", patterns: ["shave A"], tries: ["cut"], reply: "${You see} no need to shave ${the target}." },
  ],
};
