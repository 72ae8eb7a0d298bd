// The action that a world has prepared for two things, for a player who has only brought them together.

import { clausesAnswering } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { parsePattern, slotsOf } from "../../expressions/patterns.js";
import type { Action, Verb } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import type { Clause, Rule, Step } from "../../model/rule.js";
import { isOnlyRefusal } from "../../model/rule.js";
import { stepsUnder } from "../../model/traversal.js";
import { actionFor } from "../acting.js";

/** A stand-in must reach nothing that the verb's own words cannot, and to speak of a thing is not to use it. */
export const takesBothNouns = remembered((verb: Verb): boolean => {
  const forms = verb.patterns.map((pattern) => slotsOf(parsePattern(pattern)).sort().join(" "));
  return !verb.mentionsItem && (forms.includes("item target") || (verb.near && forms.includes("target")));
});

function namesNoun({ matcher }: Clause, { target, item }: Action): boolean {
  return matcher.match === "thing" || (matcher.match === "kind" && [target.copyOf, item.copyOf].includes(matcher.kind));
}

/** Undefined unless exactly one clause that passes the test names the pair. Of its verbs, the first is taken. */
export function intendedUse(
  play: Play,
  action: Action,
  test: (rule: Rule) => boolean = () => true,
): Action | undefined {
  const { target, item, tool } = action;
  if (target === nowhere || item === nowhere || tool !== nowhere) return undefined;
  const uses = new Map<Rule, Action>();
  for (const id of new Set([...item.asItem.keys(), ...target.clauses.keys()])) {
    const use = actionFor(play, id, { target, item });
    const clauses = clausesAnswering(play, use).flatMap((answer) => ("clause" in answer ? answer.clause : []));
    const rule = clauses.find((clause) => namesNoun(clause, use))?.rule;
    if (rule && !uses.has(rule) && !isOnlyRefusal(rule) && takesBothNouns(use.verb) && test(rule)) uses.set(rule, use);
  }
  const [only, another] = uses.values();
  return another ? undefined : only;
}

function releasesTarget(step: Step, { target }: Action): boolean {
  if (step.step !== "set" || !("subject" in step.assignable)) return false;
  const { subject, property } = step.assignable;
  const { tree } = subject;
  const isTarget = tree.node === "literal" ? tree.value === target : tree.node === "name" && tree.name !== "item";
  const value = step.value.tree.node === "literal" ? step.value.tree.value : undefined;
  return isTarget && ((property.key === "locked" && value === false) || (property.key === "open" && value === true));
}

/** Whether some step of the rule, or of a script that it runs, unlocks or opens the action's target. */
export function mayUnlock(rule: Rule, action: Action): boolean {
  return [...stepsUnder([rule])].some((step) => releasesTarget(step, action));
}
