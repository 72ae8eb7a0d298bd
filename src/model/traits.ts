// What a room or thing is for the whole game, whatever happens to it.

import type { Entity, Kind } from "./entity.js";
import type { Property } from "./expression.js";

export function isOfKind(entity: Entity, wanted: Kind): boolean {
  return entity.kind === wanted || entity.kind.ancestors.includes(wanted);
}

/** Whether what it is called depends on the state of the game. */
export function changesNames(entity: Entity): boolean {
  return entity.changingName !== undefined || entity.conditionalAliases.length > 0;
}

/** Every name and alias that it can ever have. */
export function possibleNamesOf({ name, aliases, changingName, conditionalAliases }: Entity): string[] {
  return [...(changingName?.forms ?? [name]), ...aliases, ...conditionalAliases.map((alias) => alias.name)];
}

export const isRoom = (entity: Entity): boolean => entity.base === "room";
export const isPerson = (entity: Entity): boolean => entity.base === "person";
export const isSurface = (entity: Entity): boolean => entity.base === "supporter" || entity.base === "plate";
export const isVessel = (entity: Entity): boolean => entity.base === "container" || entity.base === "receiver";
export const isSwitchable = (entity: Entity): boolean => entity.keys.on !== undefined;
export const isSwitch = (entity: Entity): boolean => entity.base === "switch";
export const isDevice = (entity: Entity): boolean => isSwitch(entity) || isSwitchable(entity);
export const isBlock = (entity: Entity): boolean => entity.base === "block";
export const takesBlocks = (entity: Entity): boolean => entity.base === "plate" || entity.base === "receiver";
export const canHoldThings = (entity: Entity): boolean => isVessel(entity) || isSurface(entity);
export const isWearable = (entity: Entity): boolean => entity.keys.worn !== undefined;
export const isMortal = (entity: Entity): boolean => isPerson(entity) && entity.keys.health !== undefined;

export function isOfPortableKind({ base }: Entity): boolean {
  return base === "thing" || base === "container" || base === "supporter";
}

export function isOpenable({ base, keys }: Entity): boolean {
  return base === "door" || keys.open !== undefined || keys.locked !== undefined;
}

export function isWeapon(entity: Entity): boolean {
  return !isPerson(entity) && (entity.keys.damage !== undefined || entity.damageFormula !== undefined);
}

/** Such a door cannot be moved by hand. */
export function isWiredDoor(entity: Entity): boolean {
  return entity.base === "door" && (entity.activeWhen !== undefined || entity.keys.active !== undefined);
}

/** Its `active` follows its inputs, and nothing else may set it. */
export function isWire(entity: Entity): boolean {
  return entity.activeWhen !== undefined || takesBlocks(entity);
}

/** Whether a condition or a wire decides this property, so that nothing else may set it. */
export function isWorkedOut(entity: Entity, { name, key }: Property): boolean {
  if (entity.props.has(name)) return false;
  if (key === "dark") return entity.darkWhen !== undefined;
  return isWire(entity) && (key === "active" || (key === "open" && entity.base === "door"));
}

/** The outermost holder that it starts in. In a sound world, the hero's is the first room. */
export function homeOf(entity: Entity): Entity {
  const holder = entity.startsIn ?? entity.standsIn[0];
  return holder ? homeOf(holder) : entity;
}
