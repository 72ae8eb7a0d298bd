import type { VerbFamily } from "../../verb-definition.js";

export const senses: VerbFamily = {
  verbs: [
    {
      id: "listen",
      patterns: ["listen|hear|eavesdrop", "listen|eavesdrop to|at|on A", "hear|listen A", "listen for A"],
      far: true,
      reply: "${You hear} nothing unusual from ${the target}.",
      alone: "${You hear} nothing unusual.",
    },
    {
      id: "smell",
      patterns: ["smell|sniff", "smell|sniff A"],
      far: true,
      reply: "${The target: smells} much as ${you would} expect.",
      alone: "${You smell} nothing unusual.",
    },
    {
      id: "touch",
      patterns: ["touch|feel|handle|finger A"],
      reply: "${The target: feels} much as ${you would} expect.",
      toPerson: "${You keep} ${your} hands to ${yourself}.",
    },
    {
      id: "jump",
      patterns: ["jump|leap|hop|skip|bounce", "jump|leap A", "jump|leap D", "jump up and down"],
      reply: "${You cannot} jump ${the target}.",
      alone: "${You jump} on the spot.",
    },
    {
      id: "jump_on",
      patterns: ["jump|leap|bounce on|onto|to|at A"],
      like: "jump",
      reply: "Jumping on ${the target} would not help.",
    },
    {
      id: "jump_off",
      patterns: ["jump|leap off|from|down|out A", "jump|leap off|out of A"],
      like: "jump",
      reply: "Jumping off ${the target} would not help.",
    },
    {
      id: "jump_over",
      patterns: ["jump|leap|vault|hop|step over|across A", "vault A"],
      like: "jump",
      reply: "Jumping over ${the target} would not help.",
    },
  ],
};
