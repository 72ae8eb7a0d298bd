// Slots by name, for saves: names outlive an edit to the world, and slot numbers do not.
import { type Entity, nowhere } from "../model/entity.js";
import { typeOf, type Value, type ValueType } from "../model/expression.js";
import { entityAt } from "./indexes.js";
import {
  type EntityField,
  entityFieldTypes,
  entityIndexAt,
  field,
  firstEntitySlot,
  type GameField,
  gameFieldTypes,
  gameSlot,
  slotOf,
} from "./layout.js";
import type { State } from "./state.js";
import { slotsChangedSinceStart, write } from "./store.js";
import { decode, encode } from "./values.js";

export type Section = "game" | "vars" | "events" | "prose" | "fields" | "props";

export interface Fact {
  readonly section: Section;
  /** `nowhere` outside the sections `fields` and `props`. */
  readonly entity: Entity;
  readonly name: string;
  readonly type: ValueType;
  readonly slot: number;
}

const gameFields = Object.keys(gameSlot) as GameField[];
const entityFields = Object.keys(field) as EntityField[];

export function factAt(state: State, slot: number): Fact {
  const { world, layout } = state;
  const fact = (section: Section, name = "", type: ValueType = "number", entity = nowhere): Fact => {
    return { section, entity, name, type, slot };
  };
  const gameField = gameFields[slot];
  if (gameField) return fact("game", gameField, gameFieldTypes[gameField]);
  if (slot < layout.firstVariable) {
    const entity = entityAt(state, entityIndexAt(slot));
    const name = entityFields[slot - slotOf(entity, 0)];
    return fact("fields", name, name && entityFieldTypes[name], entity);
  }
  const variable = world.variables[slot - layout.firstVariable];
  if (variable) return fact("vars", variable.id, typeOf(variable.initial));
  const prop = layout.propOwners[slot - layout.firstProp];
  if (prop) return fact("props", prop.name, typeOf(prop.entity.props.get(prop.name) ?? 0), prop.entity);
  const event = world.events[slot - layout.firstEvent];
  return event ? fact("events", event.id) : fact("prose", world.variations[slot - layout.firstVariation]?.id);
}

export function factsChangedSinceStart(state: State): Fact[] {
  return slotsChangedSinceStart(state).map((slot) => factAt(state, slot));
}

export function holderFactOf(state: State, entity: Entity): Fact {
  return factAt(state, slotOf(entity, field.holder));
}

export type FactFinder = (section: Section, name: string, entity?: Entity) => Fact | undefined;

export function factFinderFor(state: State): FactFinder {
  const { layout } = state;
  const worldWide = new Map<string, Fact>();
  const remember = (first: number, end: number): void => {
    for (let slot = first; slot < end; slot += 1) {
      const fact = factAt(state, slot);
      worldWide.set(`${fact.section} ${fact.name}`, fact);
    }
  };
  remember(0, firstEntitySlot);
  remember(layout.firstVariable, layout.firstProp);

  return (section, name, entity = nowhere) => {
    if (section === "fields") {
      return Object.hasOwn(field, name) ? factAt(state, slotOf(entity, field[name as EntityField])) : undefined;
    }
    if (section !== "props") return worldWide.get(`${section} ${name}`);
    const slot = layout.propSlots.get(entity)?.get(name);
    return slot === undefined ? undefined : factAt(state, slot);
  };
}

export function valueOfFact(state: State, fact: Fact): Value {
  return decode(state, state.slots[fact.slot] ?? 0, fact.type);
}

export function setFact(state: State, fact: Fact, value: Value): void {
  write(state, fact.slot, encode(state, value));
}

/** Whether two things stand the same in every field and prop, and hold nothing. */
export function areAlike({ slots, layout, contents }: State, one: Entity, other: Entity): boolean {
  const isSame = (slot: number, twin = slot): boolean => slots[slot] === slots[twin];
  const [props = [], twins] = [layout.propSlots.get(one), layout.propSlots.get(other)];
  return (
    !contents[one.index]?.length &&
    !contents[other.index]?.length &&
    entityFields.every((_, offset) => isSame(slotOf(one, offset), slotOf(other, offset))) &&
    [...props].every(([name, slot]) => isSame(slot, twins?.get(name)))
  );
}
