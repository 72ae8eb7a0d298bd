// What may ever be so, starting from a real state. Facts here only accumulate: a door that may open may still be shut.

import type { Play } from "../../engine/play.js";
import { type Entity, type Key, nowhere } from "../../model/entity.js";
import type { GameEvent, Property, Value, Variable } from "../../model/expression.js";
import { keyAsProperty } from "../../model/expression.js";
import type { Menu } from "../../model/rule.js";
import { openMenuOf } from "../../state/progress.js";
import { propertyOf, propertySlotOf } from "../../state/properties.js";
import { playerOf } from "../../state/whereabouts.js";
import { createPlacements, type Placements } from "./placements.js";
import { isSpan, join, leastNumber, mayFail, mayHold, mostNumber, only, type Possible, type Span } from "./possible.js";

/** A number stands for a key or a prop. */
type FactKey = Variable | GameEvent | number;

export interface Outlook {
  /** It stays at the real state, which gives each fact its first value. */
  readonly play: Play;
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

export function outlookFrom(play: Play): Outlook {
  const menu = openMenuOf(play.state);
  return {
    play,
    values: new Map(),
    placements: createPlacements(play.state),
    players: new Set([playerOf(play.state)]),
    around: new Set(),
    rooms: new Set(),
    arrivals: new Set(),
    closeness: new Map(),
    menus: new Set(menu ? [menu] : []),
    tried: new Set(),
    changes: 0,
    work: 0,
    mayWin: false,
  };
}

/** It grows whenever anything does. */
export function extentOf({ placements, players, around, arrivals, menus, tried, changes }: Outlook): number {
  const sets = [placements.loose, placements.moved, placements.places, players, around, arrivals, menus, tried];
  return sets.reduce((total, { size }) => total + size, changes + placements.additions);
}

/** Gives up on loops within loops over large kinds, which could run for hours. */
export function isSpent(outlook: Outlook): boolean {
  outlook.mayWin ||= outlook.work > mostWorkInPass;
  return outlook.mayWin;
}

export function possibleFor({ values }: Outlook, fact: FactKey, present: Value): Possible {
  return values.get(fact)?.possible ?? only(present);
}

export function allow(outlook: Outlook, fact: FactKey, present: Value, more: Possible): void {
  const earlier = possibleFor(outlook, fact, present);
  let possible = join(earlier, more);
  if (possible === earlier) return;
  const growths = (outlook.values.get(fact)?.growths ?? 0) + 1;
  if (growths > mostGrowths && isSpan(possible) && isSpan(earlier)) {
    possible = [
      possible[0] < earlier[0] ? leastNumber : earlier[0],
      possible[1] > earlier[1] ? mostNumber : earlier[1],
    ];
  }
  outlook.values.set(fact, { possible, growths });
  outlook.changes += 1;
}

export function possibleProperty(outlook: Outlook, entity: Entity, property: Property): Possible {
  const { state } = outlook.play;
  return possibleFor(outlook, propertySlotOf(state, entity, property) ?? -1, propertyOf(state, entity, property));
}

export function allowProperty(outlook: Outlook, entity: Entity, property: Property, more: Possible): void {
  const { state } = outlook.play;
  const slot = propertySlotOf(state, entity, property);
  if (slot !== undefined) allow(outlook, slot, propertyOf(state, entity, property), more);
}

export const possibleKey = (outlook: Outlook, entity: Entity, key: Key) =>
  possibleProperty(outlook, entity, keyAsProperty(key)) as Span;
export const mayBe = (outlook: Outlook, entity: Entity, key: Key): boolean =>
  mayHold(possibleKey(outlook, entity, key));
export const mayNotBe = (outlook: Outlook, entity: Entity, key: Key): boolean =>
  mayFail(possibleKey(outlook, entity, key));

export function allowKey(outlook: Outlook, entity: Entity, key: Key, more: Span): void {
  allowProperty(outlook, entity, keyAsProperty(key), more);
}

export function closenessOf({ closeness }: Outlook, thing: Entity): number {
  return closeness.get(thing) ?? Closeness.none;
}

export function allowCloseness(outlook: Outlook, thing: Entity, closeness: number): void {
  if (thing === nowhere || closenessOf(outlook, thing) >= closeness) return;
  outlook.closeness.set(thing, closeness);
  outlook.changes += 1;
}
