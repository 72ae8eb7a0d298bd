// A world in which some condition is the win.
import { compileQuery } from "../compile/rules/query.js";
import type { Play } from "../engine/play.js";
import { draftEntity, nowhere } from "../model/entity.js";
import { type Expression, keyAsProperty } from "../model/expression.js";
import type { Rule } from "../model/rule.js";
import { InputError } from "../model/source/diagnostic.js";
import { stepsUnder } from "../model/traversal.js";
import type { World } from "../model/world.js";
import { isActive } from "../state/properties.js";

/**
 * The condition becomes a wire that wins, so every method sees it as it would the author's own rule. The world's own
 * wins only end the game. It takes over the world's rules, so the world must not be used again.
 */
export function withGoal(world: World, source: string): World {
  const goal = compileQuery(world, source);
  if (goal.type !== "boolean")
    throw new InputError(`The goal must be true or false, as "score >= 10" is. "${source}" is not.`);
  for (const step of stepsUnder(world.rules, "menus")) if (step.step === "win") Object.assign(step, { step: "lose" });
  const { place } = goal;
  const rule: Rule = { label: "the goal", place, steps: [{ step: "win", text: undefined, place }] };
  const wire = draftEntity(world.entities.length, "the goal", "thing", nowhere.kind, place);
  wire.activeWhen = goal as Expression<boolean>;
  wire.changed = [{ property: keyAsProperty("active"), rule }];
  return { ...world, entities: [...world.entities, wire], rules: [...world.rules, rule] };
}

/** Of a world that has a goal. If it holds from the start, no move can bring it about. */
export function isGoalMet({ world, state }: Play): boolean {
  return isActive(state, world.entities.at(-1) ?? nowhere);
}
