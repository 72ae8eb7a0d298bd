import { readdirSync, statSync } from "node:fs";
import { join, normalize } from "node:path";
import { InputError } from "../../model/source/diagnostic.js";
import { withFileErrors } from "../../node/file-errors.js";

function transcriptsIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.flatMap((entry) => {
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return transcriptsIn(path);
    return /\.txt$/i.test(path) ? path : [];
  });
}

function transcriptsAt(path: string): string[] {
  const files = withFileErrors(`read ${path}`, () =>
    statSync(path).isDirectory() ? transcriptsIn(path) : [normalize(path)],
  );
  if (files.length === 0) throw new InputError(`${path} holds no transcripts. They are files that end in .txt.`);
  return files.sort();
}

/** The files that are named, and every .txt file under the folders that are, once each. */
export function findTranscripts(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap(transcriptsAt))];
}
