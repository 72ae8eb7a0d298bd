// Parts a chatty line into clauses, and tells what each is for.

import type { ClauseWording } from "../../model/language/clauses.js";
import type { Wordy } from "../../model/language/wordy.js";
import { openMenuOf } from "../../state/progress.js";
import { isIt } from "../nouns/pronouns.js";
import type { Scope } from "../nouns/scope.js";
import { comma, isPunctuation, stop, type Tokens } from "../words/tokens.js";
import { fits, lengthAt, type WordList } from "../wordy/chat.js";
import { pleasantryIn } from "../wordy/pleasantries.js";
import type { Clause } from "./clause.js";
import { endsAt } from "./endings.js";
import { withIdleMarked } from "./idle.js";
import { afterNoises, isAt, type Line, lineOf, nameLength, verbAt } from "./line.js";
import { type Mood, type Opening, openingAt } from "./openings.js";

function isCourtesy(line: Line, opening: Opening, from: number, end: number): boolean {
  const { scope, wordy, wording, words } = line;
  const { mood, start } = opening;
  const isName = (place: number): boolean =>
    [0, 1].some((back) => place >= back && nameLength(line, place - back) > back);
  // The `yo` of `yo what does it say` makes no greeting of it.
  const first = mood === "question" ? start : from;
  const said = words.slice(first, end).filter((word, at) => !isPunctuation(word) && !isName(first + at));
  // `say sorry`, `leave it be` and `thanks, I will come in` are done, not said.
  const hasIt = said.some((word) => isIt(scope, word));
  const isThankful =
    start > from && isAt(line, opening.head, wording.going) && !pleasantryIn(line, words.slice(start, end));
  const isDone = mood === "deed" && (hasIt || isThankful || wordy.speechVerbs.has(words[start] ?? ""));
  return !isDone && [said, words.slice(start, end)].some((each) => pleasantryIn(line, each) !== undefined);
}

function moodOf(line: Line, opening: Opening, from: number, end: number): Mood {
  const { scope, wording, typed, words, sources } = line;
  const { mood, start, isSubordinate } = opening;
  if (isSubordinate) return mood;
  if (isCourtesy(line, opening, from, end)) return "courtesy";
  // `I read your letter` tells somebody what has been done.
  const isToSomeone = !!openMenuOf(scope.play.state) || words.some((word) => wording.yous.has(word));
  if (isToSomeone && isAt(line, opening.frameStart, wording.pasts)) return "remark";
  const isAsked = words[end] === stop && typed[sources[end] ?? 0]?.text.includes("?") === true;
  // `on the roof? how do I get there` only echoes what has been said.
  const isLast = words.slice(end).every(isPunctuation);
  return mood === "remark" &&
    isAsked &&
    isLast &&
    !isAt(line, from, wording.conclusions) &&
    !fits(wording.headings, words.slice(start, end)) &&
    end - start > 2
    ? "question"
    : mood;
}

/** Where the words end, less any tag: `, Ann`, `, is it not`. */
function tagOf(line: Line, head: number, end: number): { readonly start: number; readonly name: WordList } {
  const { scope, wording, words } = line;
  const { articles, pronouns } = scope.locale.words;
  for (let start = head + 1; start < end; start += 1) {
    const isPaused = words[start] === comma;
    if (!isPaused && lengthAt(words.slice(0, end), start, wording.tags) === end - start) return { start, name: [] };
    const from = isPaused ? afterNoises(line, start) : start;
    const name = words.slice(from, from + nameLength(line, from));
    const before = words[start - 1] ?? "";
    // With no comma, a name must plainly be nobody's object: `well done Ann`.
    const isCalled = isPaused || (name.length > 0 && fits(wording.hails, words.slice(0, start)));
    const isObject = articles.has(before) && !pronouns.has(before);
    if (isCalled && !isObject && afterNoises(line, from + name.length) >= end) return { start, name };
  }
  return { start: end, name: [] };
}

function endOf(line: Line, from: number): number {
  const opening = openingAt(line, from);
  let end = Math.min(line.words[opening.head] === stop ? opening.head : opening.head + 1, line.words.length);
  while (!endsAt(line, opening, end)) end += 1;
  return end;
}

function clauseOf(line: Line, from: number, end: number): Clause {
  const { wording, typed, words, sources } = line;
  // Only once its end is known can `I will help` be told from `I will help him up`.
  const opening = openingAt({ ...line, words: words.slice(0, end) }, from);
  const { start, frameStart, head } = opening;
  const tag = tagOf(line, head, end);
  const name = words.slice(start, start + nameLength(line, start));
  const isHail = name.length === end - start && wording.noises.test(words[from] ?? "");
  const mood = moodOf(line, opening, from, end);
  const own = words.slice(head, tag.start);
  const { verb, length = 0 } = (mood === "deed" && verbAt({ ...line, words: words.slice(0, tag.start) }, head)) || {};
  return {
    mood,
    start: sources[start] ?? typed.length,
    end: sources[end] ?? typed.length,
    whole: words.slice(from, end),
    said: words.slice(start, end),
    frame: words.slice(frameStart, head),
    words: verb ? own.toSpliced(0, length, verb) : own,
    addressee: name.length > 0 && (frameStart > start || isHail) ? name : tag.name,
  };
}

export function clausesIn(scope: Scope, wordy: Wordy, wording: ClauseWording, typed: Tokens): Clause[] {
  const line = lineOf(scope, wordy, wording, typed);
  const clauses: Clause[] = [];
  for (let from = 0; from < line.words.length; ) {
    const end = endOf(line, from);
    clauses.push(clauseOf(line, from, end));
    for (from = end; isPunctuation(line.words[from] ?? ""); ) from += 1;
  }
  return withIdleMarked(line, clauses);
}
