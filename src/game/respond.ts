// What is done around everything that a player is answered for.

import { listedChoices, textOfChoice } from "../engine/dialogue/choices.js";
import { peek } from "../engine/faults.js";
import { putQuestion } from "../engine/mechanisms/deferred.js";
import { fullScoreOf, scoreOf } from "../engine/score.js";
import { takePassages, tell } from "../engine/text/output.js";
import { gameMessages } from "../locales/messages/game.js";
import { noAction } from "../model/action.js";
import { Fault } from "../model/fault.js";
import type { Outcome } from "../model/reply.js";
import { hasEnded, isHalted, openPromptOf } from "../state/progress.js";
import { noteWhereThingsAre } from "./memory/last-seen.js";
import type { Response } from "./response.js";
import type { Session } from "./session.js";
import { trimJournal } from "./undo-history.js";

function offerToPlayOn({ play }: Session, isNews: boolean): void {
  peek(play, undefined, () => {
    const most = fullScoreOf(play);
    if (isNews && most > 0) tell(play, gameMessages.final_score, { amount: scoreOf(play), most });
    tell(play, gameMessages.ending_offer);
  });
}

/** With no parser and no choices, a player who is told nothing can only think that the game has hung. */
function isStranded({ play: { world, state }, choices }: Session): boolean {
  return !world.options.parser && !world.options.realtime && choices.length === 0 && !isHalted(state);
}

/** Turns catch their own faults. This is for the conditions and texts that are worked out between them. */
function catchingFaults({ play }: Session, run: () => Outcome): Outcome {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    play.action = noAction;
    play.library.reportFault(play, error);
    return "fault";
  }
}

export function respond(session: Session, input: string | null, run: () => Outcome): Response {
  session.play.passages = [];
  session.play.work = 0;
  session.play.typed = undefined;
  session.changed = false;
  session.quit = false;
  session.suggestion = undefined;
  const outcome = catchingFaults(session, run);

  const { play, changed, quit, suggestion } = session;
  const isNews = changed || input === null;
  const isSilent = play.passages.length === 0 && !session.deferred;
  if (isNews) noteWhereThingsAre(play);
  if (hasEnded(play.state) && !quit && (isNews || isSilent)) offerToPlayOn(session, isNews);
  if (isNews) session.choices = listedChoices(play).map((listed) => textOfChoice(play, listed));
  if (isNews && !quit && isStranded(session)) tell(play, gameMessages.no_choices_left);
  // It comes last, whatever else the turn prints, and again after `undo` or `load`.
  const prompt = isNews && !quit ? openPromptOf(play.state) : undefined;
  if (prompt) putQuestion(play, prompt);
  trimJournal(session.history, play.state);
  const passages = takePassages(play);
  if (input !== null) session.dialogue.lastExchange = { input, passages };
  return { input, passages, outcome, changed, quit, suggestion };
}
