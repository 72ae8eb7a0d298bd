// A chatty line may say one thing twice, and is answered once.

import { answersTo, effectiveAction } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { stepsUnder } from "../../model/traversal.js";
import type { Reading } from "../../parser/types.js";
import type { Intent } from "./next-command.js";

const tellingVerbs = new Set(["look", "examine", "talk", "ask", "tell", "shout", "greet", "sorry", "thank"]);

/** Whether it does nothing but tell. */
export function isTelling(intent: Intent): boolean {
  const verb = intent.sort === "plan" ? intent.actions[0]?.verb : undefined;
  return ["reply", "choice"].includes(intent.sort) || tellingVerbs.has((verb?.core ?? verb)?.id ?? "");
}

/** `what is that hat? look at it` prints nothing the second time. */
export function dropRepeat({ passages }: Play, printed: number): void {
  const told = new Set(passages.slice(0, printed).map(({ text }) => text));
  if (passages.slice(printed).every(({ text, style }) => style === "note" || told.has(text))) passages.length = printed;
}

/** `shut the sluice, so turn the wheel`: another verb for the same thing, which would undo it if it were done too. */
export function isRestatement(intent: Intent, last: Reading | undefined): boolean {
  const [action] = intent.sort === "plan" ? intent.actions : [];
  return !!action && action.verb !== last?.form.verb && !!last?.target?.mentions[0]?.options.includes(action.target);
}

/** The scripts that a command may run. Two that share one are two ways to do one thing: `strike a match and light it`. */
export function scriptsOf(play: Play, intent: Intent): unknown[] {
  const actions = intent.sort === "plan" ? intent.actions.map((action) => effectiveAction(play, action)) : [];
  const answers = actions.flatMap((action) => answersTo(play, action).slice(0, 1));
  const rules = answers.flatMap((answer) => ("clause" in answer ? answer.clause.rule : []));
  if (intent.sort === "choice") rules.push(intent.choice.choice.rule);
  return [...stepsUnder(rules)].flatMap((step) => (step.step === "run" ? step.script : []));
}
