// One line of input, from arrival to response.

import { emit, refuse, tell } from "../../engine/text/output.js";
import { answerMessages } from "../../locales/messages/answers.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Outcome } from "../../model/reply.js";
import { isPrintableAscii, withoutControls } from "../../model/text/text.js";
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
import { type Session, takeWaiting } from "../session.js";
import { finish, type Sliced } from "../slices.js";
import { beginEntry } from "../undo-history.js";
import { playCommands } from "./command-loop.js";
import { commentIn } from "./comments.js";
import { answerConfirmation } from "./confirmation.js";
import { playAnswer } from "./prompt-answer.js";

export type ButtonAction = (session: Session) => Outcome;

const longestLine = 4096;

function isTooLong(line: string): boolean {
  return line.length > longestLine && (line.length > 2 * longestLine || [...line].length > longestLine);
}

const onOneLine = (text: string): string =>
  isPrintableAscii(text) ? text : withoutControls(text).replaceAll("\n", " ");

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
    const work = takeWaiting(session, "deferred");
    if (work) outcome = finish(work)();
    // A `save` now finds the save that it made the first time, when it had no need to ask.
    if (!asked) outcome = takeWaiting(session, "confirming")?.() ?? outcome;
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
function pressButton(session: Session, line: string, button: ButtonAction): Outcome {
  beginEntry(session.history, session.play.state, line);
  session.confirming = undefined;
  session.dialogue.question = undefined;
  return button(session);
}

export function* answerLine(session: Session, input: string, button?: ButtonAction): Sliced<Response> {
  const first = respond(session, input, () => {
    if (button) return pressButton(session, input, button);
    if (!isTooLong(input)) return readLine(session, onOneLine(input).trim());
    return decline(session.play, gameMessages.line_too_long, { most: longestLine });
  });
  const work = takeWaiting(session, "deferred");
  if (!work) return first;
  const rest = respond(session, input, yield* work);
  return { ...rest, passages: [...first.passages, ...rest.passages], changed: first.changed || rest.changed };
}

export function sendLine(session: Session, input: string): Response {
  return finish(answerLine(session, input));
}
