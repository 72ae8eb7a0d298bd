// Tells the engine which of the properties that it watches have taken a different value.
import type { Entity } from "../model/entity.js";
import type { Property } from "../model/expression.js";
import { field, slotOf } from "./layout.js";
import { propertySlotOf } from "./properties.js";
import { addHook, Hook, type State } from "./state.js";

interface SlotChange {
  readonly tag: number;
  /** The value that it had, if it is a number. */
  readonly earlier: number;
}

export function watch(state: State, entity: Entity, property: Property | "holder", tag: number): void {
  const slot = property === "holder" ? slotOf(entity, field.holder) : propertySlotOf(state, entity, property);
  if (slot === undefined) return;
  addHook(state, slot, Hook.watch);
  state.watchers.set(slot, [...(state.watchers.get(slot) ?? []), tag]);
}

export function isUnsettled(state: State): boolean {
  return state.staleWires.size > 0 || state.earlierValues.size > 0;
}

/** What differs since the last call, in the order of the tags. A value that has changed back is left out. */
export function takeChanges(state: State): SlotChange[] {
  const changes: SlotChange[] = [];
  for (const [slot, earlier] of state.earlierValues) {
    if (state.slots[slot] === earlier) continue;
    for (const tag of state.watchers.get(slot) ?? []) changes.push({ tag, earlier });
  }
  state.earlierValues.clear();
  return changes.sort((first, second) => first.tag - second.tag);
}
