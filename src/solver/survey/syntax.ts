// Ways through a world's rules and expressions.

import type { Entity } from "../../model/entity.js";
import type { Comparison, Expression, Part, Property, Tree, Value } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Assignable, Choice, Clause, Matcher, Rule, Step } from "../../model/rule.js";
import { stepsUnder } from "../../model/rule.js";
import type { World } from "../../model/world.js";

export function branchesOf(tree: Tree): readonly Tree[] {
  if (tree.node === "binary") return [tree.left, tree.right];
  if (tree.node === "call") return tree.operands;
  if (tree.node === "total") return [tree.condition, tree.amount].filter((branch) => branch !== undefined);
  if ("subject" in tree) return [tree.subject];
  return "operand" in tree ? [tree.operand] : [];
}

/** The tree itself, and all that is in it. */
export function nodesOf(tree: Tree, nodes: Tree[] = []): Tree[] {
  nodes.push(tree);
  for (const branch of branchesOf(tree)) nodesOf(branch, nodes);
  return nodes;
}

export function constantOf(tree: Tree): Value | undefined {
  if (tree.node === "literal") return tree.value;
  const operand = tree.node === "negate" ? constantOf(tree.operand) : undefined;
  return typeof operand === "number" ? -operand : undefined;
}

const comparisons = new Set(["==", "!=", "<", "<=", ">", ">="]);

export function isComparison(tree: Tree): tree is Tree & { node: "binary"; operator: Comparison } {
  return tree.node === "binary" && comparisons.has(tree.operator);
}

export function treesInText(parts: readonly Part[]): Tree[] {
  return parts.flatMap((part): Tree[] => {
    if (typeof part === "string") return [];
    if (part.part === "variation") return part.entries.flatMap(treesInText);
    if (part.part !== "if") return [part.part === "value" ? part.value : part.subject];
    return part.branches.flatMap((branch) => [branch.condition ?? [], treesInText(branch.parts)].flat());
  });
}

/** What the step itself works out, apart from its text and the steps inside it. */
export function treesInStep(step: Step): Tree[] {
  const treesOf = (...expressions: (Expression | undefined)[]) => expressions.flatMap((each) => each?.tree ?? []);
  switch (step.step) {
    case "cases":
      return step.cases.flatMap(({ condition }) => treesOf(condition));
    case "set":
      return treesOf(step.value, "subject" in step.assignable ? step.assignable.subject : undefined);
    case "move":
      return treesOf(step.thing, step.holder);
    case "go":
      return treesOf(step.room);
    case "each":
    case "pick":
      return treesOf(step.loop.condition);
    case "try":
      return treesOf(step.target, step.item, step.tool);
    case "walk":
      return treesOf(step.who, "toward" in step.route ? step.route.toward : undefined);
    default:
      return [];
  }
}

export function readsName(rule: Rule, name: string): boolean {
  const nodes = [...stepsUnder([rule])].flatMap(treesInStep).flatMap((tree) => nodesOf(tree));
  return nodes.some((node) => node.node === "name" && node.name === name);
}

export function clausesOf({ clauses, asItem }: Entity): Clause[] {
  return clauses.size + asItem.size === 0 ? [] : [...clauses.values(), ...asItem.values()].flat();
}

export function thingsMatching(matcher: Matcher): readonly Entity[] {
  if (matcher.match === "kind") return matcher.kind.members;
  return matcher.match === "thing" ? [matcher.thing] : [];
}

export function choicesOf({ entities, menus }: World): Choice[] {
  return [...entities, ...menus.values()].flatMap(({ choices }) => choices);
}

/** Whether `wait` is a turn that is always done, and does nothing. */
export function isWaitPlain({ verbs, entities }: World): boolean {
  return verbs.get("wait")?.standard === true && !entities.some(({ clauses }) => clauses.has("wait"));
}

/** Facts are known by names such as `var coins`. A property has one name, whoever has it. */
export const propertyName = ({ name }: Pick<Property, "name">): string => `property ${name}`;

export function assignedName(assignable: Assignable): string {
  return "variable" in assignable ? `var ${assignable.variable.id}` : propertyName(assignable.property);
}

/** The facts that some step or timer sets. */
export const assignedNamesIn = remembered(({ rules, entities }: World): ReadonlySet<string> => {
  const bySteps = [...stepsUnder(rules)].flatMap((step) => (step.step === "set" ? assignedName(step.assignable) : []));
  return new Set([...bySteps, ...entities.flatMap(({ timer }) => (timer ? propertyName(timer.property) : []))]);
});

/** The name of the fact, or of the part of the action, that this very node reads. */
export function nameReadBy(tree: Tree): string | undefined {
  if (tree.node === "variable") return `var ${tree.variable.id}`;
  if (tree.node === "property") return propertyName(tree.property);
  if (tree.node === "happened" || tree.node === "times") return `event ${tree.event.id}`;
  if (tree.node === "attribute") return tree.attribute;
  if (tree.node === "name") return tree.name;
  if (tree.node !== "call") return undefined;
  const room = tree.name === "visits" && tree.operands[0] ? constantOf(tree.operands[0]) : undefined;
  return typeof room === "object" ? `visits ${room.id}` : tree.name;
}
