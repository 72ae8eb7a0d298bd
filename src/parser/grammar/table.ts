// The pattern table. It is indexed by first word, and a word's rows are built when it is first typed.
import { type PatternPart, parsePattern, slotsOf } from "../../expressions/patterns.js";
import { trueArticles, withWords } from "../../locales/en/words.js";
import type { Pattern, Verb } from "../../model/action.js";
import { addTo, remembered } from "../../model/lookups.js";
import { fold } from "../../model/text.js";
import type { World } from "../../model/world.js";
import type { Form } from "../types.js";
import { shorterForms, withBareNumber, withInstrument } from "./derive.js";

type Sources = readonly { readonly verb: Verb; readonly pattern: Pattern }[];

/** Stands for the first word of the patterns that start with a slot. */
export const anyWord = "";

const sourcesOf = remembered((world: World): ReadonlyMap<string, Sources> => {
  const sources = new Map<string, Sources[number][]>();
  for (const verb of world.verbs.values()) {
    for (const pattern of verb.patterns) {
      const [first = ""] = pattern.text.trimStart().split(/\s/, 1);
      const words = /^[ABCTND]$/.test(first) ? [anyWord] : fold(first).split("|");
      for (const word of words) addTo(sources, word, { verb, pattern });
    }
  }
  return sources;
});

function withSynonyms(part: PatternPart): PatternPart {
  return "words" in part && part.words.includes(withWords[0]) ? { words: [...part.words, ...withWords] } : part;
}

/** `ring the bell` can be typed with or without its article. */
function isTelling(part: PatternPart, place: number, parts: readonly PatternPart[]): boolean {
  const isInner = place > 0 && place < parts.length - 1;
  return !(isInner && "words" in part && part.words.every((word) => trueArticles.has(word)));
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

const declaredOf = remembered((sources: Sources): readonly Form[] => {
  const forms = sources.map(({ verb, pattern }): Form => {
    const parts = parsePattern(pattern).filter(isTelling).map(withSynonyms);
    return { verb, parts, whole: parts, missing: [], isOwn: pattern.place !== undefined };
  });
  return forms.sort(byPrecedence);
});

/** `put B in A` is a likelier source of `put B` than `put B on top of A`. Losing one word is as good as losing none. */
function wordsLost({ whole, parts, missing }: Form): number {
  return Math.max(1, whole.length - parts.length - missing.length);
}

const derivedOf = remembered((sources: Sources): readonly Form[] => {
  const declared = declaredOf(sources);
  // A bare `put fuel` is `put`, whatever other verbs are phrased with that word.
  const isNamesake = ({ verb, parts: [first] }: Form): number =>
    Number(first !== undefined && "words" in first && first.words.includes(verb.id));
  const forms = [withInstrument, withBareNumber, shorterForms].flatMap((derive) => declared.flatMap(derive));
  return forms.sort(
    (one, other) =>
      byPrecedence(one, other) || isNamesake(other) - isNamesake(one) || wordsLost(one) - wordsLost(other),
  );
});

const noSources: Sources = [];

export function declaredForms(world: World, word: string): readonly Form[] {
  return declaredOf(sourcesOf(world).get(word) ?? noSources);
}

export function derivedForms(world: World, word: string): readonly Form[] {
  return derivedOf(sourcesOf(world).get(word) ?? noSources);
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
