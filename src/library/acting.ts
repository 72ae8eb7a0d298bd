// What several families of verbs ask of an action.

import { clausesAnswering } from "../engine/answers.js";
import { attempt } from "../engine/attempt.js";
import { nested } from "../engine/limits.js";
import { refuse } from "../engine/output.js";
import type { Flow, Need, Play } from "../engine/play.js";
import { isInHand } from "../engine/reach.js";
import { hasLight } from "../engine/sight.js";
import { type Action, actionOf, noAction } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { isPerson } from "../model/traits.js";
import { hasSeen } from "../state/knowledge.js";
import { isDead, isEnabled, isPortable } from "../state/properties.js";
import { actorOf, holderOf } from "../state/whereabouts.js";
import { roomMessages } from "./describe/room.js";
import { thingMessages } from "./describe/thing.js";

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
  for (let holder = holderOf(play.state, thing); holder !== nowhere; holder = holderOf(play.state, holder)) {
    if (isPerson(holder)) return isOtherPerson(play, holder) ? holder : undefined;
  }
  return undefined;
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
