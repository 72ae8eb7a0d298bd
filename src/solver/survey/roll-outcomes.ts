// Which totals of a roll need trying. `roll(100) <= 10` has two kinds of outcome, and a roll that only picks a text has one.

import type { Tree } from "../../model/expression.js";
import { branchesOf, stepsUnder, treesInStep } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { Effect, effectOfStep, type RuleEffects } from "./effects.js";
import { constantOf, isComparison } from "./syntax.js";

interface Roll {
  /** Undefined if the dice are not constants. */
  readonly dice: { readonly least: number; readonly outcomes: number } | undefined;
  /** The totals at which its result may change. Undefined if each total is its own case. */
  readonly turningPoints: readonly number[] | undefined;
}

function rollsIn(tree: Tree, matters: boolean, against?: Tree): Roll[] {
  if (isComparison(tree))
    return [...rollsIn(tree.left, matters, tree.right), ...rollsIn(tree.right, matters, tree.left)];
  const inner = branchesOf(tree).flatMap((branch) => rollsIn(branch, matters));
  if (tree.node !== "call" || tree.name !== "roll") return inner;
  const [sides, count] = [...tree.operands.map(constantOf).reverse(), 1];
  const dice =
    typeof sides === "number" && typeof count === "number"
      ? { least: count, outcomes: count * (sides - 1) + 1 }
      : undefined;
  const constant = against && constantOf(against);
  const turningPoints = !matters ? [] : typeof constant === "number" ? [constant, constant + 1] : undefined;
  return [...inner, { dice, turningPoints }];
}

/** The engine tells only how many totals a roll has, so rolls with as many share one list. */
export function rollOutcomesWorthTrying(world: World, effects: RuleEffects): Map<number, number[]> {
  const rolls = [
    ...[...stepsUnder(world.rules)].flatMap((step) =>
      treesInStep(step).flatMap((tree) => rollsIn(tree, effectOfStep(step, effects) !== Effect.rolls)),
    ),
    ...world.entities.flatMap(({ damageFormula }) => (damageFormula ? rollsIn(damageFormula.tree, true) : [])),
  ];
  const rollOutcomes = new Map<number, number[]>();
  for (const { dice, turningPoints = [] } of rolls) {
    if (!dice) return new Map();
    const added = turningPoints
      .map((total) => total - dice.least)
      .filter((outcome) => outcome > 0 && outcome < dice.outcomes);
    rollOutcomes.set(dice.outcomes, [...new Set([...(rollOutcomes.get(dice.outcomes) ?? [0]), ...added])]);
  }
  for (const { dice, turningPoints } of rolls) if (dice && !turningPoints) rollOutcomes.delete(dice.outcomes);
  return rollOutcomes;
}
