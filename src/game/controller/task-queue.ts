import type { Sliced } from "../slices.js";
import type { Clock } from "./clock.js";

/** About one frame. */
const sliceMilliseconds = 15;

type QueuedTask = () => Sliced<void> | void;

/** Runs tasks in order, at once if it can. One that takes long lets the screen draw and read keys between its slices. */
export function taskQueue(clock: Clock, onSlow: () => void) {
  const waiting: QueuedTask[] = [];
  let isBusy = false;
  let isClosed = false;

  function* work(): Sliced<void> {
    try {
      for (let task = waiting.shift(); task; task = waiting.shift()) {
        const slices = task();
        if (slices) yield* slices;
      }
    } finally {
      isBusy = false;
    }
  }
  function runSlice(slices: Sliced<void>): void {
    const deadline = clock.now() + sliceMilliseconds;
    const resume = () => runSlice(slices);
    while (!isClosed) {
      const { done, value: awaited } = slices.next();
      if (done) return;
      if (!awaited && clock.now() < deadline) continue;
      onSlow();
      if (awaited) awaited.then(resume);
      else clock.after(0, resume);
      return;
    }
  }
  return {
    add(task: QueuedTask): void {
      waiting.push(task);
      if (isBusy) return;
      isBusy = true;
      runSlice(work());
    },
    /** Drops whatever is left to do. */
    close(): void {
      isClosed = true;
      waiting.length = 0;
    },
  };
}
