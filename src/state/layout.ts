// Which slot holds which fact.
import { type Entity, flagKeys, type Key, numberKeys } from "../model/entity.js";
import type { ValueType } from "../model/expression.js";
import type { World } from "../model/world.js";

function typed<Name extends string>(names: readonly Name[], type: ValueType): Record<Name, ValueType> {
  return Object.fromEntries(names.map((name) => [name, type])) as Record<Name, ValueType>;
}

function offsetsOf<Name extends string>(types: Record<Name, ValueType>): Record<Name, number> {
  return Object.fromEntries(Object.keys(types).map((name, offset) => [name, offset])) as Record<Name, number>;
}

/** The facts of the game as a whole. Saves use these names. */
export const gameFieldTypes = {
  player: "entity",
  turns: "number",
  ended: "string",
  seed: "number",
  dice: "number",
  menu: "string",
  /** The ids of the menus that the open one returns to, outermost first. */
  outerMenus: "string",
  /** The person whose talk the open menu is. */
  speaker: "entity",
  it: "entity",
  him: "entity",
  her: "entity",
  them: "string",
} as const satisfies Record<string, ValueType>;

/** The facts of each room and thing. Saves use these names. */
export const entityFieldTypes = {
  holder: "entity",
  spot: "string",
  place: "string",
  /** Under or behind something, and not yet found. */
  concealed: "boolean",
  seen: "boolean",
  /** What held it when the player last saw it. */
  seenIn: "entity",
  /** What the player has read on it, or heard from it. */
  notes: "string",
  moved: "boolean",
  visits: "number",
  cameFrom: "entity",
  /** The exits by which the player last saw a person leave: a room and a direction on each line. */
  trail: "string",
  /** How far along its round a walker is. */
  leg: "number",
  /** The turns that a timer has counted, or -1 once it has fired. */
  elapsed: "number",
  ...typed(flagKeys, "boolean"),
  ...typed(numberKeys, "number"),
} as const satisfies Record<string, ValueType>;

export type GameField = keyof typeof gameFieldTypes;
export type EntityField = keyof typeof entityFieldTypes;

export const gameSlot = offsetsOf<GameField>(gameFieldTypes);
export const field = offsetsOf<EntityField>(entityFieldTypes);

/** Never written. Wires listen to it for changes to what an entity holds. */
export const contentsField = Object.keys(field).length;
const entityWidth = contentsField + 1;
export const firstEntitySlot = Object.keys(gameSlot).length;

/** The holder of a door, or of scenery in several rooms, until something moves it. */
export const spread = -1;

export interface SlotLayout {
  readonly firstVariable: number;
  readonly firstEvent: number;
  readonly firstVariation: number;
  readonly firstProp: number;
  readonly size: number;
  readonly propSlots: ReadonlyMap<Entity, ReadonlyMap<string, number>>;
  /** By slot, counted from `firstProp`. */
  readonly propOwners: readonly { readonly entity: Entity; readonly name: string }[];
}

export function layOutSlots(world: World): SlotLayout {
  const firstVariable = firstEntitySlot + world.entities.length * entityWidth;
  const firstEvent = firstVariable + world.variables.length;
  const firstVariation = firstEvent + world.events.length;
  const firstProp = firstVariation + world.variations.length;
  const propSlots = new Map<Entity, Map<string, number>>();
  const propOwners: { entity: Entity; name: string }[] = [];
  for (const entity of world.entities) {
    if (entity.props.size === 0) continue;
    const slots = new Map<string, number>();
    for (const name of entity.props.keys()) {
      slots.set(name, firstProp + propOwners.length);
      propOwners.push({ entity, name });
    }
    propSlots.set(entity, slots);
  }
  const size = firstProp + propOwners.length;
  return { firstVariable, firstEvent, firstVariation, firstProp, size, propSlots, propOwners };
}

export function slotOf(entity: Entity, offset: number): number {
  return firstEntitySlot + entity.index * entityWidth + offset;
}

export function keySlotOf(entity: Entity, key: Key): number {
  return slotOf(entity, key === "active" && entity.base === "door" ? field.open : field[key]);
}

export function entityIndexAt(slot: number): number {
  return Math.floor((slot - firstEntitySlot) / entityWidth);
}
