// What several families of verbs ask of an action.

import { clausesAnswering } from "../engine/answers.js";
import { attempt } from "../engine/attempt.js";
import { nested } from "../engine/limits.js";
import type { Flow, Need, Play } from "../engine/play.js";
import { isInHand } from "../engine/space/reach.js";
import { hasLight } from "../engine/space/sight.js";
import { refuse } from "../engine/text/output.js";
import { type Action, actionOf, noAction } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { isPerson } from "../model/traits.js";
import { hasSeen } from "../state/knowledge.js";
import { isDead, isEnabled, isPart, isPortable, isTucked } from "../state/properties.js";
import { actorOf, holderOf } from "../state/whereabouts.js";
import { roomMessages } from "./describe/room.js";
import { thingMessages } from "./describe/thing.js";
import { engineMessages } from "./engine-messages.js";

export function actionFor(play: Play, verbId: string, parts?: Parameters<typeof actionOf>[1]): Action {
  return actionOf(play.world.verbs.get(verbId) ?? noAction.verb, parts);
}

/** Does another action within this turn, so that the rules which guard it still hold. */
export function doInstead(play: Play, action: Action): Flow {
  return nested(play, () => attempt(play, action));
}

export function hasClauseFor(play: Play, action: Action): boolean {
  return clausesAnswering(play, action).length > 0;
}

export function isOtherPerson({ state }: Play, entity: Entity): boolean {
  return isPerson(entity) && entity !== actorOf(state);
}

export function isLivingPerson(play: Play, entity: Entity): boolean {
  return isOtherPerson(play, entity) && !isDead(play.state, entity);
}

/** Whoever, other than the actor, has this thing about them. */
export function ownerOf(play: Play, thing: Entity): Entity | undefined {
  for (let inner = thing; inner !== nowhere; inner = holderOf(play.state, inner)) {
    const holder = holderOf(play.state, inner);
    if (isPerson(holder) && !isTucked(play.state, inner)) return isOtherPerson(play, holder) ? holder : undefined;
  }
  return undefined;
}

export function refuseIfPart(play: Play, thing: Entity): "refuse" | undefined {
  const { state } = play;
  return isPart(state, thing)
    ? refuse(play, thingMessages.is_part, { thing, holder: holderOf(state, thing) })
    : undefined;
}

export function needToHold({ state }: Play, thing: Entity): Need | undefined {
  return isPortable(state, thing) && !isInHand(state, thing) ? { need: "held", thing } : undefined;
}

export function refuseIfDisabled(play: Play, thing: Entity): "refuse" | undefined {
  return isEnabled(play.state, thing) ? undefined : refuse(play, roomMessages.is_disabled, { thing });
}

export function refuseIfDead(play: Play, person: Entity): "refuse" | undefined {
  return isDead(play.state, person) ? refuse(play, thingMessages.is_dead, { thing: person }) : undefined;
}

/** A door that the player can only have run into in the dark, and so cannot name. */
export function isUnseenDoor(play: Play, thing: Entity): boolean {
  return thing.base === "door" && !hasSeen(play.state, thing) && !hasLight(play);
}

/** Says why the item cannot be handed over or put down, if it cannot. */
export function refuseToPartWith(play: Play, item: Entity): "refuse" | undefined {
  const { state } = play;
  if (isPortable(state, item) || holderOf(state, item) === actorOf(state)) return refuseIfPart(play, item);
  if (item === actorOf(state)) return refuse(play, engineMessages.self_as_item);
  return refuseIfPart(play, item) ?? refuse(play, engineMessages.not_holding, { thing: item });
}
