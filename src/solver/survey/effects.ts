// What a rule can do that bears on an ending, given the facts that are known to.

import type { Tree } from "../../model/expression.js";
import type { Rule, Step } from "../../model/rule.js";
import { nodesOf, stepsInside, treesInStep } from "../../model/traversal.js";
import { canFault } from "./risks.js";
import { assignedName, nameReadBy } from "./syntax.js";
import type { Uses } from "./uses.js";

/** Flags. A rule `steers` if it can refuse or stop, `passes` if it has `run: default`, and `rolls` the dice on. */
export const Effect = { none: 0, steers: 1, passes: 2, changes: 4, rolls: 8 } as const;

export interface RuleEffects {
  readonly uses: Uses;
  readonly wild: ReadonlySet<string>;
  readonly byRule: Map<Rule, number>;
}

function effectOfTree(tree: Tree, { wild }: RuleEffects): number {
  const rolls = nodesOf(tree).some((node) => nameReadBy(node) === "roll");
  return (canFault(tree, wild) ? Effect.changes : Effect.none) | (rolls ? Effect.rolls : Effect.none);
}

/** The engine reads the built-in keys, and setting a prop on a thing that lacks it is a fault. */
function isSettingHeeded({ assignable }: Step & { step: "set" }, { uses }: RuleEffects): boolean {
  if (uses.has(assignedName(assignable))) return true;
  return "property" in assignable && (!!assignable.property.key || assignable.subject.tree.node !== "literal");
}

function ownEffectOf(step: Step, effects: RuleEffects): number {
  switch (step.step) {
    case "say":
    case "cases":
    case "each":
      return Effect.none;
    case "refuse":
    case "stop":
      return Effect.steers;
    case "prompt":
      return Effect.steers | Effect.changes;
    case "default":
      return Effect.passes;
    case "run":
      return effectOfRule(step.script, effects);
    case "set":
      return isSettingHeeded(step, effects) ? Effect.changes : Effect.none;
    case "let":
      return effects.uses.has(`local ${step.local}`) ? Effect.changes : Effect.none;
    case "mark":
    case "unmark":
      return effects.uses.has(`event ${step.event.id}`) ? Effect.changes : Effect.none;
    case "win":
    case "lose":
    case "move":
    case "go":
    case "menu":
    case "later":
    case "cancel":
    case "elapse":
    case "pick":
    case "try":
    case "walk":
      return Effect.changes;
  }
}

export function effectOfStep(step: Step, effects: RuleEffects): number {
  const own = treesInStep(step).reduce<number>((all, tree) => all | effectOfTree(tree, effects), Effect.none);
  return stepsInside(step).reduce((all, inner) => all | effectOfStep(inner, effects), own | ownEffectOf(step, effects));
}

export function effectOfRule(rule: Rule | undefined, effects: RuleEffects): number {
  if (!rule) return Effect.none;
  let effect = effects.byRule.get(rule);
  if (effect === undefined) {
    // A script that comes back to itself may nest too deep, and is credited with everything.
    effects.byRule.set(rule, Effect.steers | Effect.passes | Effect.changes);
    effect = rule.steps.reduce<number>((all, step) => all | effectOfStep(step, effects), Effect.none);
    effects.byRule.set(rule, effect);
  }
  return effect;
}

/** Whether it can do more than print and refuse. */
export function acts(rule: Rule | undefined, effects: RuleEffects): boolean {
  return effectOfRule(rule, effects) > Effect.steers;
}
