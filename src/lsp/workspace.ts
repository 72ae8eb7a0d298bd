// Which world each open file belongs to, and its analysis with the editor's unsaved text in place of the disk's.
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Analysis, analyse } from "../analysis/analyse.js";
import type { WorldFiles } from "../compile/files.js";
import { InputError } from "../model/source/diagnostic.js";
import { withFileErrors } from "../node/file-errors.js";
import { readTextFile } from "../node/text-files.js";
import { worldFilesAt } from "../node/world-files.js";
import { warnOfWalkthrough } from "../transcripts/walkthrough.js";

export interface Workspace {
  /** The analysis of the world that a file is part of. `mayBeStale` spares a keystroke the wait for a new one. */
  analysisFor(path: string, mayBeStale?: boolean): Analysis | undefined;
  /** To be told of every edit. */
  invalidate(): void;
}

const mostFoldersUp = 6;
const topLevelKey = (keys: string) => new RegExp(`(?:^|[{,]\\s*)"?(?:${keys})"?\\s*:`, "m");

function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The YAML and JSON files beside a file and above it, nearest first. */
function* filesAround(path: string): Generator<string> {
  for (
    let [folder, count] = [dirname(path), 0];
    count < mostFoldersUp;
    [folder, count] = [dirname(folder), count + 1]
  ) {
    const names = unlessUnreadable(() => withFileErrors(`read ${folder}`, () => readdirSync(folder))) ?? [];
    yield* names.filter((name) => /\.(?:ya?ml|json)$/i.test(name)).map((name) => join(folder, name));
    if (folder === dirname(folder)) return;
  }
}

export function openWorkspace(unsaved: (path: string) => string | undefined): Workspace {
  const analyses = new Map<string, Analysis>();
  const fresh = new Set<string>();
  const mains = new Map<string, string>();
  const textOf = (path: string) => unsaved(path) ?? unlessUnreadable(() => readTextFile(path, 16)) ?? "";

  function filesOf(main: string): WorldFiles {
    const files = worldFilesAt(main);
    return { ...files, read: (path) => unsaved(resolve(files.label(path))) ?? files.read(path) };
  }

  function analysisOf(main: string): Analysis | undefined {
    const made = fresh.has(main) ? undefined : unlessUnreadable(() => analyse(filesOf(main), warnOfWalkthrough));
    fresh.add(main);
    // While the main file is no world at all, the last ids are better than none.
    const last = analyses.get(main);
    if (made)
      analyses.set(main, made.compiled || !last ? made : { ...made, compiled: last.compiled, symbols: last.symbols });
    return analyses.get(main);
  }

  function mainOf(path: string): string | undefined {
    const isPartOf = (main: string) => analysisOf(main)?.lines.has(path) ?? false;
    const known = mains.get(path);
    if (known && known !== path && isPartOf(known)) return known;
    const text = textOf(path);
    if (topLevelKey("title").test(text) && topLevelKey("rooms|include|zones").test(text)) return path;
    const mayInclude = (other: string) => other !== path && topLevelKey("title").test(textOf(other));
    for (const other of filesAround(path)) if (mayInclude(other) && isPartOf(other)) return other;
    // Any other YAML that an editor sends is left alone.
    return known === path || !text.trim() || topLevelKey("rooms|things").test(text) ? path : undefined;
  }

  return {
    invalidate: () => fresh.clear(),
    analysisFor(path, mayBeStale = false) {
      const stale = mayBeStale ? analyses.get(mains.get(path) ?? "") : undefined;
      if (stale) return stale;
      const main = mainOf(path);
      if (main === undefined) return undefined;
      mains.set(path, main);
      return analysisOf(main);
    },
  };
}
