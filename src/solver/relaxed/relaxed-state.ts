// What may ever be so, starting from a real state. Facts here only accumulate: a door that may open may still be shut.

import type { Play } from "../../engine/play.js";
import { type Entity, type Key, nowhere } from "../../model/entity.js";
import type { GameEvent, Property, Value, Variable } from "../../model/expression.js";
import { keyAsProperty } from "../../model/expression.js";
import type { Menu, Rule } from "../../model/rule.js";
import { openMenusOf } from "../../state/progress.js";
import { propertyOf, propertySlotOf } from "../../state/properties.js";
import { playerOf } from "../../state/whereabouts.js";
import { createPlacements, type Placements } from "./placements.js";
import {
  type Interval,
  isSpan,
  join,
  leastNumber,
  mayFail,
  mayHold,
  mostNumber,
  only,
  type Possible,
} from "./possible.js";

/** A number stands for a key or a prop. */
export type FactKey = Variable | GameEvent | number;

/** Leaves out the plays in which this ever happens. */
export type Ban =
  | { readonly sort: "change"; readonly fact: FactKey }
  | { readonly sort: "holding"; readonly thing: Entity }
  | { readonly sort: "entering"; readonly room: Entity };

export const isShutOut = ({ ban }: RelaxedState, room: Entity): boolean =>
  ban?.sort === "entering" && ban.room === room;
export const isKeptFromPlayer = ({ ban }: RelaxedState, thing: Entity): boolean =>
  ban?.sort === "holding" && ban.thing === thing;

export interface RelaxedState {
  /** It stays at the real state, which gives each fact its first value. */
  readonly play: Play;
  readonly ban: Ban | undefined;
  readonly values: Map<FactKey, { possible: Possible; growths: number }>;
  readonly placements: Placements;
  readonly players: Set<Entity>;
  /** The rooms that a player may be in, and whatever else may hold one. */
  readonly around: Set<Entity>;
  readonly rooms: Set<Entity>;
  /** The rooms whose `arrive` may run. */
  readonly arrivals: Set<Entity>;
  /** The best that each thing may have. */
  readonly closeness: Map<Entity, number>;
  readonly menus: Set<Menu>;
  /** The ids of the verbs that `try` may do. */
  readonly tried: Set<string>;
  /** Those that it may do with nouns that the verb does not take by itself. */
  readonly triedOddly: Set<string>;
  /** What has been found to get past the rules in its way, and so always will. */
  readonly cleared: Map<unknown, Set<Entity>>;
  /** For this pass: whether each script that reads no names may run to its end. */
  readonly scriptsRun: Map<Rule, boolean>;
  /** Counts the changes to `values` and `closeness`. */
  changes: number;
  work: number;
  /** Also set on giving up, since then nothing is proved. */
  mayWin: boolean;
}

export const Closeness = { none: 0, seen: 1, touched: 2, free: 3, inHand: 4 } as const;

/** A number that has grown this often is taken to grow without end. */
const mostGrowths = 4;
const mostWorkInPass = 2_000_000;

export function relaxedStateFrom(play: Play, ban?: Ban): RelaxedState {
  return {
    play,
    ban,
    values: new Map(),
    placements: createPlacements(play.state),
    players: new Set([playerOf(play.state)]),
    around: new Set(),
    rooms: new Set(),
    arrivals: new Set(),
    closeness: new Map(),
    menus: new Set(openMenusOf(play.state)),
    tried: new Set(),
    triedOddly: new Set(),
    cleared: new Map(),
    scriptsRun: new Map(),
    changes: 0,
    work: 0,
    mayWin: false,
  };
}

/** It grows whenever anything does. */
export function extentOf({
  placements,
  players,
  around,
  arrivals,
  menus,
  tried,
  triedOddly,
  changes,
}: RelaxedState): number {
  const sets = [
    placements.loose,
    placements.moved,
    placements.places,
    players,
    around,
    arrivals,
    menus,
    tried,
    triedOddly,
  ];
  return sets.reduce((total, { size }) => total + size, changes + placements.additions);
}

/** Gives up on loops within loops over large kinds, which could run for hours. */
export function isSpent(relaxed: RelaxedState): boolean {
  relaxed.mayWin ||= relaxed.work > mostWorkInPass;
  return relaxed.mayWin;
}

export function possibleFor({ values }: RelaxedState, fact: FactKey, present: Value): Possible {
  return values.get(fact)?.possible ?? only(present);
}

export function allow(relaxed: RelaxedState, fact: FactKey, present: Value, more: Possible): void {
  if (relaxed.ban?.sort === "change" && relaxed.ban.fact === fact) return;
  const earlier = possibleFor(relaxed, fact, present);
  let possible = join(earlier, more);
  if (possible === earlier) return;
  const growths = (relaxed.values.get(fact)?.growths ?? 0) + 1;
  if (growths > mostGrowths && isSpan(possible) && isSpan(earlier)) {
    possible = [
      possible[0] < earlier[0] ? leastNumber : earlier[0],
      possible[1] > earlier[1] ? mostNumber : earlier[1],
    ];
  }
  relaxed.values.set(fact, { possible, growths });
  relaxed.changes += 1;
}

export function possibleProperty(relaxed: RelaxedState, entity: Entity, property: Property): Possible {
  const { state } = relaxed.play;
  return possibleFor(relaxed, propertySlotOf(state, entity, property) ?? -1, propertyOf(state, entity, property));
}

export function allowProperty(relaxed: RelaxedState, entity: Entity, property: Property, more: Possible): void {
  const { state } = relaxed.play;
  const slot = propertySlotOf(state, entity, property);
  if (slot !== undefined) allow(relaxed, slot, propertyOf(state, entity, property), more);
}

export const possibleKey = (relaxed: RelaxedState, entity: Entity, key: Key) =>
  possibleProperty(relaxed, entity, keyAsProperty(key)) as Interval;
export const mayBe = (relaxed: RelaxedState, entity: Entity, key: Key): boolean =>
  mayHold(possibleKey(relaxed, entity, key));
export const mayNotBe = (relaxed: RelaxedState, entity: Entity, key: Key): boolean =>
  mayFail(possibleKey(relaxed, entity, key));

export function allowKey(relaxed: RelaxedState, entity: Entity, key: Key, more: Interval): void {
  allowProperty(relaxed, entity, keyAsProperty(key), more);
}

export function closenessOf({ closeness }: RelaxedState, thing: Entity): number {
  return closeness.get(thing) ?? Closeness.none;
}

export function allowCloseness(relaxed: RelaxedState, thing: Entity, closeness: number): void {
  if (thing === nowhere || closenessOf(relaxed, thing) >= closeness) return;
  relaxed.closeness.set(thing, closeness);
  relaxed.changes += 1;
}
