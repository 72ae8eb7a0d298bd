// Fire, light and heat.

import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";

export const burning: VerbFamily = {
  verbs: [
    {
      id: "light",
      patterns: ["light|relight A", "light up A"],
      like: "turn_on",
      tries: ["burn"],
      reply: "${You see} no way to light ${the target}.",
      toPerson: unwelcome,
    },
    {
      id: "burn",
      patterns: [
        "burn|ignite|kindle|incinerate A",
        "light|relight A with|from B",
        "light up A with B",
        "set fire|light to A",
        "set A alight|ablaze",
        "set|light A on fire",
        "burn down|up A",
        "burn B in|on A",
      ],
      tries: ["light"],
      reply: "${You think} better of setting fire to ${the target}.",
    },
    {
      id: "extinguish",
      patterns: ["extinguish|douse|snuff|quench|unlight A", "put|blow|snuff out A", "put|blow|snuff A out"],
      means: "turn_off",
      reply: "${You see} no way to put ${the target} out.",
      toPerson: unwelcome,
    },
    {
      id: "shine",
      patterns: ["shine|flash B on|at|in|into|down A"],
      tries: ["point", "use"],
      reply: "That ${:shows} ${you} nothing new about ${the target}.",
    },
    {
      id: "heat",
      patterns: ["heat|warm|melt|thaw A", "heat|warm up A", "heat|warm|melt B on|in|over A"],
      tries: ["cook", "burn"],
      reply: "Heat would not help with that.",
    },
    {
      id: "cook",
      patterns: ["cook|bake|boil|fry|roast|toast|brew A", "cook|bake|boil|fry|roast B on|in|over A"],
      tries: ["heat"],
      reply: "This ${:is} no time for cooking.",
    },
    { id: "cool", patterns: ["cool|chill|freeze A"], reply: "${You see} no way to cool ${the target}." },
    { id: "smoke", patterns: ["smoke A"], tries: ["light"], reply: "${You cannot} smoke ${the target}." },
  ],
};
