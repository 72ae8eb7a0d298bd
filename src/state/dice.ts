import { gameSlot } from "./layout.js";
import type { State } from "./state.js";
import { read, write } from "./store.js";

// The generator is a counter put through a mixing function, so that its whole state fits one slot.
const goldenStride = 0x9e3779b9;

function mix(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function below(limit: number, value: number): number {
  return Math.floor((mix(value) / 2 ** 32) * limit);
}

function seedOf(state: State): number {
  return read(state, gameSlot.seed);
}

export function seedDice(state: State, seed: number): void {
  write(state, gameSlot.seed, seed | 0);
  write(state, gameSlot.dice, mix(seed | 0) | 0);
}

/** All that the next rolls depend on. */
export function diceOf(state: State): number {
  return read(state, gameSlot.dice);
}

export function setDice(state: State, dice: number): void {
  write(state, gameSlot.dice, dice);
}

/** From 0 up to, but not including, `limit`. */
export function drawBelow(state: State, limit: number): number {
  const next = (diceOf(state) + goldenStride) | 0;
  setDice(state, next);
  return below(limit, next);
}

/** A choice that depends only on the seed, a name and a count, and leaves the dice alone. */
export function scatterBelow(state: State, limit: number, name: string, count: number): number {
  let hash = seedOf(state);
  for (let index = 0; index < name.length; index += 1) hash = mix(hash + name.charCodeAt(index));
  return below(limit, (hash + Math.imul(count, goldenStride)) | 0);
}

/** As `scatterBelow`, but each round of `limit` counts gives every number once, and none comes twice running. */
export function shuffledBelow(state: State, limit: number, name: string, count: number): number {
  const orderOf = (round: number): number[] => {
    const start = scatterBelow(state, 2 ** 31, name, round);
    const order: number[] = [];
    for (let entry = 0; entry < limit; entry += 1) {
      const place = below(entry + 1, (start + Math.imul(entry, goldenStride)) | 0);
      order[entry] = order[place] ?? entry;
      order[place] = entry;
    }
    return order;
  };
  // Two entries can only take turns.
  const round = limit > 2 ? Math.floor(count / limit) : 0;
  const [order, place] = [orderOf(round), count % limit];
  const swapsFirstTwo = round > 0 && place < 2 && order[0] === orderOf(round - 1).at(-1);
  return order[swapsFirstTwo ? 1 - place : place] ?? 0;
}
