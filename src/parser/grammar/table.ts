// The pattern table. It is indexed by first word, and a word's rows are built when it is first typed.

import { foldedPattern, type PatternPart, slotsOf } from "../../expressions/patterns.js";
import type { Pattern, Verb } from "../../model/action.js";
import type { Locale } from "../../model/language/locale.js";
import { addTo, remembered } from "../../model/lookups.js";
import type { World } from "../../model/world.js";
import type { Form } from "../types.js";
import { shorterForms, withBareNumber, withInstrument, withInstrumentAlone } from "./derive.js";

type VerbPatterns = readonly { readonly verb: Verb; readonly pattern: Pattern }[];

/** Stands for the first word of the patterns that start with a slot. */
export const anyWord = "";

function inEachForm({ grammar }: Locale, words: string[]): string[] {
  return grammar.verbFormsOf ? [...new Set([...words, ...words.flatMap(grammar.verbFormsOf)])] : words;
}

const sourcesOf = remembered((world: World): ReadonlyMap<string, VerbPatterns> => {
  const sources = new Map<string, VerbPatterns[number][]>();
  const ofKits: VerbPatterns[number][] = [];
  function add(source: VerbPatterns[number]): void {
    const [first = ""] = source.pattern.text.trimStart().split(/\s/, 1);
    const words = /^[ABCTND]$/.test(first)
      ? [anyWord]
      : inEachForm(world.locale, world.locale.grammar.fold(first).split("|"));
    for (const word of words) addTo(sources, word, source);
  }
  for (const verb of world.verbs.values()) {
    for (const pattern of verb.patterns) {
      if (pattern.place?.source.kit) ofKits.push({ verb, pattern });
      else add({ verb, pattern });
    }
  }
  // Last, so that a world's own pattern wins a tie.
  ofKits.forEach(add);
  return sources;
});

function withSynonyms(locale: Locale, part: PatternPart): PatternPart {
  const { withWords } = locale.words;
  return "words" in part && part.words.includes(withWords[0]) ? { words: [...part.words, ...withWords] } : part;
}

/** `ring the bell` can be typed with or without its article. */
function withoutArticles(locale: Locale, parts: readonly PatternPart[]): PatternPart[] {
  return parts.filter((part, place) => {
    const isInner = place > 0 && place < parts.length - 1;
    return !(isInner && "words" in part && part.words.every((word) => locale.words.trueArticles.has(word)));
  });
}

function literalsIn({ parts }: Form): number {
  return parts.length - slotsOf(parts).length;
}

function byPrecedence(one: Form, other: Form): number {
  return (
    one.missing.length - other.missing.length ||
    literalsIn(other) - literalsIn(one) ||
    other.parts.length - one.parts.length ||
    Number(other.isOwn) - Number(one.isOwn)
  );
}

const declaredOf = remembered((sources: VerbPatterns, locale: Locale): readonly Form[] => {
  const forms = sources.map(({ verb, pattern }): Form => {
    const parts = withoutArticles(locale, foldedPattern(locale, pattern)).map((part, place) =>
      place === 0 && "words" in part ? { words: inEachForm(locale, part.words) } : withSynonyms(locale, part),
    );
    return { verb, parts, whole: parts, missing: [], isOwn: pattern.place !== undefined };
  });
  return forms.sort(byPrecedence);
});

/** The name of one of the library's verbs. */
export function wordFor(locale: Locale, verbId: string): string {
  const [phrasing] = locale.phrasings.get(verbId) ?? [];
  return phrasing ? locale.grammar.fold(phrasing.replace(/[ |].*/, "")) : verbId;
}

/** `put B in A` is a likelier source of `put B` than `put B on top of A`. Losing one word is as good as losing none. */
function wordsLost({ whole, parts, missing }: Form): number {
  return Math.max(1, whole.length - parts.length - missing.length);
}

const derivedOf = remembered((sources: VerbPatterns, locale: Locale): readonly Form[] => {
  const declared = declaredOf(sources, locale);
  // A bare `put fuel` is `put`, whatever other verbs are phrased with that word.
  const isNamesake = ({ verb, parts: [first] }: Form): number =>
    Number(first !== undefined && "words" in first && first.words.includes(wordFor(locale, verb.id)));
  const withTools = declared.flatMap((form) => withInstrument(locale, form));
  const forms = [
    ...withTools,
    ...declared.flatMap(withBareNumber),
    ...declared.flatMap(shorterForms),
    ...withTools.flatMap(withInstrumentAlone),
  ];
  return forms.sort(
    (one, other) =>
      byPrecedence(one, other) || isNamesake(other) - isNamesake(one) || wordsLost(one) - wordsLost(other),
  );
});

const noSources: VerbPatterns = [];

export function declaredForms(world: World, word: string): readonly Form[] {
  return declaredOf(sourcesOf(world).get(word) ?? noSources, world.locale);
}

export function derivedForms(world: World, word: string): readonly Form[] {
  return derivedOf(sourcesOf(world).get(word) ?? noSources, world.locale);
}

export function isVerbWord(world: World, word: string): boolean {
  return word !== anyWord && sourcesOf(world).has(word);
}

export function verbWordsOf(world: World): string[] {
  return [...sourcesOf(world).keys()].filter((word) => word !== anyWord);
}

/** The row for a sentence that the parser knows without a pattern, such as an order or a noun alone. */
export function formFor(world: World, verbId: string, ...parts: PatternPart[]): Form | undefined {
  const verb = world.verbs.get(verbId);
  return verb && { verb, parts, whole: parts, missing: [], isOwn: false };
}
