// A reply that takes long is worked out in slices, so that a screen can stay alive between them.
import type { Outcome } from "../model/reply.js";

/** Work that pauses at each `yield`. It yields a promise to wait for code that is loaded on demand. */
// biome-ignore lint/suspicious/noConfusingVoidType: the solver's work yields `void`.
export type Sliced<Result> = Generator<Promise<unknown> | void, Result, void>;

/** It must leave the game as it found it at each pause. The function that it gives says the reply. */
export type SlicedReply = Sliced<() => Outcome>;

/** For a command about the game to return, in place of replying at once. The rest of the line is dropped. */
export function defer(session: { deferred: SlicedReply | undefined }, work: SlicedReply): Outcome {
  session.deferred = work;
  return "asked";
}

/** For work that has nothing to wait for. */
export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (step.value) throw new Error("This work cannot be finished without waiting.");
  }
}
