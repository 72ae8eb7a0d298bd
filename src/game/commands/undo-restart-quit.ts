// Commands that leave the present moment: undo, restart and quit.

import { peek } from "../../engine/faults.js";
import { tell } from "../../engine/output.js";
import type { Play } from "../../engine/play.js";
import { describeRoom } from "../../library/describe/room.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Outcome } from "../../model/reply.js";
import { hasEnded, turnsOf } from "../../state/progress.js";
import { returnToStart } from "../../state/store.js";
import { hereOf } from "../../state/whereabouts.js";
import { newDialogue } from "../input/dialogue.js";
import { playOpening } from "../open-session.js";
import { noteChange } from "../play-turn.js";
import type { Session } from "../session.js";
import { undoEntry } from "../undo-history.js";
import { decline } from "./decline.js";

/** It changes nothing, so that what follows is just as if the player had never been away. */
export function remindOfRoom(play: Play): void {
  peek(play, undefined, () => describeRoom(play));
}

export function undo(session: Session): Outcome {
  const { play } = session;
  const [room, hadEnded] = [hereOf(play.state), hasEnded(play.state)];
  const words = undoEntry(session.history, play.state);
  if (words === undefined) return decline(play, gameMessages.nothing_to_undo);
  session.changed = true;
  peek(play, undefined, () => tell(play, gameMessages.undone, { words: play.world.locale.grammar.quotable(words) }));
  if (hadEnded || hereOf(play.state) !== room) remindOfRoom(play);
  return "done";
}

export function restart(session: Session): Outcome {
  returnToStart(session.play.state);
  noteChange(session);
  session.dialogue = newDialogue();
  return playOpening(session.play, session.options.seed);
}

export function quit(session: Session): Outcome {
  tell(session.play, gameMessages.goodbye);
  session.quit = true;
  return "done";
}

/** Asks first, if the front end wants that and there is a game under way. */
export function leave(session: Session, command: "quit" | "restart"): Outcome {
  const { play } = session;
  if (!session.options.confirms || hasEnded(play.state) || turnsOf(play.state) === 0) {
    return command === "quit" ? quit(session) : restart(session);
  }
  session.confirming = command;
  tell(play, gameMessages[`confirm_${command}`]);
  return "asked";
}
