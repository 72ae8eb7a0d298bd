import { type Rule, type Step, stepsInside } from "../model/rule.js";

function innerStepsOf(step: Step): readonly Step[] {
  if (step.step === "menu") return step.menu?.choices.flatMap(({ rule }) => rule.steps) ?? [];
  return step.step === "run" ? step.script.steps : stepsInside(step);
}

/** Every step that a rule may come to, through scripts and menus too. */
export function stepsWithin(rule: Rule): Step[] {
  const steps = new Set(rule.steps);
  for (const step of steps) for (const inner of innerStepsOf(step)) steps.add(inner);
  return [...steps];
}
