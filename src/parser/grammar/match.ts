// Finds the row of the table, and the split of the words among its slots, that reads best.

import type { PatternPart, Slot } from "../../expressions/patterns.js";
import type { Verb } from "../../model/action.js";
import type { Locale } from "../../model/language/locale.js";
import { nounIn, type Unplaced } from "../nouns/nouns.js";
import { furtherFor, longestName, type Scope } from "../nouns/scope.js";
import type { Filling, Form, Noun, Reading, Trouble } from "../types.js";
import { directionIn, startsDirection } from "../words/directions.js";
import { numberIn } from "../words/numbers.js";
import { type Tokens, wordAt, wordsOf } from "../words/tokens.js";
import { costOf, costs } from "./costs.js";
import { anyWord, declaredForms, derivedForms } from "./table.js";

interface Search {
  readonly scope: Scope;
  readonly tokens: Tokens;
  readonly nouns: Map<number, Noun | Unplaced>;
  best: Reading | undefined;
  bestCost: number;
  trouble: Trouble | undefined;
  troubleCost: number;
}

/** A split so far. */
interface PartialSplit {
  readonly filling: Filling;
  readonly trouble: Trouble | undefined;
  readonly unplaced: number;
}

/** No sentence repeats its prepositions this often, and a line that does must not take long. */
const mostSplits = 12;
const start: PartialSplit = { filling: {}, trouble: undefined, unplaced: 0 };

function fillingFrom(slot: Slot, noun: Noun | Unplaced): Filling | Unplaced {
  if ("unplaced" in noun) return noun;
  return slot === "target" ? { target: noun } : slot === "item" ? { item: noun } : { tool: noun };
}

export function fill(scope: Scope, verb: Verb, slot: Slot, tokens: Tokens): Filling | Unplaced {
  if (slot === "text") return { text: tokens };
  if (slot === "number") {
    const number = numberIn(scope.locale, tokens);
    return number === undefined ? { unplaced: tokens } : { number };
  }
  if (slot !== "direction") return fillingFrom(slot, nounIn(scope, tokens, furtherFor(verb, slot)));
  const direction = directionIn(scope.play.world, tokens);
  return direction === undefined ? { unplaced: tokens } : { direction };
}

function fillSpan(
  { scope, tokens, nouns }: Search,
  verb: Verb,
  slot: Slot,
  from: number,
  to: number,
): Filling | Unplaced {
  if (slot !== "target" && slot !== "item" && slot !== "tool") return fill(scope, verb, slot, tokens.slice(from, to));
  const further = furtherFor(verb, slot);
  if (further && slot === "target") return fill(scope, verb, slot, tokens.slice(from, to));
  const key = (from * (tokens.length + 1) + to) * (further ? -1 : 1);
  const noun = nouns.get(key) ?? nounIn(scope, tokens.slice(from, to), further);
  nouns.set(key, noun);
  return fillingFrom(slot, noun);
}

function finish(search: Search, form: Form, { filling, trouble, unplaced }: PartialSplit): void {
  const { scope } = search;
  const cost = costOf(scope, form, filling, wordAt(search.tokens, 0));
  if (!trouble && cost < search.bestCost) {
    const { target, item, tool, text, number, direction } = filling;
    search.best = { form, tokens: search.tokens, target, item, tool, text, number, direction };
    search.bestCost = cost;
  }
  // Any words at all fit a pattern that has none of its own, so its failure says nothing.
  if (!trouble || form.parts.every((part) => "slot" in part)) return;
  // An article was never meant as a name: `throw the switch` is not about a "the".
  if (
    trouble.tokens.at(-1) !== search.tokens.at(-1) &&
    trouble.tokens.every(({ word }) => scope.locale.words.trueArticles.has(word))
  )
    return;
  const isNoun = trouble.expected !== "direction" && trouble.expected !== "number";
  const troubleCost = unplaced + (isNoun ? 0 : 0.5) + (cost > costs.awkward / 2 ? search.tokens.length : 0);
  if (troubleCost < search.troubleCost) [search.trouble, search.troubleCost] = [trouble, troubleCost];
}

function advanced(progress: PartialSplit, slot: Slot, filled: Filling | Unplaced): PartialSplit {
  if (!("unplaced" in filled)) {
    const filling = progress === start ? filled : Object.assign({}, progress.filling, filled);
    return { filling, trouble: progress.trouble, unplaced: progress.unplaced };
  }
  const trouble = progress.trouble ?? { expected: slot, tokens: filled.unplaced };
  return { filling: progress.filling, trouble, unplaced: progress.unplaced + filled.unplaced.length };
}

/** The place after one of a pattern's words, which may have an article before it; 0 if none stands here. */
function endOfWord(locale: Locale, words: readonly string[], tokens: Tokens, place: number): number {
  const word = wordAt(tokens, place);
  if (words.includes(word)) return place + 1;
  return locale.words.articles.has(word) && words.includes(wordAt(tokens, place + 1)) ? place + 2 : 0;
}

/** Two nouns that stand side by side never part in the middle of a list. */
function mayStartAt(locale: Locale, part: PatternPart, tokens: Tokens, place: number): boolean {
  const { listWords } = locale.words;
  if ("words" in part) return part.words.includes(wordAt(tokens, place));
  return !listWords.has(wordAt(tokens, place)) && !listWords.has(wordAt(tokens, place - 1));
}

function walk(search: Search, form: Form, place: number, from: number, progress: PartialSplit): void {
  const { scope, tokens } = search;
  const part = form.parts[place];
  if (!part) {
    if (from === tokens.length) finish(search, form, progress);
  } else if ("words" in part) {
    const after = endOfWord(scope.locale, part.words, tokens, from);
    if (after > 0) walk(search, form, place + 1, after, progress);
  } else {
    const next = form.parts[place + 1];
    const last = tokens.length - (form.parts.length - place - 1);
    let splits = progress.trouble ? mostSplits - 2 : 0;
    for (let to = next ? from + 1 : Math.max(from + 1, last); to <= last && splits < mostSplits; to += 1) {
      if (next && !mayStartAt(scope.locale, next, tokens, to)) continue;
      splits += 1;
      walk(
        search,
        form,
        place + 1,
        to,
        advanced(progress, part.slot, fillSpan(search, form.verb, part.slot, from, to)),
      );
    }
  }
}

function tryForms(search: Search, forms: readonly Form[]): void {
  const { tokens } = search;
  // A long line is not searched again and again for a word that it does not have.
  const typed = tokens.length > longestName ? new Set(wordsOf(tokens)) : undefined;
  for (const form of forms) {
    const lacksWord =
      typed && form.parts.some((part) => "words" in part && !part.words.some((word) => typed.has(word)));
    if (form.parts.length <= tokens.length && !lacksWord) walk(search, form, 0, 0, start);
  }
}

function searchOf(scope: Scope, tokens: Tokens): Search {
  return {
    scope,
    tokens,
    nouns: new Map(),
    best: undefined,
    bestCost: Infinity,
    trouble: undefined,
    troubleCost: Infinity,
  };
}

/** Undefined if the words have the shape of no pattern. */
export function matchTable(scope: Scope, tokens: Tokens): Reading | Trouble | undefined {
  const { world } = scope.play;
  const word = wordAt(tokens, 0);
  const search = searchOf(scope, tokens);
  tryForms(search, declaredForms(world, word));
  if (search.bestCost > 0 || startsDirection(scope.play, word)) tryForms(search, declaredForms(world, anyWord));
  if (search.bestCost > 0) tryForms(search, derivedForms(world, word));
  return search.best ?? search.trouble;
}

/** The best reading by what is derived from the world's own patterns alone. */
export function matchOwnDerived(scope: Scope, tokens: Tokens): Reading | undefined {
  const { world } = scope.play;
  const word = wordAt(tokens, 0);
  if (!declaredForms(world, word).some((form) => form.isOwn)) return undefined;
  const search = searchOf(scope, tokens);
  tryForms(
    search,
    derivedForms(world, word).filter((form) => form.isOwn),
  );
  return search.best;
}
