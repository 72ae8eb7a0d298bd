// The one reader and the one writer of slots, and the journal that takes writes back.
import type { Entity } from "../model/entity.js";
import { alertListeners, entityAt, indexFlags, indexMove } from "./indexes.js";
import { entityIndexAt } from "./layout.js";
import { carryLoad, changeLoad } from "./loads.js";
import { addHook, type Classifier, Hook, type State } from "./state.js";

export function read(state: State, slot: number, classOf?: Classifier): number {
  state.tracer?.read(slot, classOf);
  if (state.listener) {
    const listeners = state.listeners.get(slot);
    if (listeners) listeners.add(state.listener);
    else state.listeners.set(slot, new Set([state.listener]));
    addHook(state, slot, Hook.wire);
  }
  return state.slots[slot] ?? 0;
}

const ownerOf = (state: State, slot: number): Entity => entityAt(state, entityIndexAt(slot));

function assign(state: State, slot: number, earlier: number, value: number): void {
  state.slots[slot] = value;
  const hooks = state.hooks[slot];
  if (!hooks) return;
  if (hooks & Hook.scene) state.sceneVersion += 1;
  if (hooks & Hook.holder) indexMove(state, ownerOf(state, slot), earlier, value);
  if (hooks & Hook.flag) indexFlags(state, ownerOf(state, slot));
  if (state.loads.size > 0) {
    if (hooks & Hook.holder) carryLoad(state, ownerOf(state, slot), earlier, value);
    if (hooks & Hook.weight) changeLoad(state, ownerOf(state, slot), value - earlier);
  }
  if (hooks & Hook.wire) alertListeners(state, slot);
  if (hooks & Hook.watch && !state.earlierValues.has(slot)) state.earlierValues.set(slot, earlier);
}

export function write(state: State, slot: number, value: number): void {
  state.tracer?.write(slot, value);
  const earlier = state.slots[slot] ?? 0;
  if (earlier === value) return;
  state.journal.push(slot, earlier);
  assign(state, slot, earlier, value);
}

/** A moment to rewind to. Take it only while the wires are settled. */
export function markOf(state: State): number {
  return state.forgotten + state.journal.length;
}

export function rewind(state: State, mark: number): void {
  const { journal, slots } = state;
  state.tracer?.rewind();
  while (journal.length > mark - state.forgotten) {
    const value = journal.pop() ?? 0;
    const slot = journal.pop() ?? 0;
    assign(state, slot, slots[slot] ?? 0, value);
  }
  // The state is one that had settled before, and its wires still listen to all that they read then.
  if (state.staleWires.size > 0) state.staleWires.clear();
  if (state.earlierValues.size > 0) state.earlierValues.clear();
}

export function isMostOfJournalBefore(state: State, mark: number): boolean {
  return mark - state.forgotten > state.journal.length / 2;
}

/** Gives up the power to rewind past this mark. */
export function forgetBefore(state: State, mark: number): void {
  state.journal.splice(0, mark - state.forgotten);
  state.forgotten = mark;
}

/** Takes the present state as the world's start. */
export function fixStart(state: State): void {
  state.start.set(state.slots);
  forgetBefore(state, markOf(state));
}

export function slotsChangedSinceStart({ slots, start }: State): number[] {
  const changed: number[] = [];
  for (let slot = 0; slot < slots.length; slot += 1) if (slots[slot] !== start[slot]) changed.push(slot);
  return changed;
}

/** It goes through the journal, so it can be undone. */
export function returnToStart(state: State): void {
  for (const slot of slotsChangedSinceStart(state)) write(state, slot, state.start[slot] ?? 0);
}
