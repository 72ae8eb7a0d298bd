// The weight in each crowded holder, kept in step with every move, so that filling one does not weigh it each time.
import type { Entity } from "../model/entity.js";
import { alertListeners, entityAt } from "./indexes.js";
import { contentsField, field, slotOf } from "./layout.js";
import type { State } from "./state.js";

/** A holder of fewer things than this is weighed afresh. */
export const crowd = 32;

function weigh(state: State, thing: Entity): number {
  let weight = 0;
  const waiting = [thing];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const load = state.loads.get(next) ?? Number.NaN;
    weight += state.slots[slotOf(next, field.weight)] ?? 0;
    if (!Number.isNaN(load)) weight += load;
    else for (const inner of state.contents[next.index] ?? []) waiting.push(inner);
  }
  return weight;
}

/** The crowded holders from this one outwards. Undefined where they hold each other, as they may while a save is laid down. */
function crowdedFrom(state: State, holderCode: number, thing: Entity): Entity[] | undefined {
  const crowded: Entity[] = [];
  for (let code = holderCode, depth = 0; code > 0; depth += 1) {
    const holder = entityAt(state, code);
    if (holder === thing || depth > state.world.entities.length) return undefined;
    if (state.loads.has(holder)) crowded.push(holder);
    code = state.slots[slotOf(holder, field.holder)] ?? 0;
  }
  return crowded;
}

function addTo(state: State, holders: readonly Entity[], weight: number): void {
  for (const holder of holders) {
    state.loads.set(holder, (state.loads.get(holder) ?? 0) + weight);
    alertListeners(state, slotOf(holder, contentsField));
  }
}

const forgetLoads = (state: State): void => addTo(state, [...state.loads.keys()], Number.NaN);

export function carryLoad(state: State, thing: Entity, from: number, to: number): void {
  const [lightened, burdened] = [crowdedFrom(state, from, thing), crowdedFrom(state, to, thing)];
  if (!lightened || !burdened) forgetLoads(state);
  else if (lightened.length + burdened.length > 0) {
    const weight = weigh(state, thing);
    addTo(state, lightened, -weight);
    addTo(state, burdened, weight);
  }
}

export function changeLoad(state: State, thing: Entity, change: number): void {
  const holders = crowdedFrom(state, state.slots[slotOf(thing, field.holder)] ?? 0, thing);
  if (holders) addTo(state, holders, change);
  else forgetLoads(state);
}
