import type { Pattern } from "../model/action.js";
import { fold } from "../model/text.js";

export type Slot = "target" | "item" | "tool" | "text" | "number" | "direction";
/** Folded words of which one must be typed, or a gap for the player to fill. */
export type PatternPart = { readonly words: string[] } | { readonly slot: Slot };

const slotsByTarget: Record<Pattern["target"], readonly Slot[]> = {
  A: ["target", "item", "tool", "text", "number", "direction"],
  B: ["item", "target", "tool", "text", "number", "direction"],
  C: ["item", "tool", "target", "text", "number", "direction"],
};

export function parsePattern({ text, target }: Pattern): PatternPart[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const slot = word.length === 1 ? slotsByTarget[target]["ABCTND".indexOf(word)] : undefined;
    return slot ? { slot } : { words: fold(word).split("|") };
  });
}

export function slotsOf(parts: readonly PatternPart[]): Slot[] {
  return parts.flatMap((part) => ("slot" in part ? part.slot : []));
}
