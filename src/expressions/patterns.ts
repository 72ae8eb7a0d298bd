import type { Pattern } from "../model/action.js";
import type { Locale } from "../model/language/locale.js";
import { interned } from "../model/text/text.js";

export type Slot = "target" | "item" | "tool" | "text" | "number" | "direction";
/** Words of which one must be typed, or a gap for the player to fill. */
export type PatternPart = { readonly words: string[] } | { readonly slot: Slot };

const slotsByTarget: Record<Pattern["target"], readonly Slot[]> = {
  A: ["target", "item", "tool", "text", "number", "direction"],
  B: ["item", "target", "tool", "text", "number", "direction"],
  C: ["item", "tool", "target", "text", "number", "direction"],
};

export function parsePattern({ text, target }: Pattern): PatternPart[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const slot = word.length === 1 ? slotsByTarget[target]["ABCTND".indexOf(word)] : undefined;
    return slot ? { slot } : { words: word.toLowerCase().split("|") };
  });
}

/** With its words in the form in which typed ones are compared. */
export function foldedPattern({ grammar }: Locale, pattern: Pattern): PatternPart[] {
  return parsePattern(pattern).map((part) =>
    "words" in part ? { words: part.words.map((word) => interned(grammar.fold(word))) } : part,
  );
}

export function slotsOf(parts: readonly PatternPart[]): Slot[] {
  return parts.flatMap((part) => ("slot" in part ? part.slot : []));
}

/** With the word for "on" first, if it has that. */
export function preferringOn(locale: Locale, part: PatternPart): PatternPart {
  const { surfaceWord } = locale.words;
  return "words" in part && part.words.includes(surfaceWord) ? { words: [surfaceWord, ...part.words] } : part;
}
