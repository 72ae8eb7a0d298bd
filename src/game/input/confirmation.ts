// The yes or no that a command such as `restart` waits for.

import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { tell } from "../../engine/text/output.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Locale } from "../../model/language/locale.js";
import type { Outcome } from "../../model/reply.js";
import type { World } from "../../model/world.js";
import type { Clause } from "../../parser/clauses/clause.js";
import { clausesIn } from "../../parser/clauses/clauses.js";
import { isVerbWord } from "../../parser/grammar/table.js";
import { scopeOf } from "../../parser/nouns/scope.js";
import { asTyped, isPunctuation, stop, type Tokens, tokenise, wordAt, wordsOf } from "../../parser/words/tokens.js";
import { fits, isChatWord, longestChat, wordyOf } from "../../parser/wordy/chat.js";
import { hasEnded } from "../../state/progress.js";
import { type Session, takeWaiting } from "../session.js";
import { playCommands } from "./command-loop.js";

/** `yes`, `no thanks`, or several words that agree: `yeah, sure`. */
function confirmationIn(world: World, tokens: Tokens): boolean | undefined {
  const { locale } = world;
  const { confirmations, fillers } = locale.words;
  const words = wordsOf(tokens).filter((word) => !isPunctuation(word) && !fillers.has(word));
  const [first, ...others] = words.map((word) => confirmations.get(word));
  // `n. n` is a walk.
  const isAgreed = others.every((each) => each === first) && words.every((word) => word.length > 1);
  const text = words.join(" ");
  const plain = confirmations.get(text) ?? (isAgreed ? first : undefined);
  const wordy = plain === undefined ? wordyOf(locale) : undefined;
  if (!wordy) return plain;
  // `yes, she ought to know` has agreed at once.
  const opening = wordsOf(tokens.slice(0, tokens.findIndex(({ word }) => isPunctuation(word)) >>> 0)).join(" ");
  // `yes drop it` does not agree to eating it.
  const [, verb = ""] = words;
  const isOtherDeed =
    !isPunctuation(wordAt(tokens, 1)) &&
    !wordy.assent.test(opening) &&
    isVerbWord(world, verb) &&
    !isChatWord(wordy, verb);
  const isExplained =
    (wordy.assent.test(opening) || wordy.yeses.test(text)) && !isOtherDeed && !wordy.reservations.test(text);
  return wordy.assent.test(text) || isExplained || (wordy.dissent.test(text) ? false : undefined);
}

/** `I was only asking, but yes` */
function lateYesIn(world: World, tokens: Tokens): true | undefined {
  const turn = tokens.findLastIndex(({ word }) => wordyOf(world.locale)?.clauses?.contrasts.has(word));
  return (turn > 0 && confirmationIn(world, tokens.slice(turn + 1))) || undefined;
}

/** `yes. shall we go now?`: from the first later clause that proposes or adds something. */
function sequelOf(play: Play, tokens: Tokens): Tokens {
  const wordy = tokens.length <= longestChat ? wordyOf(play.world.locale) : undefined;
  const first = tokens.findIndex(({ word }) => isPunctuation(word));
  const wording = wordy?.clauses;
  if (!wordy || !wording || first < 0) return [];
  const rest = tokens.slice(first + 1);
  const isNew = ({ mood, frame, words, start }: Clause): boolean => {
    const isProposed = fits(wording.proposals, frame) && wordsOf(tokens.slice(0, first + 1 + start)).includes(stop);
    return mood === "deed" && (isProposed || fits(wording.additions, words.slice(-2)));
  };
  const clause = peek(play, [], () => clausesIn(scopeOf(play), wordy, wording, rest)).find(isNew);
  return clause ? rest.slice(clause.start) : [];
}

/** Undefined if the line is no answer, and so a new command. After a yes, what is joined on by `then` is played too. */
export function answerConfirmation(session: Session, line: string): Outcome | undefined {
  const command = takeWaiting(session, "confirming");
  if (!command) return undefined;
  const { locale } = session.world;
  const tokens = tokenise(locale, line);
  const end = tokens.findIndex(
    ({ word }, place) => place < tokens.length - 1 && isThen(locale, word, wordAt(tokens, place + 1)),
  );
  const answer = end < 0 ? tokens : tokens.slice(0, end);
  const isYes = confirmationIn(session.world, answer) ?? lateYesIn(session.world, answer);
  if (isYes === undefined || (!isYes && end >= 0)) return undefined;
  if (!isYes) {
    tell(session.play, gameMessages.not_confirmed);
    return "done";
  }
  const outcome = command();
  if (outcome !== "done" || hasEnded(session.play.state) || session.quit) return outcome;
  const sequel = end >= 0 ? tokens.slice(end + 1) : sequelOf(session.play, tokens);
  return sequel.length > 0 ? playCommands(session, asTyped(sequel)) : outcome;
}

const isThen = ({ words }: Locale, word: string, next: string): boolean =>
  !isPunctuation(word) && !isPunctuation(next) && words.thenWords.has(word);
