// Light, and what the player can see by it.

import { type Entity, nowhere, type RoomView } from "../../model/entity.js";
import { isPerson, isRoom } from "../../model/traits.js";
import { indexed } from "../../state/indexes.js";
import { hasSeen, markSeen } from "../../state/knowledge.js";
import {
  hasDarkKey,
  isConcealed,
  isHidden,
  isShining,
  isShut,
  isTransparent,
  isTucked,
  placeOf,
} from "../../state/properties.js";
import type { State } from "../../state/state.js";
import {
  containerOf,
  contentsOf,
  contentsWithin,
  holderOf,
  isIn,
  isWithin,
  playerOf,
} from "../../state/whereabouts.js";
import { nested } from "../limits.js";
import { frameFor, type Play } from "../play.js";

export function showsContents(state: State, holder: Entity): boolean {
  return !isShut(state, holder) || isTransparent(state, holder);
}

/** Whether a holder lets this one of its things be seen from outside. No lid covers a part, or what is underneath. */
const shows = (state: State, holder: Entity, thing: Entity): boolean =>
  showsContents(state, holder) || placeOf(state, thing) !== "";

const mayShow = (state: State, holder: Entity): boolean => holder.places.length > 0 || showsContents(state, holder);

/** The room, or the shut container that the player cannot see out of. */
export function horizonOf(state: State): Entity {
  let inner = playerOf(state);
  let holder = holderOf(state, inner);
  while (holder !== nowhere && !isRoom(holder) && shows(state, holder, inner)) {
    inner = holder;
    holder = holderOf(state, inner);
  }
  return holder;
}

export function isDark(play: Play, room: Entity): boolean {
  const { darkWhen } = room;
  return darkWhen ? nested(play, () => darkWhen.evaluate(frameFor(play, room))) : hasDarkKey(play.state, room);
}

/** The light that was last found is tried first, which spares a search of a crowded room. */
const lastLights = new WeakMap<State, Entity>();

/** With no more lights than this in the whole world, asking each is quicker than searching a room. */
const fewLights = 8;

/** What is hidden hides the lights that it holds, unless it is the player's own seat. */
function passesLight(state: State, holder: Entity): boolean {
  return !isHidden(state, holder) || holder === playerOf(state) || isWithin(state, playerOf(state), holder);
}

function shinesInto(state: State, thing: Entity, place: Entity): boolean {
  if (!isShining(state, thing) || isConcealed(state, thing)) return false;
  let inner = thing;
  while (!isIn(state, inner, place)) {
    const holder = containerOf(state, inner);
    if (holder === nowhere || !shows(state, holder, inner) || !passesLight(state, holder)) return false;
    inner = holder;
  }
  return !isTucked(state, inner);
}

/** Whether there is light in a room, or inside a shut container. */
export function isLit(play: Play, place: Entity): boolean {
  const { state } = play;
  if (isRoom(place) ? !isDark(play, place) : isShining(state, place)) return true;
  if (place === nowhere) return false;
  // A wire must read the room itself, or it would not hear of a light that is struck there.
  const shining = indexed(state, "shining");
  if (shining.length <= fewLights && !state.listener) {
    return shining.some((thing) => shinesInto(state, thing, place));
  }
  const last = lastLights.get(state);
  if (last && shinesInto(state, last, place)) return true;
  const things = contentsWithin(state, place, (holder) => mayShow(state, holder));
  const light = things.find((thing) => shinesInto(state, thing, place));
  if (light) lastLights.set(state, light);
  return light !== undefined;
}

export function hasLight(play: Play): boolean {
  return isLit(play, horizonOf(play.state));
}

function isShownBy(state: State, thing: Entity, outermost: Entity): boolean {
  let inner = thing;
  while (!isHidden(state, inner)) {
    // From inside a chest, nobody sees what is under it.
    if (isIn(state, inner, outermost)) return !isTucked(state, inner);
    const holder = holderOf(state, inner);
    if (holder === nowhere || !shows(state, holder, inner)) return false;
    inner = holder;
  }
  return false;
}

function seesWithin(play: Play, thing: Entity, horizon: Entity): boolean {
  const { state } = play;
  const player = playerOf(state);
  if (thing === player) return true;
  if (thing !== horizon && !isShownBy(state, thing, horizon)) return false;
  if (isRoom(thing)) return isLit(play, thing);
  return isWithin(state, thing, player) || isWithin(state, player, thing) || isLit(play, horizon);
}

/** Whether the player can see into its room just now, from the room that has the view. */
function isClear(play: Play, from: Entity, { room, condition }: RoomView): boolean {
  return (!condition || nested(play, () => condition.evaluate(frameFor(play, from)))) && isLit(play, room);
}

export function sees(play: Play, thing: Entity): boolean {
  const horizon = horizonOf(play.state);
  if (seesWithin(play, thing, horizon)) return true;
  const isInRoomOf = ({ room }: RoomView): boolean => thing === room || isShownBy(play.state, thing, room);
  return horizon.view.length > 0 && horizon.view.some((view) => isInRoomOf(view) && isClear(play, horizon, view));
}

function isCovered(state: State, thing: Entity, outermost: Entity): boolean {
  const holder = holderOf(state, thing);
  return holder !== outermost && !shows(state, holder, thing);
}

/** What is not hidden in a holder, at any depth that can be seen, each thing before its own contents. */
export function shownWithin(state: State, holder: Entity, leftOut?: Entity): Entity[] {
  const shown: Entity[] = [];
  const waiting = contentsOf(state, holder).toReversed();
  for (let thing = waiting.pop(); thing; thing = waiting.pop()) {
    const contents = contentsOf(state, thing);
    if (thing === leftOut || isHidden(state, thing) || (state.hasPlaces && isCovered(state, thing, holder))) continue;
    shown.push(thing);
    if (contents.length === 0 || !mayShow(state, thing)) continue;
    for (let place = contents.length - 1; place >= 0; place -= 1) waiting.push(contents[place] ?? nowhere);
  }
  return shown;
}

function findVisibleThings(state: State, isLight: boolean): Entity[] {
  const horizon = horizonOf(state);
  if (isLight) {
    const things = shownWithin(state, horizon);
    return isRoom(horizon) ? things : [horizon, ...things.filter((thing) => isShownBy(state, thing, horizon))];
  }
  const player = playerOf(state);
  const things = [player, ...shownWithin(state, player)];
  for (let holder = player; holder !== horizon; ) {
    holder = holderOf(state, holder);
    if (!isRoom(holder)) things.push(holder);
  }
  return things;
}

const noViews: readonly RoomView[] = [];

function clearViews(play: Play): readonly RoomView[] {
  const horizon = horizonOf(play.state);
  return horizon.view.length === 0 ? noViews : horizon.view.filter((view) => isClear(play, horizon, view));
}

/** All that the player can see and name, themselves included, with holders before their contents. */
export function visibleThings(play: Play): readonly Entity[] {
  const { state, sight } = play;
  const { sceneVersion } = state;
  const isLight = hasLight(play);
  const views = clearViews(play);
  const isSameView =
    views === sight.views ||
    (views.length === sight.views.length && views.every((view, place) => view === sight.views[place]));
  if (sight.sceneVersion !== sceneVersion || sight.isLit !== isLight || !isSameView) {
    const near = findVisibleThings(state, isLight);
    const things =
      views.length === 0 ? near : [...new Set(near.concat(views.flatMap(({ room }) => shownWithin(state, room))))];
    play.sight = { sceneVersion, isLit: isLight, views, things, isNoted: false };
  }
  return play.sight.things;
}

/** In the order of `visibleThings`. A traced turn would rather not list the room, and one or none have no order. */
export function visiblePeople(play: Play, isWanted: (person: Entity) => boolean): Entity[] {
  if (play.state.tracer) {
    const people = play.world.kinds.get("person")?.members.filter((person) => isWanted(person) && sees(play, person));
    if (people && people.length < 2) return people;
  }
  return visibleThings(play).filter((thing) => isPerson(thing) && isWanted(thing));
}

const mayBeDark = (room: Entity): boolean => room.darkWhen !== undefined || room.keys.dark !== undefined;

/** Whether a room that has been visited was ever seen, rather than groped through. */
export function wasSeenLit(state: State, room: Entity): boolean {
  return !mayBeDark(room) || hasSeen(state, room);
}

export function withoutNoting<Result>(play: Play, run: () => Result): Result {
  play.notesLater = true;
  try {
    return run();
  } finally {
    play.notesLater = false;
  }
}

export function noteWhatIsSeen(play: Play): void {
  play.observer?.notices?.();
  if (!play.notesWhatIsSeen) return;
  const things = visibleThings(play);
  if (play.sight.isNoted) return;
  for (const thing of things) markSeen(play.state, thing);
  const horizon = horizonOf(play.state);
  if (play.sight.isLit && isRoom(horizon) && mayBeDark(horizon)) markSeen(play.state, horizon);
  // Having seen something changes nothing about what is in sight.
  play.sight.sceneVersion = play.state.sceneVersion;
  play.sight.isNoted = true;
}
