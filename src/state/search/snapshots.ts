// Whole states, kept small, so that a search can compare them exactly and come back to them.
import { type Fact, factAt } from "../facts.js";
import type { State } from "../state.js";
import { forgetBefore, markOf, rewind, write } from "../store.js";

/** Lower values count as `least`. From `most` up, they count as the same again after each `period`. */
export interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly period: number;
}

/** Which facts tell states apart. Undefined for a fact that does not. */
export type StateAbstraction = (fact: Fact) => Bounds | undefined;

/** The slots that differ from the world's start, in order, each followed by its value. */
export type Snapshot = readonly number[];

interface SnapshotColumn {
  readonly fact: Fact;
  readonly bounds: Bounds;
  readonly start: number;
}

export interface Snapshotter {
  readonly state: State;
  readonly abstraction: StateAbstraction;
  /** By slot, filled in when it is first written. Null for a fact that the abstraction leaves out. */
  readonly columns: (SnapshotColumn | null | undefined)[];
  /** The snapshot that the state was last set to. */
  shown: Snapshot;
}

type Visitor = (fact: Fact, value: number) => void;

/** The state must be as the world starts it. */
export function snapshotterFor(state: State, abstraction: StateAbstraction): Snapshotter {
  // Snapshots refer to strings by their codes, where no sweep would look.
  state.stringAllowance = Infinity;
  return { state, abstraction, columns: new Array(state.slots.length).fill(undefined), shown: [] };
}

function clamp(value: number, { least, most, period }: Bounds): number {
  return (value > most ? most + ((value - most) % period) : Math.max(value, least)) | 0;
}

function columnFor(snapshotter: Snapshotter, slot: number): SnapshotColumn | null {
  let column = snapshotter.columns[slot];
  if (column === undefined) {
    const fact = factAt(snapshotter.state, slot);
    const bounds = snapshotter.abstraction(fact);
    column = bounds ? { fact, bounds, start: clamp(snapshotter.state.start[slot] ?? 0, bounds) } : null;
    snapshotter.columns[slot] = column;
  }
  return column;
}

/** The value that stands for this one in a snapshot. Undefined for a fact that is left out. */
export function valueAsKept(snapshotter: Snapshotter, slot: number, value: number): number | undefined {
  const column = columnFor(snapshotter, slot);
  return column ? clamp(value, column.bounds) : undefined;
}

/** The state as it stands, at no cost for the size of the world. If nothing differs, it is `shown` itself. */
export function snapshotOf(snapshotter: Snapshotter): Snapshot {
  const { journal, slots } = snapshotter.state;
  let changed: number[] | undefined;
  for (let entry = 0; entry < journal.length; entry += 2) {
    const slot = journal[entry] ?? 0;
    const column = columnFor(snapshotter, slot);
    if (!column) continue;
    const value = clamp(slots[slot] ?? 0, column.bounds);
    const latest = changed ?? snapshotter.shown;
    let place = 0;
    while (place < latest.length && (latest[place] ?? 0) < slot) place += 2;
    const isThere = latest[place] === slot;
    if (value === (isThere ? latest[place + 1] : column.start)) continue;
    changed ??= snapshotter.shown.slice();
    if (!isThere) changed.splice(place, 0, slot, value);
    else if (value === column.start) changed.splice(place, 2);
    else changed[place + 1] = value;
  }
  return changed ?? snapshotter.shown;
}

/** Calls back with each fact in which the snapshot differs from the world's start. */
export function forEachFact(snapshotter: Snapshotter, snapshot: Snapshot, visit: Visitor): void {
  for (let place = 0; place < snapshot.length; place += 2) {
    const column = snapshotter.columns[snapshot[place] ?? 0];
    if (column) visit(column.fact, snapshot[place + 1] ?? 0);
  }
}

/** Calls back with each fact that has been written since `show`. */
export function forEachWritten(snapshotter: Snapshotter, visit: Visitor): void {
  const { journal, slots } = snapshotter.state;
  for (let entry = 0; entry < journal.length; entry += 2) {
    const column = columnFor(snapshotter, journal[entry] ?? 0);
    if (column) visit(column.fact, clamp(slots[column.fact.slot] ?? 0, column.bounds));
  }
}

/** Takes back all that has been played since `show`. */
export function returnToShown({ state }: Snapshotter): void {
  rewind(state, state.forgotten);
}

/** Sets the state to a snapshot that this snapshotter took. What the abstraction leaves out is as the world starts it. */
export function show(snapshotter: Snapshotter, snapshot: Snapshot): void {
  const { state, shown } = snapshotter;
  returnToShown(snapshotter);
  if (snapshot === shown) return;
  let kept = 0;
  for (let place = 0; place < shown.length; place += 2) {
    const slot = shown[place] ?? 0;
    while (kept < snapshot.length && (snapshot[kept] ?? 0) < slot) kept += 2;
    if (snapshot[kept] !== slot) write(state, slot, state.start[slot] ?? 0);
  }
  for (let place = 0; place < snapshot.length; place += 2) write(state, snapshot[place] ?? 0, snapshot[place + 1] ?? 0);
  forgetBefore(state, markOf(state));
  // It had settled before, and wires only ever gain listeners, so this just clears what the writes stirred up.
  returnToShown(snapshotter);
  snapshotter.shown = snapshot;
}
