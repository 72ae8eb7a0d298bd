// Which pairs of atoms can hold together: a door is never both open and locked, and the player is never past the guard
// without having paid. This is the h² of classical planning. It may allow too many pairs, but never too few.
import { isRoom } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import type { Inquiry, Work } from "../inquiry.js";
import { atomOf, type Operator, type Task } from "./task.js";

export interface Invariants {
  /** Given the same atom twice, whether it can hold at all. */
  mayCoincide(one: number, other: number): boolean;
  /** Those whose conditions can be met. */
  readonly operators: readonly Operator[];
}

/** A thing that can lie in more rooms than this is only known to be where it started, or in some other room. */
const mostRoomsToldApart = 8;

/** For each atom, its row of the table; and for each variable, its first row and the one after its last. */
function rowsFor({ variables }: Task, { entities }: World) {
  const rows: number[] = [];
  const ends: number[] = [];
  let count = 0;
  for (const { fact, codes, isPosition } of variables) {
    const isLumped = fact.name === "holder" && !isPosition && codes.length > mostRoomsToldApart;
    const elsewhere = isLumped ? count++ : 0;
    for (const [value, code] of codes.entries()) {
      const holder = entities[code];
      rows.push(isLumped && value > 0 && holder && isRoom(holder) ? elsewhere : count++);
    }
    ends.push(count);
  }
  return { rows, ends, count };
}

interface Sketch {
  readonly needs: readonly number[];
  readonly gives: readonly number[];
  readonly written: readonly number[];
  readonly operators: Operator[];
  isPossible: boolean;
  triedAt: number;
}

/** A condition that allows several rows is left out, and operators that then look alike are tried as one. */
function sketchesOf(task: Task, rows: readonly number[]): Sketch[] {
  const rowOf = (variable: number, value: number): number => rows[atomOf(task, variable, value)] ?? 0;
  const sketches = new Map<string, Sketch>();
  for (const operator of task.operators) {
    const needs = operator.conditions.flatMap(({ variable, values }) => {
      const row = rowOf(variable, values[0] ?? 0);
      return values.every((value) => rowOf(variable, value) === row) ? row : [];
    });
    const gives = operator.effects.map(({ variable, value }) => rowOf(variable, value));
    const key = `${needs} ${gives}`;
    const written = operator.effects.map(({ variable }) => variable);
    const sketch = sketches.get(key) ?? { needs, gives, written, operators: [], isPossible: false, triedAt: -1 };
    sketches.set(key, sketch);
    sketch.operators.push(operator);
  }
  return [...sketches.values()];
}

export function* invariantsOf(task: Task, inquiry: Inquiry): Work<Invariants> {
  const { rows, ends, count } = rowsFor(task, inquiry.repertoire.survey.world);
  const width = (count + 31) >> 5;
  const table = new Int32Array(count * width);
  const [reached, mask] = [new Int32Array(width), new Int32Array(width)];
  const changedAt = new Int32Array(count);
  let clock = 0;
  const has = (bits: Int32Array, start: number, row: number): boolean =>
    ((bits[start + (row >> 5)] ?? 0) & (1 << row)) !== 0;
  const set = (bits: Int32Array, start: number, row: number): void => {
    bits[start + (row >> 5)] = (bits[start + (row >> 5)] ?? 0) | (1 << row);
  };
  function pair(one: number, other: number): void {
    set(table, one * width, other);
    set(table, other * width, one);
    set(reached, 0, one);
    clock += 1;
    changedAt[one] = changedAt[other] = clock;
  }
  function tryOut(sketch: Sketch): void {
    const { needs, gives, written } = sketch;
    sketch.triedAt = clock;
    sketch.isPossible ||= needs.every((one) => needs.every((other) => has(table, one * width, other)));
    if (!sketch.isPossible) return;
    mask.set(reached);
    for (const row of needs)
      for (let word = 0; word < width; word += 1) mask[word] = (mask[word] ?? 0) & (table[row * width + word] ?? 0);
    for (const variable of written) {
      for (let row = ends[variable - 1] ?? 0; row < (ends[variable] ?? 0); row += 1)
        mask[row >> 5] = (mask[row >> 5] ?? 0) & ~(1 << row);
    }
    for (const row of gives) set(mask, 0, row);
    for (const row of gives) {
      for (let word = 0; word < width; word += 1) {
        for (let news = (mask[word] ?? 0) & ~(table[row * width + word] ?? 0); news !== 0; news &= news - 1)
          pair(row, 32 * word + 31 - Math.clz32(news & -news));
      }
    }
  }

  for (const start of task.starts) {
    const own = start.map((value, variable) => rows[atomOf(task, variable, value)] ?? 0);
    for (const one of own) for (const other of own) pair(one, other);
  }
  const sketches = sketchesOf(task, rows);
  const isStale = ({ needs, triedAt }: Sketch): boolean =>
    needs.length === 0 || needs.some((row) => (changedAt[row] ?? 0) > triedAt);
  // Going to and fro lets what is carried spread along a row of rooms in one pass.
  for (let earlier = -1; earlier < clock; sketches.reverse()) {
    earlier = clock;
    for (const sketch of sketches) if (isStale(sketch)) tryOut(sketch);
    inquiry.transitions += sketches.length >> 6;
    yield;
  }
  const possible = new Set(sketches.flatMap(({ isPossible, operators }) => (isPossible ? operators : [])));
  return {
    mayCoincide: (one, other) => has(table, (rows[one] ?? 0) * width, rows[other] ?? 0),
    operators: task.operators.filter((operator) => possible.has(operator)),
  };
}
