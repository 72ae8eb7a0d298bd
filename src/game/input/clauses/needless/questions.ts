// Questions that a line has no need of: it is only thinking aloud, or has had its answer.

import type { Clause } from "../../../../parser/clauses/clause.js";
import { fits } from "../../../../parser/wordy/chat.js";
import type { NextCommand } from "../../next-command.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "../hearing.js";
import { isHeard, isSpoken } from "../speaking.js";
import { namesNothing } from "./figures.js";

/** `following` is the next clause that asks for anything. */
export function isIdleQuestion(
  hearing: Hearing,
  clause: Clause,
  next: NextCommand,
  lead: Lead,
  following?: Clause,
): boolean {
  const { chat, wording, hasPlayed } = hearing;
  const text = clause.said.join(" ");
  // `open it and see what is inside` has seen.
  const isOwn = clause.words.some((word) => wording.limbs.has(word));
  const isLook = !hearing.hasMoved && (next.isVague || actionIn(next)?.verb.id === "examine");
  const hasShown = hasPlayed && hearing.lastReading?.form.verb.id !== "take";
  if (hasShown && wording.outcomes.test(text) && (namesNothing(hearing, clause.words) || isLook) && !isOwn) return true;
  // `up the ladder. what is at the top` has been shown, and so has `what is in there`.
  const isThere =
    fits(wording.yonder, clause.words.slice(-1)) || clause.words.some((word) => wording.extremes.has(word));
  if (hearing.hasMoved && isThere) return true;
  // `who is Zed and where is he` is all about Zed, and not about whoever was last called "he".
  const isSequel =
    (hasPlayed || lead.remarks.length > 0) && clause.words.some((word) => wording.thirdPersons.has(word));
  if (isSequel && hasPlayed && wording.thirdPersons.has(actionIn(next)?.text.split(" ").at(-1) ?? "")) return true;
  const isPut = lead.addressee.length > 0 || clause.words.some((word) => wording.yous.has(word));
  if (isHeard(hearing, next)) return false;
  // `what about the rope, where is that` has had its answer.
  const isEcho = clause.words.length <= 3 && chat.scope.locale.words.pronouns.has(clause.words.at(-1) ?? "");
  if (isEcho && hasPlayed && chat.scope.listener && !hearing.hasActed && next.intent.sort === "reply") return true;
  if (
    isPut &&
    isSpoken(next) &&
    !following &&
    !clause.words.some((word) => chat.scope.locale.words.pronouns.has(word) || chat.wordy.negations.has(word))
  )
    return false;
  const isWondering = following
    ? wording.wonderings.test(text) || next.isVague === true
    : hasPlayed && next.isAdvice === true;
  return isWondering || (isSequel && next.intent.sort === "reply") || meritOf(chat.scope.play, next) < Merit.answered;
}
