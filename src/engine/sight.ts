// Light, and what the player can see by it.
import { type Entity, nowhere } from "../model/entity.js";
import { isRoom } from "../model/traits.js";
import { hasSeen, markSeen } from "../state/knowledge.js";
import { hasDarkKey, isHidden, isShining, isShut, isTransparent } from "../state/properties.js";
import type { State } from "../state/state.js";
import { contentsWithin, holderOf, isIn, isWithin, playerOf } from "../state/whereabouts.js";
import { nested } from "./limits.js";
import { frameFor, type Play } from "./play.js";

export function showsContents(state: State, holder: Entity): boolean {
  return !isShut(state, holder) || isTransparent(state, holder);
}

/** The room, or the shut container that the player cannot see out of. */
export function horizonOf(state: State): Entity {
  let holder = holderOf(state, playerOf(state));
  while (holder !== nowhere && !isRoom(holder) && showsContents(state, holder)) holder = holderOf(state, holder);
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
  if (!showsContents(state, holder)) return false;
  return !isHidden(state, holder) || holder === playerOf(state) || isWithin(state, playerOf(state), holder);
}

function shinesInto(state: State, thing: Entity, place: Entity): boolean {
  for (let inner = thing; !isIn(state, inner, place); ) {
    inner = holderOf(state, inner);
    if (inner === nowhere || isRoom(inner) || !passesLight(state, inner)) return false;
  }
  return isShining(state, thing);
}

/** Whether there is light in a room, or inside a shut container. */
export function isLit(play: Play, place: Entity): boolean {
  const { state } = play;
  if (isRoom(place) ? !isDark(play, place) : isShining(state, place)) return true;
  if (place === nowhere) return false;
  // A wire must read the room itself, or it would not hear of a light that is struck there.
  if (state.shining.length <= fewLights && !state.listener) {
    return state.shining.some((thing) => shinesInto(state, thing, place));
  }
  const last = lastLights.get(state);
  if (last && shinesInto(state, last, place)) return true;
  const things = contentsWithin(state, place, (holder) => passesLight(state, holder));
  const light = things.find((thing) => isShining(state, thing));
  if (light) lastLights.set(state, light);
  return light !== undefined;
}

export function hasLight(play: Play): boolean {
  return isLit(play, horizonOf(play.state));
}

function isShownBy(state: State, thing: Entity, outermost: Entity): boolean {
  if (isHidden(state, thing)) return false;
  for (let holder = holderOf(state, thing); holder !== outermost; holder = holderOf(state, holder)) {
    if (holder === nowhere || isHidden(state, holder) || !showsContents(state, holder)) return false;
  }
  return true;
}

export function sees(play: Play, thing: Entity): boolean {
  const { state } = play;
  const player = playerOf(state);
  const horizon = horizonOf(state);
  if (thing === player) return true;
  if (thing !== horizon && !isShownBy(state, thing, horizon)) return false;
  if (isRoom(thing)) return isLit(play, thing);
  return isWithin(state, thing, player) || isWithin(state, player, thing) || isLit(play, horizon);
}

/** What is not hidden in a holder, at any depth that can be seen. */
export function shownWithin(state: State, holder: Entity, leftOut?: Entity): Entity[] {
  const isShown = (thing: Entity): boolean => thing !== leftOut && !isHidden(state, thing);
  return contentsWithin(state, holder, (inner) => isShown(inner) && showsContents(state, inner)).filter(isShown);
}

function findVisibleThings(state: State, isLight: boolean): Entity[] {
  const horizon = horizonOf(state);
  if (isLight) {
    const things = shownWithin(state, horizon);
    return isRoom(horizon) ? things : [horizon, ...things];
  }
  const player = playerOf(state);
  const things = [player, ...shownWithin(state, player)];
  for (let holder = player; holder !== horizon; ) {
    holder = holderOf(state, holder);
    if (!isRoom(holder)) things.push(holder);
  }
  return things;
}

/** All that the player can see and name, themselves included, with holders before their contents. */
export function visibleThings(play: Play): readonly Entity[] {
  const { sceneVersion } = play.state;
  const isLight = hasLight(play);
  if (play.sight.sceneVersion !== sceneVersion || play.sight.isLit !== isLight) {
    play.sight = { sceneVersion, isLit: isLight, things: findVisibleThings(play.state, isLight), isNoted: false };
  }
  return play.sight.things;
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
