// Telling someone to do something.

import { actingAs } from "../../../engine/actors.js";
import { effectiveAction } from "../../../engine/answers.js";
import { type Behaviour, frameFor, type Play } from "../../../engine/play.js";
import { runRule } from "../../../engine/steps.js";
import { refuse } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import { isPerson } from "../../../model/traits.js";
import { isDead } from "../../../state/properties.js";
import { isLivingPerson, refuseIfDead } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";

/** The ordered action as rules will see it, if the person will do it. */
function obedienceTo(play: Play, { target: person, ordered }: Action): Action | undefined {
  const { obeys } = person;
  if (!ordered || !obeys || !isLivingPerson(play, person)) return undefined;
  return actingAs(play, person, () => {
    const action = effectiveAction(play, ordered);
    return obeys.condition.evaluate({ ...frameFor(play, person), action }) ? action : undefined;
  });
}

const order: Behaviour = {
  handles: (play, action) =>
    isPerson(action.target) &&
    (!action.verb.fallback || isDead(play.state, action.target) || !!obedienceTo(play, action)),
  suits: (play, { target }) => isLivingPerson(play, target),
  perform(play, action) {
    const { target: person } = action;
    const ordered = obedienceTo(play, action);
    if (!ordered) return refuseIfDead(play, person) ?? refuse(play, play.library.defaultReplyTo(play, action));
    if (person.obeys) runRule(play, person.obeys.rule, person);
    play.obeyed = { person, action: ordered };
    return actingAs(play, person, () => play.library.act(play, ordered));
  },
};

export const orders: VerbFamily = {
  verbs: [
    {
      id: "order",
      patterns: ["tell|order|ask|command A to T"],
      far: true,
      forPeople: true,
      reply: "${The target: takes} no orders.",
      alone: "There ${:is} nobody ${:here|there} to take orders.",
      toPerson: "${The target: declines}.",
      behaviour: order,
      // The solver gives orders by way of the actions that they name, never with nothing to do.
      effects: [{ target: { is: ({ obeys }) => obeys !== undefined }, changes: ["anything"], when: () => false }],
    },
  ],
};
