// Reads the journal, for redo and for an undo history that outlasts the program.
import type { Value } from "../model/expression.js";
import { type Fact, factAt } from "./facts.js";
import type { State } from "./state.js";
import { markOf, rewind, write } from "./store.js";
import { decode } from "./values.js";

export interface Write {
  readonly slot: number;
  readonly earlier: number;
  readonly later: number;
}

/** The writes from each mark to the one after it. The marks, the lists and the writes all run from newest to oldest. */
function writesSince({ journal, slots, forgotten }: State, marks: readonly number[]): Write[][] {
  const values = new Map<number, number>();
  let end = journal.length;
  return marks.map((mark) => {
    const writes: Write[] = [];
    for (; end > mark - forgotten; end -= 2) {
      const [slot = 0, earlier = 0] = [journal[end - 2], journal[end - 1]];
      writes.push({ slot, earlier, later: values.get(slot) ?? slots[slot] ?? 0 });
      values.set(slot, earlier);
    }
    return writes;
  });
}

/** Rewinds, and gives what `putBack` needs. */
export function takeBack(state: State, mark: number): Write[] {
  const writes = writesSince(state, [mark]).flat();
  rewind(state, mark);
  return writes;
}

export function putBack(state: State, writes: readonly Write[]): void {
  for (const { slot, later } of writes.toReversed()) write(state, slot, later);
  // It is a state that had settled before, so as after a rewind, nothing is left to react.
  rewind(state, markOf(state));
}

/** Looks at an earlier state, and leaves the present one and the journal as they were. */
export function asAtMark<Result>(state: State, mark: number, look: () => Result): Result {
  const writes = takeBack(state, mark);
  try {
    return look();
  } finally {
    putBack(state, writes);
  }
}

/** Unlike a rewind it goes through the journal, so it can be undone. */
export function returnToMark(state: State, mark: number): void {
  for (const { slot, earlier } of writesSince(state, [mark]).flat()) write(state, slot, earlier);
  rewind(state, markOf(state));
}

export interface EarlierFact {
  readonly fact: Fact;
  /** Undefined if it was as the world starts it. */
  readonly value: Value | undefined;
}

/** For each mark, newest first, how the facts stood at it that had changed by the mark after. */
export function earlierFacts(state: State, marks: readonly number[]): EarlierFact[][] {
  return writesSince(state, marks).map((writes) => {
    const net = new Map<number, Write>();
    for (const each of writes) net.set(each.slot, { ...each, later: net.get(each.slot)?.later ?? each.later });
    return [...net.values()]
      .filter(({ earlier, later }) => earlier !== later)
      .map(({ slot, earlier }) => {
        const fact = factAt(state, slot);
        return { fact, value: earlier === state.start[slot] ? undefined : decode(state, earlier, fact.type) };
      });
  });
}
