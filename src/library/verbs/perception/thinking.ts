// What goes on in the head.
import type { VerbFamily } from "../../verb-definition.js";

export const thinking: VerbFamily = {
  verbs: [
    {
      id: "think",
      patterns: [
        "think|ponder|consider|concentrate|meditate|reflect|focus",
        "think|wonder about|of T",
        "ponder|consider|contemplate|imagine T",
        "concentrate|focus|meditate on T",
      ],
      far: true,
      mentionsItem: true,
      reply: "${You think} it over, and nothing new ${:comes} to ${you}.",
    },
    {
      id: "remember",
      patterns: ["remember|recall", "remember|recall T"],
      far: true,
      mentionsItem: true,
      tries: ["think"],
      reply: "Nothing more ${:comes} back to ${you}.",
    },
    {
      id: "learn",
      patterns: ["learn|memorise|memorize A"],
      far: true,
      tries: ["read"],
      reply: "${You commit} what ${you can} to memory.",
    },
    {
      id: "forget",
      patterns: ["forget T"],
      far: true,
      mentionsItem: true,
      reply: "That ${:is} easier said than done.",
    },
    {
      id: "wish",
      patterns: ["wish", "wish for T", "make a wish"],
      far: true,
      reply: "Wishing ${:does} not make it so.",
    },
    {
      id: "pray",
      patterns: ["pray|worship", "pray to|at|before A", "worship|bless A"],
      far: true,
      reply: "If anyone ${:hears}, they ${:give} no sign.",
    },
  ],
};
