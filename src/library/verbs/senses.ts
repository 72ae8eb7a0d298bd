import type { VerbFamily } from "../verb-definition.js";

export const senses: VerbFamily = {
  verbs: [
    {
      id: "listen",
      patterns: ["listen", "listen to|at A", "hear A"],
      far: true,
      reply: "You hear nothing unusual from ${the target}.",
      alone: "You hear nothing unusual.",
    },
    {
      id: "smell",
      patterns: ["smell|sniff", "smell|sniff A"],
      far: true,
      reply: "${The target} ${target: smells|smell} much as you would expect.",
      alone: "You smell nothing unusual.",
    },
    {
      id: "touch",
      patterns: ["touch|feel A"],
      reply: "${The target} ${target: feels|feel} much as you would expect.",
      toPerson: "You keep your hands to yourself.",
    },
    {
      id: "jump",
      patterns: ["jump|leap|hop", "jump|leap A"],
      reply: "You cannot jump ${the target}.",
      alone: "You jump on the spot.",
    },
    {
      id: "jump_on",
      patterns: ["jump|leap on|onto A"],
      like: "jump",
      reply: "Jumping on ${the target} would not help.",
    },
    {
      id: "jump_off",
      patterns: ["jump|leap off|from A"],
      like: "jump",
      reply: "Jumping off ${the target} would not help.",
    },
    {
      id: "jump_over",
      patterns: ["jump|leap over|across A"],
      like: "jump",
      reply: "Jumping over ${the target} would not help.",
    },
  ],
};
