// A whole noun phrase: a name, a list of them, or a list with exceptions.
import type { Entity } from "../../model/entity.js";
import { isInsideName } from "../grammar/breaks.js";
import type { Mention, Noun } from "../types.js";
import { phraseLengthAt, type Tokens, wordAt } from "../words/tokens.js";
import { copiesOfLast } from "./likes.js";
import { type Found, mentionIn, quantityIn } from "./mentions.js";
import { type Further, longestName, type Scope } from "./scope.js";

/** The words that named nothing. */
export interface Unplaced {
  readonly unplaced: Tokens;
}

/** Where an entry that starts here could end, nearest first. A name may have `and` in it. */
function endsFrom(scope: Scope, tokens: Tokens, start: number): number[] {
  const ends: number[] = [];
  for (let end = start + 1; end <= tokens.length; end += 1) {
    if (ends.length > 0 && end - start > longestName) break;
    if (end < tokens.length && !scope.locale.words.listWords.has(wordAt(tokens, end))) continue;
    ends.push(end);
    if (end === tokens.length || !isInsideName(scope, tokens, end)) break;
  }
  return ends;
}

/** In `brass and iron keys`, the brass one is a key too. */
function withSharedNoun(scope: Scope, found: Found, entry: Tokens, list: Tokens): Found {
  const last = list.at(-1);
  if (found.quantity !== "one" || found.options.length === 1 || !last || entry.at(-1) === last) return found;
  return mentionIn(scope, [...entry, last]) ?? found;
}

/** If it `countsArticles`, `a plum` is a count of one. */
function listIn(scope: Scope, tokens: Tokens, further?: Further, countsArticles = false): Found[] | Unplaced {
  const entries: Found[] = [];
  for (let start = 0; start < tokens.length; start += 1) {
    if (start > 0 && scope.locale.words.listWords.has(wordAt(tokens, start))) continue;
    const ends = endsFrom(scope, tokens, start);
    let found: Found | undefined;
    const end = ends.findLast((each) => {
      found = mentionIn(scope, tokens.slice(start, each), further);
      return found;
    });
    if (!found || end === undefined) return { unplaced: tokens.slice(start, ends[0]) };
    const entry = withSharedNoun(scope, found, tokens.slice(start, end), tokens);
    const isCounted = countsArticles && scope.locale.words.indefiniteArticles.has(wordAt(tokens, start));
    entries.push(isCounted && entry.quantity === "one" ? { ...entry, quantity: 1 } : entry);
    start = end;
  }
  return entries;
}

/** `but one`, `but two of them` and `but a plum` say how many to leave out, and not which. */
function exceptionsIn(scope: Scope, tokens: Tokens, further?: Further): readonly Mention[] | Unplaced {
  const { partitive, pronouns } = scope.locale.words;
  const isOfThem = wordAt(tokens, tokens.length - 2) === partitive && pronouns.has(wordAt(tokens, tokens.length - 1));
  const count = quantityIn(scope.locale, isOfThem ? tokens.slice(0, -2) : tokens);
  const list = listIn(scope, tokens, further, true);
  const isCount = typeof count === "number" && (isOfThem || "unplaced" in list);
  return isCount ? [{ options: scope.inSight, quantity: count }] : list;
}

function nounFrom(mentions: readonly Found[], except: readonly Mention[] = []): Noun {
  return { mentions, except, wholeLength: mentions.reduce((most, { wholeLength }) => Math.max(most, wholeLength), 0) };
}

/** A count in words, with no noun, is of the copies that were last named. Digits are left for dials and choices. */
function bareCount(scope: Scope, tokens: Tokens): Found | undefined {
  const quantity = scope.locale.words.smallNumbers.get(wordAt(tokens, 0));
  const options = quantity ? copiesOfLast(scope) : [];
  return quantity && options.length > 0 ? { options, quantity, wholeLength: 0 } : undefined;
}

function isList({ locale }: Scope, tokens: Tokens): boolean {
  for (let place = 1; place < tokens.length; place += 1) {
    if (locale.words.listWords.has(wordAt(tokens, place))) return true;
  }
  return false;
}

/** Most noun phrases are one name, and need not be searched for where it ends. */
function soleEntryIn(scope: Scope, tokens: Tokens, further?: Further): Found[] | Unplaced {
  if (tokens.length === 0) return [];
  const found = mentionIn(scope, tokens, further) ?? (tokens.length === 1 ? bareCount(scope, tokens) : undefined);
  return found ? [found] : { unplaced: tokens };
}

export function nounIn(scope: Scope, tokens: Tokens, further?: Further): Noun | Unplaced {
  const { exceptions } = scope.locale.words;
  const list = isList(scope, tokens) ? listIn(scope, tokens, further) : soleEntryIn(scope, tokens, further);
  if (!("unplaced" in list)) return nounFrom(list);
  const place = tokens.findIndex((_, index) => index > 0 && phraseLengthAt(tokens, index, exceptions) > 0);
  if (place < 0) return list;
  const wanted = listIn(scope, tokens.slice(0, place), further);
  if ("unplaced" in wanted) return wanted;
  // In `all from the desk but the lamp`, the exception is not the desk's.
  if (wanted.every(({ options }) => options.length === 1)) return list;
  const unwanted = exceptionsIn(scope, tokens.slice(place + phraseLengthAt(tokens, place, exceptions)), further);
  if ("unplaced" in unwanted) return unwanted;
  if (unwanted.length === 0) return list;
  return nounFrom(wanted, unwanted);
}

export function nounFor(options: readonly Entity[]): Noun {
  return { mentions: [{ options, quantity: "one" }], except: [], wholeLength: 0 };
}
