// What many operators do to a set of states at once, forwards or backwards.
import { addTo } from "../../../model/lookups.js";
import { createTable, numberFor, type SequenceTable, sequenceAt } from "../../../state/search/sequence-table.js";
import type { Work } from "../../inquiry.js";
import type { Operator } from "../task.js";
import {
  childOf,
  childrenOf,
  type Diagram,
  empty,
  type Forest,
  intersection,
  keep,
  nodeOf,
  recalled,
  union,
  variableOf,
  whole,
} from "./diagrams.js";

/** What an operator does to one variable, and then to those below it. Operators that end alike share their links. */
interface RelationLink {
  readonly variable: number;
  readonly from: readonly number[];
  /** Undefined if it leaves the value alone. */
  readonly to: readonly number[] | undefined;
  readonly next: number;
}

/** A set of links, by its number. */
export type Relation = number;

/** A relation at one variable. By value: what is left to do below if the value stays, and if it turns to another. */
interface Branches {
  readonly stays: readonly Relation[];
  readonly turns: readonly (readonly (readonly [value: number, rest: Relation])[])[];
}

export interface Relations {
  readonly forest: Forest;
  readonly links: RelationLink[];
  readonly linkNumbers: Map<string, number>;
  readonly sets: SequenceTable;
  readonly branches: Map<number, Branches>;
  pausedAt: number;
}

/** The link that is left when an operator has been gone through. */
const done = 0;
const nothing: Relation = 0;
const identity: Relation = 1;

export function createRelations(forest: Forest): Relations {
  const sets = createTable();
  for (const links of [[], [done]]) numberFor(sets, links);
  const links = [{ variable: Infinity, from: [], to: undefined, next: done }];
  return { forest, links, linkNumbers: new Map(), sets, branches: new Map(), pausedAt: 0 };
}

const relationOf = ({ sets }: Relations, links: readonly number[] = []): Relation =>
  numberFor(
    sets,
    [...new Set(links)].sort((one, other) => one - other),
  );

function firstLinkOf(relations: Relations, { conditions, effects }: Operator, isBackwards: boolean): number {
  const { forest, links, linkNumbers } = relations;
  const variables = [...new Set([...conditions, ...effects].map(({ variable }) => variable))];
  return variables
    .sort((one, other) => other - one)
    .reduce((next, variable) => {
      const before =
        conditions.find((each) => each.variable === variable)?.values ??
        Array.from({ length: forest.widths[variable] ?? 0 }, (_, value) => value);
      const value = effects.find((each) => each.variable === variable)?.value;
      const [from, to] = value === undefined ? [before] : isBackwards ? [[value], before] : [before, [value]];
      const key = `${variable} ${from} ${to} ${next}`;
      if (!linkNumbers.has(key)) linkNumbers.set(key, links.push({ variable, from, to, next }) - 1);
      return linkNumbers.get(key) ?? done;
    }, done);
}

export function relationFor(
  relations: Relations,
  operators: readonly Operator[],
  way: "forwards" | "backwards",
): Relation {
  return relationOf(
    relations,
    operators.map((operator) => firstLinkOf(relations, operator, way === "backwards")),
  );
}

function branchesOf(relations: Relations, relation: Relation, variable: number): Branches {
  const { forest, branches } = relations;
  const key = relation * forest.widths.length + variable;
  const known = branches.get(key);
  if (known) return known;
  const values = Array.from({ length: forest.widths[variable] ?? 0 }, () => new Map<number, number[]>());
  const passing: number[] = [];
  for (const number of sequenceAt(relations.sets, relation)) {
    const link = relations.links[number] as RelationLink;
    if (link.variable > variable) passing.push(number);
    else
      for (const from of link.from)
        for (const to of link.to ?? [from]) addTo(values[from] as Map<number, number[]>, to, link.next);
    forest.work += 1;
  }
  const passed = relationOf(relations, passing);
  const found: Branches = {
    stays: values.map((ends, value) =>
      ends.has(value) ? relationOf(relations, [...passing, ...(ends.get(value) ?? [])]) : passed,
    ),
    turns: values.map((ends, value) =>
      [...ends].flatMap(([to, rest]) => (to === value ? [] : [[to, relationOf(relations, rest)] as const])),
    ),
  };
  branches.set(key, found);
  return found;
}

/** The states that one step leads to. */
export function imageOf(relations: Relations, states: Diagram, relation: Relation): Diagram {
  const { forest } = relations;
  if (states === empty || relation === nothing) return empty;
  if (states === whole || relation === identity) return states;
  const known = recalled(forest.cache, states, relation, 0);
  if (known !== undefined) return known;
  const variable = variableOf(forest, states);
  const { stays, turns } = branchesOf(relations, relation, variable);
  const children = stays.map((rest, value) => imageOf(relations, childOf(forest, states, value), rest));
  for (const [from, ends] of turns.entries()) {
    const child = childOf(forest, states, from);
    if (child !== empty)
      for (const [to, rest] of ends)
        children[to] = union(forest, children[to] ?? empty, imageOf(relations, child, rest));
  }
  return keep(forest.cache, states, relation, 0, nodeOf(forest, variable, children));
}

const workBetweenPauses = 4096;

/**
 * The states that any number of steps lead to, without leaving `bound`, which must hold those that it starts from.
 * What can be done below a variable is done to the end before the variable is turned, which keeps the diagrams small.
 */
export function* closureOf(relations: Relations, states: Diagram, relation: Relation, bound: Diagram): Work<Diagram> {
  const { forest } = relations;
  if (states <= whole || relation <= identity || states === bound) return states;
  const known = recalled(forest.cache, states, relation, bound);
  if (known !== undefined) return known;
  if (forest.work > relations.pausedAt + workBetweenPauses) {
    relations.pausedAt = forest.work;
    yield;
  }
  const variable = variableOf(forest, states);
  const { stays, turns } = branchesOf(relations, relation, variable);
  const children = childrenOf(forest, states);
  const grown = new Set(children.flatMap((child, value) => (child === empty ? [] : value)));
  // The values that were reached first are worked to the end first. Spreading out evenly from room to room would have
  // the diagrams tell apart every set of rooms that a walk can take in.
  const reachedFirst = new Set(grown);
  const next = (): number | undefined => [...reachedFirst].find((value) => grown.delete(value));
  for (let from = next(); from !== undefined; from = next()) {
    const child = yield* closureOf(
      relations,
      children[from] ?? empty,
      stays[from] ?? nothing,
      childOf(forest, bound, from),
    );
    children[from] = child;
    for (const [to, rest] of turns[from] ?? []) {
      const reached = intersection(forest, imageOf(relations, child, rest), childOf(forest, bound, to));
      const joined = union(forest, children[to] ?? empty, reached);
      if (joined === children[to]) continue;
      grown.add(to);
      reachedFirst.add(to);
      children[to] = joined;
    }
  }
  const closure = nodeOf(forest, variable, children);
  keep(forest.cache, closure, relation, bound, closure);
  return keep(forest.cache, states, relation, bound, closure);
}
