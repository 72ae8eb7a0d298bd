// `does the crank wind it? let me try`: a clause that only agrees to do what the line has spoken of.

import type { Clause } from "../../../parser/clauses/clause.js";
import { deedIn, isInSight } from "../../../parser/clauses/line.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { fits, tokensFor } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "./hearing.js";
import { implicationsOf } from "./implications.js";
import { isActing } from "./speaking.js";

/** The commands that its words hold, from each of its verbs on. */
function deedsWithin(hearing: Hearing, { said }: Clause): NextCommand[] {
  const { chat } = hearing;
  const { scope, wordy } = chat;
  if (said.some((word) => wordy.negations.has(word))) return [];
  return said.flatMap((word, place) => {
    const isNoun = scope.locale.words.articles.has(said[place - 1] ?? "") && isInSight(scope, word);
    const verb = place > 0 && place < said.length - 1 && !isNoun && deedIn(scope, wordy, word);
    return verb ? hearing.loosely(tokensFor(chat, [verb, ...said.slice(place + 1)])) : [];
  });
}

export function asConsent(hearing: Hearing, { said }: Clause, { remarks, subject }: Lead): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play, locale } = chat.scope;
  if (!fits(wording.consents, said)) return undefined;
  const implied = remarks.flatMap((remark) => implicationsOf(hearing, remark));
  const found = implied.findLast((next) => meritOf(play, next) >= Merit.answered);
  const [it = ""] = locale.words.pronouns.keys();
  const used = subject ? [hearing.plainly(tokensFor(chat, [wordFor(locale, "use"), it]), subject)] : [];
  const isApt = (next: NextCommand): boolean =>
    !!actionIn(next) && isActing(hearing, next) && meritOf(play, next) >= Merit.apt;
  const next = found ?? [...remarks.slice(-1).flatMap((remark) => deedsWithin(hearing, remark)), ...used].find(isApt);
  return next && { ...next, rest: [], doubt: "musing" };
}
