// One line of input, from arrival to response.

import { emit, refuse, tell } from "../../engine/text/output.js";
import { answerMessages } from "../../locales/messages/answers.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Locale } from "../../model/language/locale.js";
import type { Outcome } from "../../model/reply.js";
import { withoutControls } from "../../model/text/text.js";
import { isPunctuation, tokenise, wordsOf } from "../../parser/words/tokens.js";
import { wordyOf } from "../../parser/wordy/chat.js";
import { openPromptOf } from "../../state/progress.js";
import { runAuthorCommand } from "../author/author-commands.js";
import type { TakenChoices } from "../author/kept-line.js";
import { keepLine, longestReplay } from "../author/replay-log.js";
import { decline } from "../commands/decline.js";
import { loadNamed, saveNamedInFull } from "../commands/save-commands.js";
import { restart } from "../commands/undo-restart-quit.js";
import { respond } from "../respond.js";
import type { Response } from "../response.js";
import { memorySaveStore } from "../saves/memory-save-store.js";
import type { Session } from "../session.js";
import { finish, type Sliced } from "../slices.js";
import { beginEntry } from "../undo-history.js";
import { playCommands } from "./command-loop.js";
import { commentIn } from "./comments.js";
import { playAnswer } from "./prompt-answer.js";

export type ButtonAction = (session: Session) => Outcome;

const longestLine = 4096;

function isTooLong(line: string): boolean {
  return line.length > longestLine && (line.length > 2 * longestLine || [...line].length > longestLine);
}

function take<Key extends "confirming" | "deferred">(session: Session, key: Key): Session[Key] {
  const waiting = session[key];
  session[key] = undefined;
  return waiting;
}

/** `yes`, `no thanks`, or several words that agree: `yeah, sure`. */
function confirmationIn(locale: Locale, line: string): boolean | undefined {
  const { confirmations, fillers } = locale.words;
  const words = wordsOf(tokenise(locale, line)).filter((word) => !isPunctuation(word) && !fillers.has(word));
  const [first, ...others] = words.map((word) => confirmations.get(word));
  // `n. n` is a walk.
  const isAgreed = others.every((each) => each === first) && words.every((word) => word.length > 1);
  const text = words.join(" ");
  const plain = confirmations.get(text) ?? (isAgreed ? first : undefined);
  const wordy = plain === undefined ? wordyOf(locale) : undefined;
  return wordy?.assent.test(text) || (wordy?.dissent.test(text) ? false : plain);
}

/** Undefined if the line is no answer, and so a new command. */
function answerConfirmation(session: Session, line: string): Outcome | undefined {
  const command = take(session, "confirming");
  const isYes = command && confirmationIn(session.world.locale, line);
  if (!command || isYes === undefined) return undefined;
  if (isYes) return command();
  tell(session.play, gameMessages.not_confirmed);
  return "done";
}

/** Saves made on the way stay in memory, so that none of the author's is overwritten. */
function replay(session: Session): Outcome {
  const { typed, saveStore, play } = session;
  if (typed.length > longestReplay) {
    emit(play, "refusal", `/replay keeps at most ${longestReplay} lines, and this game is longer.`);
    return "refused";
  }
  const { playthrough } = session.history;
  session.saveStore = memorySaveStore(saveStore);
  let outcome = restart(session, 0);
  session.typed = [];
  for (const { line, choices, asked } of typed) {
    emit(play, "note", `/replay: ${line}`);
    outcome = readLine(session, line, choices);
    const work = take(session, "deferred");
    if (work) outcome = finish(work)();
    // A `save` now finds the save that it made the first time, when it had no need to ask.
    if (!asked) outcome = take(session, "confirming")?.() ?? outcome;
  }
  session.typed = typed;
  session.history.playthrough = playthrough;
  session.saveStore = saveStore;
  session.quit = false;
  return outcome;
}

function readLine(session: Session, line: string, replayed?: TakenChoices): Outcome {
  const { play, options } = session;
  beginEntry(session.history, play.state, line);
  const prompt = openPromptOf(play.state);
  if (line.startsWith("/") && (options.debug || !prompt)) {
    if (options.debug) return /^\/replay$/i.test(line) ? replay(session) : runAuthorCommand(session, line);
    refuse(play, gameMessages.debug_only);
    return "misunderstood";
  }
  // It leaves any question open.
  if (commentIn(session, line) !== undefined) {
    tell(play, answerMessages.comment_taken, {}, "note");
    return "done";
  }
  const choices = options.debug ? keepLine(session.typed, line, replayed) : undefined;
  const saveName = saveNamedInFull(session, line);
  const outcome =
    answerConfirmation(session, line) ??
    (saveName === undefined ? undefined : loadNamed(session, saveName)) ??
    (prompt ? playAnswer(session, prompt, line) : playCommands(session, line, choices));
  const kept = session.confirming && session.typed.at(-1);
  if (kept) kept.asked = true;
  return outcome;
}

/** A button stands for the line, but is not read as one. It drops any question, as another command would. */
function pressButton(session: Session, line: string, deed: ButtonAction): Outcome {
  beginEntry(session.history, session.play.state, line);
  session.confirming = undefined;
  session.dialogue.question = undefined;
  return deed(session);
}

export function* answerLine(session: Session, input: string, deed?: ButtonAction): Sliced<Response> {
  const first = respond(session, input, () => {
    if (deed) return pressButton(session, input, deed);
    if (!isTooLong(input)) return readLine(session, withoutControls(input).replaceAll("\n", " ").trim());
    return decline(session.play, gameMessages.line_too_long, { most: longestLine });
  });
  const work = take(session, "deferred");
  if (!work) return first;
  const rest = respond(session, input, yield* work);
  return { ...rest, passages: [...first.passages, ...rest.passages], changed: first.changed || rest.changed };
}

export function sendLine(session: Session, input: string): Response {
  return finish(answerLine(session, input));
}
