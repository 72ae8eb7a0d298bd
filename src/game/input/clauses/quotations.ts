// Speech in quotation marks, as a story would write it: `I turn to Ann and ask, "Where is the rake?"`

import { isOtherPerson } from "../../../library/acting.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { isVerbWord } from "../../../parser/grammar/table.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import {
  comma,
  quotation,
  stop,
  type Token,
  tokenFor,
  tokenise,
  wordAt,
  wordsOf,
} from "../../../parser/words/tokens.js";
import { fits, longestChat, split, tokensFor } from "../../../parser/wordy/chat.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";
import { listenerName } from "./speaking.js";

/** Whether it is a sentence that somebody here could be meant to hear. One word may be a password. */
export function isSpeech({ play, inSight }: Scope, token: Token | undefined): boolean {
  const isSentence =
    token?.word === quotation && /^\S+ .*[.!?,]$/.test(token.text) && split(token.text).length <= longestChat;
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
  const { chat } = hearing;
  const { scope, typed } = chat;
  const token = speechOf(hearing, clause);
  if (!token) return undefined;
  const said = hearing.plainly([token]);
  if (actionIn(said) && meritOf(scope.play, said) >= Merit.answered) return undefined;
  const words = tokenise(scope.locale, token.text);
  // A bare command is an order to whoever hears it.
  const name =
    isVerbWord(scope.play.world, wordAt(words, 0)) &&
    !fits(chat.wordy.question, wordsOf(words)) &&
    listenerName(hearing, []);
  const isNamed = thingsNamedIn(scope, token.text).some(isPerson);
  const tokens = [...(name && !isNamed ? tokensFor(chat, [...name, comma]) : []), ...words, tokenFor(stop)];
  return { intent: { sort: "punctuated", tokens }, tokens: undefined, rest: typed.slice(clause.end), doubt: "guess" };
}
