// Speech in quotation marks, as a story would write it: `I turn to Ann and ask, "Where is the rake?"`

import { isOtherPerson } from "../../../library/acting.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { quotation, stop, type Token, tokenFor, tokenise } from "../../../parser/words/tokens.js";
import { fits } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";

/** Whether it is a sentence that somebody here could be meant to hear. One word may be a password. */
export function isSpeech({ play, inSight }: Scope, token: Token | undefined): boolean {
  const isSentence = token?.word === quotation && /^\S+ .*[.!?,]$/.test(token.text);
  return isSentence && inSight.some((thing) => isOtherPerson(play, thing));
}

/** The speech that is all of the clause, or all but a `say`. */
export function speechOf({ chat, wording }: Hearing, { words, end }: Clause): Token | undefined {
  const token = chat.typed.slice(0, end).findLast(({ word }) => word === quotation);
  const isAlone = words.at(-1) === quotation && (words.length === 1 || fits(wording.speechTags, words.slice(0, -1)));
  return isAlone && isSpeech(chat.scope, token) ? token : undefined;
}

/** Unless the world has an answer to just those words, they are read as if they had been typed without the marks. */
export function asUnquoted(hearing: Hearing, clause: Clause): NextCommand | undefined {
  const { scope, typed } = hearing.chat;
  const token = speechOf(hearing, clause);
  if (!token) return undefined;
  const said = hearing.plainly([token]);
  if (actionIn(said) && meritOf(scope.play, said) >= Merit.answered) return undefined;
  const tokens = [...tokenise(scope.locale, token.text), tokenFor(stop)];
  return { intent: { sort: "punctuated", tokens }, tokens: undefined, rest: typed.slice(clause.end), doubt: "guess" };
}
