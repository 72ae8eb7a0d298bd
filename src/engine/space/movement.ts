// Moving things and the player, with no checks but those that keep the world whole.

import { type Entity, nowhere } from "../../model/entity.js";
import { Fault } from "../../model/fault.js";
import { isPerson, isRoom } from "../../model/traits.js";
import { countVisit, setPreviousRoom } from "../../state/knowledge.js";
import { closeAllMenus, hasEnded } from "../../state/progress.js";
import { isConcealed, isPart, isTucked, isVehicle, placeOf, setPlace } from "../../state/properties.js";
import {
  actorOf,
  contentsOf,
  hereOf,
  holderOf,
  isWithin,
  placedAt,
  playerOf,
  setHolder,
  spotOf,
} from "../../state/whereabouts.js";
import { asPlayer } from "../actors.js";
import { settle } from "../mechanisms/settle.js";
import type { Play } from "../play.js";
import { runRule } from "../steps.js";
import { noteWhatIsSeen } from "./sight.js";

/** What is under or behind a thing stays where it is, unless the thing is only now coming into play. */
function leaveBehind(play: Play, thing: Entity, destination: Entity): void {
  const { state } = play;
  const holder = holderOf(state, thing);
  if (holder === nowhere || (holder === destination && !placeOf(state, thing))) return;
  for (const inner of placedAt(state, thing)) if (isTucked(state, inner)) moveBeside(play, inner, thing);
}

/** The caller settles the wires afterwards. */
export function move(play: Play, thing: Entity, holder: Entity, spot = ""): void {
  const { state } = play;
  if (thing === nowhere || isRoom(thing)) throw new Fault("no_place");
  if (thing === holder || isWithin(state, holder, thing)) throw new Fault("containment");
  const from = hereOf(state);
  if (thing.places.length > 0) leaveBehind(play, thing, holder);
  setHolder(state, thing, holder, spot);
  const here = hereOf(state);
  if (here === from) return;
  if (here === nowhere) throw new Fault("no_place");
  setPreviousRoom(state, playerOf(state), from);
  closeAllMenus(state);
  countVisit(state, here);
}

/** Puts a thing down beside another, at its spot. */
export function moveBeside(play: Play, thing: Entity, neighbour: Entity): void {
  const { state } = play;
  const holder = holderOf(state, neighbour);
  const place = isTucked(state, neighbour) ? placeOf(state, neighbour) : "";
  // Whoever climbs out of a box under a bed is beside the bed.
  if (place && isPerson(thing)) moveBeside(play, thing, holder);
  else {
    move(play, thing, holder, spotOf(state, neighbour));
    if (place) setPlace(state, thing, place, isConcealed(state, neighbour));
  }
}

/** Leaves all that a thing holds beside it, but for its parts. */
export function spill(play: Play, holder: Entity): void {
  for (const thing of [...contentsOf(play.state, holder)])
    if (!isPart(play.state, thing)) moveBeside(play, thing, holder);
}

export function stepOut(play: Play): void {
  const actor = actorOf(play.state);
  moveBeside(play, actor, holderOf(play.state, actor));
}

export function showArrival(play: Play, room: Entity): void {
  if (!play.silent) play.library.describeRoom(play);
  if (!room.arrive) return;
  noteWhatIsSeen(play);
  runRule(play, room.arrive, room);
}

/** Takes the player, or the vehicle that they ride, to a room. */
export function goTo(play: Play, room: Entity, traveller = playerOf(play.state)): void {
  const { state } = play;
  if (!isRoom(room)) throw new Fault("no_place");
  if (hereOf(state) === room) countVisit(state, room);
  play.arrivals += 1;
  move(play, traveller, room);
  const { arrivals } = play;
  settle(play);
  // A wire may have ended the game, or sent the player somewhere else already.
  if (!hasEnded(state) && play.arrivals === arrivals) asPlayer(play, () => showArrival(play, room));
  if (hereOf(state) !== room) play.detours += 1;
}

/** The outermost vehicle that someone rides, or else that person. */
export function travellerOf({ state }: Play, person = actorOf(state)): Entity {
  let traveller = person;
  for (let holder = holderOf(state, traveller); holder !== nowhere; holder = holderOf(state, holder)) {
    if (isVehicle(state, holder)) traveller = holder;
  }
  return traveller;
}
