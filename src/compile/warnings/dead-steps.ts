// Steps that stand after one which always ends their list.

import type { Rule, Step } from "../../model/rule.js";
import { partsOf, stepsUnder } from "../../model/traversal.js";
import type { Compiled } from "../compile-world.js";

/** Whether each script that has been looked into always ends its caller's list. */
type Verdicts = Map<Rule, boolean>;

/** Past this, a step is taken to go on, so that no chain of scripts can exhaust the stack. */
const deepest = 200;

function alwaysEnds(step: Step, verdicts: Verdicts, depth = 0): boolean {
  if (depth > deepest) return false;
  const hasEnding = (steps: readonly Step[]) => steps.some((inner) => alwaysEnds(inner, verdicts, depth + 1));
  if (step.step === "cases") {
    return step.cases.some(({ condition }) => !condition) && step.cases.every(({ steps }) => hasEnding(steps));
  }
  const { script, ends = false } = partsOf(step);
  if (!script) return ends;
  if (!verdicts.has(script)) {
    // The script may run itself.
    verdicts.set(script, false);
    verdicts.set(script, hasEnding(script.steps));
  }
  return verdicts.get(script) === true;
}

function adviceAfter(step: Step): string {
  if (step.step === "cases") return "Every branch above it ends in `win`, `lose`, `refuse` or `stop`. Move it up.";
  if (step.step === "run") return "The script above it always ends in `win`, `lose`, `refuse` or `stop`. Move it up.";
  if (step.step === "prompt") return "`prompt` ends its list. Put what follows the answer under its `do`.";
  const effect = step.step === "win" || step.step === "lose" ? "the game at once" : "its list of steps";
  return `\`${step.step}\` ends ${effect}. Put it last, or under an \`if\`.`;
}

export function warnOfDeadSteps({ world, build }: Compiled): void {
  const verdicts: Verdicts = new Map();
  function check(steps: readonly Step[]): void {
    for (const [index, step] of steps.entries()) {
      for (const body of partsOf(step).bodies ?? []) check(body);
      const next = steps[index + 1];
      if (!next || !alwaysEnds(step, verdicts)) continue;
      const subject = index + 2 < steps.length ? "this step and those after it" : "this step";
      build.report.warn(next.place, "dead-step", `${subject} can never run`, adviceAfter(step));
      return;
    }
  }
  for (const rule of world.rules) check(rule.steps);

  const atEndOfTurn = [
    world.eachTurn,
    ...world.entities.flatMap(({ eachTurn, strikes }) => [eachTurn, strikes]),
    ...world.countdowns.map(({ rule }) => rule),
  ];
  for (const { step, place } of stepsUnder(
    [...new Set(atEndOfTurn)].filter((rule) => rule !== undefined),
    "nothing",
  )) {
    const help = "Put it in a clause, a choice, `before` or `after`.";
    if (step === "elapse") build.report.warn(place, "idle-step", "`elapse` does nothing once the turn is ending", help);
  }
}
