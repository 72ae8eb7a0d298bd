// Catches a world's faults, so that play can go on.
import { noAction } from "../model/action.js";
import { Fault } from "../model/fault.js";
import { markOf, rewind } from "../state/store.js";
import type { Play } from "./play.js";

function report(play: Play, error: unknown): void {
  if (!(error instanceof Fault)) throw error;
  play.library.reportFault(play, error);
}

/** Runs something that changes the game. A fault takes back all that it did and printed, and is reported. */
export function atomically<Result>(play: Play, run: () => Result): Result | "fault" {
  const mark = markOf(play.state);
  const printed = play.passages.length;
  play.work = 0;
  try {
    return run();
  } catch (error) {
    rewind(play.state, mark);
    play.passages.length = printed;
    play.doorInHand = undefined;
    report(play, error);
    return "fault";
  } finally {
    play.action = noAction;
  }
}

/** Works something out between turns, without moving any varying text on. A fault is reported, and gives `fallback`. */
export function peek<Result>(play: Play, fallback: Result, run: () => Result): Result {
  const { peeking } = play;
  play.peeking = true;
  play.work = 0;
  try {
    return run();
  } catch (error) {
    report(play, error);
    return fallback;
  } finally {
    play.peeking = peeking;
  }
}

/** For what a screen works out unasked. A fault in the world is left for a turn to report. */
export function peekQuietly<Result>(play: Play, fallback: Result, run: () => Result): Result {
  const printed = play.passages.length;
  const result = peek(play, fallback, run);
  play.passages.length = printed;
  return result;
}
