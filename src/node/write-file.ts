import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { attempt } from "./file-errors.js";

/** Replaces a file whole or not at all, making its folder if need be. */
export function writeTextFile(path: string, text: string): void {
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    // The library writes once and ignores a short count, so on a full disk it would put half a file in place.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) });
  });
}
