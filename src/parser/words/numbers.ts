import { numberFrom } from "../../locales/numbers.js";
import type { Locale } from "../../model/language/locale.js";
import { type Tokens, wordsOf } from "./tokens.js";

export function numberIn(locale: Locale, tokens: Tokens): number | undefined {
  return numberFrom(locale, wordsOf(tokens));
}

/** The most words that a number in a name or a count is read from. */
export const longestNumber = 5;

function otherSpellingsOf(locale: Locale, words: readonly string[]): string[] {
  const { ordinals, smallNumbers } = locale.words;
  const typed = words.join(" ");
  const number = numberFrom(locale, words);
  const [table, value] = number === undefined ? [ordinals, ordinals.get(typed)] : [smallNumbers, number];
  if (value === undefined) return [];
  const spellings = [...table].flatMap(([word, each]) => (each === value && value >= 0 ? word : []));
  return [...(number === undefined ? [] : [String(number)]), ...spellings].filter((word) => word !== typed);
}

/** The words with one number spelt another way: `10 pound note` for `ten pound note`, and the reverse. */
export function* withNumberRespelt(locale: Locale, words: readonly string[]): Generator<string[]> {
  for (let start = 0; start < words.length; start += 1) {
    for (let end = Math.min(words.length, start + longestNumber); end > start; end -= 1) {
      for (const other of otherSpellingsOf(locale, words.slice(start, end)))
        yield words.toSpliced(start, end - start, other);
    }
  }
}

export function isNumberWord({ words }: Locale, word: string): boolean {
  const [start = ""] = word.split("-");
  return /^\d/.test(word) || words.smallNumbers.has(start) || words.scales.has(start) || words.ordinals.has(word);
}

/** The one that `second` or `last` picks out. */
export function byOrdinal<Option>(locale: Locale, word: string, options: readonly Option[]): Option | undefined {
  const ordinal = locale.words.ordinals.get(word);
  return ordinal === undefined ? undefined : options.at(ordinal > 0 ? ordinal - 1 : ordinal);
}
