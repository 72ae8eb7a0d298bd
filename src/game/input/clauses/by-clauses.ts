// Reads a chatty line clause by clause. What asks for nothing is passed over, so that it cannot sink what does.

import type { Clause } from "../../../parser/clauses/clause.js";
import { clausesIn } from "../../../parser/clauses/clauses.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { stop, type Tokens, wordAt } from "../../../parser/words/tokens.js";
import { fits, wordyOf } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { actionIn, type Hearing, Merit, meritOf, type Readers } from "./hearing.js";
import { leadOf, placeOfIt } from "./lead.js";
import { plainWordsOf } from "./own-deeds.js";
import { asUnquoted, speechOf } from "./quotations.js";
import { noted, readRemarks } from "./remarks.js";
import { asPlainOffer, asQuotedWord, asSpeech, isActing, isHeard, isSpoken, utteranceOf } from "./speaking.js";
import { hasChat } from "./terse.js";
import { asks, judge } from "./verdicts.js";
import { asRescue, asWhole, inPlaceOf } from "./whole-line.js";

const mostRereadings = 14;

/** A listed choice that is spelt out from this clause on, whatever clauses it has itself. */
function asQuotedChoice({ chat, plainly }: Hearing, { start, end }: Clause): NextCommand | undefined {
  const next = start > 0 ? plainly(chat.typed.slice(start)) : undefined;
  const isWhole = next?.intent.sort === "choice" && !next.intent.isPartial && (next.tokens?.length ?? 0) > 1;
  return isWhole && (next.rest.length < 3 || next.rest.length < chat.typed.length - end) ? next : undefined;
}

/** `if I were brave I would jump`, and `jump, but I had better not`. */
function isOnlySupposed({ chat, wording }: Hearing, clauses: readonly Clause[], place: number): boolean {
  return clauses.some(({ mood, said, whole }, at) => {
    const isTakenBack = at > place && mood === "remark" && said.some((word) => chat.wordy.negations.has(word));
    return isTakenBack || (mood !== "deed" && [said, whole].some((words) => fits(wording.suppositions, words)));
  });
}

/** `..., holding on tight` */
const isManner = ({ wording }: Hearing, { frame, words: [verb = ""], whole }: Clause): boolean =>
  frame.length === 0 && wording.isOngoing(verb) && whole[0] === verb;

/** What the clause at this place comes to, with the rest of the line to follow it. */
function inLine(hearing: Hearing, clauses: readonly Clause[], place: number, next: NextCommand): NextCommand {
  const { scope, typed } = hearing.chat;
  const [clause, ...later] = clauses.slice(place);
  const isIdle = next.intent.sort === "plan" && meritOf(scope.play, next) === Merit.stock;
  // The next deed needs nothing of this one, if it is a walk after a taking, or a sentence of its own.
  const following = later.find((each) => (asks(each) && !isManner(hearing, each)) || speechOf(hearing, each));
  // A choice may be only half of what is wanted.
  const isQualified = !!following && next.intent.sort === "choice";
  const isWalk = actionIn(next)?.verb.id === "take" && fits(hearing.wording.going, following?.words);
  const isPlan = [hearing.wording.aims, hearing.wording.plans].some((each) => fits(each, clause?.frame));
  const isSentence = wordAt(typed, clause?.end ?? 0) === stop && (isPlan || !!following?.frame.length);
  const isReason = isPlan && fits(hearing.wording.conclusions, following?.whole);
  const isApart = (isSentence || isReason) && !following?.whole.some((word) => scope.locale.words.thenWords.has(word));
  const isLook = fits(hearing.wording.viewing, following?.words) && placeOfIt(hearing, following?.words ?? []) < 0;
  return {
    ...next,
    rest: [...next.rest, ...typed.slice(clause?.end)],
    doubt: isOnlySupposed(hearing, clauses, place) ? "musing" : (next.doubt ?? (isQualified ? "guess" : undefined)),
    tokens: clause?.start ? undefined : next.tokens,
    mayTravel: !following || actionIn(next)?.verb.id === "push",
    isRemark: false,
    isSmallTalk: false,
    isDispensable:
      isIdle ||
      clause?.mood === "courtesy" ||
      isSpoken(next) ||
      (!!following && following.mood !== "deed") ||
      isWalk ||
      isLook ||
      isApart,
  };
}

/** `I am going out. will you come` is asked before the walk, or nobody would hear it. */
function asParting(hearing: Hearing, clauses: readonly Clause[], place: number): NextCommand | undefined {
  const { chat, wording } = hearing;
  const [walk, question, other] = clauses.slice(place);
  if (
    !walk ||
    !question ||
    other ||
    !fits(wording.going, plainWordsOf(hearing, walk)) ||
    !fits(wording.invitations, question.said)
  )
    return undefined;
  const said = asSpeech(hearing, utteranceOf([question], leadOf(hearing, question, clauses).addressee));
  return said && { ...said, rest: chat.typed.slice(walk.start, walk.end), isDispensable: true };
}

/** No clause has anything that must be played. `spare` is the best of those that could be. */
function readLeftovers(hearing: Hearing, clauses: readonly Clause[], spare: NextCommand | undefined): NextCommand {
  const last = clauses.at(-1);
  // `fill in the form: one vessel`
  const dictated = hearing.hasPlayed && last && last.words.length <= 3 && asQuotedWord(hearing, last.words.slice(0, 1));
  if (dictated) return dictated;
  const asides = clauses.filter((clause) => !asks(clause));
  const remark = readRemarks(hearing, asides, last ? leadOf(hearing, last, clauses).addressee : []);
  const isWeak = remark.isSmallTalk || meritOf(hearing.chat.scope.play, remark) < Merit.answered;
  const whole = isWeak ? asWhole(hearing, clauses) : undefined;
  const isBetter =
    hearing.hasPlayed || isHeard(hearing, remark) || (!!actionIn(remark) && spare?.intent.sort === "complaint");
  if (!whole && spare && !isBetter) return { ...spare, rest: [], isRemark: false, isSmallTalk: false };
  const next = whole ?? remark;
  if (!isActing(hearing, next)) return next;
  // Nobody has plainly asked for it.
  const isIdle =
    clauses.some((clause) => clause.isIdle) && (next !== remark || !actionIn(next) || next.doubt !== "musing");
  return isIdle ? noted(hearing) : { ...next, doubt: "musing" };
}

function readClauses(hearing: Hearing, clauses: readonly Clause[]): NextCommand {
  const offer = hearing.hasPlayed ? undefined : asPlainOffer(hearing, clauses);
  if (offer) return offer;
  let spare: NextCommand | undefined;
  for (const [place, clause] of clauses.entries()) {
    const quoted = asQuotedChoice(hearing, clause) ?? asUnquoted(hearing, clause);
    if (quoted) return quoted;
    if (!clauses.slice(place).some((each) => asks(each) || speechOf(hearing, each))) break;
    const { next, isSpare } = judge(hearing, clause, clauses.slice(0, place), clauses.slice(place + 1));
    const parting = next && !isSpare && asParting(hearing, clauses, place);
    if (parting) return parting;
    if (next && !isSpare) return inPlaceOf(hearing, clauses, place, next) ?? inLine(hearing, clauses, place, next);
    if (next && (clause.mood === "deed" || !spare)) spare = next;
  }
  return readLeftovers(hearing, clauses, spare);
}

/** `plain` is the parser's reading of `typed`, which is all that is left of the line. Undefined if it should stand. */
export function readByClauses(
  scope: Scope,
  typed: Tokens,
  plain: NextCommand,
  readers: Readers,
): NextCommand | undefined {
  const wordy = wordyOf(scope.locale);
  const wording = wordy?.clauses;
  if (!wordy || !wording) return undefined;
  const hearing: Hearing = {
    ...readers,
    chat: { scope, wordy, typed, words: [], slips: [] },
    wording,
    effort: { rereadings: mostRereadings },
  };
  const clauses = clausesIn(scope, wordy, wording, typed);
  const [first] = clauses;
  if (!first) return undefined;
  if (!readers.isChatty && !hasChat(hearing, clauses, plain)) return asRescue(hearing, plain, first);
  return {
    ...readClauses({ ...hearing, chat: { ...hearing.chat, isProse: true }, isChatty: true }, clauses),
    isChatty: true,
  };
}
