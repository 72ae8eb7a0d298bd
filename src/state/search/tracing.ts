// Runs something on a state of which only part is settled, and finds which facts the outcome hangs on.
// The rest of the state is filled in with a witness. Each fact that is read splits the states in two: those that answer
// as the witness did, and the others, which are run in their turn. So every state falls under exactly one run.
import { type Entity, nowhere } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { isPerson } from "../../model/traits.js";
import { entityAt } from "../indexes.js";
import { contentsField, entityIndexAt, field, slotOf, spread } from "../layout.js";
import { type Classifier, Hook, type IndexName, type State, type Tracer } from "../state.js";
import { markOf, rewind, write } from "../store.js";
import { type Snapshotter, valueAsKept } from "./snapshots.js";

/** A set of states: some slots are held to some of their values, and the nearest link for a slot is the one that counts. */
export type Context =
  { readonly slot: number; readonly values: readonly number[]; readonly outer: Context } | undefined;

export interface TracedRun {
  readonly context: Context;
  /** Each slot that the context narrows, with the values that it allows. */
  readonly conditions: ReadonlyMap<number, readonly number[]>;
  /** The value that each written slot is left with. */
  readonly effects: ReadonlyMap<number, number>;
}

/** All the values that each slot has been found to take, and when that last grew. */
export interface Domains {
  readonly snapshotter: Snapshotter;
  /** Only for the slots that have more than one. The value at the world's start comes first. */
  readonly values: Map<number, number[]>;
  /** By a holder's index: the things that may be in it at one time and not at another. */
  readonly visitors: Map<number, Set<Entity>>;
  readonly lamps: Set<Entity>;
  readonly changedAt: Int32Array;
  readonly listenerCounts: Map<number, number>;
  clock: number;
}

export const holderSlotOf = (thing: Entity): number => slotOf(thing, field.holder);
export const seenSlotOf = (thing: Entity): number => slotOf(thing, field.seen);
/** Stands for the list of lamps. */
const lampsSlot = slotOf(nowhere, field.light);

export function domainsFor(snapshotter: Snapshotter): Domains {
  const { slots, world } = snapshotter.state;
  const lamps = new Set(world.entities.filter(({ keys }) => keys.light));
  const changedAt = new Int32Array(slots.length);
  return { snapshotter, values: new Map(), visitors: new Map(), lamps, changedAt, listenerCounts: new Map(), clock: 0 };
}

function valuesOf({ values, snapshotter }: Domains, slot: number): readonly number[] {
  return values.get(slot) ?? [valueAsKept(snapshotter, slot, snapshotter.state.start[slot] ?? 0) ?? 0];
}

export function markChanged(domains: Domains, slot: number): void {
  domains.clock += 1;
  domains.changedAt[slot] = domains.clock;
}

/** The holders that a code in a thing's slot stands for. */
export const holdersFor = (state: State, thing: Entity, code: number): readonly Entity[] =>
  code === spread ? thing.standsIn : [entityAt(state, code)];

export function allowValue(domains: Domains, slot: number, value: number): void {
  const { state } = domains.snapshotter;
  const earlier = valuesOf(domains, slot);
  if (earlier.includes(value)) return;
  domains.values.set(slot, [...earlier, value]);
  markChanged(domains, slot);
  const thing = entityAt(state, entityIndexAt(slot));
  if (slot === slotOf(thing, field.light)) {
    domains.lamps.add(thing);
    markChanged(domains, lampsSlot);
  }
  if (slot !== holderSlotOf(thing)) return;
  for (const code of earlier.length === 1 ? [...earlier, value] : [value]) {
    for (const holder of holdersFor(state, thing, code)) {
      domains.visitors.set(holder.index, (domains.visitors.get(holder.index) ?? new Set()).add(thing));
      markChanged(domains, slotOf(holder, contentsField));
    }
  }
}

/** A write does more once another wire listens to it, so whatever was found about it must be found again. */
export function noteNewListeners(domains: Domains): void {
  const { state } = domains.snapshotter;
  for (const [slot, listeners] of state.listeners) {
    const count = [...listeners].filter((listener) => !("total" in listener)).length;
    if (domains.listenerCounts.get(slot) === count) continue;
    domains.listenerCounts.set(slot, count);
    markChanged(domains, slot);
    const holder = entityAt(state, entityIndexAt(slot));
    if (slot !== slotOf(holder, contentsField)) continue;
    for (const thing of domains.visitors.get(holder.index) ?? []) markChanged(domains, holderSlotOf(thing));
  }
}

function conditionsIn(context: Context): Map<number, readonly number[]> {
  const conditions = new Map<number, readonly number[]>();
  for (let link = context; link; link = link.outer)
    if (!conditions.has(link.slot)) conditions.set(link.slot, link.values);
  return conditions;
}

/** The holder slots of things that would hold each other, if the witness has any. */
function ringIn({ slots, world }: State, conditions: TracedRun["conditions"]): number[] {
  for (const first of conditions.keys()) {
    const thing = world.entities[entityIndexAt(first)];
    if (!thing || first !== holderSlotOf(thing)) continue;
    const chain = [first];
    for (let code = slots[first] ?? 0; code > 0; code = slots[chain.at(-1) ?? 0] ?? 0) {
      const slot = holderSlotOf(world.entities[code] ?? nowhere);
      if (chain.includes(slot)) return chain;
      chain.push(slot);
    }
  }
  return [];
}

const isAbsent: Classifier = (code) => code === nowhere.index;

/** The slots that decide who is in each of the store's indexes. */
function indexSourcesFor({ world }: State) {
  const sources = new Map<IndexName, number[]>();
  for (const entity of world.entities) {
    if (entity.eachTurn) addTo(sources, "thingsWithTurns", holderSlotOf(entity));
    if (entity.base === "timer") addTo(sources, "activeTimers", slotOf(entity, field.active));
    if (isPerson(entity)) addTo(sources, "hostiles", slotOf(entity, field.hostile));
  }
  return sources;
}

export interface Tracing extends Tracer {
  readonly domains: Domains;
  /** Every slot that has been read or written, for the caller to clear. */
  readonly touched: Set<number>;
  /** The slots that the present run has written. */
  readonly written: Set<number>;
  /** The contexts that runs have split off, for the caller to take. */
  readonly others: Context[];
  context: Context;
  conditions: Map<number, readonly number[]>;
}

export function tracingFor(domains: Domains): Tracing {
  const { state } = domains.snapshotter;
  const sources = indexSourcesFor(state);
  /** Of the state before the run, whatever has been written since. */
  function split(slot: number, classOf?: Classifier): void {
    const values = tracing.conditions.get(slot) ?? domains.values.get(slot);
    if (!values || values.length === 1) return;
    const [witness = 0] = values;
    const answer = classOf?.(witness);
    const alike = classOf ? values.filter((value) => classOf(value) === answer) : [witness];
    if (alike.length === values.length) return;
    const others = classOf ? values.filter((value) => classOf(value) !== answer) : values.slice(1);
    tracing.others.push({ slot, values: others, outer: tracing.context });
    tracing.context = { slot, values: alike, outer: tracing.context };
    tracing.conditions.set(slot, alike);
  }
  const isHeard = (slot: number): boolean => ((state.hooks[slot] ?? 0) & (Hook.wire | Hook.watch)) !== 0;
  const tracing: Tracing = {
    domains,
    touched: new Set(),
    written: new Set(),
    others: [],
    context: undefined,
    conditions: new Map(),
    read(slot, classOf) {
      if (tracing.written.has(slot)) return;
      tracing.touched.add(slot);
      split(slot, classOf);
    },
    write(slot, value) {
      if (tracing.written.has(slot)) return;
      tracing.touched.add(slot);
      // Whoever listens is told only of a change, so it matters what was there.
      if (isHeard(slot)) split(slot);
      else if ((state.hooks[slot] ?? 0) & Hook.holder) {
        const thing = entityAt(state, entityIndexAt(slot));
        const isWatched = (holder: Entity): boolean => isHeard(slotOf(holder, contentsField));
        for (const holder of holdersFor(state, thing, value)) tracing.touched.add(slotOf(holder, contentsField));
        split(slot, (code) => (holdersFor(state, thing, code).some(isWatched) ? code : undefined));
      }
      tracing.written.add(slot);
    },
    readContents(holder) {
      tracing.touched.add(slotOf(holder, contentsField));
      for (const thing of domains.visitors.get(holder.index) ?? [])
        tracing.read(holderSlotOf(thing), (code) => holdersFor(state, thing, code).includes(holder));
    },
    readIndex(name) {
      for (const slot of sources.get(name) ?? []) tracing.read(slot, name === "thingsWithTurns" ? isAbsent : undefined);
      if (name !== "shining") return;
      tracing.touched.add(lampsSlot);
      for (const lamp of domains.lamps) for (const key of [field.light, field.on]) tracing.read(slotOf(lamp, key));
    },
    rewind() {
      for (const slot of tracing.written) split(slot);
    },
  };
  return tracing;
}

/** Sets the state to the first values that the context allows, with nothing left over from another run. */
function showWitness({ conditions, domains }: Tracing): void {
  const { state } = domains.snapshotter;
  for (const [slot, [value = 0]] of conditions) write(state, slot, value);
  rewind(state, markOf(state));
  state.sceneVersion += 1;
  if (state.loads.size > 0) state.loads.clear();
  if (state.totals.size > 0) state.totals.clear();
}

/**
 * Runs in one state of the context, and narrows that to the states in which it would go the same way.
 * The state must be as the world starts it,
 * and is left so. Undefined if `run` gives false, or no state fits the context.
 */
export function runIn(tracing: Tracing, context: Context, run: () => boolean): TracedRun | undefined {
  const { snapshotter } = tracing.domains;
  const { state } = snapshotter;
  const mark = markOf(state);
  tracing.context = context;
  tracing.conditions = conditionsIn(tracing.context);
  tracing.written.clear();
  showWitness(tracing);
  const ring = ringIn(state, tracing.conditions);
  for (const slot of ring) tracing.read(slot);
  state.tracer = tracing;
  const isWanted = ring.length === 0 && run();
  state.tracer = undefined;
  const effects = new Map<number, number>();
  for (const slot of isWanted ? tracing.written : []) {
    const value = valueAsKept(snapshotter, slot, state.slots[slot] ?? 0);
    const earlier = tracing.conditions.get(slot) ?? valuesOf(tracing.domains, slot);
    if (value !== undefined && (earlier.length > 1 || earlier[0] !== value)) effects.set(slot, value);
  }
  rewind(state, mark);
  return isWanted ? { context: tracing.context, conditions: tracing.conditions, effects } : undefined;
}

/** Asks something of one state that the context allows. */
export function askWitness<Answer>(tracing: Tracing, context: Context, ask: () => Answer): Answer {
  const { state } = tracing.domains.snapshotter;
  const mark = markOf(state);
  tracing.conditions = conditionsIn(context);
  showWitness(tracing);
  const answer = ask();
  rewind(state, mark);
  return answer;
}

/** The value of each of these slots as the state stands, as a snapshot would keep it. */
export function keptValuesOf(snapshotter: Snapshotter, slots: readonly number[]): number[] {
  return slots.map((slot) => valueAsKept(snapshotter, slot, snapshotter.state.slots[slot] ?? 0) ?? 0);
}
