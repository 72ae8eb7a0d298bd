import { type Entity, type Key, nowhere } from "../model/entity.js";
import { isOpenable, isPerson, isVessel } from "../model/traits.js";
import type { World } from "../model/world.js";
import { indexFlags, indexMove } from "./indexes.js";
import { field, gameSlot, keySlotOf, layOutSlots, slotOf, spread } from "./layout.js";
import { byFormula, unlimited } from "./properties.js";
import { addHook, Hook, type State } from "./state.js";
import { encode, leastStringAllowance } from "./values.js";

const sceneFields = [
  field.holder,
  field.open,
  field.hidden,
  field.transparent,
  field.seen,
  field.place,
  field.concealed,
];
const indexedFlags = [field.light, field.on, field.hostile];

function fillDefaults({ slots }: State, entity: Entity): void {
  slots[slotOf(entity, field.enabled)] = 1;
  slots[slotOf(entity, field.weight)] = isPerson(entity) || entity.base === "block" ? 100 : 1;
  slots[slotOf(entity, field.capacity)] = unlimited;
  slots[slotOf(entity, field.threshold)] = 1;
  if (isVessel(entity) && !isOpenable(entity)) slots[slotOf(entity, field.open)] = 1;
  if (entity.base === "plate") slots[slotOf(entity, field.enterable)] = 1;
  if (entity.keys.vehicle) slots[slotOf(entity, field.enterable)] = 1;
  if (isPerson(entity)) slots[slotOf(entity, field.damage)] = 1;
  if (entity.damageFormula) slots[slotOf(entity, field.damage)] = byFormula;
}

function fillEntity(state: State, entity: Entity): void {
  const { slots } = state;
  fillDefaults(state, entity);
  for (const key in entity.keys) {
    const value = entity.keys[key as Key];
    if (value !== undefined) slots[keySlotOf(entity, key as Key)] = Number(value);
  }
  for (const [name, slot] of state.layout.propSlots.get(entity) ?? []) {
    slots[slot] = encode(state, entity.props.get(name) ?? 0);
  }
  if (entity.startsPlaced) slots[slotOf(entity, field.place)] = encode(state, entity.startsPlaced);
  if (entity.finding) slots[slotOf(entity, field.concealed)] = 1;
  if (entity.startsAt) slots[slotOf(entity, field.spot)] = encode(state, entity.startsAt);

  const holder = entity.standsIn.length > 0 ? spread : (entity.startsIn ?? nowhere).index;
  slots[slotOf(entity, field.holder)] = holder;
  addHook(state, slotOf(entity, field.holder), Hook.holder);
  for (const offset of sceneFields) addHook(state, slotOf(entity, offset), Hook.scene);
  indexMove(state, entity, nowhere.index, holder);
  addHook(state, slotOf(entity, field.weight), Hook.weight);
  for (const offset of indexedFlags) addHook(state, slotOf(entity, offset), Hook.flag);
  if (entity.base === "timer") addHook(state, slotOf(entity, field.active), Hook.flag);
  indexFlags(state, entity);
}

export function createState(world: World): State {
  const layout = layOutSlots(world);
  const state: State = {
    world,
    layout,
    slots: new Int32Array(layout.size),
    start: new Int32Array(layout.size),
    hooks: new Uint8Array(layout.size),
    sceneVersion: 0,
    actor: undefined,
    hasPlaces: world.entities.some(({ places }) => places.length > 0),
    journal: [],
    forgotten: 0,
    strings: new Map([[0, ""]]),
    stringCodes: new Map([["", 0]]),
    nextStringCode: 1,
    stringAllowance: leastStringAllowance,
    contents: world.entities.map(() => undefined),
    thingsWithTurns: [],
    activeTimers: [],
    shining: [],
    hostiles: [],
    loads: new Map(),
    listener: undefined,
    tracer: undefined,
    listeners: new Map(),
    staleWires: new Set(),
    totals: new Map(),
    watchers: new Map(),
    earlierValues: new Map(),
  };
  state.slots[gameSlot.player] = world.hero.index;
  addHook(state, gameSlot.player, Hook.scene);
  for (const entity of world.entities) if (entity !== nowhere) fillEntity(state, entity);
  for (const { index, initial } of world.variables) state.slots[layout.firstVariable + index] = encode(state, initial);
  return state;
}
