// How a clause opens, which tells what it is for: noises, a name, a frame such as `I think I will`, and then its head.

import { isPerson } from "../../model/traits.js";
import { wordFor } from "../grammar/table.js";
import { namedInSight, seenThingsWith } from "../nouns/scope.js";
import { roomsNamed } from "../travel/rooms.js";
import { comma, isPunctuation } from "../words/tokens.js";
import { fits, lengthAt, type WordList } from "../wordy/chat.js";
import { pleasantryIn } from "../wordy/pleasantries.js";
import { isKnownName } from "../wordy/strangers.js";
import { afterNoises, deedIn, isAt, type Line, nameLength, verbAt } from "./line.js";

/** A `deed` is to be done now. A `remark` asks for nothing, though it may be said to somebody. */
export type Mood = "deed" | "question" | "courtesy" | "remark";

/** Its places are among the line's words: after the noises, after the name, and after the frame. */
export interface Opening {
  readonly mood: Mood;
  readonly start: number;
  readonly frameStart: number;
  readonly head: number;
  readonly isSubordinate?: true;
}

/** `Ann, ...` and `Ann where is it` are said to her, but `Ann is tired` is not. */
function afterAddress(line: Line, place: number): number {
  const { scope, wordy, wording, words } = line;
  const end = place + nameLength(line, place);
  if (end === place || end === words.length) return place;
  const next = afterNoises(line, end);
  if (words[end] === comma || isAt(line, next, wording.starts) || isAt(line, next, wording.frames)) return next;
  const isSubject = lengthAt(words, place, wording.subjects) === end - place + 1;
  return !isSubject && (isAt(line, next, wording.questions) || deedIn(scope, wordy, words[next] ?? "")) ? next : place;
}

/** A word that the game does not know is a verb if it stands as one: `I will frob the lever`. */
function standsAsVerb(line: Line, head: number, frame: WordList): boolean {
  const { scope, wordy, wording, words } = line;
  const [word = "", next = ""] = words.slice(head);
  const { subjects, articles, pronouns } = scope.locale.words;
  const isPlain = wordy.basesOf(word).length === 1 && !wordy.emptyWords.has(word) && !wording.links.has(word);
  if (!isPlain || isKnownName(scope, word) || isAt(line, head + 1, wording.starts)) return false;
  if (frame.length === 0) return articles.has(next);
  // `I stagger back inside`
  if (isAt(line, head + 1, wording.verbless)) return true;
  const isIntended = frame.length > 1 && !subjects.has(frame.at(-1) ?? "") && !wording.binders.has(word);
  return isIntended && (articles.has(next) || pronouns.has(next) || wording.links.has(next));
}

function isDeedAt(line: Line, head: number, frame: WordList): boolean {
  const { scope, wordy, wording, words } = line;
  const [word = "", next = ""] = words.slice(head);
  const verb = deedIn(scope, wordy, word);
  if (
    fits(wording.wants, words.slice(Math.max(0, head - Math.max(1, frame.length)), head + 2)) ||
    isAt(line, head, wording.verbless)
  )
    return true;
  const isSentOff = frame.some((each) => scope.locale.words.goWords.has(each));
  if (verbAt(line, head) || (isSentOff && isAt(line, head, wording.visiting))) return true;
  const isThought = [word, verb ?? word].some((each) => lengthAt(words.with(head, each), head, wording.thoughts) > 0);
  if (isThought || wordy.negations.has(word) || scope.locale.words.questionWords.has(word)) return false;
  if (frame.length === 0 && next && namedInSight(scope, [word, next]).wholeLength > 1) return false;
  // `water is wet` has its verb further on.
  const mayBeNoun = frame.length === 0 && (wording.isOngoing(word) || isKnownName(scope, word));
  if (mayBeNoun && !scope.locale.words.articles.has(next) && isAt(line, head, wording.subjects)) return false;
  return !!verb || isAt(line, head, wording.going) || standsAsVerb(line, head, frame);
}

/** The `go` of `go shut the gate`. */
function isSendingOff(line: Line, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const [go, verb = "", next = comma] = words.slice(place);
  const isVerb =
    deedIn(scope, wordy, verb) === verb && !wording.links.has(verb) && !isAt(line, place + 1, wording.verbless);
  const isName = isKnownName(scope, verb) && !scope.locale.words.articles.has(next);
  return go === wordFor(scope.locale, "go") && isVerb && !isName && !isPunctuation(next);
}

/** Where each piece of the frame starts, and last where it ends. */
function framesFrom(line: Line, start: number): number[] {
  const { scope, wording, words } = line;
  const places = [start];
  for (let place = start, length = 1; length > 0; place += length) {
    length =
      lengthAt(words, place, wording.frames) ||
      Number(isSendingOff(line, place)) ||
      (place > start ? lengthAt(words, place, wording.noises) : 0);
    // Polly is no adverb.
    if (length === 1 && seenThingsWith(scope.play, words.slice(place, place + 1)).some(isPerson)) break;
    if (length > 0) places.push(place + length);
  }
  return places;
}

function isQuestionAt(line: Line, place: number, frameStart: number): boolean {
  const { scope, wordy, wording, words } = line;
  // `we did it` has its subject first.
  const hasSubject = place > frameStart && scope.locale.words.subjects.has(words[place - 1] ?? "");
  // Nor does `I will have that` ask anything.
  const isTold =
    (hasSubject && wordy.emptyWords.has(words[place] ?? "")) ||
    (place > frameStart && fits(wording.wants, words.slice(frameStart, place + 2)));
  return !isTold && isAt(line, place, wording.questions) && !isAt(line, place, wording.idleQuestions);
}

export function openingAt(line: Line, from: number): Opening {
  const { scope, wording, words } = line;
  const { listWords, questionWords } = scope.locale.words;
  const start = afterNoises(line, from);
  const frameStart = afterAddress(line, start);
  // `thanks Ann, go north` gives her no order.
  if (frameStart > start && pleasantryIn(line, words.slice(from, start).slice(-1)) === "thank")
    return { mood: "courtesy", start: start - 1, frameStart: start - 1, head: start - 1 };
  // `who it is and where it lives` asks two things.
  const [before = "", first = ""] = [words[start - 1], words[start]];
  const isFurtherQuestion = listWords.has(before) && before !== comma && questionWords.has(first);
  if (isAt(line, frameStart, wording.subordinates) && !isFurtherQuestion)
    return { mood: "remark", start, frameStart, head: frameStart, isSubordinate: true };

  const places = framesFrom(line, frameStart);
  const head = places.at(-1) ?? frameStart;
  const frame = words.slice(frameStart, head);
  if (head < words.length && !isQuestionAt(line, head, frameStart) && isDeedAt(line, head, frame))
    return { mood: "deed", start, frameStart, head };
  // `I am going to bed` has no verb after all.
  const isGoing = (word: string, place: number): boolean =>
    place >= frameStart &&
    place < head &&
    (places.includes(place)
      ? isAt(line, place, wording.going)
      : wording.isOngoing(word) &&
        scope.locale.words.goWords.has(deedIn(scope, line.wordy, word) ?? "") &&
        roomsNamed(scope.play, words.slice(head, head + 1)).things.length > 0);
  const going = words.findLastIndex(isGoing);
  if (going >= 0 && !isQuestionAt(line, head, frameStart) && !isAt(line, head, wording.thoughts))
    return { mood: "deed", start, frameStart, head: going };
  const asks = places.some((place) => isQuestionAt(line, place, frameStart)) || fits(wording.requests, frame);
  return { mood: asks ? "question" : "remark", start, frameStart, head };
}
