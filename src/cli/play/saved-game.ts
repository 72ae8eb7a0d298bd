import { existsSync } from "node:fs";
import { type SavedGame, savedAs } from "../../game/saves/autosave.js";
import type { Shelf } from "../../game/types.js";
import { InputError } from "../../model/diagnostic.js";
import { readTextFile } from "../../node/text-files.js";

/** What `--load` names: a save on the shelf, or else a file. */
export function findSave(shelf: Shelf, nameOrFile: string): SavedGame {
  const named = savedAs(shelf, nameOrFile);
  if (named) return named;
  if (existsSync(nameOrFile)) return { json: readTextFile(nameOrFile), label: nameOrFile };
  const unsuffixed = savedAs(shelf, nameOrFile.replace(/\.json$/i, ""));
  if (unsuffixed) return unsuffixed;
  const names = shelf.names();
  const known = names.length > 0 ? `The saves are: ${names.join(", ")}.` : "There are no saves for this world yet.";
  throw new InputError(`There is no save or file called "${nameOrFile}". ${known}`);
}
