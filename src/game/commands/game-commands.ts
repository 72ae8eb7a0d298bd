// Commands about the game. None takes a turn.

import type { GameCommandId } from "../../model/language/locale.js";
import type { Outcome } from "../../model/reply.js";
import { giveHint } from "../advice/hint.js";
import { rewind, tellIfWinnable } from "../advice/winnable.js";
import type { Session } from "../session.js";
import { declineScript, setBrevity, showNotes, showVersion } from "./customs.js";
import { showExits, showHelp, showScore, showStatus } from "./reports.js";
import { listSaves, loadNamed, saveNamed } from "./save-commands.js";
import { showTopics } from "./topics.js";
import { leave, redo, undo } from "./undo-restart-quit.js";
import { showMap } from "./visited-map.js";

export interface GameCommand {
  /** The locale has its phrases under this id. */
  readonly id: GameCommandId;
  readonly takesName: boolean;
  readonly afterEnding: boolean;
  /** Whether a typo may be corrected into it. Nothing that discards progress is. */
  readonly correctable: boolean;
  run(session: Session, name: string): Outcome;
}

const report = { takesName: false, afterEnding: false, correctable: true };
const setting = { takesName: false, afterEnding: true, correctable: false };
const departure = { takesName: false, afterEnding: true, correctable: false };

const usualCommands: readonly GameCommand[] = [
  { ...departure, id: "undo", run: undo },
  { ...departure, id: "redo", run: redo },
  { ...departure, id: "restart", run: (session) => leave(session, "restart") },
  { ...departure, id: "quit", run: (session) => leave(session, "quit") },
  { ...departure, id: "load", takesName: true, run: loadNamed },
  { ...report, id: "save", takesName: true, run: saveNamed },
  { ...report, id: "saves", afterEnding: true, run: listSaves },
  { ...report, id: "score", run: showScore },
  { ...report, id: "status", run: showStatus },
  { ...report, id: "help", afterEnding: true, run: showHelp },
  { ...report, id: "hint", run: giveHint },
  { ...report, id: "winnable", afterEnding: true, run: tellIfWinnable },
  { ...departure, id: "rewind", run: rewind },
  { ...report, id: "map", run: showMap },
  { ...report, id: "topics", run: showTopics },
  { ...report, id: "notes", run: showNotes },
  { ...setting, id: "brief", run: (session) => setBrevity(session, true) },
  { ...setting, id: "verbose", run: (session) => setBrevity(session, false) },
  { ...setting, id: "version", run: showVersion },
  { ...setting, id: "script", run: declineScript },
  { ...setting, id: "unscript", run: declineScript },
  { ...report, id: "exits", run: showExits },
];

export const gameCommands = usualCommands.map(
  (command): GameCommand => ({
    ...command,
    run: (session, name) => (session.options.commands?.[command.id] ?? command.run)(session, name),
  }),
);
