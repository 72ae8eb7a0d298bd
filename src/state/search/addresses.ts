// Slots as mere addresses, for a planner that matches what conditions read with what steps write.
import { nowhere } from "../../model/entity.js";
import type { GameEvent, Variable } from "../../model/expression.js";
import { gameSlot } from "../layout.js";
import type { State } from "../state.js";
import { markOf, rewind, write } from "../store.js";

export { keySlotOf } from "../layout.js";

export const menuSlot = gameSlot.menu;
export const variableSlotOf = ({ layout }: State, { index }: Variable): number => layout.firstVariable + index;
export const eventSlotOf = ({ layout }: State, { index }: GameEvent): number => layout.firstEvent + index;

export const codeAt = ({ slots }: State, slot: number): number => slots[slot] ?? 0;
export const startCodeAt = ({ start }: State, slot: number): number => start[slot] ?? 0;

/** Asks something of the state as it would be with this one write. No wire follows it. */
export function supposing<Result>(state: State, slot: number, code: number, ask: () => Result): Result {
  const mark = markOf(state);
  write(state, slot, code);
  const result = ask();
  rewind(state, mark);
  return result;
}

/** It listens as a wire would, and the real wires forget what they heard, so the state is no good for play afterwards. */
export function withSlotsRead<Result>(state: State, ask: () => Result): [Result, number[]] {
  state.listeners.clear();
  state.listener = nowhere;
  const result = ask();
  state.listener = undefined;
  return [result, [...state.listeners.keys()]];
}
