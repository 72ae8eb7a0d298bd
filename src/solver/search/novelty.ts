// How much of a state is new, and how far it has come. These are only guesses, to order a search by.
import { nowhere } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import type { Fact } from "../../state/facts.js";
import { forEachFact, forEachWritten, type Snapshot } from "../../state/search/snapshots.js";
import { hereOf } from "../../state/whereabouts.js";
import type { Simulator } from "../simulator.js";

/** Among the states that have come as far, it is the first with some fact, fact in this room, or pair of facts. */
const Novelty = { fact: 0, factInRoom: 1, pair: 2, none: 3 } as const;

export interface Rating {
  readonly novelty: number;
  /** The weight of the facts that differ from the start, the passing ones aside. */
  readonly progress: number;
}

const passingFields = new Set(["leg", "elapsed", "spot", "cameFrom", "seen"]);

const isGone = ({ name }: Fact, value: number): boolean => name === "holder" && value === nowhere.index;

/** What changes by itself, or on every walk, says little about how far a player has got. */
export function isPassing(fact: Fact, value: number): boolean {
  const { section, name, entity } = fact;
  if (section === "game") return name !== "player";
  if (section !== "fields" || isGone(fact, value)) return false;
  return passingFields.has(name) || (name === "holder" && isPerson(entity));
}

/** A player can move and open things all day. Vars, events and props change, and things vanish, as the author meant. */
const storyWeight = 4;

const sightingBits = 26;

/** One bit for each combination that has been met. A clash only makes a state look less new than it is. */
export const createSightings = (): Uint8Array => new Uint8Array(2 ** (sightingBits - 3));

export function blend(first: number, second: number): number {
  const hash = Math.imul((Math.imul(first, 0x9e3779b1) + second) | 0, 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

function isFirstSighting(sightings: Uint8Array, combination: number): boolean {
  const hash = Math.imul(combination, 0xc2b2ae35) >>> (32 - sightingBits);
  const byte = sightings[hash >> 3] ?? 0;
  sightings[hash >> 3] = byte | (1 << (hash & 7));
  return byte !== sightings[hash >> 3];
}

/** The simulator must have just made the move to this snapshot. */
export function rate({ snapshotter, play }: Simulator, snapshot: Snapshot, sightings: Uint8Array): Rating {
  const facts: number[] = [];
  const lasting: number[] = [];
  let progress = 0;
  forEachFact(snapshotter, snapshot, (fact, value) => {
    facts.push(blend(fact.slot, value));
    if (isPassing(fact, value)) return;
    lasting.push(blend(fact.slot, value));
    progress += fact.section === "fields" && !isGone(fact, value) ? 1 : storyWeight;
  });
  let novelty: number = Novelty.none;
  const note = (level: number, fact: number, other: number): void => {
    if (isFirstSighting(sightings, blend(blend(fact, other), progress))) novelty = Math.min(novelty, level);
  };
  // A fact that has gone back to how it started is in no snapshot, but may be just what was needed.
  forEachWritten(snapshotter, (fact, value) => {
    facts.push(blend(fact.slot, value));
    if (!isPassing(fact, value)) for (const other of lasting) note(Novelty.pair, blend(fact.slot, value), other);
  });
  const room = hereOf(play.state).index;
  for (const fact of facts) {
    note(Novelty.fact, fact, 0);
    note(Novelty.factInRoom, fact, room);
  }
  return { novelty, progress };
}
