import { textOfChoice } from "../engine/dialogue/choices.js";
import type { Play } from "../engine/play.js";
import { currentScore } from "../engine/score.js";
import { tell } from "../engine/text/output.js";
import { type TurnOutcome, takeTurn } from "../engine/turn.js";
import { gameMessages } from "../locales/messages/game.js";
import type { Action } from "../model/action.js";
import { hasEnded, openMenuOf, openPromptOf } from "../state/progress.js";
import { withTrace } from "./author/trace.js";
import { noteWhereThingsAre } from "./memory/last-seen.js";
import { sourceOf, takeNotes } from "./memory/notes.js";
import type { Session } from "./session.js";
import { keepEntry, renameEntry } from "./undo-history.js";

/** Makes the present line one that `undo` takes back, and that an autosave follows. */
export function noteChange(session: Session): void {
  keepEntry(session.history);
  session.changed = true;
}

export function playTurn(session: Session, action: Action): TurnOutcome {
  const { play } = session;
  if (action.choice) renameEntry(session.history, textOfChoice(play, action.choice));
  const earlierScore = currentScore(play);
  const printed = play.passages.length;
  const source = sourceOf(play, action);
  const outcome = session.tracing ? withTrace(play, action, () => takeTurn(play, action)) : takeTurn(play, action);
  if (outcome === "fault") return outcome;
  noteChange(session);
  if (!play.notesLater) noteWhereThingsAre(play);
  takeNotes(play, action, source, printed);
  // Fresh choices speak for themselves, but otherwise silence looks like a fault.
  if (
    play.passages.length === printed &&
    !play.unprompted &&
    !action.choice &&
    !openMenuOf(play.state) &&
    !openPromptOf(play.state)
  ) {
    const quietly = outcome === "done" ? gameMessages.done_quietly : gameMessages.refused_quietly;
    tell(play, play.elapse > 1 ? gameMessages.elapsed_quietly : quietly);
  }
  const gain = currentScore(play) - earlierScore;
  if (gain !== 0 && !hasEnded(play.state)) {
    tell(play, gain > 0 ? gameMessages.score_rose : gameMessages.score_fell, { amount: Math.abs(gain) });
  }
  return outcome;
}

/** For turns that the player did not type: implicit actions, the steps of a journey, and the clock's. */
export function unprompted(play: Play, run: () => TurnOutcome): TurnOutcome {
  const earlier = play.unprompted;
  play.unprompted = true;
  try {
    return run();
  } finally {
    play.unprompted = earlier;
  }
}
