// Parts a chatty line into clauses, and tells what each is for.

import { isLivingPerson } from "../../library/acting.js";
import type { ClauseWording } from "../../model/language/clauses.js";
import type { Wordy } from "../../model/language/wordy.js";
import { followsTitle, isSeparator } from "../grammar/breaks.js";
import { isVerbWord } from "../grammar/table.js";
import { namedInSight, type Scope, thingsWithWord } from "../nouns/scope.js";
import { comma, isPunctuation, stop, type Tokens, wordAt } from "../words/tokens.js";
import { lengthAt, split, type WordList } from "./chat.js";
import { pleasantryIn } from "./pleasantries.js";
import { isKnownName } from "./strangers.js";

/** A `deed` is to be done now. A `remark` asks for nothing, though it may be said to somebody. */
export type Mood = "deed" | "question" | "courtesy" | "remark";

/** Its places are among the typed tokens. */
export interface Clause {
  readonly mood: Mood;
  /** Where it starts, once any noises are over, and where it ends. */
  readonly start: number;
  readonly end: number;
  /** Its words, spelt out in full, with the noises and without. */
  readonly whole: WordList;
  readonly said: WordList;
  /** What stands between the start and the verb, and the words from the verb on. */
  readonly frame: WordList;
  readonly words: WordList;
  /** The name of whoever it calls on, first or last, which is no part of those words. */
  readonly addressee: WordList;
}

/** A line spelt out in full, with the token that each word came from. */
interface Line {
  readonly scope: Scope;
  readonly wordy: Wordy;
  readonly wording: ClauseWording;
  readonly typed: Tokens;
  readonly words: WordList;
  readonly sources: readonly number[];
}

interface Opening {
  readonly mood: Mood;
  readonly start: number;
  readonly frameStart: number;
  readonly head: number;
  readonly isSubordinate?: true;
}

const longestAddress = 3;
const longestCry = 2;

function lineOf(scope: Scope, wordy: Wordy, wording: ClauseWording, typed: Tokens): Line {
  const pairs = typed.flatMap(({ word }, source) => {
    if (followsTitle(scope.locale, typed, source)) return [];
    // A letter is a direction after `go`, or where a command ends.
    const [before, next] = [wordAt(typed, source - 1), wordAt(typed, source + 1) || stop];
    const isWay = scope.locale.words.goWords.has(before) || isSeparator(scope.locale, next) || next.length === 1;
    const short = wordy.shortForms.get(word) ?? (isWay ? undefined : wording.letters.get(word));
    const long = thingsWithWord(scope, word).length > 0 ? undefined : short;
    return split(long ?? (/^[-–—]+$/.test(word) ? comma : word)).map((each) => ({ word: each, source }));
  });
  const [words, sources] = [pairs.map(({ word }) => word), pairs.map(({ source }) => source)];
  return { scope, wordy, wording, typed, words, sources };
}

/** The verb that a word asks to have done: itself, or the one that it says is being done. */
export function deedIn({ play, locale }: Scope, { basesOf, clauses }: Wordy, word: string): string | undefined {
  const forms = clauses?.isOngoing(word) ? basesOf(word) : [word];
  const isVerb = (form: string): boolean =>
    isVerbWord(play.world, form) || locale.words.goWords.has(form) || !!clauses?.kindred.has(form);
  return forms.find(isVerb) ?? forms.find((form) => lengthAt([form], 0, clauses?.going ?? /^$/) > 0);
}

function afterNoises({ scope, wording, words }: Line, from: number): number {
  let place = from;
  for (let length = 1; length > 0 && place < words.length && words[place] !== stop; place += length) {
    const word = words[place] ?? "";
    const noise = lengthAt(words, place, wording.noises);
    const isName = noise === 1 && thingsWithWord(scope, word).length > 0 && !wording.joints.has(word);
    length = word === comma ? 1 : isName ? 0 : noise;
  }
  return place;
}

/** How many words at this place name someone who is here. */
function nameLength({ scope, words }: Line, place: number): number {
  const { articles, titles } = scope.locale.words;
  if (articles.has(words[place] ?? "")) return 0;
  for (let length = Math.min(longestAddress, words.length - place); length > 0; length -= 1) {
    const name = words.slice(place, place + length);
    const own = titles.has(name[0] ?? "") ? name.slice(1) : name;
    const isPerson = namedInSight(scope, own).things.some((thing) => isLivingPerson(scope.play, thing));
    if (!name.some(isPunctuation) && (isPerson || (own.length === 1 && length === 2))) return length;
  }
  return 0;
}

/** `Ann, ...` and `Ann where is it` are said to her, but `Ann is tired` is not. */
function afterAddress(line: Line, place: number): number {
  const { wording, words } = line;
  const end = place + nameLength(line, place);
  if (end === place || end === words.length) return place;
  const next = afterNoises(line, end);
  if (words[end] === comma) return next;
  const isCalled =
    [wording.starts, wording.frames].some((pattern) => lengthAt(words, next, pattern) > 0) ||
    (lengthAt(words, place, wording.subjects) !== end - place + 1 &&
      (lengthAt(words, next, wording.questions) > 0 || !!deedIn(line.scope, line.wordy, words[next] ?? "")));
  return isCalled ? next : place;
}

function isDeedAt({ scope, wordy, wording, words }: Line, head: number, frame: WordList): boolean {
  const [word = "", next = ""] = words.slice(head);
  const { subjects, articles, pronouns } = scope.locale.words;
  const onward = [deedIn(scope, wordy, word) ?? word, ...words.slice(head + 1)];
  if (wording.wants.test([...frame, word, next].join(" ")) || lengthAt(words, head, wording.verbless) > 0) return true;
  if (lengthAt(onward, 0, wording.thoughts) > 0 || lengthAt(words, head, wording.thoughts) > 0) return false;
  if (wordy.negations.has(word) || scope.locale.words.questionWords.has(word)) return false;
  // `water is wet` has its verb further on.
  const mayBeNoun = frame.length === 0 && (wording.isOngoing(word) || isKnownName(scope, word));
  if (mayBeNoun && !articles.has(next) && lengthAt(words, head, wording.subjects) > 0) return false;
  if (deedIn(scope, wordy, word) || lengthAt(words, head, wording.going) > 0) return true;
  // A word that the game does not know is a verb if it stands as one: `I will frob the lever`.
  const isPlain = wordy.basesOf(word).length === 1 && !wordy.emptyWords.has(word) && !wording.links.has(word);
  const hasObject = articles.has(next) || pronouns.has(next) || wording.links.has(next);
  const isIntended = frame.length > 1 && !subjects.has(frame.at(-1) ?? "") && !wording.binders.has(word);
  return (
    isPlain &&
    hasObject &&
    lengthAt(words, head + 1, wording.starts) === 0 &&
    !isKnownName(scope, word) &&
    (isIntended || (frame.length === 0 && articles.has(next)))
  );
}

function openingAt(line: Line, from: number): Opening {
  const { wording, words } = line;
  const start = afterNoises(line, from);
  const frameStart = afterAddress(line, start);
  // `thanks Ann, go north` gives her no order.
  if (frameStart > start && pleasantryIn(line, words.slice(from, start).slice(-1)) === "thank")
    return { mood: "courtesy", start: start - 1, frameStart: start - 1, head: start - 1 };
  const isListed = line.scope.locale.words.listWords.has(words[start - 1] ?? "") && words[start - 1] !== comma;
  if (
    lengthAt(words, frameStart, wording.subordinates) > 0 &&
    !(isListed && line.scope.locale.words.questionWords.has(words[start] ?? ""))
  )
    return { mood: "remark", start, frameStart, head: frameStart, isSubordinate: true };
  const heads = [frameStart];
  for (let place = frameStart, length = 1; length > 0; place += length) {
    const isFramed = place > frameStart;
    length = lengthAt(words, place, wording.frames) || (isFramed ? lengthAt(words, place, wording.noises) : 0);
    if (length > 0) heads.push(place + length);
  }
  const head = heads.at(-1) ?? frameStart;
  // `we did it` has its subject first.
  const isTold = (place: number): boolean =>
    line.scope.locale.words.subjects.has(words[place - 1] ?? "") &&
    place > frameStart &&
    line.wordy.emptyWords.has(words[place] ?? "");
  const asks = (place: number): boolean =>
    !isTold(place) &&
    lengthAt(words, place, wording.questions) > 0 &&
    lengthAt(words, place, wording.idleQuestions) === 0;
  const isDeed = !asks(head) && isDeedAt(line, head, words.slice(frameStart, head));
  if (isDeed) return { mood: "deed", start, frameStart, head };
  // `I am going to bed` has no verb after all.
  const going = heads.findLast((place) => place < head && lengthAt(words, place, wording.going) > 0);
  if (going !== undefined && !asks(head) && lengthAt(words, head, wording.thoughts) === 0)
    return { mood: "deed", start, frameStart, head: going };
  return {
    mood: heads.some(asks) || wording.requests.test(words.slice(frameStart, head).join(" ")) ? "question" : "remark",
    start,
    frameStart,
    head,
  };
}

/** Whether the words from here on are a clause of their own, and not more of a list. */
function startsClause(line: Line, place: number): boolean {
  const { scope, wording, words } = line;
  const { mood, start, head } = openingAt(line, place);
  const [word = "", next = stop] = words.slice(start);
  if (start >= words.length || word === stop) return false;
  // `take the rope and hook`
  const isListed = head === start && thingsWithWord(scope, word).length > 0 && !scope.locale.words.articles.has(next);
  if (mood === "deed") return !isListed || wording.links.has(next) || scope.locale.words.pronouns.has(next);
  const isOwn = [wording.subjects, wording.subordinates, wording.thoughts].some((each) => lengthAt(words, start, each));
  return mood === "question" || isOwn || words.slice(start, head).some((each) => scope.locale.words.subjects.has(each));
}

/** After a comma, a name or a tag at the end of a sentence is no clause: `thank you, Ann`. */
function isTag(line: Line, place: number): boolean {
  const { words } = line;
  const end = afterNoises(line, place + nameLength(line, place));
  const isName = nameLength(line, place) > 0 && words[place + nameLength(line, place)] === comma;
  return end >= words.length || words[end] === stop || isName;
}

/** A deed goes on past a comma to more of its list, its adjectives or its tool. */
function goesOn(line: Line, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const before = words[place - 1] ?? "";
  const first =
    words
      .slice(afterNoises(line, place))
      .filter((word) => !wordy.hedges.has(word))
      .find((word) => !scope.locale.words.articles.has(word) && !wording.joints.has(word)) ?? "";
  return wordy.adjectives.has(before) || wording.toolLinks.has(first) || isKnownName(scope, first);
}

/** `yikes open it`: a word or two that name nothing, then a verb with its object. */
function followsCry(line: Line, { start }: Opening, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const before = words.slice(start, place);
  const isCry = (word: string): boolean =>
    !isKnownName(scope, word) && !wordy.emptyWords.has(word) && !wordy.negations.has(word) && !wording.links.has(word);
  const isPause = lengthAt(words, place - 1, wording.noises) === 1 && !before.some((word) => wordy.negations.has(word));
  const hasObject = place + 1 < words.length && !isPunctuation(words[place + 1] ?? "");
  const isShort = before.length <= longestCry && before.every(isCry);
  return (
    (isPause || isShort) &&
    hasObject &&
    words[place] !== scope.locale.words.purpose.link &&
    openingAt(line, place).mood === "deed"
  );
}

function endsAt(line: Line, opening: Opening, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const { mood, head, frameStart } = opening;
  const [before = "", word = ""] = words.slice(place - 1);
  if (word === stop) return true;
  if (word === comma) {
    if (isTag(line, place + 1)) return false;
    return mood !== "deed" || startsClause(line, place + 1) || !goesOn(line, place);
  }
  if (wording.joints.has(word) && before !== comma) {
    // What is joined to `don't` is not to be done either.
    const isNegated = words.slice(frameStart, place).some((each) => wordy.negations.has(each));
    const next = openingAt(line, place + 1);
    if (isNegated && scope.locale.words.listWords.has(word) && next.head === next.frameStart) return false;
    // `it is north and then east` is all one remark.
    const isMore =
      mood === "remark" &&
      scope.locale.words.listWords.has(word) &&
      next.head === next.start &&
      lengthAt(words, next.head, wording.verbless) > 0;
    // `Ann, take it and go north` is all one order.
    const isAsked =
      mood === "question"
        ? words.slice(head, place).includes(scope.locale.words.purpose.link)
        : wording.requests.test(words.slice(frameStart, head).join(" "));
    const isOrder =
      (isAsked || (mood === "deed" && frameStart > opening.start && head === frameStart)) &&
      next.mood === "deed" &&
      next.head === next.start;
    if (!isMore && !isOrder && startsClause(line, place + 1)) return true;
  }
  const isNamed = thingsWithWord(scope, before).length > 0;
  if (wording.binders.has(before) && !isNamed && !scope.locale.words.pronouns.has(before)) return false;
  const isReported = wordy.speechVerbs.has(words[head] ?? "");
  if (mood === "deed" && isReported) return false;
  const isPlace = wording.goalLinks.has(before) && scope.locale.words.questionWords.has(word);
  if (mood === "deed" && !isPlace && lengthAt(words, place, wording.subordinates) > 0) return true;
  // What a walk is for is done on arrival.
  const isErrand =
    word === scope.locale.words.purpose.link && place > head + 1 && wording.going.test(words.slice(head).join(" "));
  if (
    mood === "deed" &&
    isErrand &&
    (scope.locale.words.articles.has(words[place + 2] ?? "") || !isKnownName(scope, words[place + 1] ?? "")) &&
    lengthAt(words, place + 1, wording.visiting) === 0 &&
    deedIn(scope, wordy, words[place + 1] ?? "") &&
    openingAt(line, place).head > place
  )
    return true;
  if (opening.isSubordinate && place < head + 3) return false;
  // `now that I have it go east`
  if (opening.isSubordinate && place > head + 3 && scope.locale.words.goWords.has(word) && !wordy.leadIns.has(before))
    return true;
  if (lengthAt(words, place, wording.starts) > 0)
    return mood !== "question" || (place > head + 3 && openingAt(line, place).mood !== "remark");
  return mood === "remark" && !opening.isSubordinate && followsCry(line, opening, place);
}

function moodOf(line: Line, { mood, start, isSubordinate }: Opening, from: number, end: number): Mood {
  const { scope, wordy, typed, words, sources } = line;
  const isName = (place: number): boolean =>
    [0, 1].some((back) => place >= back && nameLength(line, place - back) > back);
  const said = words.slice(from, end).filter((word, at) => !isPunctuation(word) && !isName(from + at));
  const isCourtesy =
    pleasantryIn({ scope, wordy }, said) !== undefined &&
    !(
      mood === "deed" &&
      (wordy.speechVerbs.has(words[start] ?? "") || said.some((word) => scope.locale.words.pronouns.get(word) === "it"))
    );
  // `I should go north` takes no leave, and `I should go` may.
  if (isSubordinate) return mood;
  if (isCourtesy) return "courtesy";
  const isAsked = words[end] === stop && typed[sources[end] ?? 0]?.text.includes("?") === true;
  // `on the roof? how do I get there` only echoes what has been said.
  const isLast = words.slice(end).every(isPunctuation);
  return mood === "remark" && isAsked && isLast && end - start > 2 ? "question" : mood;
}

/** Where the words end, less any tag: `, Ann`, `, is it not`. */
function tagOf(line: Line, head: number, end: number): { readonly start: number; readonly name: WordList } {
  const { scope, wording, words } = line;
  for (let place = head + 1; place < end; place += 1) {
    const isPaused = words[place] === comma;
    const from = isPaused ? afterNoises(line, place) : place;
    const length = nameLength(line, from);
    const before = words[place - 1] ?? "";
    // With no comma, a name must plainly be nobody's object: `well done Ann`.
    const isCalled = isPaused || wording.hails.test(words.slice(0, place).slice(-3).join(" "));
    const isObject = scope.locale.words.articles.has(before) && !scope.locale.words.pronouns.has(before);
    if (!isPaused && lengthAt(words.slice(0, end), place, wording.tags) === end - place)
      return { start: place, name: [] };
    if (isCalled && !isObject && (isPaused || length > 0) && afterNoises(line, from + length) >= end)
      return { start: place, name: words.slice(from, from + length) };
  }
  return { start: end, name: [] };
}

function clauseAt(line: Line, from: number): { readonly clause: Clause; readonly end: number } {
  const { wording, typed, words, sources } = line;
  const tokenAt = (place: number): number => sources[place] ?? typed.length;
  const first = openingAt(line, from);
  let end = Math.min(words[first.head] === stop ? first.head : first.head + 1, words.length);
  while (end < words.length && !(sources[end] !== sources[end - 1] && endsAt(line, first, end))) end += 1;
  // Only now can `I will help` be told from `I will help him up`.
  const opening = openingAt({ ...line, words: words.slice(0, end) }, from);
  const { start, frameStart, head } = opening;
  const tag = tagOf(line, head, end);
  const isName = end > start && nameLength(line, start) === end - start && wording.noises.test(words[from] ?? "");
  const called = words.slice(start, start + (frameStart > start || isName ? nameLength(line, start) : 0));
  const clause = {
    mood: moodOf(line, opening, from, end),
    start: tokenAt(start),
    end: tokenAt(end),
    whole: words.slice(from, end),
    said: words.slice(start, end),
    frame: words.slice(frameStart, head),
    words: words.slice(head, tag.start),
    addressee: called.length > 0 ? called : tag.name,
  };
  return { clause, end };
}

export function clausesIn(scope: Scope, wordy: Wordy, wording: ClauseWording, typed: Tokens): Clause[] {
  const line = lineOf(scope, wordy, wording, typed);
  const clauses: Clause[] = [];
  for (let from = 0; from < line.words.length; ) {
    const { clause, end } = clauseAt(line, from);
    clauses.push(clause);
    for (from = end; isPunctuation(line.words[from] ?? ""); ) from += 1;
  }
  return clauses;
}
