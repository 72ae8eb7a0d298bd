// Puts a save into play.

import { peek } from "../../engine/faults.js";
import { tell } from "../../engine/text/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Outcome } from "../../model/reply.js";
import { remindOfRoom } from "../commands/undo-restart-quit.js";
import { newDialogue } from "../input/dialogue.js";
import { noteChange } from "../play-turn.js";
import { newPlaythrough } from "../playthrough.js";
import { respond } from "../respond.js";
import type { Response } from "../response.js";
import type { Session } from "../session.js";
import { beginEntry } from "../undo-history.js";
import { restoreState } from "./restore-state.js";
import { checkSave, parseSave } from "./save-format.js";
import { aboutOf } from "./stored-game.js";

const mostNamedLosses = 8;

/** Throws an `InputError`, having changed nothing, if the data is no save of this world. */
export function loadInto(session: Session, data: unknown, label: string, announce?: () => void): Outcome {
  const { play, world } = session;
  const dropped = restoreState(play, checkSave(data, world, label), label);
  noteChange(session);
  // A save that did not load whole, or may be another world's, holds more than the game that goes on from it.
  const about = aboutOf(data);
  session.history.playthrough = newPlaythrough(
    dropped.length === 0 && about?.title === world.title ? about.lineage : [],
  );
  session.dialogue = newDialogue();
  session.confirming = undefined;
  peek(play, undefined, () => {
    announce?.();
    const named = dropped.length > mostNamedLosses ? [...dropped.slice(0, mostNamedLosses), "…"] : dropped;
    if (dropped.length > 0) tell(play, gameMessages.save_outdated, { words: joinPhrases(play, named) });
  });
  remindOfRoom(play);
  return "done";
}

export function restoreSave(session: Session, data: unknown, label: string): Response {
  beginEntry(session.history, session.play.state, session.world.locale.commands.load[0] ?? "");
  return respond(session, null, () => loadInto(session, data, label));
}

export function restoreSaveText(session: Session, json: string, label: string): Response {
  return restoreSave(session, parseSave(json, label), label);
}
