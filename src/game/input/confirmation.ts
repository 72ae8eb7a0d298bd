// The yes or no that a command such as `restart` waits for.

import { tell } from "../../engine/text/output.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Locale } from "../../model/language/locale.js";
import type { Outcome } from "../../model/reply.js";
import { isPunctuation, tokenise, wordsOf } from "../../parser/words/tokens.js";
import { wordyOf } from "../../parser/wordy/chat.js";
import { type Session, takeWaiting } from "../session.js";

/** `yes`, `no thanks`, or several words that agree: `yeah, sure`. */
function confirmationIn(locale: Locale, line: string): boolean | undefined {
  const { confirmations, fillers } = locale.words;
  const tokens = tokenise(locale, line);
  const words = wordsOf(tokens).filter((word) => !isPunctuation(word) && !fillers.has(word));
  const [first, ...others] = words.map((word) => confirmations.get(word));
  // `n. n` is a walk.
  const isAgreed = others.every((each) => each === first) && words.every((word) => word.length > 1);
  const text = words.join(" ");
  const plain = confirmations.get(text) ?? (isAgreed ? first : undefined);
  const wordy = plain === undefined ? wordyOf(locale) : undefined;
  // `yes, she ought to know` has agreed by its first pause.
  const opening = wordsOf(tokens.slice(0, tokens.findIndex(({ word }) => isPunctuation(word)) >>> 0)).join(" ");
  const isExplained = opening.length > 1 && wordy?.assent.test(opening) && !wordy.reservations.test(text);
  return wordy?.assent.test(text) || isExplained || (wordy?.dissent.test(text) ? false : plain);
}

/** Undefined if the line is no answer, and so a new command. */
export function answerConfirmation(session: Session, line: string): Outcome | undefined {
  const command = takeWaiting(session, "confirming");
  const isYes = command && confirmationIn(session.world.locale, line);
  if (!command || isYes === undefined) return undefined;
  if (isYes) return command();
  tell(session.play, gameMessages.not_confirmed);
  return "done";
}
