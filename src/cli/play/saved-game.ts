import { existsSync } from "node:fs";
import { type SavedGame, type SaveStore, savedAs } from "../../game/saves/save-store.js";
import { InputError } from "../../model/source/diagnostic.js";
import { readSaveFile } from "../../node/file-save-store.js";

/** What `--load` names: a save in the store, or else a file. */
export function findSave(saveStore: SaveStore, nameOrFile: string): SavedGame {
  const named = savedAs(saveStore, nameOrFile);
  if (named) return named;
  if (existsSync(nameOrFile)) return { json: readSaveFile(nameOrFile), label: nameOrFile };
  const unsuffixed = savedAs(saveStore, nameOrFile.replace(/\.json$/i, ""));
  if (unsuffixed) return unsuffixed;
  const names = saveStore.names();
  const known = names.length > 0 ? `The saves are: ${names.join(", ")}.` : "There are no saves for this world yet.";
  throw new InputError(`There is no save or file called "${nameOrFile}". ${known}`);
}
