// Who answers an action, in order.

import type { Action, Verb } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import type { Clause } from "../model/rule.js";
import { actorsRoomOf } from "../state/whereabouts.js";
import { itemClauses, targetClauses } from "./clauses.js";
import type { Behaviour, Play } from "./play.js";
import { viewHolding } from "./space/reach.js";

export type ActionAnswer = { readonly near: boolean } & (
  | { readonly clause: Clause; readonly owner: Entity }
  | { readonly behaviour: Behaviour; readonly verb: Verb }
);

export function behaviourOf(play: Play, verb: Verb | undefined): Behaviour | undefined {
  return verb?.standard ? play.library.behaviours.get(verb.id) : undefined;
}

/** Whose clauses are asked. The room answers a verb that has no target. */
export function answererOf({ state }: Play, { target }: Action): Entity {
  return target === nowhere ? actorsRoomOf(state) : target;
}

const isOnlyInView = (play: Play, { verb, target }: Action): boolean =>
  viewHolding(play.state, target) !== undefined && !play.library.worksInView(verb);

/** The noun that is too far away for this answer, or for the default reply if there is none. */
export function distantNoun(play: Play, action: Action, answer: ActionAnswer | undefined): Entity | undefined {
  const { verb, target, item, tool } = action;
  if (actorsRoomOf(play.state).view.length === 0) return undefined;
  const isFarClause = answer && "clause" in answer && answer.clause.reach === "far";
  const isAllowed = isFarClause || (play.library.worksInView(verb) && !(answer ?? verb).near);
  return [isAllowed ? nowhere : target, verb.mentionsItem ? nowhere : item, tool].find((noun) =>
    viewHolding(play.state, noun),
  );
}

export function clausesAnswering(play: Play, action: Action): ActionAnswer[] {
  const { verb, item } = action;
  const owner = answererOf(play, action);
  const answers: ActionAnswer[] = [];
  if (owner.clauses.size + item.asItem.size === 0) return answers;
  // What is only in view is answered for by its `far` clauses alone.
  const isDistant = isOnlyInView(play, action);
  for (const clause of isDistant ? [] : itemClauses(action)) {
    if (play.library.heeds(play, action, clause, item)) answers.push({ near: verb.near, clause, owner: item });
  }
  for (const clause of targetClauses(owner, action)) {
    if ((isDistant && clause.reach !== "far") || !play.library.heeds(play, action, clause, owner)) continue;
    answers.push({ near: clause.reach === "verb" ? verb.near : clause.reach === "near", clause, owner });
  }
  return answers;
}

/** The verb's default reply comes after all of these. */
export function answersTo(play: Play, action: Action): ActionAnswer[] {
  const { verb } = action;
  const answers = clausesAnswering(play, action);
  const own = behaviourOf(play, verb);
  if (own) answers.push({ near: verb.near, behaviour: own, verb });
  const core = behaviourOf(play, verb.core);
  if (core && verb.core) answers.push({ near: verb.near, behaviour: core, verb: verb.core });
  return answers;
}

/** A behaviour may have nothing to say about these nouns. */
export function isWilling(play: Play, answer: ActionAnswer, action: Action): boolean {
  return "clause" in answer || (answer.behaviour.handles?.(play, action) ?? true);
}

/** Whether anything but the default reply would answer. */
export function hasAnswer(play: Play, action: Action): boolean {
  return answersTo(play, action).some((answer) => isWilling(play, answer, action));
}

/** The action as rules will see it: `take the coin from the box` is `take`. */
export function effectiveAction(play: Play, action: Action): Action {
  return behaviourOf(play, action.verb)?.becomes?.(play, action) ?? action;
}
