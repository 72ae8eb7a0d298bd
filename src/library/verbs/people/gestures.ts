// What the body says.
import type { VerbFamily } from "../../verb-definition.js";

export const gestures: VerbFamily = {
  verbs: [
    {
      id: "wave",
      patterns: ["wave", "wave|flourish A", "wave B at|over A"],
      reply: "${You wave}${if item != nowhere} ${the item}${end}, and nothing ${:comes} of it.",
    },
    {
      id: "wave_at",
      patterns: ["wave|beckon|signal at|to A", "beckon|signal A"],
      far: true,
      tries: ["greet", "wave"],
      reply: "${Your} signal ${:gets} no answer.",
    },
    {
      id: "dance",
      patterns: ["dance|waltz|jig", "dance with|on A"],
      reply: "This ${:is} no time for dancing.",
      alone: "${You dance} a few steps.",
    },
    {
      id: "smile",
      patterns: ["smile|grin|wink", "smile|grin|wink at A"],
      far: true,
      reply: "${You do} ${your} best to look friendly.",
    },
    {
      id: "frown",
      patterns: ["frown|scowl|glare", "frown|scowl|glare at A"],
      far: true,
      reply: "${You make} ${your} displeasure plain.",
    },
    { id: "laugh", patterns: ["laugh|chuckle|giggle", "laugh at A"], far: true, reply: "${You laugh}, briefly." },
    { id: "cry", patterns: ["cry|weep|sob|mourn|panic"], far: true, reply: "The feeling ${:passes}." },
    { id: "sigh", patterns: ["sigh|groan|moan|yawn"], far: true, reply: "${You feel} a little better for it." },
    { id: "nod", patterns: ["nod", "nod at|to A"], far: true, tries: ["yes"], reply: "${You nod}." },
    { id: "shrug", patterns: ["shrug"], far: true, reply: "${You shrug}." },
    {
      id: "bow",
      patterns: ["bow|curtsy|curtsey|salute", "bow|curtsy to|before A", "salute A"],
      far: true,
      reply: "${You pay} ${your} respects.",
    },
    {
      id: "clap",
      patterns: ["clap|applaud|cheer", "clap hands", "applaud A", "snap fingers"],
      far: true,
      reply: "The sound ${:dies} away.",
    },
    { id: "stretch", patterns: ["stretch|exercise|flex"], far: true, reply: "${You loosen} up a little." },
    {
      id: "blink",
      patterns: ["blink|squint", "close|shut|open eyes", "close|shut|open my|your eyes"],
      far: true,
      reply: "Things ${:look} much the same afterwards.",
    },
  ],
};
