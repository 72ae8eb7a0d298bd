// Keeps the indexes in step with the slots, so that no turn has to scan the world.

import { type Entity, nowhere } from "../model/entity.js";
import { setMembership } from "../model/file-order.js";
import { isPerson, isSwitchable } from "../model/traits.js";
import { contentsField, field, slotOf, spread } from "./layout.js";
import type { IndexName, State } from "./state.js";

export function entityAt(state: State, index: number): Entity {
  return state.world.entities[index] ?? nowhere;
}

/** In file order. It is the live index. */
export function indexed(state: State, name: IndexName): readonly Entity[] {
  state.tracer?.readIndex(name);
  return state[name];
}

export function alertListeners(state: State, slot: number): void {
  const listeners = state.listeners.get(slot);
  if (!listeners) return;
  for (const listener of listeners) {
    if ("total" in listener) {
      listener.total.stale.add(listener);
      for (const wire of listener.total.wires) state.staleWires.add(wire);
    } else {
      state.staleWires.add(listener);
    }
  }
}

function setHeld(state: State, holder: Entity, thing: Entity, isHeld: boolean): void {
  if (holder !== nowhere) {
    const contents = state.contents[holder.index] ?? [];
    state.contents[holder.index] = contents;
    setMembership(contents, thing, isHeld);
  }
  if (state.listeners.size > 0) alertListeners(state, slotOf(holder, contentsField));
}

function indexUnder(state: State, holderCode: number, thing: Entity, isHeld: boolean): void {
  if (holderCode !== spread) setHeld(state, entityAt(state, holderCode), thing, isHeld);
  else for (const room of thing.standsIn) setHeld(state, room, thing, isHeld);
}

export function indexMove(state: State, thing: Entity, from: number, to: number): void {
  indexUnder(state, from, thing, false);
  indexUnder(state, to, thing, true);
  if (thing.eachTurn) setMembership(state.thingsWithTurns, thing, to !== nowhere.index);
}

export function indexFlags(state: State, entity: Entity): void {
  const has = (offset: number): boolean => state.slots[slotOf(entity, offset)] !== 0;
  if (entity.base === "timer") setMembership(state.activeTimers, entity, has(field.active));
  if (isPerson(entity)) setMembership(state.hostiles, entity, has(field.hostile));
  setMembership(state.shining, entity, has(field.light) && (!isSwitchable(entity) || has(field.on)));
}
