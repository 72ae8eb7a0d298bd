// What a world's rules and expressions name, read and set.

import { keysSetByVerbs } from "../../library/declared-effects.js";
import type { Entity } from "../../model/entity.js";
import type { Comparison, Property, Tree, Value } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Assignable, Choice, Clause, Matcher, Rule } from "../../model/rule.js";
import { nodesInSteps, stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";

export function constantOf(tree: Tree): Value | undefined {
  if (tree.node === "literal") return tree.value;
  const operand = tree.node === "negate" ? constantOf(tree.operand) : undefined;
  return typeof operand === "number" ? -operand : undefined;
}

const comparisons = new Set(["==", "!=", "<", "<=", ">", ">="]);

export function isComparison(tree: Tree): tree is Tree & { node: "binary"; operator: Comparison } {
  return tree.node === "binary" && comparisons.has(tree.operator);
}

export function readsName(rule: Rule, name: string): boolean {
  const nodes = nodesInSteps(stepsUnder([rule]));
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

/** The vars that say what waits, and for whom. */
export const deferredNamesIn = ({ countdowns, prompts }: World): string[] =>
  [...countdowns, ...prompts].flatMap(({ wait, owner }) => [wait, owner].map((variable) => assignedName({ variable })));

export function assignedName(assignable: Assignable): string {
  return "variable" in assignable ? `var ${assignable.variable.id}` : propertyName(assignable.property);
}

/** The facts that some step, timer or verb sets. */
export const assignedNamesIn = remembered((world: World): ReadonlySet<string> => {
  const { rules, entities, prompts } = world;
  const bySteps = [...stepsUnder(rules)].flatMap((step) => (step.step === "set" ? assignedName(step.assignable) : []));
  const byVerbs = keysSetByVerbs.map((name) => propertyName({ name }));
  return new Set([
    ...bySteps,
    ...deferredNamesIn(world),
    ...prompts.map(assignedName),
    ...byVerbs,
    ...entities.flatMap(({ timer }) => (timer ? propertyName(timer.property) : [])),
  ]);
});

/** The name of the fact, or of the part of the action, that this very node reads. */
export function nameReadBy(tree: Tree): string | undefined {
  switch (tree.node) {
    case "variable":
      return `var ${tree.variable.id}`;
    case "property":
      return propertyName(tree.property);
    case "happened":
    case "times":
      return `event ${tree.event.id}`;
    case "attribute":
      return tree.attribute;
    case "name":
      return tree.name;
    case "call": {
      if (tree.name === "distance") return "room";
      const room = tree.name === "visits" && tree.operands[0] ? constantOf(tree.operands[0]) : undefined;
      return typeof room === "object" ? `visits ${room.id}` : tree.name;
    }
    case "local":
      return `local ${tree.name}`;
    // A text may list what something holds.
    case "apply":
      return "parts" in tree.callee.body ? "count" : undefined;
    case "literal":
    case "conditional":
    case "entry":
    case "cell":
    case "passable":
    case "among":
    case "not":
    case "negate":
    case "binary":
    case "is":
    case "total":
      return undefined;
  }
}
