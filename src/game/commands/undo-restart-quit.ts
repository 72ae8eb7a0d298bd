// Commands that leave the present moment: undo, redo, restart and quit.

import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { tell } from "../../engine/text/output.js";
import { describeRoom } from "../../library/describe/room.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Message } from "../../model/language/message.js";
import type { Outcome } from "../../model/reply.js";
import { hasEnded, turnsOf } from "../../state/progress.js";
import { returnToStart } from "../../state/store.js";
import { hereOf } from "../../state/whereabouts.js";
import { newDialogue } from "../input/dialogue.js";
import { playOpening } from "../open-session.js";
import { noteChange } from "../play-turn.js";
import { newPlaythrough } from "../playthrough.js";
import type { Session } from "../session.js";
import { redoEntry, undoEntry } from "../undo-history.js";
import { decline } from "./decline.js";

/** It changes nothing, so that what follows is just as if the player had never been away. */
export function remindOfRoom(play: Play): void {
  peek(play, undefined, () => describeRoom(play));
}

function travel(session: Session, step: typeof undoEntry, done: Message, impossible: Message): Outcome {
  const { play } = session;
  const [room, hadEnded] = [hereOf(play.state), hasEnded(play.state)];
  const words = step(session.history, play.state);
  if (words === undefined) return decline(play, impossible);
  session.changed = true;
  session.dialogue.lastResult = undefined;
  session.dialogue.thwarted = undefined;
  peek(play, undefined, () => tell(play, done, { words: play.world.locale.grammar.quotable(words) }));
  if (hadEnded || hereOf(play.state) !== room) remindOfRoom(play);
  return "done";
}

export function undo(session: Session): Outcome {
  return travel(session, undoEntry, gameMessages.undone, gameMessages.nothing_to_undo);
}

export function redo(session: Session): Outcome {
  return travel(session, redoEntry, gameMessages.redone, gameMessages.nothing_to_redo);
}

/** The dice follow from the session's seed and the count of restarts, so that `/replay` meets the same ones. */
export function restart(session: Session, restarts = session.restarts + 1): Outcome {
  const { seed, variesDice } = session.options;
  returnToStart(session.play.state);
  noteChange(session);
  session.history.playthrough = newPlaythrough();
  session.dialogue = newDialogue();
  session.restarts = restarts;
  return playOpening(session.play, variesDice ? seed + restarts : seed);
}

function quit(session: Session): Outcome {
  tell(session.play, gameMessages.goodbye);
  session.quit = true;
  return "done";
}

/** Asks first, if the front end wants that and there is a game under way. */
export function leave(session: Session, command: "quit" | "restart"): Outcome {
  const { play } = session;
  const run = () => (command === "quit" ? quit(session) : restart(session));
  if (!session.options.confirms || hasEnded(play.state) || turnsOf(play.state) === 0) return run();
  session.confirming = run;
  tell(play, gameMessages[`confirm_${command}`]);
  return "asked";
}
