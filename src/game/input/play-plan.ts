// Plays an understood command, and leaves its nouns for pronouns to stand for.

import { behaviourOf } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { tell } from "../../engine/text/output.js";
import type { TurnOutcome } from "../../engine/turn.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isRoom } from "../../model/traits.js";
import { pronounsFor } from "../../parser/nouns/pronouns.js";
import { playersActions } from "../../parser/orders.js";
import type { Plan } from "../../parser/types.js";
import { setPluralReferents, setReferent } from "../../state/knowledge.js";
import { playerOf } from "../../state/whereabouts.js";
import type { Session } from "../session.js";
import { perform, performEach } from "./implicit-chain.js";
import { travel } from "./travel.js";

export function refer({ state, world }: Play, thing: Entity, isAddressed: boolean): void {
  if (thing === nowhere || thing === playerOf(state) || thing.base === "topic" || isRoom(thing)) return;
  for (const pronoun of pronounsFor(world.locale, thing, isAddressed)) {
    if (pronoun === "them") setPluralReferents(state, [thing]);
    else setReferent(state, pronoun, thing);
  }
}

/** "It" is the lamp after `put lamp in box`, and the box after `unlock box with key`: the one that is named first. */
function notePronouns(play: Play, { reading, actions }: Plan, listed: readonly Entity[]): void {
  const action = actions.at(-1);
  if (!action) return;
  const { target, item } = action;
  const first = reading.form.whole.find((part) => "slot" in part);
  const isItemFirst = first?.slot === "item";
  const isAddressed = target.base === "person" && behaviourOf(play, action.verb)?.forPeople === true;
  if (reading.order) refer(play, reading.order.person, true);
  for (const thing of isItemFirst ? [target, item] : [item, target]) refer(play, thing, isAddressed);
  if (listed.length > 0) setPluralReferents(play.state, listed);
}

function listedThings({ actions }: Plan): Entity[] {
  const [one, other] = actions;
  if (!one || !other) return [];
  const slot = one.target !== other.target ? "target" : one.item !== other.item ? "item" : "tool";
  return actions.map((action) => action[slot]);
}

export function playPlan(session: Session, plan: Plan): TurnOutcome {
  const { play } = session;
  const planned = playersActions(play, plan);
  const [action] = planned;
  if (!action) return "refused";
  if (plan.sought) refer(play, plan.sought, false);
  if (isRoom(action.target)) return travel(session, action);
  for (const thing of plan.chosen) tell(play, messages.thing_chosen, { thing }, "note");
  if (plan.instrument) tell(play, messages.instrument_chosen, { thing: plan.instrument }, "note");
  const { actions } = play;
  const listed = listedThings(plan);
  const outcome = listed.length > 0 ? performEach(session, planned, listed) : perform(session, action);
  if (play.actions !== actions) notePronouns(play, plan, listed);
  return outcome;
}
