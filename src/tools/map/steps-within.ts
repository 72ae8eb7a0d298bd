import type { Rule, Step } from "../../model/rule.js";

function innerStepsOf(step: Step): readonly Step[] {
  if (step.step === "cases") return step.cases.flatMap((branch) => branch.steps);
  if (step.step === "each" || step.step === "pick") return step.steps;
  if (step.step === "menu") return step.menu?.choices.flatMap(({ rule }) => rule.steps) ?? [];
  return step.step === "run" ? step.script.steps : [];
}

/** Every step that a rule may come to, through scripts and menus too. */
export function stepsWithin(rule: Rule): Step[] {
  const steps = new Set(rule.steps);
  for (const step of steps) for (const inner of innerStepsOf(step)) steps.add(inner);
  return [...steps];
}
