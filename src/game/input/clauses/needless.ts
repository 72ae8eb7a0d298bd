// Deeds that a line has no need of, beside its others.

import { isInHand } from "../../../engine/space/reach.js";
import type { Clause } from "../../../parser/clauses/clauses.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { plainWordsOf } from "./deeds.js";
import { goalsIn } from "./going.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";
import { isSpoken } from "./speaking.js";

/** `wipe my feet` and `take a deep breath` are nothing to the story. */
function isGesture({ chat, wording }: Hearing, clause: Clause, next: NextCommand): boolean {
  const found = wording.gestures.exec(clause.words.join(" "));
  const isIdle = meritOf(chat.scope.play, next) < Merit.apt;
  return !!found && isIdle && !(found[1] && isInAnyName(chat, found[1]) && actionIn(next));
}

/** `go in and look round` has had its look, and `catch it and tie it up` need not catch what is in hand. */
function isDone(hearing: Hearing, clause: Clause, next: NextCommand): boolean {
  const { chat, wording, hasPlayed } = hearing;
  const { play, locale } = chat.scope;
  const [verb = "", ...others] = plainWordsOf(hearing, clause);
  const action = actionIn(next);
  const phrases = phrasesIn(chat, wording, others);
  const taken = action?.verb.id === "take_from" ? action.item : action?.target;
  const isTaking = ["take", "take_from", "catch", "hold_on"].includes(action?.verb.id ?? "");
  if (isTaking && taken && isInHand(play.state, taken)) return true;
  const hasArrived = hasPlayed && play.passages.some(({ style }) => style === "room");
  if (!hasArrived) return false;
  const isHere = phrases.some((phrase) => goalsIn(hearing, phrase).includes(hereOf(play.state)));
  const isSeeking = verb === wordFor(locale, "find") || (isHere && wording.going.test(verb));
  return action?.verb.id === "look" || (isSeeking && meritOf(play, next) < Merit.apt);
}

/** A plan for another time or place, or a way of getting ready for the deed that follows. */
function isIdlePlan(hearing: Hearing, clause: Clause, next: NextCommand, later: readonly Clause[]): boolean {
  const { chat, wording } = hearing;
  const { scope, wordy } = chat;
  const [verb = ""] = clause.words;
  const isTalk = isSpoken(next) && actionIn(next)?.text !== "" && !wordy.speechVerbs.has(verb);
  const merit = meritOf(scope.play, next);
  const isAim = wording.aims.test([...clause.frame, verb].join(" "));
  // A step that is joined to the next by `then` stops it, as any command would.
  const isStep =
    later[0]?.whole.slice(0, 2).some((word) => scope.locale.words.thenWords.has(word)) && !hearing.hasPlayed;
  // `I need to cross the river. how do I do that`
  if (isAim && later[0]?.mood === "question") return true;
  if (isAim && !isStep && (merit < Merit.answered || isTalk || next.intent.sort === "reply")) return true;
  if (clause.frame.length === 0 && wording.isOngoing(verb)) return !hearing.hasPlayed || merit < Merit.apt;
  if (merit >= Merit.answered) return false;
  // `close! try again`
  const isHedged = clause.frame.some((word) => wordy.hedges.has(word));
  if (next.intent.sort === "question" && (clause.words.length === 1 || isHedged)) return true;
  const following = later.find(({ mood }) => mood === "deed")?.words ?? [];
  const names = clause.words.slice(1).filter((word) => isInAnyName(chat, word));
  const isShared = following.some((word) => names.includes(word) || scope.locale.words.pronouns.get(word) === "it");
  return isTalk || (isShared && merit === Merit.stock && !!actionIn(next));
}

/** `next` is what the clause would come to, and `later` are those after it. */
export function isNeedless(hearing: Hearing, clause: Clause, next: NextCommand, later: readonly Clause[]): boolean {
  return isGesture(hearing, clause, next) || isDone(hearing, clause, next) || isIdlePlan(hearing, clause, next, later);
}
