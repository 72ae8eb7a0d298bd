import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { mayBeJson, notASave } from "../game/saves/save-format.js";
import type { SaveStore } from "../game/saves/save-store.js";
import { withFileErrors } from "./file-errors.js";
import { EncodingError, readTextFile } from "./text-files.js";
import { writeTextFile } from "./write-file.js";

// Control characters, separators, what Windows forbids, a leading dot, and the start of a device such as `con`.
const unsafe = /[^ -~\xa0-\uffff]|[/\\:*?"<>|%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./gi;

/** Any name as one harmless part of a path, with `%2F` for `/` and so on. */
function toFileName(name: string): string {
  const escaped = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return name.normalize().replace(unsafe, escaped);
}

function fromFileName(name: string): string {
  return name.replace(/%([0-9A-F]{2})/g, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

export function defaultSavesFolder(key: string): string {
  return join(envPaths("lampwick", { suffix: "" }).data, toFileName(key));
}

/** A picture is not told to be saved as UTF-8. */
export function readSaveFile(path: string): string {
  try {
    return readTextFile(path);
  } catch (error) {
    throw error instanceof EncodingError && !(error.sound.trim() && mayBeJson(error.sound)) ? notASave(path) : error;
  }
}

/** Version 0.1.0 left its draft behind when it was killed. Its number is too long to be a copy that a player dated. */
function removeOldDrafts(folder: string): void {
  for (const file of readdirSync(folder)) {
    if (/^autosave\.json\.\d{9,10}$/.test(file)) rmSync(join(folder, file), { force: true });
  }
}

/** Keeps each save as NAME.json in one folder, which is made at the first write. */
export function fileSaveStore(folder: string): SaveStore {
  const pathOf = (name: string) => join(folder, `${toFileName(name)}.json`);
  let isTidy = false;
  return {
    read: (name) => (existsSync(pathOf(name)) ? readSaveFile(pathOf(name)) : undefined),
    write(name, json) {
      writeTextFile(pathOf(name), json, "save");
      if (!isTidy) withFileErrors(`tidy ${folder}`, () => removeOldDrafts(folder));
      isTidy = true;
    },
    names() {
      const files = existsSync(folder) ? withFileErrors(`list ${folder}`, () => readdirSync(folder)) : [];
      return files
        .flatMap((file) => (file.endsWith(".json") ? fromFileName(file.slice(0, -".json".length)) : []))
        .sort();
    },
    describe: pathOf,
    has: (name) => existsSync(pathOf(name)),
    rename: (from, to) => withFileErrors(`rename ${pathOf(from)}`, () => renameSync(pathOf(from), pathOf(to))),
    remove: (name) => withFileErrors(`remove ${pathOf(name)}`, () => rmSync(pathOf(name), { force: true })),
  };
}
