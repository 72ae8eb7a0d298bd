// Which expressions can fault. A fault takes back a whole turn, so whatever decides it can decide an ending.
// The one assumption is that nobody drives a counter past two thousand million by small steps.

import type { Tree, Value } from "../../model/expression.js";
import { valuesIn } from "../../model/table.js";
import { branchesOf, nodesOf, stepsUnder, treesInText } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { assignedName, constantOf, nameReadBy, propertyName } from "./syntax.js";

const largestStep = 1000;
const largestStart = 100_000;
const largestFactor = 100;
/** In words and signs, as for one expression. */
const largestCall = 4000;

const isLarge = (value: Value | undefined): boolean => typeof value === "number" && Math.abs(value) > largestStep;

const isProduct = (tree: Tree): boolean => tree.node === "binary" && tree.operator === "*";

/** The local names that are known to be small. What a `let` or a script is given is not followed. */
type Small = ReadonlySet<string>;
const noneSmall: Small = new Set();

/** Whether the test holds for the tree or anything in it, each with the names that are small where it stands. */
function someNode(
  tree: Tree,
  wild: ReadonlySet<string>,
  small: Small,
  test: (node: Tree, small: Small) => boolean,
): boolean {
  const within = (trees: readonly Tree[], names: Small) => trees.some((branch) => someNode(branch, wild, names, test));
  if (test(tree, small)) return true;
  if (tree.node === "total") {
    const others = [...small].filter((name) => name !== tree.local);
    return within(branchesOf(tree), new Set(valuesIn(tree.of).some(isLarge) ? others : [...others, tree.local]));
  }
  if (tree.node !== "apply") return within(branchesOf(tree), small);
  // A plain value that is small is just as if it were written in the function's body.
  const isSmall = (operand: Tree | undefined) =>
    operand &&
    !nodesOf(operand).some(({ node }) => node === "binary" || node === "apply" || node === "total") &&
    !mayBeLarge(operand, wild, small);
  const given = tree.callee.parameters.filter((_, place) => isSmall(tree.operands[place]));
  return within(tree.operands, small) || within(tree.callee.trees, new Set(given.map(({ name }) => name)));
}

function isLargeByItself(tree: Tree, small: Small): boolean {
  if (tree.node === "local") return tree.type === "number" && !small.has(tree.name);
  if (tree.node === "cell") return tree.column.values.some(isLarge);
  return tree.node === "entry" ? tree.table.members.some(isLarge) : isLarge(constantOf(tree));
}

function mayBeLarge(tree: Tree, wild: ReadonlySet<string>, outer = noneSmall): boolean {
  return someNode(tree, wild, outer, (node, small) => isLargeByItself(node, small) || wild.has(nameReadBy(node) ?? ""));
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
    // A function may add its parameter to itself.
    const isPassedOn = changing.length > 0 && nodes.some((node) => node.node === "apply" && node.operands.length > 0);
    if (changing.length > 1 || isPassedOn || nodes.some(isProduct)) wild.add(name);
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

function faultsByItself(tree: Tree, wild: ReadonlySet<string>, small: Small): boolean {
  if (tree.node === "apply") return tree.callee.size > largestCall;
  if (tree.node === "call") return tree.name === "roll" && !isSmallAmount(tree);
  if (tree.node === "passable") {
    const mayFault = (node: Tree) => node.node === "passable" || faultsByItself(node, wild, noneSmall);
    return tree.table.ways.some(({ exit }) => exit.condition && nodesOf(exit.condition.tree).some(mayFault));
  }
  if (tree.node === "entry") return !isConstantWithin(tree.index, 1, tree.table.members.length);
  if (tree.node === "total")
    return tree.amount !== undefined && mayBeLarge({ ...tree, condition: undefined }, wild, small);
  if (tree.node === "negate") return constantOf(tree) === undefined && mayBeLarge(tree, wild, small);
  if (tree.node !== "binary" || !"+-*/%".includes(tree.operator)) return false;
  if (tree.operator === "/" || tree.operator === "%") return !isConstantWithin(tree.right, 1, Infinity);
  if (mayBeLarge(tree, wild, small)) return true;
  const hasSmallFactor = branchesOf(tree).some((factor) => isConstantWithin(factor, 0, largestFactor));
  return isProduct(tree) && (!hasSmallFactor || nodesOf(tree).filter(isProduct).length > 1);
}

export function canFault(tree: Tree, wild: ReadonlySet<string>): boolean {
  return someNode(tree, wild, noneSmall, (node, small) => faultsByItself(node, wild, small));
}

const mayRecur = (tree: Tree): boolean =>
  nodesOf(tree).some((node) => ["score", "lit", "sees", "property dark"].includes(nameReadBy(node) ?? ""));

/** Whether printing could fault: in a text, or in the light, the views or the score that a text may ask about. */
export function textCanFault(world: World, wild: ReadonlySet<string>): boolean {
  const conditions = [
    ...world.entities.flatMap(({ darkWhen }) => darkWhen?.tree ?? []),
    ...world.entities.flatMap(({ view }) => view.flatMap(({ condition }) => condition?.tree ?? [])),
    ...world.awards.flatMap((award) =>
      "event" in award ? [] : ("earned" in award ? award.earned : award.condition).tree,
    ),
  ];
  // A function's text is judged where it is called.
  const bodies = new Set<unknown>([...world.functions.values()].map(({ body }) => body));
  const printed = world.texts.flatMap((text) => (text.canFault && !bodies.has(text) ? treesInText(text.parts) : []));
  return conditions.some(mayRecur) || [...conditions, ...printed].some((tree) => canFault(tree, wild));
}
