// Where a clause ends: at a mark, at a word that joins it to the next, or with nothing at all to show it.

import { isInHand } from "../../engine/space/reach.js";
import { openMenuOf } from "../../state/progress.js";
import { thingsWithWord } from "../nouns/scope.js";
import { comma, isPunctuation, stop } from "../words/tokens.js";
import { fits, lengthAt } from "../wordy/chat.js";
import { isKnownName } from "../wordy/strangers.js";
import { afterNoises, deedIn, isAt, isInSight, type Line, nameLength } from "./line.js";
import { type Opening, openingAt } from "./openings.js";
import { followsCry, startsDeed } from "./run-ons.js";

const longestTool = 5;
/** A subject and a verb, after the word that leads them in. */
const shortestClause = 3;

/** Whether the words from here on are a clause of their own, and not more of a list. */
function startsClause(line: Line, place: number): boolean {
  const { scope, wording, words } = line;
  const { articles, pronouns, subjects } = scope.locale.words;
  const { mood, start, head } = openingAt(line, place);
  const [word = stop, next = stop] = words.slice(start);
  if (word === stop) return false;
  // `take it, and a coat too`
  const end = words.findIndex((each, at) => at > start && isPunctuation(each));
  if (articles.has(word) && fits(wording.additions, words.slice(start + 1, end < 0 ? undefined : end).slice(-2)))
    return true;
  // `take the rope and hook`
  const isListed = head === start && isInSight(scope, word) && !articles.has(next);
  if (mood === "deed") return !isListed || wording.links.has(next) || pronouns.has(next);
  const isOwn = [wording.subjects, wording.subordinates, wording.thoughts].some((each) => isAt(line, start, each));
  return mood === "question" || isOwn || words.slice(start, head).some((each) => subjects.has(each));
}

/** After a comma, a name or a tag at the end of a sentence is no clause: `thank you, Ann`. */
function isTag(line: Line, place: number): boolean {
  const length = nameLength(line, place);
  const isName = length > 0 && line.words[place + length] === comma;
  return isName || (line.words[afterNoises(line, place + length)] ?? stop) === stop;
}

/** A deed goes on past a comma to more of its list, its adjectives or its tool. */
function goesOn(line: Line, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const isSlight = (word: string): boolean =>
    [wordy.hedges, scope.locale.words.articles, wording.joints].some((each) => each.has(word));
  const first = words.slice(afterNoises(line, place)).find((word) => !isSlight(word)) ?? "";
  const isHeld = (word: string): boolean =>
    thingsWithWord(scope, word).some((thing) => isInHand(scope.play.state, thing));
  const isTool = wording.toolLinks.has(first) && words.slice(place, place + longestTool).some(isHeld);
  return wordy.adjectives.has(words[place - 1] ?? "") || isTool || isKnownName(scope, first);
}

function endsAtComma(line: Line, { mood }: Opening, place: number): boolean {
  return !isTag(line, place + 1) && (mood !== "deed" || startsClause(line, place + 1) || !goesOn(line, place));
}

/** `Ann, take it and go north` is all one order. */
function isOrder(line: Line, { mood, start, frameStart, head }: Opening, place: number): boolean {
  const { scope, wording, words } = line;
  if (fits(wording.requests, words.slice(frameStart, head)))
    return (
      words.some((_, at) => at < head && nameLength(line, at) > 0) || !!scope.listener || !!openMenuOf(scope.play.state)
    );
  const { purpose, goWords } = scope.locale.words;
  // `should somebody go and fetch her`
  if (mood === "question")
    return words.slice(head, place).includes(purpose.link) || goWords.has(words[place - 1] ?? "");
  return mood === "deed" && frameStart > start && head === frameStart;
}

function endsAtJoint(line: Line, opening: Opening, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  // `safe and sound`
  if (lengthAt(words, place - 1, wording.noises) > 2) return false;
  const next = openingAt(line, place + 1);
  const isListed = scope.locale.words.listWords.has(words[place] ?? "");
  // What is joined to `don't` is not to be done either.
  const isNegated = words.slice(opening.frameStart, place).some((each) => wordy.negations.has(each));
  if (isListed && isNegated && next.head === next.frameStart) return false;
  const isBare = next.head === next.start;
  // `it is north and then east` is all one remark.
  const isJoined = isListed || wording.joints.has(words[place - 1] ?? "");
  if (isJoined && isBare && opening.mood === "remark" && isAt(line, next.head, wording.verbless)) return false;
  // So is `the sky is bright and clear`.
  const isLastWord = isPunctuation(words[place + 2] ?? stop);
  if (isListed && opening.mood === "remark" && isLastWord && wording.copulas.has(words[place - 2] ?? "")) return false;
  if (isBare && next.mood === "deed" && isOrder(line, opening, place)) return false;
  return startsClause(line, place + 1);
}

/** What a walk is for is done on arrival: `go to the shed to fetch the spade`. */
function startsErrand(line: Line, { head }: Opening, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const { purpose, articles } = scope.locale.words;
  const [link, verb = "", next = ""] = words.slice(place);
  if (link !== purpose.link || place <= head + 1) return false;
  const own = words.slice(head).with(0, deedIn(scope, wordy, words[head] ?? "") ?? words[head] ?? "");
  if (!fits(wording.going, own)) return false;
  const isVerb =
    !!deedIn(scope, wordy, verb) &&
    (articles.has(next) || scope.locale.words.particles.has(next) || !isKnownName(scope, verb));
  // In `out to see the garden`, the seeing is only more of the going.
  const hasGoal =
    words.slice(head, place - 1).some((word) => wording.goalLinks.has(word)) ||
    (words.slice(place + 2, place + 3).some((word) => wording.goalLinks.has(word)) &&
      isAt(line, place + 1, wording.viewing));
  return isVerb && (hasGoal || !isAt(line, place + 1, wording.visiting)) && openingAt(line, place).head > place;
}

function endsUnmarked(line: Line, opening: Opening, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const { pronouns, questionWords, goWords } = scope.locale.words;
  const { mood, head, isSubordinate } = opening;
  const [before = "", word = ""] = words.slice(place - 1);
  const isBound = wording.binders.has(before) && !isInSight(scope, before) && !pronouns.has(before);
  // `that is what I said go north`
  const isSaid =
    mood === "question" ||
    questionWords.has(before) ||
    wordy
      .basesOf(before)
      .slice(1)
      .some((verb) => wordy.speechVerbs.has(verb));
  if (mood !== "deed" && !isSubordinate && startsDeed(line, opening, place)) return true;
  if (isBound)
    return (
      mood !== "deed" &&
      isSaid &&
      place > head + shortestClause &&
      isAt(line, place, wording.resolves) &&
      !(mood === "question" && goWords.has(word))
    );
  if (mood === "deed") {
    if (wordy.basesOf(words[head] ?? "").some((verb) => wordy.speechVerbs.has(verb))) return false;
    // `go back to where it was`
    const isPlace = wording.goalLinks.has(before) && questionWords.has(word);
    if ((!isPlace && isAt(line, place, wording.subordinates)) || startsErrand(line, opening, place)) return true;
    // `follow me out on deck` is a bidding, and then a walk.
    const isBidden = lengthAt(words, head, wording.biddings) === place - head;
    if (startsDeed(line, opening, place) || (isBidden && isAt(line, place, wording.verbless))) return true;
  }
  const isLong = place > head + shortestClause;
  if (isSubordinate && place < head + shortestClause) return false;
  // `with a grunt I lift it`, `while he sleeps I take it`
  const isOwn = scope.locale.words.subjects.has(word) && !wording.yous.has(word) && place >= head + shortestClause;
  const isOpener = isSubordinate || wording.toolLinks.has(words[head] ?? "");
  if (isOwn && isOpener && openingAt(line, place).mood === "deed") return true;
  // `now that I have it go east`
  if (isSubordinate && isLong && goWords.has(word) && !wordy.leadIns.has(before)) return true;
  if (isAt(line, place, wording.starts))
    return mood !== "question" || (isLong && openingAt(line, place).mood !== "remark");
  return mood === "remark" && !isSubordinate && followsCry(line, opening, place);
}

/** Whether the clause stops short of the word at this place. */
export function endsAt(line: Line, opening: Opening, place: number): boolean {
  const { wording, words, sources } = line;
  const [before, word = stop] = words.slice(place - 1);
  if (word === stop) return true;
  if (sources[place] === sources[place - 1]) return false;
  if (word === comma) return endsAtComma(line, opening, place);
  const isJoint = wording.joints.has(word) && before !== comma;
  return (isJoint && endsAtJoint(line, opening, place)) || endsUnmarked(line, opening, place);
}
