// Who holds what.

import { type Entity, nowhere } from "../model/entity.js";
import { isRoom } from "../model/traits.js";
import { entityAt } from "./indexes.js";
import { contentsField, field, gameSlot, slotOf, spread } from "./layout.js";
import { crowd } from "./loads.js";
import { isConcealed, isTucked, ownWeightOf, placeOf, setPlace } from "./properties.js";
import type { State } from "./state.js";
import { read, write } from "./store.js";
import { decodeString, encode } from "./values.js";

const nothing: readonly Entity[] = [];

export function playerOf(state: State): Entity {
  return entityAt(state, read(state, gameSlot.player));
}

export function actorOf(state: State): Entity {
  return state.actor ?? playerOf(state);
}

export function setPlayer(state: State, person: Entity): void {
  write(state, gameSlot.player, person.index);
}

/** A thing that stands in several rooms is held by the one that the player is in, else by the first. */
export function holderOf(state: State, thing: Entity): Entity {
  const code = read(state, slotOf(thing, field.holder));
  if (code !== spread) return entityAt(state, code);
  // The player may be on the very thing, so the search for their room must not come back here.
  let outermost = playerOf(state);
  let holder = read(state, slotOf(outermost, field.holder));
  while (holder > 0) {
    outermost = entityAt(state, holder);
    holder = read(state, slotOf(outermost, field.holder));
  }
  const room = holder === spread ? enteredFrom(state, outermost) : outermost;
  return thing.standsIn.includes(room) ? room : (thing.standsIn[0] ?? nowhere);
}

function enteredFrom(state: State, thing: Entity): Entity {
  const room = entityAt(state, read(state, slotOf(thing, field.cameFrom)));
  return room === nowhere ? (thing.standsIn[0] ?? nowhere) : room;
}

/** A room's room is itself. */
export function roomOf(state: State, entity: Entity): Entity {
  let outer = entity;
  while (outer !== nowhere && !isRoom(outer)) outer = holderOf(state, outer);
  return outer;
}

export function hereOf(state: State): Entity {
  return roomOf(state, playerOf(state));
}

export function actorsRoomOf(state: State): Entity {
  return roomOf(state, actorOf(state));
}

/** In file order. It is the live index, so copy it before moving things in a loop. */
export function contentsOf(state: State, holder: Entity): readonly Entity[] {
  if (state.listener) read(state, slotOf(holder, contentsField));
  state.tracer?.readContents(holder);
  return state.contents[holder.index] ?? nothing;
}

/** For a caller that asks only whether it is this holder, so that a tracer need not tell the others apart. */
function holderCodeBeside(state: State, thing: Entity, holder: Entity): number {
  return read(
    state,
    slotOf(thing, field.holder),
    state.tracer && ((code) => (code === spread ? code : code === holder.index)),
  );
}

function containerAt(state: State, code: number): Entity {
  return code === spread || isRoom(entityAt(state, code)) ? nowhere : entityAt(state, code);
}

/** The holder, unless that is a room. */
export function containerOf(state: State, thing: Entity): Entity {
  return containerAt(
    state,
    read(state, slotOf(thing, field.holder), state.tracer && ((code) => containerAt(state, code))),
  );
}

export function isIn(state: State, thing: Entity, holder: Entity): boolean {
  const code = holderCodeBeside(state, thing, holder);
  return code === spread ? thing.standsIn.includes(holder) : code === holder.index && !isRoom(thing);
}

export function isWithin(state: State, thing: Entity, holder: Entity): boolean {
  let inner = thing;
  do {
    if (isIn(state, inner, holder)) return true;
    inner = containerOf(state, inner);
  } while (inner !== nowhere);
  return false;
}

/** What a holder holds at any depth, each thing before its own contents. It looks only inside what `opens`. */
export function contentsWithin(state: State, holder: Entity, opens: (thing: Entity) => boolean): Entity[] {
  const found: Entity[] = [];
  const waiting: Entity[] = [];
  const lookInto = (contents: readonly Entity[]): void => {
    for (let index = contents.length - 1; index >= 0; index -= 1) waiting.push(contents[index] ?? nowhere);
  };
  lookInto(contentsOf(state, holder));
  for (let thing = waiting.pop(); thing; thing = waiting.pop()) {
    found.push(thing);
    const contents = contentsOf(state, thing);
    if (contents.length > 0 && opens(thing)) lookInto(contents);
  }
  return found;
}

/** The weight of all that is within it, whatever its place. */
function wholeLoadOf(state: State, holder: Entity): number {
  if (contentsOf(state, holder).length === 0) return 0;
  const kept = state.loads.get(holder) ?? Number.NaN;
  if (!Number.isNaN(kept)) return kept;
  const things = contentsWithin(state, holder, () => true);
  let load = 0;
  for (const thing of things) load += ownWeightOf(state, thing);
  if (things.length >= crowd && !isRoom(holder)) state.loads.set(holder, load);
  return load;
}

/** Its parts, and what is under or behind it. */
export function placedAt(state: State, holder: Entity): readonly Entity[] {
  return holder.places.length === 0 ? nothing : contentsOf(state, holder).filter((thing) => placeOf(state, thing));
}

function loadLess(state: State, holder: Entity, isLeftOut: (state: State, thing: Entity) => boolean): number {
  let load = wholeLoadOf(state, holder);
  for (const thing of placedAt(state, holder)) {
    if (isLeftOut(state, thing)) load -= ownWeightOf(state, thing) + wholeLoadOf(state, thing);
  }
  return load;
}

/** The weight of all that is in it or on it. */
export function loadOf(state: State, holder: Entity): number {
  return loadLess(state, holder, () => true);
}

/** What is lifted with it, which takes in its parts, but not what is under or behind it. */
export function weightOf(state: State, thing: Entity): number {
  return ownWeightOf(state, thing) + loadLess(state, thing, isTucked);
}

/** The thing, or the one of its holders, that this holder holds directly. `nowhere` if it is not within. */
export function branchOf(state: State, thing: Entity, holder: Entity): Entity {
  let inner = thing;
  while (inner !== nowhere && !isIn(state, inner, holder)) inner = holderOf(state, inner);
  return inner;
}

/** Takes each thing out of a place that its holder lacks, as it may after a save is laid over an edited world. */
export function mendPlaces(state: State): void {
  for (const thing of state.world.entities) {
    if (state.slots[slotOf(thing, field.place)] === 0 && !isConcealed(state, thing)) continue;
    const [holder, place] = [holderOf(state, thing), placeOf(state, thing)];
    const isPossible = place !== "" && holder.places.includes(place) && (place !== "part" || holder === thing.startsIn);
    setPlace(state, thing, isPossible ? place : "", isPossible && place !== "part" && isConcealed(state, thing));
  }
}

/** The id of the spot where it stands, or its outermost holder does; "" for none. */
export function spotOf(state: State, thing: Entity): string {
  let outer = thing;
  let holder = holderOf(state, outer);
  while (holder !== nowhere && !isRoom(holder)) {
    outer = holder;
    holder = holderOf(state, outer);
  }
  if (holder.spots.size === 0) return "";
  const spot = decodeString(state, read(state, slotOf(outer, field.spot)));
  return holder.spots.has(spot) ? spot : "";
}

export function setSpot(state: State, thing: Entity, spot: string): void {
  write(state, slotOf(thing, field.spot), encode(state, spot));
}

/** The caller makes sure that nothing comes to hold itself. */
export function setHolder(state: State, thing: Entity, holder: Entity, spot: string): void {
  const slot = slotOf(thing, field.holder);
  const earlier = holderCodeBeside(state, thing, holder);
  if (earlier !== holder.index) {
    if (holder.standsIn.length > 0) write(state, slotOf(holder, field.cameFrom), roomOf(state, holder).index);
    if (thing.initial && earlier !== nowhere.index) write(state, slotOf(thing, field.moved), 1);
    write(state, slotOf(thing, field.worn), 0);
    write(state, slot, holder.index);
  }
  if (state.hasPlaces) setPlace(state, thing, "");
  setSpot(state, thing, isRoom(holder) ? spot : "");
}
