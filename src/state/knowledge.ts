// What the player has seen, read and spoken of.
import type { Entity } from "../model/entity.js";
import type { Variation } from "../model/expression.js";
import { entityAt } from "./indexes.js";
import { field, gameSlot, slotOf } from "./layout.js";
import type { State } from "./state.js";
import { read, write } from "./store.js";
import { decodeString, encode } from "./values.js";

export function hasSeen(state: State, thing: Entity): boolean {
  return read(state, slotOf(thing, field.seen)) !== 0;
}

export function markSeen(state: State, thing: Entity): void {
  write(state, slotOf(thing, field.seen), 1);
}

/** `nowhere` if it is unseen, or was last seen before saves held this. */
export function lastHolderSeen(state: State, thing: Entity): Entity {
  return entityAt(state, read(state, slotOf(thing, field.seenIn)));
}

export function noteHolderSeen(state: State, thing: Entity, holder: Entity): void {
  write(state, slotOf(thing, field.seenIn), holder.index);
}

export function notesTextOf(state: State, source: Entity): string {
  return decodeString(state, read(state, slotOf(source, field.notes)));
}

export function setNotesText(state: State, source: Entity, text: string): void {
  write(state, slotOf(source, field.notes), encode(state, text));
}

export function visitsOf(state: State, room: Entity): number {
  return read(state, slotOf(room, field.visits));
}

export function countVisit(state: State, room: Entity): void {
  write(state, slotOf(room, field.visits), visitsOf(state, room) + 1);
}

/** The room that this character was in before the present one, or `nowhere`. */
export function previousRoomOf(state: State, person: Entity): Entity {
  return entityAt(state, read(state, slotOf(person, field.cameFrom)));
}

export function setPreviousRoom(state: State, person: Entity, room: Entity): void {
  write(state, slotOf(person, field.cameFrom), room.index);
}

/** How many rooms the player remembers seeing one person leave. */
const longestTrail = 20;

const trailOf = (state: State, person: Entity): string[] =>
  decodeString(state, read(state, slotOf(person, field.trail))).split("\n");

/** The direction in which the player last saw them leave this room, or "". */
export function wayTakenBy(state: State, person: Entity, room: Entity): string {
  const line = trailOf(state, person).find((each) => each.startsWith(`${room.id} `));
  return line?.slice(room.id.length + 1) ?? "";
}

export function noteWayTaken(state: State, person: Entity, room: Entity, direction: string): void {
  const others = trailOf(state, person).filter((line) => line && !line.startsWith(`${room.id} `));
  const trail = [`${room.id} ${direction}`, ...others].slice(0, longestTrail);
  write(state, slotOf(person, field.trail), encode(state, trail.join("\n")));
}

export function printingsOf(state: State, variation: Variation): number {
  return read(state, state.layout.firstVariation + variation.index);
}

export function countPrinting(state: State, variation: Variation): void {
  write(state, state.layout.firstVariation + variation.index, printingsOf(state, variation) + 1);
}

export type SingularReferent = "it" | "him" | "her";

/** `nowhere` if the pronoun has not been used yet. */
export function referentOf(state: State, pronoun: SingularReferent): Entity {
  return entityAt(state, read(state, gameSlot[pronoun]));
}

export function setReferent(state: State, pronoun: SingularReferent, thing: Entity): void {
  write(state, gameSlot[pronoun], thing.index);
}

/** What "them" stands for. */
export function pluralReferentsOf(state: State): Entity[] {
  const ids = decodeString(state, read(state, gameSlot.them)).split(" ");
  return ids.flatMap((id) => state.world.entitiesById.get(id) ?? []);
}

export function setPluralReferents(state: State, things: readonly Entity[]): void {
  write(state, gameSlot.them, encode(state, things.map((thing) => thing.id).join(" ")));
}
