// How rules read each fact, and each part of the action.

import { type Entity, nowhere } from "../../model/entity.js";
import type { Tree, Value } from "../../model/expression.js";
import { entitiesIn } from "../../model/table.js";
import { branchesOf } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { assignedNamesIn, constantOf, isComparison, nameReadBy } from "./syntax.js";

/** The constants that something is compared with, if it is read in no other way. */
export type Use = ReadonlySet<Value> | "any";
export type Uses = Map<string, Use>;

export interface UseScan {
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

function noteScore(scan: UseScan): void {
  for (const award of scan.world.awards) {
    if ("event" in award) addUse(scan.uses, `event ${award.event.id}`, new Set([0]));
    else noteTree(scan, ("earned" in award ? award.earned : award.condition).tree);
  }
}

function noteName(scan: UseScan, name: string, against: readonly Value[] | undefined): void {
  const { uses, world } = scan;
  const isNew = !uses.has(name);
  if (name === "seconds") {
    const turns = against?.map((seconds) => Math.ceil((Number(seconds) + 1) / world.options.secondsPerTurn));
    noteName(scan, "turns", turns);
  }
  addUse(uses, name, against ? new Set(against) : "any");
  if (name === "destination") addUse(uses, "core", new Set(["go"]));
  if (name === "score" && isNew) noteScore(scan);
}

/** All the values that a tree can have, if it is a constant, or a var or a prop that nothing sets. */
function fixedValuesOf({ world }: UseScan, tree: Tree): Value[] | undefined {
  const constant = constantOf(tree);
  if (constant !== undefined) return [constant];
  if (tree.node === "cell") return [...tree.column.values];
  if (tree.node === "entry") return [...tree.table.members];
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
export function noteTree(scan: UseScan, tree: Tree, against?: readonly Value[]): void {
  const name = nameReadBy(tree);
  if (name) noteName(scan, name, tree.node === "happened" ? [0] : against);
  if (tree.node === "literal" && typeof tree.value === "object") scan.named.add(tree.value);
  const collection = tree.node === "total" ? tree.of : "table" in tree ? tree.table : undefined;
  for (const member of entitiesIn(collection)) scan.named.add(member);
  const divided = counterDividedIn(tree);
  if (divided) {
    addUse(scan.uses, periodsName(divided.name), new Set([divided.period]));
    noteTree(scan, divided.counter, [0]);
  } else if (tree.node === "among") {
    noteTree(scan, tree.subject, tree.table.members);
  } else if (isComparison(tree)) {
    noteTree(scan, tree.left, fixedValuesOf(scan, tree.right));
    noteTree(scan, tree.right, fixedValuesOf(scan, tree.left));
  } else {
    for (const branch of branchesOf(tree)) noteTree(scan, branch);
  }
}
