import { existsSync } from "node:fs";
import type { Shelf } from "../../game/types.js";
import { InputError } from "../../model/diagnostic.js";
import { readTextFile } from "../text-files.js";

/** A save that has been read but not yet checked. */
export interface SavedGame {
  readonly json: string;
  readonly label: string;
}

export function savedAs(shelf: Shelf, name: string): SavedGame | undefined {
  const json = shelf.read(name);
  return json === undefined ? undefined : { json, label: shelf.describe(name) };
}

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
