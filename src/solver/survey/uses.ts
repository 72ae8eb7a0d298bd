// How rules read each fact, and each part of the action.

import { type Entity, nowhere } from "../../model/entity.js";
import type { Tree, Value } from "../../model/expression.js";
import type { World } from "../../model/world.js";
import { assignedNamesIn, branchesOf, constantOf, isComparison, nameReadBy } from "./syntax.js";

/** The constants that something is compared with, if it is read in no other way. */
export type Use = ReadonlySet<Value> | "any";
export type Uses = Map<string, Use>;

export interface Reading {
  readonly world: World;
  readonly uses: Uses;
  /** The rooms and things that rules name, or loop over. */
  readonly named: Set<Entity>;
}

export const actionParts = ["verb", "core", "target", "item", "tool", "direction", "text", "number"] as const;

const blanks = { boolean: false, number: 0, string: "", entity: nowhere } as const;

export function addUse(uses: Uses, name: string, use: Use): void {
  const earlier = uses.get(name) ?? new Set();
  uses.set(name, earlier === "any" || use === "any" ? "any" : new Set([...earlier, ...use]));
}

export function constantsIn(use: Use | undefined): Value[] {
  return use === undefined || use === "any" ? [] : [...use];
}

function noteScore(reading: Reading): void {
  for (const award of reading.world.awards) {
    if ("event" in award) addUse(reading.uses, `event ${award.event.id}`, new Set([0]));
    else noteTree(reading, award.condition.tree);
  }
}

function noteName(reading: Reading, name: string, against: readonly Value[] | undefined): void {
  const { uses, world } = reading;
  const isNew = !uses.has(name);
  if (name === "seconds") {
    const turns = against?.map((seconds) => Math.ceil((Number(seconds) + 1) / world.options.secondsPerTurn));
    noteName(reading, "turns", turns);
  }
  addUse(uses, name, against ? new Set(against) : "any");
  if (name === "score" && isNew) noteScore(reading);
}

/** All the values that a tree can have, if it is a constant, or a var or a prop that nothing sets. */
function fixedValuesOf({ world }: Reading, tree: Tree): Value[] | undefined {
  const constant = constantOf(tree);
  if (constant !== undefined) return [constant];
  if (assignedNamesIn(world).has(nameReadBy(tree) ?? "")) return undefined;
  if (tree.node === "variable") return [tree.variable.initial];
  if (tree.node !== "property" || tree.property.key) return undefined;
  const { name, type } = tree.property;
  // A thing that lacks the prop reads as blank.
  return [...new Set(world.entities.map(({ props }) => props.get(name) ?? blanks[type]))];
}

/** The use under this name holds the numbers that a counter is divided by, for the remainder. */
export const periodsName = (name: string): string => `${name} %`;

function counterDividedIn(tree: Tree): { counter: Tree; name: string; period: number } | undefined {
  if (tree.node !== "binary" || tree.operator !== "%") return undefined;
  const [name = "", period] = [nameReadBy(tree.left), constantOf(tree.right)];
  const isCounter = /^(var |property |event |visits|turns$)/.test(name);
  return isCounter && typeof period === "number" && period > 0 ? { counter: tree.left, name, period } : undefined;
}

/** `against` are the constants that the tree is compared with, if it is. */
export function noteTree(reading: Reading, tree: Tree, against?: readonly Value[]): void {
  const name = nameReadBy(tree);
  if (name) noteName(reading, name, tree.node === "happened" ? [0] : against);
  if (tree.node === "literal" && typeof tree.value === "object") reading.named.add(tree.value);
  if (tree.node === "total") for (const member of tree.kind.members) reading.named.add(member);
  const divided = counterDividedIn(tree);
  if (divided) {
    addUse(reading.uses, periodsName(divided.name), new Set([divided.period]));
    noteTree(reading, divided.counter, [0]);
  } else if (isComparison(tree)) {
    noteTree(reading, tree.left, fixedValuesOf(reading, tree.right));
    noteTree(reading, tree.right, fixedValuesOf(reading, tree.left));
  } else {
    for (const branch of branchesOf(tree)) noteTree(reading, branch);
  }
}
