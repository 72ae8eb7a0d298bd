// How rules read each fact, and each part of the action.
import type { Entity } from "../../../model/entity.js";
import type { Tree, Value } from "../../../model/expression.js";
import type { World } from "../../../model/world.js";
import { branchesOf, constantOf, nameReadBy } from "./syntax.js";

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

const comparisons = new Set(["==", "!=", "<", "<=", ">", ">="]);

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

function noteName(reading: Reading, name: string, against: Value | undefined): void {
  const { uses, world } = reading;
  const isNew = !uses.has(name);
  if (name === "seconds") {
    const turn = typeof against === "number" ? Math.ceil((against + 1) / world.options.secondsPerTurn) : undefined;
    noteName(reading, "turns", turn);
  }
  addUse(uses, name, against === undefined ? "any" : new Set([against]));
  if (name === "score" && isNew) noteScore(reading);
}

/** `against` is the constant that the tree is compared with, if it is. */
export function noteTree(reading: Reading, tree: Tree, against?: Value): void {
  const name = nameReadBy(tree);
  if (name) noteName(reading, name, tree.node === "happened" ? 0 : against);
  if (tree.node === "literal" && typeof tree.value === "object") reading.named.add(tree.value);
  if (tree.node === "total") for (const member of tree.kind.members) reading.named.add(member);
  if (tree.node === "binary" && comparisons.has(tree.operator)) {
    noteTree(reading, tree.left, constantOf(tree.right));
    noteTree(reading, tree.right, constantOf(tree.left));
  } else {
    for (const branch of branchesOf(tree)) noteTree(reading, branch);
  }
}
