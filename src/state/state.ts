import type { Entity } from "../model/entity.js";
import type { Total } from "../model/expression.js";
import type { World } from "../model/world.js";
import type { SlotLayout } from "./layout.js";

/** A `count` or a `sum` that is kept from one reading to the next. */
export interface RunningTotal {
  /** The owner of the rule that first asked for it. */
  readonly self: Entity;
  sum: number;
  readonly stale: Set<Share>;
  readonly wires: Set<Entity>;
}

/** What one member adds to a running total. */
export interface Share {
  readonly total: RunningTotal;
  readonly member: Entity;
  value: number;
}

/** A wire, or a share of a total. */
type Listener = Entity | Share;

/** Sorts a slot's values by all that its reader will learn of them. */
export type Classifier = (value: number) => unknown;

export type IndexName = "thingsWithTurns" | "activeTimers" | "shining" | "hostiles";

/** Told of all that is asked of the state, or done to it, so that a solver can tell what a turn hangs on. */
export interface Tracer {
  read(slot: number, classOf?: Classifier): void;
  write(slot: number, value: number): void;
  readContents(holder: Entity): void;
  readIndex(name: IndexName): void;
  rewind(): void;
}

/** Everything that changes in play. Only `store.ts` writes to `slots` once a game has begun. */
export interface State {
  readonly world: World;
  readonly layout: SlotLayout;
  readonly slots: Int32Array;
  /** The slots as the world starts them. A save is the difference. */
  readonly start: Int32Array;
  /** For each slot, the `Hook`s that a write to it must serve. */
  readonly hooks: Uint8Array;
  /** Grows with every write that bears on what is in sight or has been, light aside. */
  sceneVersion: number;

  /** Whoever is acting, if that is not the player. It lasts no longer than their action. */
  actor: Entity | undefined;

  /** Whether anything can ever be under, behind or part of another. If not, nothing need ask. */
  readonly hasPlaces: boolean;

  /** Pairs of a slot and the value that it had. */
  readonly journal: number[];
  /** How many entries have been dropped from the journal's front. */
  forgotten: number;

  readonly strings: Map<number, string>;
  readonly stringCodes: Map<string, number>;
  nextStringCode: number;
  /** How many strings may be held before the unused ones are swept out. */
  stringAllowance: number;

  /** The indexes, each in file order. `contents` is by the holder's index, and has nothing for `nowhere`. */
  readonly contents: (Entity[] | undefined)[];
  readonly thingsWithTurns: Entity[];
  readonly activeTimers: Entity[];
  readonly shining: Entity[];
  readonly hostiles: Entity[];
  /** For each holder that has been weighed while crowded. NaN where it must be weighed again. */
  readonly loads: Map<Entity, number>;

  /** What is being worked out, which becomes a listener of every slot that is read. */
  listener: Listener | undefined;
  readonly listeners: Map<number, Set<Listener>>;
  tracer: Tracer | undefined;
  readonly staleWires: Set<Entity>;
  readonly totals: Map<Total, RunningTotal>;

  /** The tags of those who asked to hear of a change to a slot, and the value that each such slot last had. */
  readonly watchers: Map<number, number[]>;
  readonly earlierValues: Map<number, number>;
}

export const Hook = { holder: 1, flag: 2, wire: 4, watch: 8, scene: 16, weight: 32 } as const;

export function addHook(state: State, slot: number, hook: number): void {
  state.hooks[slot] = (state.hooks[slot] ?? 0) | hook;
}
