// Sets of states as decision diagrams. A node stands for a set of values of the variables from its own down, and has a
// child for each value of its own. Equal sets are one node, so things that lie about independently cost a sum, not a product.
import { itemAt } from "../../../state/search/integer-list.js";
import { createTable, numberFor, type SequenceTable, sequenceAt } from "../../../state/search/sequence-table.js";
import type { Condition, Values } from "../task.js";

export type Diagram = number;
export const empty: Diagram = 0;
/** Below the last variable, the one set that is not empty. */
export const whole: Diagram = 1;

/** Keeps recent results, by up to three numbers. It may forget any. */
export interface Cache {
  readonly entries: Int32Array;
}

export interface Forest {
  /** By variable: how many values it has. */
  readonly widths: readonly number[];
  /** Each node is its variable, then its children. */
  readonly nodes: SequenceTable;
  readonly cache: Cache;
  /** Counts the nodes that have been worked out. */
  work: number;
}

const cacheBits = 20;

const createCache = (bits: number): Cache => ({ entries: new Int32Array(4 << bits) });

function entryFor({ entries }: Cache, first: number, second: number, third: number): number {
  const hash = Math.imul(Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b) + third, 0xc2b2ae35);
  return ((hash ^ (hash >>> 15)) << 2) & (entries.length - 1);
}

/** `first` must not be 0. */
export function recalled(cache: Cache, first: number, second: number, third: number): Diagram | undefined {
  const { entries } = cache;
  const entry = entryFor(cache, first, second, third);
  const isKept = entries[entry] === first && entries[entry + 1] === second && entries[entry + 2] === third;
  return isKept ? entries[entry + 3] : undefined;
}

export function keep(cache: Cache, first: number, second: number, third: number, result: Diagram): Diagram {
  const { entries } = cache;
  const entry = entryFor(cache, first, second, third);
  entries[entry] = first;
  entries[entry + 1] = second;
  entries[entry + 2] = third;
  entries[entry + 3] = result;
  return result;
}

export function createForest(widths: readonly number[]): Forest {
  const nodes = createTable();
  for (const leaf of [empty, whole]) numberFor(nodes, [widths.length, leaf]);
  const atoms = widths.reduce((sum, width) => sum + width, 0);
  return { widths, nodes, cache: createCache(Math.min(cacheBits, 12 + (atoms >> 3))), work: 0 };
}

export const variableOf = ({ nodes }: Forest, node: Diagram): number => itemAt(nodes.pool, itemAt(nodes.offsets, node));

export const childOf = ({ nodes }: Forest, node: Diagram, value: number): Diagram =>
  node === empty ? empty : itemAt(nodes.pool, itemAt(nodes.offsets, node) + 1 + value);

export const childrenOf = ({ nodes }: Forest, node: Diagram): Diagram[] => sequenceAt(nodes, node).slice(1);

/** Thrown from deep inside an operation, which cannot be paused. */
export class TooLarge extends Error {}

const mostNumbersKept = 30_000_000;
const mostWork = 30_000_000;

export function nodeOf(forest: Forest, variable: number, children: readonly Diagram[]): Diagram {
  forest.work += 1;
  if (forest.nodes.pool.length > mostNumbersKept || forest.work > mostWork) throw new TooLarge();
  return children.some((child) => child !== empty) ? numberFor(forest.nodes, [variable, ...children]) : empty;
}

const Operation = { union: -1, intersection: -2, difference: -3 } as const;

function combined(forest: Forest, operation: number, one: Diagram, other: Diagram): Diagram {
  if (one === other) return operation === Operation.difference ? empty : one;
  if (one === empty) return operation === Operation.union ? other : empty;
  if (other === empty) return operation === Operation.intersection ? empty : one;
  if (one > other && operation !== Operation.difference) return combined(forest, operation, other, one);
  const known = recalled(forest.cache, one, other, operation);
  if (known !== undefined) return known;
  const variable = variableOf(forest, one);
  const children: Diagram[] = [];
  // Most of the places that a thing may lie in have the same children.
  let [left, right, child] = [empty, empty, empty];
  for (let value = 0; value < (forest.widths[variable] ?? 0); value += 1) {
    const nextLeft = childOf(forest, one, value);
    const nextRight = childOf(forest, other, value);
    if (nextLeft !== left || nextRight !== right) child = combined(forest, operation, nextLeft, nextRight);
    left = nextLeft;
    right = nextRight;
    children.push(child);
  }
  return keep(forest.cache, one, other, operation, nodeOf(forest, variable, children));
}

export const union = (forest: Forest, one: Diagram, other: Diagram): Diagram =>
  combined(forest, Operation.union, one, other);
export const intersection = (forest: Forest, one: Diagram, other: Diagram): Diagram =>
  combined(forest, Operation.intersection, one, other);
export const difference = (forest: Forest, one: Diagram, other: Diagram): Diagram =>
  combined(forest, Operation.difference, one, other);

/** Every state that meets the conditions. */
export function statesMeeting(forest: Forest, conditions: readonly Condition[]): Diagram {
  return forest.widths.reduceRight((below, width, variable) => {
    const allowed = conditions.find((condition) => condition.variable === variable)?.values;
    return nodeOf(
      forest,
      variable,
      Array.from({ length: width }, (_, value) => (allowed?.includes(value) === false ? empty : below)),
    );
  }, whole);
}

export const conditionsFor = (values: Values): Condition[] =>
  values.map((value, variable) => ({ variable, values: [value] }));

export function contains(forest: Forest, states: Diagram, values: Values): boolean {
  return values.reduce((node, value) => (value < 0 ? empty : childOf(forest, node, value)), states) === whole;
}

/** Whether some member meets the conditions. */
export function overlaps(forest: Forest, states: Diagram, conditions: readonly Condition[]): boolean {
  const allowed = new Map(conditions.map(({ variable, values }) => [variable, values]));
  const nodes = new Set([states]);
  for (const node of nodes) {
    if (node === whole) return true;
    if (node === empty) continue;
    const values = allowed.get(variableOf(forest, node));
    for (const child of values?.map((value) => childOf(forest, node, value)) ?? childrenOf(forest, node))
      nodes.add(child);
  }
  return false;
}

/** The member that differs from these values in the fewest variables. The set must not be empty. */
export function nearestIn(forest: Forest, states: Diagram, to: Values): Values {
  const best = new Map([[whole, { cost: 0, value: 0 }]]);
  function costOf(node: Diagram): number {
    if (node === empty) return Infinity;
    if (!best.has(node)) {
      const wanted = to[variableOf(forest, node)];
      const costs = childrenOf(forest, node).map((child, value) => costOf(child) + Number(value !== wanted));
      const cost = Math.min(...costs);
      best.set(node, { cost, value: costs.indexOf(cost) });
    }
    return best.get(node)?.cost ?? 0;
  }
  costOf(states);
  let node = states;
  return to.map(() => {
    const value = best.get(node)?.value ?? 0;
    node = childOf(forest, node, value);
    return value;
  });
}
