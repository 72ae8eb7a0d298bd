// Putting a thing somewhere other than in or on another.

import type { Behaviour } from "../../../engine/play.js";
import { actionFor } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { floorInSight } from "../floor.js";
import { hidingMessages, tucking, tuckingEffect } from "../perception/hiding-places.js";
import { becoming, unlessAnswered } from "../stand-ins.js";
import { throughDoorway } from "./pushing.js";

const setDown: Behaviour = becoming(
  unlessAnswered((play, { target }) => {
    const floor = floorInSight(play);
    return floor ? actionFor(play, "put", { target: floor, item: target }) : actionFor(play, "drop", { target });
  }),
);

export const placing: VerbFamily = {
  messages: hidingMessages,
  verbs: [
    {
      id: "set_down",
      patterns: [
        "put|place|drop|lay|set|leave|throw A on|onto|to floor|ground",
        "put|place|drop|lay|set|leave|throw A on|onto|to the floor|ground",
      ],
      reply: "${You cannot} put ${the target} down.",
      behaviour: setDown,
    },
    {
      id: "put_under",
      patterns: ["put|place|slide|push|slip|hide|stick|wedge B under|underneath|beneath|below A"],
      reply: "There ${:is} nothing to gain by putting ${the item} under ${the target}.",
      behaviour: tucking("under"),
      effects: [tuckingEffect("under")],
    },
    {
      id: "put_behind",
      patterns: ["put|place|slide|hide B behind A"],
      reply: "There ${:is} nothing to gain by putting ${the item} behind ${the target}.",
      behaviour: tucking("behind"),
      effects: [tuckingEffect("behind")],
    },
    {
      id: "put_beside",
      patterns: [
        "put|place|set|lean|prop|hold B beside|by|near|against A",
        "put|place|set B next to A",
        "put|place B in front of A",
        "hold B to|over|under A",
        "hold B up to A",
        "touch B to A",
        "put B to|with A",
      ],
      reply: "There ${:is} nothing to gain by putting ${the item} near ${the target}.",
    },
    {
      id: "put_through",
      patterns: ["put|push|slide|stick|thread|pass|insert|drop B through|down A"],
      tries: ["put"],
      reply: "${You cannot} get ${the item} through ${the target}.",
      behaviour: becoming(throughDoorway),
    },
    {
      id: "cover",
      patterns: ["cover|block|jam A with B", "put|place|drape|spread|lay B over|across A", "cover|block|jam A"],
      tries: ["put", "wrap"],
      reply: "Covering ${the target} would achieve nothing.",
    },
    {
      id: "hang",
      patterns: ["hang B on|from|over|in A", "hang up B on A", "hang B up on A"],
      means: "put",
      reply: "${You cannot} hang ${the item} on ${the target}.",
    },
    {
      id: "load",
      patterns: ["load|reload A", "load|reload A with B", "load B in|into|on|onto A"],
      tries: ["fill", "put"],
      reply: "${You cannot} load ${the target}.",
    },
    {
      id: "replace",
      patterns: ["replace|swap|exchange|switch A with B", "swap B and A", "replace A"],
      reply: "You will have to take one thing and put down the other.",
    },
  ],
};
