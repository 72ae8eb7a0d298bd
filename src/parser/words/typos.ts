// Words that are one slip away from a known one.

import levenshtein from "damerau-levenshtein";
import { asCalled } from "../../engine/text/naming.js";
import type { Locale } from "../../model/language/locale.js";
import type { World } from "../../model/world.js";
import type { Scope } from "../nouns/scope.js";
import { isUsedByWorld } from "./lexicon.js";
import { looseNamesOf } from "./names.js";

const shortestCorrected = 4;
const longestCorrected = 40;

function isOneSlipFrom(typed: string, word: string): boolean {
  // One slip cannot touch both ends of a word, which spares most of the comparisons.
  const sharesAnEnd = typed[0] === word[0] || typed.at(-1) === word.at(-1);
  return sharesAnEnd && Math.abs(typed.length - word.length) <= 1 && levenshtein(typed, word).steps === 1;
}

/** A word and its plural count as the singular. A number is never a slip for another. */
export function nearWords(locale: Locale, typed: string, known: Iterable<string>): string[] {
  if (typed.length < shortestCorrected || typed.length > longestCorrected || /\d\d/.test(typed)) return [];
  const near = new Set([...new Set(known)].filter((word) => isOneSlipFrom(typed, word)));
  const plurals = new Set(
    [...near].flatMap((word) => (locale.grammar.pluralOf(word) === word ? [] : locale.grammar.pluralOf(word))),
  );
  return [...near].filter((word) => !plurals.has(word));
}

/** A word that the world uses is meant as it stands, or `take wine` would take the vine. */
export function mayBeSlip(world: World, word: string): boolean {
  const { commonWords, particles } = world.locale.words;
  return (
    !commonWords.has(word) &&
    !particles.has(word) &&
    !isUsedByWorld(world, world.locale.grammar.withoutPossessive(word))
  );
}

export function nounWordsOf({ play, inSight, locale }: Scope): string[] {
  return inSight.flatMap((thing) => [...looseNamesOf(asCalled(play, thing), locale).words]);
}
