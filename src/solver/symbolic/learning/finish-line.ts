// A rule that checks for the win after every turn would make every move hang on all that it reads. It is kept apart.
import type { Rule, Step } from "../../../model/rule.js";
import { nodesOf, partsOf, stepsUnder, treesInStep } from "../../../model/traversal.js";
import { acts } from "../../survey/effects.js";
import { canFault } from "../../survey/risks.js";
import type { Survey } from "../../survey/survey.js";
import { nameReadBy } from "../../survey/syntax.js";

const harmless: ReadonlySet<Step["step"]> = new Set(["say", "cases", "run", "win"]);

/** The world's `eachTurn`, if all that it does is win, by the state alone, and nothing happens later in the turn. */
export function finishLineOf({ world, effects, watched, uses }: Survey): Rule | undefined {
  const rule = world.eachTurn;
  if (!rule || watched.size > 0 || uses.has("turns")) return undefined;
  if ([...stepsUnder(world.rules)].some((step) => step.step === "elapse" || partsOf(step).deferred)) return undefined;
  if (world.entities.some(({ base, eachTurn }) => base === "timer" || acts(eachTurn, effects))) return undefined;
  const steps = [...stepsUnder([rule])];
  const trees = steps.flatMap(treesInStep);
  const isSteady = trees.every(
    (tree) => !canFault(tree, effects.wild) && nodesOf(tree).every((node) => nameReadBy(node) !== "roll"),
  );
  return isSteady && steps.every(({ step }) => harmless.has(step)) && acts(rule, effects) ? rule : undefined;
}
