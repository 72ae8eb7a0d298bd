// What the actor can lay a hand on, and the walk over to it.
import type { Action } from "../../model/action.js";
import { type Entity, nowhere, type RoomView, type Spot } from "../../model/entity.js";
import { isRoom } from "../../model/traits.js";
import { hasEnded } from "../../state/progress.js";
import { isHidden, isPart, isPortable, isShut, placeOf } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { actorOf, actorsRoomOf, branchOf, holderOf, isWithin, setSpot, spotOf } from "../../state/whereabouts.js";
import { settle } from "../mechanisms/settle.js";
import { type Flow, frameFor, type Play } from "../play.js";
import { refuse, refuseWith, tell } from "../text/output.js";
import { stepOut } from "./movement.js";

/** A part can be reached from inside its holder as well as from outside. */
function isInside(state: State, thing: Entity, holder: Entity): boolean {
  const branch = branchOf(state, thing, holder);
  return branch !== nowhere && (!placeOf(state, branch) || (branch === thing && isPart(state, thing)));
}

/** The outermost shut thing that holds `inner` but not `outsider`. */
function shutAround(state: State, inner: Entity, outsider: Entity): Entity | undefined {
  let found: Entity | undefined;
  let held = inner;
  for (let holder = holderOf(state, held); holder !== nowhere; holder = holderOf(state, held)) {
    if (holder === outsider || isRoom(holder)) break;
    if (isShut(state, holder) && !placeOf(state, held) && !isInside(state, outsider, holder)) found = holder;
    held = holder;
  }
  return found;
}

/** A shut thing between the actor and this one. */
export function barrierTo(state: State, thing: Entity): Entity | undefined {
  const actor = actorOf(state);
  return shutAround(state, actor, thing) ?? shutAround(state, thing, actor);
}

/** Held, or inside something open that is. */
export function isInHand(state: State, thing: Entity): boolean {
  const actor = actorOf(state);
  return isWithin(state, thing, actor) && !shutAround(state, thing, actor);
}

export function keyInHand(state: State, { key }: Entity): Entity | undefined {
  return key && isInHand(state, key) && !isHidden(state, key) ? key : undefined;
}

const isMissing = (state: State, thing: Entity): boolean => isPortable(state, thing) && !isInHand(state, thing);

/** The item or tool that the action calls for, but the actor has not got in hand. */
export function missingFromHand(state: State, { verb, item, tool }: Action): Entity | undefined {
  if (!verb.mentionsItem && isMissing(state, item)) return item;
  return isMissing(state, tool) ? tool : undefined;
}

/** The spot that the actor must walk over to, if the thing is at another one. */
export function spotToReach(state: State, thing: Entity): Spot | undefined {
  const { spots } = actorsRoomOf(state);
  if (spots.size === 0) return undefined;
  const spot = spotOf(state, thing);
  return spot === spotOf(state, actorOf(state)) ? undefined : spots.get(spot);
}

export function isBarred(play: Play, spot: Spot): boolean {
  return spot.condition?.evaluate(frameFor(play, actorsRoomOf(play.state))) === false;
}

/** Nobody needs telling to step off a plate, so it takes no turn of its own. */
export function stepOffPlate(play: Play): Flow {
  const { state } = play;
  const holder = holderOf(state, actorOf(state));
  if (holder.base !== "plate") return "next";
  tell(play, play.library.messages.step_off, { holder });
  stepOut(play);
  settle(play);
  return hasEnded(state) ? "stop" : "next";
}

function walkTo(play: Play, spot: Spot): Flow {
  const { state } = play;
  const { messages } = play.library;
  const room = actorsRoomOf(state);
  if (stepOffPlate(play) === "stop" || actorsRoomOf(state) !== room) return "stop";
  if (isBarred(play, spot)) return refuseWith(play, spot.refuse, room, messages.spot_barred, { name: spot.name });
  const actor = actorOf(state);
  const holder = holderOf(state, actor);
  if (holder !== room) return refuse(play, messages.get_out_first, { holder });
  tell(play, messages.walk_over, { name: spot.name }, "note");
  setSpot(state, actor, spot.id);
  settle(play);
  return hasEnded(state) || actorsRoomOf(state) !== room ? "stop" : "next";
}

/** Whether it is in the actor's room. A door is in both of its rooms, wherever the player may be. */
export function isAtHand(state: State, thing: Entity): boolean {
  const room = actorsRoomOf(state);
  return thing === room || isWithin(state, thing, room);
}

/** The view from the actor's room that this thing is in, if it is no nearer than that. */
export function viewHolding(state: State, thing: Entity): RoomView | undefined {
  const { view } = actorsRoomOf(state);
  if (view.length === 0 || thing === nowhere || isAtHand(state, thing)) return undefined;
  return view.find(({ room }) => isWithin(state, thing, room));
}

/** Brings the actor within touch of a thing, or says why not. */
export function reach(play: Play, thing: Entity): Flow {
  const { state } = play;
  const { messages } = play.library;
  if (!isAtHand(state, thing)) return refuse(play, messages.out_of_reach, { thing });
  const barrier = barrierTo(state, thing);
  if (barrier) return refuse(play, messages.shut_in_the_way, { holder: barrier });
  const spot = spotToReach(state, thing);
  return spot ? walkTo(play, spot) : "next";
}
