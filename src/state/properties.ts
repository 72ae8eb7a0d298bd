// The keys and props of rooms and things, by name.
import { type Entity, type FlagKey, type Key, type NumberKey, nowhere, type Placement } from "../model/entity.js";
import type { Property, Value } from "../model/expression.js";
import { isMortal, isOfPortableKind, isOpenable, isSwitchable } from "../model/traits.js";
import { type EntityField, field, keySlotOf, slotOf } from "./layout.js";
import type { State } from "./state.js";
import { read, write } from "./store.js";
import { decode, decodeString, encode } from "./values.js";

export const unlimited = 2 ** 31 - 1;
/** The `damage` of a thing whose formula is still in force. */
export const byFormula = -(2 ** 31);

/** Undefined if the entity has no such property. */
export function propertySlotOf(state: State, entity: Entity, property: Property): number | undefined {
  const own = entity.props.size > 0 ? state.layout.propSlots.get(entity)?.get(property.name) : undefined;
  if (own !== undefined) return own;
  return property.key && entity !== nowhere ? keySlotOf(entity, property.key) : undefined;
}

/** A property that the entity lacks reads as false, 0, "" or `nowhere`. */
export function propertyOf(state: State, entity: Entity, property: Property): Value {
  const slot = propertySlotOf(state, entity, property);
  const code = slot === undefined ? 0 : read(state, slot);
  return decode(state, code === byFormula && property.key === "damage" ? 0 : code, property.type);
}

/** False if the entity has no such property. */
export function setProperty(state: State, entity: Entity, property: Property, value: Value): boolean {
  const slot = propertySlotOf(state, entity, property);
  if (slot !== undefined) write(state, slot, encode(state, value));
  return slot !== undefined;
}

export function setKey(state: State, entity: Entity, key: FlagKey, value: boolean): void;
export function setKey(state: State, entity: Entity, key: NumberKey, value: number): void;
export function setKey(state: State, entity: Entity, key: Key, value: boolean | number): void {
  write(state, keySlotOf(entity, key), Number(value));
}

function numberReader(name: EntityField): (state: State, entity: Entity) => number {
  const offset = field[name];
  return (state, entity) => read(state, slotOf(entity, offset));
}

function flagReader(name: EntityField): (state: State, entity: Entity) => boolean {
  const offset = field[name];
  return (state, entity) => read(state, slotOf(entity, offset)) !== 0;
}

export const isScenery = flagReader("scenery");
export const hasHiddenKey = flagReader("hidden");
export const isConcealed = flagReader("concealed");
export const isOpen = flagReader("open");
export const isLocked = flagReader("locked");
export const isTransparent = flagReader("transparent");
export const isOn = flagReader("on");
export const isWorn = flagReader("worn");
export const isEdible = flagReader("edible");
export const isEnterable = flagReader("enterable");
export const isVehicle = flagReader("vehicle");
export const isEnabled = flagReader("enabled");
export const isObliging = flagReader("obliging");
export const isPlayable = flagReader("playable");
export const isHostile = flagReader("hostile");
export const isMaze = flagReader("maze");
/** Only the plain key. A room whose `dark` is a condition needs the engine's `isDark`. */
export const hasDarkKey = flagReader("dark");
export const hasMoved = flagReader("moved");
const isFixed = flagReader("fixed");
const isLight = flagReader("light");

export const ownWeightOf = numberReader("weight");
export const capacityOf = numberReader("capacity");
export const healthOf = numberReader("health");
export const damageOf = numberReader("damage");
export const thresholdOf = numberReader("threshold");
export const secondsOf = numberReader("seconds");
export const elapsedOf = numberReader("elapsed");
export const legOf = numberReader("leg");

export function setElapsed(state: State, timer: Entity, turns: number): void {
  write(state, slotOf(timer, field.elapsed), turns);
}

export function setLeg(state: State, walker: Entity, leg: number): void {
  write(state, slotOf(walker, field.leg), leg);
}

export function isActive(state: State, entity: Entity): boolean {
  return read(state, keySlotOf(entity, "active")) !== 0;
}

/** By its key, or by lying unfound under or behind something. */
export function isHidden(state: State, thing: Entity): boolean {
  return hasHiddenKey(state, thing) || (state.hasPlaces && isConcealed(state, thing));
}

export function placeOf(state: State, thing: Entity): Placement | "" {
  return state.hasPlaces ? (decodeString(state, read(state, slotOf(thing, field.place))) as Placement | "") : "";
}

export const isPart = (state: State, thing: Entity): boolean => placeOf(state, thing) === "part";

/** Under or behind its holder, and so no more than beside it. */
export function isTucked(state: State, thing: Entity): boolean {
  const place = placeOf(state, thing);
  return place === "under" || place === "behind";
}

export function setPlace(state: State, thing: Entity, place: Placement | "", isUnfound = false): void {
  write(state, slotOf(thing, field.place), encode(state, place));
  write(state, slotOf(thing, field.concealed), Number(isUnfound));
}

export function isShut(state: State, entity: Entity): boolean {
  return (entity.base === "container" || isOpenable(entity)) && !isOpen(state, entity);
}

export function isPortable(state: State, entity: Entity): boolean {
  return isOfPortableKind(entity) && !isFixed(state, entity) && !isScenery(state, entity) && !isPart(state, entity);
}

export function isShining(state: State, entity: Entity): boolean {
  return isLight(state, entity) && (!isSwitchable(entity) || isOn(state, entity));
}

export function isDead(state: State, entity: Entity): boolean {
  return isMortal(entity) && healthOf(state, entity) <= 0;
}
