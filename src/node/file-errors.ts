import { getSystemErrorMap } from "node:util";
import { InputError } from "../model/source/diagnostic.js";

/** Does something to a file, and turns the system's refusal into "Cannot `deed`: permission denied." */
export function withFileErrors<Result>(deed: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { errno = 0, syscall, code } = error as NodeJS.ErrnoException;
    const isBlocked = syscall === "mkdir" && code === "EEXIST";
    const cause = isBlocked ? "its folder is a file" : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new InputError(`Cannot ${deed}: ${cause}.`) : error;
  }
}
