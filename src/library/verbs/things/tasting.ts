// Things done with the mouth, short of eating.

import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";

export const tasting: VerbFamily = {
  verbs: [
    {
      id: "taste",
      patterns: ["taste|sample A"],
      tries: ["lick"],
      reply: "${You think} better of tasting ${the target}.",
    },
    {
      id: "lick",
      patterns: ["lick|suck A", "suck on A"],
      like: "taste",
      reply: "${You think} better of licking ${the target}.",
    },
    {
      id: "bite",
      patterns: ["bite|chew|gnaw|nibble A", "bite|chew|gnaw|nibble on|into|through A"],
      tries: ["taste"],
      reply: "${You think} better of biting ${the target}.",
    },
    {
      id: "blow",
      patterns: ["blow A", "blow on|in|into|at|through A", "breathe on A"],
      tries: ["play"],
      reply: "${You blow}, and nothing ${:comes} of it.",
      toPerson: unwelcome,
    },
    { id: "spit", patterns: ["spit", "spit on|at|in|out A"], far: true, reply: "${You mind} ${your} manners." },
    {
      id: "breathe",
      patterns: [
        "breathe|inhale|exhale",
        "breathe in|out|deeply",
        "take a breath",
        "hold breath",
        "hold my|your breath",
      ],
      far: true,
      reply: "${You pay} attention to ${your} breathing for a moment.",
    },
    {
      id: "cough",
      patterns: ["cough|sneeze|burp|belch|hiccup|vomit", "clear throat", "clear my throat", "throw up"],
      far: true,
      reply: "The urge ${:passes}.",
    },
    { id: "relieve", patterns: ["pee|urinate|fart"], far: true, reply: "It ${:can} wait." },
  ],
};
