// Things done with the hands, which move nothing unless a clause says so.

import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";
import { workingSwitch } from "./devices.js";

export const handling: VerbFamily = {
  verbs: [
    {
      id: "rub",
      patterns: ["rub|polish|shine|buff A", "rub B on|against|over A"],
      tries: ["clean", "touch"],
      reply: "Rubbing ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "pet",
      patterns: ["pet|stroke|pat|caress|tickle|massage A"],
      like: "touch",
      reply: "${You give} ${the target} a pat.",
      toPerson: "${You keep} ${your} hands to ${yourself}.",
    },
    {
      id: "poke",
      patterns: ["poke|prod|jab A", "poke|prod at A", "poke B in|into|at|through A"],
      like: "touch",
      means: "push",
      reply: "Poking ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "scratch",
      patterns: ["scratch|scrape A"],
      tries: ["rub"],
      reply: "Scratching ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "squeeze",
      patterns: ["squeeze|squash|pinch|wring|milk A", "wring out A"],
      reply: "Squeezing ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "shake",
      patterns: ["shake|rattle|jiggle|wiggle|rock A"],
      reply: "Shaking ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "knock",
      patterns: ["knock|rap|tap on|at A", "knock|rap|tap|bang|pound on A with B", "bang|pound on A", "knock|rap|tap A"],
      reply: "${You knock}, and nothing ${:comes} of it.",
      toPerson: unwelcome,
    },
    {
      id: "lift",
      patterns: ["lift|raise|hoist A", "lift|raise|hold up A", "lift|raise|hold A up"],
      tries: ["look_under", "pull"],
      means: "take",
      reply: "${You cannot} lift ${the target}.",
      behaviour: workingSwitch,
    },
    {
      id: "lower",
      patterns: ["lower A", "lower B in|into|down|through A"],
      tries: ["pull", "put"],
      reply: "${You see} no way to lower that.",
      behaviour: workingSwitch,
    },
    {
      id: "turn_over",
      patterns: [
        "turn|flip|tip|knock|roll over A",
        "turn|flip|tip|knock A over",
        "overturn|upend|invert|tip|tilt|topple A",
        "turn A upside down",
      ],
      tries: ["look_under", "turn", "push"],
      reply: "Overturning ${the target} would achieve nothing.",
      toPerson: unwelcome,
    },
    {
      id: "roll",
      patterns: ["roll A", "roll up A"],
      tries: ["push"],
      reply: "Rolling ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "swing",
      patterns: ["swing|twirl A", "swing on|from A", "hang from A"],
      tries: ["wave", "push"],
      reply: "Swinging ${:gets} ${you} nowhere.",
    },
    {
      id: "wield",
      patterns: ["wield|brandish|equip|ready|unsheathe A"],
      tries: ["wave"],
      reply: "There is no need to get ready. Just say what you want to do.",
      toPerson: unwelcome,
    },
    {
      id: "reach",
      patterns: ["reach A", "reach for|to A"],
      tries: ["take", "touch"],
      reply: "Say what you want to do with ${the target}.",
    },
    {
      id: "reach_into",
      patterns: ["reach|feel|grope in|into|inside|under|behind|through A", "feel|grope around|about"],
      tries: ["search", "look_inside"],
      means: "search",
      reply: "${You feel} about, and ${actor: find} nothing more.",
    },
    {
      id: "hold_on",
      patterns: [
        "hold|hang on to A",
        "hold|hang|grab onto A",
        "cling to A",
        "grip|grasp|clutch A",
        "grab hold of A",
        "grab on to A",
      ],
      tries: ["touch"],
      means: "take",
      reply: "Holding on to ${the target} would not help.",
    },
    { id: "catch", patterns: ["catch|capture|trap A"], means: "take", reply: "${You cannot} catch ${the target}." },
  ],
};
