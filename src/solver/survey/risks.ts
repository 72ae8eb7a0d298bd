// Which expressions can fault. A fault takes back a whole turn, so whatever decides it can decide an ending.
// The one assumption is that nobody drives a counter past two thousand million by small steps.

import type { Tree, Value } from "../../model/expression.js";
import { branchesOf, nodesOf, stepsUnder, treesInText } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { assignedName, constantOf, nameReadBy, propertyName } from "./syntax.js";

const largestStep = 1000;
const largestStart = 100_000;
const largestFactor = 100;

const isLarge = (value: Value | undefined): boolean => typeof value === "number" && Math.abs(value) > largestStep;

const isProduct = (tree: Tree): boolean => tree.node === "binary" && tree.operator === "*";

/** What a parameter or a `let` is given is not followed. */
function isLargeByItself(tree: Tree): boolean {
  if (tree.node === "local") return tree.type === "number";
  if (tree.node === "cell") return tree.column.values.some(isLarge);
  return tree.node === "entry" ? tree.table.members.some(isLarge) : isLarge(constantOf(tree));
}

function mayBeLarge(tree: Tree, wild: ReadonlySet<string>): boolean {
  return nodesOf(tree).some((node) => isLargeByItself(node) || wild.has(nameReadBy(node) ?? ""));
}

const startsLarge = (value: Value): boolean => typeof value === "number" && Math.abs(value) > largestStart;

function startingLarge({ prompts, variables, entities, awards }: World): string[] {
  const names = variables.filter(({ initial }) => startsLarge(initial)).map(({ id }) => `var ${id}`);
  for (const { keys, props, damageFormula } of entities) {
    for (const [name, value] of [...Object.entries(keys), ...props])
      if (startsLarge(value)) names.push(propertyName({ name }));
    if (damageFormula || isLarge(keys.damage)) names.push("property health");
  }
  for (const prompt of prompts) if (prompt.range?.some(isLarge)) names.push(assignedName(prompt));
  if (awards.some((award) => !("worth" in award) || isLarge(award.worth))) names.push("score");
  return [...names, "number", "totalWeight", "property capacity"];
}

/** The numbers that may be large, or may grow faster than by small steps. */
export function wildNumbersOf(world: World): ReadonlySet<string> {
  const wild = new Set(startingLarge(world));
  const assignments = [...stepsUnder(world.rules)].flatMap((step) =>
    step.step === "set" && step.value.type === "number" ? { name: assignedName(step.assignable), ...step.value } : [],
  );
  const assigned = new Set(assignments.map(({ name }) => name));
  for (const { timer } of world.entities) if (timer && isLarge(timer.value)) wild.add(propertyName(timer.property));
  for (const { name, tree } of assignments) {
    const nodes = nodesOf(tree);
    const changing = nodes.filter((node) => node.node === "total" || assigned.has(nameReadBy(node) ?? ""));
    if (changing.length > 1 || nodes.some(isProduct)) wild.add(name);
  }
  for (let known = 0; known < wild.size; ) {
    known = wild.size;
    for (const { name, tree } of assignments) if (mayBeLarge(tree, wild)) wild.add(name);
    if (wild.has("property damage")) wild.add("property health");
  }
  return wild;
}

function isConstantWithin(tree: Tree, least: number, most: number): boolean {
  const value = constantOf(tree);
  return typeof value === "number" && value >= least && value <= most;
}

/** A small constant, or small dice: never negative, and never a fault. */
export function isSmallAmount(tree: Tree): boolean {
  if (tree.node !== "call" || tree.name !== "roll") return isConstantWithin(tree, 0, largestStep);
  return tree.operands.every((operand) => isConstantWithin(operand, 1, largestFactor));
}

function faultsByItself(tree: Tree, wild: ReadonlySet<string>): boolean {
  if (tree.node === "call") return tree.name === "roll" && !isSmallAmount(tree);
  if (tree.node === "passable") {
    const mayFault = (node: Tree) => node.node === "passable" || faultsByItself(node, wild);
    return tree.table.ways.some(({ exit }) => exit.condition && nodesOf(exit.condition.tree).some(mayFault));
  }
  if (tree.node === "entry") return !isConstantWithin(tree.index, 1, tree.table.members.length);
  if (tree.node === "total") return tree.amount !== undefined && mayBeLarge(tree.amount, wild);
  if (tree.node === "negate") return constantOf(tree) === undefined && mayBeLarge(tree, wild);
  if (tree.node !== "binary" || !"+-*/%".includes(tree.operator)) return false;
  if (tree.operator === "/" || tree.operator === "%") return !isConstantWithin(tree.right, 1, Infinity);
  if (mayBeLarge(tree, wild)) return true;
  const hasSmallFactor = branchesOf(tree).some((factor) => isConstantWithin(factor, 0, largestFactor));
  return isProduct(tree) && (!hasSmallFactor || nodesOf(tree).filter(isProduct).length > 1);
}

export function canFault(tree: Tree, wild: ReadonlySet<string>): boolean {
  return nodesOf(tree).some((node) => faultsByItself(node, wild));
}

const mayRecur = (tree: Tree): boolean =>
  nodesOf(tree).some((node) => ["score", "lit", "sees", "property dark"].includes(nameReadBy(node) ?? ""));

/** Whether printing could fault: in a text, or in the light or the score that a text may ask about. */
export function textCanFault(world: World, wild: ReadonlySet<string>): boolean {
  const conditions = [
    ...world.entities.flatMap(({ darkWhen }) => darkWhen?.tree ?? []),
    ...world.awards.flatMap((award) =>
      "event" in award ? [] : ("earned" in award ? award.earned : award.condition).tree,
    ),
  ];
  const printed = world.texts.flatMap((text) => (text.canFault ? treesInText(text.parts) : []));
  return conditions.some(mayRecur) || [...conditions, ...printed].some((tree) => canFault(tree, wild));
}
