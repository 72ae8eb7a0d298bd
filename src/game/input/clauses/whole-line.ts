// A line read all as one, where its clauses do worse apart.

import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { nowhere } from "../../../model/entity.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { fits } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { asChoice } from "../wordy/conversation.js";
import { readDeed } from "./deeds.js";
import { actionIn, type Hearing, isMended, Merit, meritOf } from "./hearing.js";
import { implicationsOf } from "./implications.js";
import { leadOf } from "./lead.js";
import { caseFor, isActing, isSpoken, utteranceOf } from "./speaking.js";

/** As one command with words to spare. What is only told of is not done. */
export function asWhole(hearing: Hearing, clauses: readonly Clause[]): NextCommand | undefined {
  const { chat, wording } = hearing;
  const next = hearing.hasPlayed ? undefined : hearing.loosely(chat.typed);
  if (!next || next.isRemark || (clauses.some(({ isIdle }) => isIdle) && isActing(hearing, next))) return undefined;
  const isTold = clauses.every(({ mood, said }) => mood === "remark" && fits(wording.reports, said));
  const [first, second] = clauses;
  const hasNoise = first && first.said.length > 0 && first.said.length < first.whole.length;
  if (isMended(next)) return !second && !isTold && !hasNoise ? next : undefined;
  if (next.intent.sort === "complaint")
    return next.intent.outcome === "refused" && clauses.length === 1 ? next : undefined;
  const isDeed = !!actionIn(next) && !isSpoken(next);
  return meritOf(chat.scope.play, next) >= Merit.answered && !(isDeed && isTold) ? next : undefined;
}

/** `write yes and add a note` is the one choice that does both. */
function asWholeChoice(hearing: Hearing, clauses: readonly Clause[], own: NextCommand): NextCommand | undefined {
  const { intent } = own;
  if (intent.sort !== "choice" || clauses.length < 2 || !isActing(hearing, own)) return undefined;
  const next = asChoice(caseFor(hearing, utteranceOf(clauses, [])));
  const isFuller = next?.intent.sort === "choice" && next.intent.choice.choice !== intent.choice.choice;
  return isFuller ? next : undefined;
}

/** Undefined if `next`, which is what the clause at this place comes to, should stand. */
export function inPlaceOf(
  hearing: Hearing,
  clauses: readonly Clause[],
  place: number,
  next: NextCommand,
): NextCommand | undefined {
  const { scope, typed } = hearing.chat;
  const merit = meritOf(scope.play, next);
  if (next.intent.sort === "complaint" && next.intent.message === messages.only_wondering) return undefined;
  if (merit >= Merit.apt) return asWholeChoice(hearing, clauses.slice(place), next);
  const isWeak = merit < Merit.answered || next.isAdvice;
  const whole = isWeak || place === 0 ? asWhole(hearing, clauses) : undefined;
  // `I am not sure why. let us dig` wants no hint.
  if (whole?.intent.sort === "reply" && clauses[place]?.mood === "deed" && place > 0) return undefined;
  if (!whole || (isWeak && (!actionIn(next) || whole.intent.sort === "choice"))) return whole;
  const isLonger = place === 0 && whole.rest.length < typed.length - (clauses[0]?.end ?? 0);
  return isLonger && actionIn(whole) && !isSpoken(whole) && meritOf(scope.play, whole) >= Merit.apt ? whole : undefined;
}

/** A bare command that the parser could make nothing of may yet have a plainer verb, or words to spare. */
export function asRescue(hearing: Hearing, plain: NextCommand, clause: Clause): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  // `torch on`
  const isLost = plain.intent.sort === "complaint" && clause.end === chat.typed.length && clause.words.length === 2;
  const implied = isLost && implicationsOf(hearing, clause).find((next) => meritOf(play, next) >= Merit.answered);
  if (implied) return implied;
  if (clause.mood !== "deed" || clause.words.length < 3 || actionIn(plain)?.verb.id === "order") return undefined;
  const whole = hearing.loosely(chat.typed);
  const action = actionIn(whole);
  const isWalk = whole.doubt && fits(wording.going, clause.words);
  const isVisit = action?.verb.id === "look" && whole.doubt;
  const hasOneNoun = !whole.doubt && action?.item === nowhere && action.direction === "";
  const isGood = meritOf(play, whole) >= Merit.answered && !isWalk && !isVisit && !whole.gist;
  if (action?.text || isMended(whole) || hasOneNoun || isGood) return undefined;
  const next = readDeed(hearing, clause, leadOf(hearing, clause, []));
  const isBetter = actionIn(next) && meritOf(play, next) >= Merit.answered;
  return isBetter ? { ...next, rest: [...next.rest, ...chat.typed.slice(clause.end)], isChatty: true } : undefined;
}
