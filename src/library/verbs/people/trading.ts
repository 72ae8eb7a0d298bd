// Money and barter.
import type { VerbFamily } from "../../verb-definition.js";

export const trading: VerbFamily = {
  verbs: [
    {
      id: "buy",
      patterns: ["buy|purchase|rent|hire|order A", "buy|purchase A from B", "pay for A"],
      far: true,
      mentionsItem: true,
      reply: "${You see} no way to buy ${the target}.",
    },
    { id: "sell", patterns: ["sell|pawn A", "sell|pawn B to A"], reply: "${You find} no buyer." },
    {
      id: "pay",
      patterns: ["pay|bribe A", "pay|bribe A with B", "pay B to A", "pay A B"],
      forPeople: true,
      tries: ["give", "put"],
      means: "give",
      reply: "Paying ${the target} would get ${you} nowhere.",
      alone: "There ${:is} nobody ${:here|there} to pay.",
      toPerson: "To offer ${the target} something, give it to ${them target}.",
    },
    {
      id: "trade",
      patterns: ["trade|barter|haggle|bargain with A", "trade|swap|exchange B for A"],
      tries: ["buy"],
      reply: "${You find} nobody ready to make that trade.",
    },
  ],
};
