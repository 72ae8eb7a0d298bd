// Commands about the game. None takes a turn.
import { commands as gameWords } from "../../locales/en/commands.js";
import type { Outcome } from "../../model/reply.js";
import type { Session } from "../session.js";
import { giveHint, showExits, showHelp, showScore, showStatus } from "./reports.js";
import { listSaves, loadNamed, saveNamed } from "./save-commands.js";
import { leave, undo } from "./undo-restart-quit.js";
import { showMap } from "./visited-map.js";

export interface GameCommand {
  /** Whole phrases, folded. */
  readonly words: readonly string[];
  readonly takesName: boolean;
  readonly afterEnding: boolean;
  /** Whether a typo may be corrected into it. Nothing that discards progress is. */
  readonly correctable: boolean;
  run(session: Session, name: string): Outcome;
}

const report = { takesName: false, afterEnding: false, correctable: true };
const departure = { takesName: false, afterEnding: true, correctable: false };

export const gameCommands: readonly GameCommand[] = [
  { ...departure, words: gameWords.undo, run: undo },
  { ...departure, words: gameWords.restart, run: (session) => leave(session, "restart") },
  { ...departure, words: gameWords.quit, run: (session) => leave(session, "quit") },
  { ...departure, words: gameWords.load, takesName: true, run: loadNamed },
  { ...report, words: gameWords.save, takesName: true, run: saveNamed },
  { ...report, words: gameWords.saves, run: listSaves },
  { ...report, words: gameWords.score, run: showScore },
  { ...report, words: gameWords.status, run: showStatus },
  { ...report, words: gameWords.help, run: showHelp },
  { ...report, words: gameWords.hint, run: giveHint },
  { ...report, words: gameWords.map, run: showMap },
  { ...report, words: gameWords.exits, run: showExits },
];
