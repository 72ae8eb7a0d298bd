import { existsSync, renameSync } from "node:fs";
import { restoreSaveText, saveTextOf } from "../../game/saves.js";
import { openSession, type Session } from "../../game/session.js";
import type { Response, Shelf, View } from "../../game/types.js";
import { viewOf } from "../../game/view.js";
import { InputError } from "../../model/diagnostic.js";
import type { World } from "../../model/world.js";
import { attempt } from "../file-errors.js";
import { type SavedGame, savedAs } from "./saved-game.js";

export const autosaveName = "autosave";

/** What was left by the last play: a game that loads, the reason why it does not, or nothing. */
export interface LeftBehind {
  readonly game?: SavedGame & { readonly view: View };
  readonly problem?: string;
}

export function inspectAutosave(shelf: Shelf, world: World): LeftBehind {
  try {
    const saved = savedAs(shelf, autosaveName);
    if (!saved) return {};
    const trial = openSession(world, { seed: 1 });
    restoreSaveText(trial, saved.json, saved.label);
    return { game: { ...saved, view: viewOf(trial) } };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

/** Moves an autosave that cannot be loaded to a name that nothing will overwrite, and returns that file. */
function setAside(shelf: Shelf): string {
  const from = shelf.describe(autosaveName);
  for (let number = 1; ; number++) {
    const to = shelf.describe(`${autosaveName}-kept-${number}`);
    if (existsSync(to)) continue;
    attempt(`move ${from} aside`, () => renameSync(from, to));
    return to;
  }
}

export interface Autosave {
  note(response: Response): void;
  /** Writes the last state noted. A failure is reported once, and tried again the next time. */
  flush(): void;
  /** Whether the disk holds this play, up to the last line noted. */
  isCurrent(): boolean;
}

export function startAutosave(
  session: Session,
  shelf: Shelf,
  isBlocked: boolean,
  warn: (text: string) => void,
): Autosave {
  let mustSetAside = isBlocked;
  let noted: string | undefined;
  let written: string | undefined;
  let failure: string | undefined;

  function write(json: string): void {
    if (mustSetAside && existsSync(shelf.describe(autosaveName))) {
      warn(`The autosave that could not be loaded is kept as ${setAside(shelf)}.`);
    }
    mustSetAside = false;
    shelf.write(autosaveName, json);
    written = json;
    failure = undefined;
  }

  return {
    note(response) {
      // The old autosave stands until the player takes a turn. Time that passes by itself does not count.
      if (noted === undefined && (!response.changed || response.input === null)) return;
      const { ended, turns } = viewOf(session);
      if (!ended && turns > 0) noted = saveTextOf(session);
    },
    flush() {
      try {
        if (noted !== undefined && noted !== written) write(noted);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (error.message !== failure) warn(`The game is not being autosaved. ${error.message}`);
        failure = error.message;
      }
    },
    isCurrent: () => written !== undefined && written === noted,
  };
}
