// When a game is autosaved, and how the next start picks it up.
import { InputError } from "../../model/diagnostic.js";
import type { World } from "../../model/world.js";
import { openSession } from "../open-session.js";
import type { Response, View } from "../response.js";
import type { Session } from "../session.js";
import { viewOf } from "../view.js";
import { restoreSaveText, saveTextOf } from "./save-and-load.js";
import type { SaveStore } from "./save-store.js";

export const autosaveName = "autosave";

/** A store that outlasts the program, and so may hold saves that cannot be read. */
export interface LastingSaveStore extends SaveStore {
  has(name: string): boolean;
  rename(from: string, to: string): void;
}

/** A save that has been read but not yet checked. */
export interface SavedGame {
  readonly json: string;
  readonly label: string;
}

export function savedAs(saveStore: SaveStore, name: string): SavedGame | undefined {
  const json = saveStore.read(name);
  return json === undefined ? undefined : { json, label: saveStore.describe(name) };
}

/** The opening of a game that starts from a save: the title, then where the player stands. */
export function resume(session: Session, { json, label }: SavedGame): Response {
  const title = session.opening.passages.filter((passage) => passage.style === "title");
  const restored = restoreSaveText(session, json, label);
  return { ...restored, input: null, passages: [...title, ...restored.passages] };
}

/** What was left by the last play: a game that loads, the reason why it does not, or nothing. */
export interface LeftBehind {
  readonly game?: SavedGame & { readonly view: View };
  readonly problem?: string;
}

export function inspectAutosave(saveStore: SaveStore, world: World): LeftBehind {
  try {
    const saved = savedAs(saveStore, autosaveName);
    if (!saved) return {};
    const trial = openSession(world, { seed: 1 });
    restoreSaveText(trial, saved.json, saved.label);
    return { game: { ...saved, view: viewOf(trial) } };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

/** Moves an autosave that cannot be loaded to a name that nothing will overwrite, and returns that name. */
function setAside(saveStore: LastingSaveStore): string {
  for (let number = 1; ; number++) {
    const name = `${autosaveName}-kept-${number}`;
    if (saveStore.has(name)) continue;
    saveStore.rename(autosaveName, name);
    return name;
  }
}

export interface Autosave {
  note(response: Response): void;
  /** Writes the last state noted. A failure is reported once, and tried again the next time. */
  flush(): void;
  /** Whether the store holds this play, up to the last line noted. */
  isCurrent(): boolean;
}

export function startAutosave(
  session: Session,
  saveStore: LastingSaveStore,
  isBlocked: boolean,
  warn: (text: string) => void,
): Autosave {
  let mustSetAside = isBlocked;
  let noted: string | undefined;
  let written: string | undefined;
  let failure: string | undefined;

  function write(json: string): void {
    if (mustSetAside && saveStore.has(autosaveName)) {
      warn(`The autosave that could not be loaded is kept as ${saveStore.describe(setAside(saveStore))}.`);
    }
    mustSetAside = false;
    saveStore.write(autosaveName, json);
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
