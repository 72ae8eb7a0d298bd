// Bounds that keep any turn finite.
import { Fault } from "../model/fault.js";
import type { Play } from "./play.js";

/** Both how deep rules may nest and how often one property may change from one cause. */
export const runawayLimit = 100;

/** A turn may run a million steps, or look at twenty million things in loops. */
export const stepCost = 20;
const workLimit = 1_000_000 * stepCost;

export function spend(play: Play, work: number): void {
  play.work += work;
  if (play.work > workLimit) throw new Fault("work");
}

export function nested<Result>(play: Play, run: () => Result): Result {
  if (play.depth >= runawayLimit) throw new Fault("nesting");
  play.depth += 1;
  try {
    return run();
  } finally {
    play.depth -= 1;
  }
}

/** The most turns that one action may take. */
export const longestElapse = 10_000;
