import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../model/diagnostic.js";

/** Does something to a file, and turns the system's refusal into "Cannot `deed`: permission denied." */
export function attempt<Result>(deed: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { errno = 0, syscall, code } = error as NodeJS.ErrnoException;
    const isBlocked = syscall === "mkdir" && code === "EEXIST";
    const cause = isBlocked ? "its folder is a file" : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new InputError(`Cannot ${deed}: ${cause}.`) : error;
  }
}

/** Replaces a file whole or not at all, making its folder if need be. */
export function writeTextFile(path: string, text: string): void {
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    // The library writes once and ignores a short count, so on a full disk it would put half a file in place.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) });
  });
}
