// Cuts the needless steps out of a walkthrough.
import { nowhere } from "../../model/entity.js";
import type { Work } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import { goToPosition, type Position, type Simulator } from "../simulator.js";
import { movesAt, type Station, stationsAlong, winningPartOf } from "./replaying.js";

/** How many returns to a room are tried as the end of a detour. Longer ones shrink from the inside. */
const mostReturns = 4;

/** The same without its item, or just the taking of the item, which may be all that the step was good for. */
function plainerThan(simulator: Simulator, station: Station): Move[] {
  const { verb, target, item } = station.move.action;
  if (item === nowhere) return [];
  return movesAt(simulator, station, "brisk").filter(
    ({ action }) =>
      action.item === nowhere &&
      !action.text &&
      (action.verb === verb ? action.target === target : action.verb.id === "take" && action.target === item),
  );
}

/** The rest of a walkthrough less a round trip, its first step, or that and its undoing; or with a plainer step. */
function* shortcutsFrom(simulator: Simulator, station: Station, later: readonly Station[]): Generator<Move[]> {
  const moves = later.map(({ move }) => move);
  const returns = later.flatMap(({ room }, place) => (place > 0 && room === station.room ? place : []));
  for (const place of returns.slice(0, mostReturns).reverse()) yield moves.slice(place);
  yield moves;
  const { target } = station.move.action;
  const undoing = target === nowhere ? -1 : moves.findIndex(({ action }) => action.target === target);
  if (undoing >= 0) yield moves.filter((_, place) => place !== undoing);
  for (const plainer of plainerThan(simulator, station)) yield [plainer, ...moves];
}

/** It works from the end, since a step is often needed only by a later one that is needless itself. */
function* trimOnce(
  simulator: Simulator,
  start: Position,
  walkthrough: readonly Move[],
  limit: number,
  reach: number,
): Work<Move[]> {
  const stations = stationsAlong(simulator, walkthrough, start);
  let later = stations.slice(reach);
  for (const station of stations.slice(0, reach).reverse()) {
    let shortcut: Move[] | undefined;
    for (const moves of simulator.inquiry.transitions < limit ? shortcutsFrom(simulator, station, later) : []) {
      goToPosition(simulator, station);
      shortcut = winningPartOf(simulator, moves);
      yield;
      if (shortcut) break;
    }
    later = shortcut ? stationsAlong(simulator, shortcut, station) : [station, ...later];
  }
  return later.map(({ move }) => move);
}

/** Gives the shortest that is accepted, within about this many moves. Only the first `reach` steps are questioned. */
export function* trimFrom(
  simulator: Simulator,
  start: Position,
  walkthrough: readonly Move[],
  accepts: (moves: Move[]) => boolean,
  effort: number,
  reach = Infinity,
): Work<readonly Move[]> {
  const limit = simulator.inquiry.transitions + effort;
  let best = walkthrough;
  while (simulator.inquiry.transitions < limit) {
    const trimmed = yield* trimOnce(simulator, start, best, limit, reach);
    const isSame = trimmed.length === best.length && trimmed.every((move, place) => move === best[place]);
    if (isSame || !accepts(trimmed)) break;
    best = trimmed;
  }
  return best;
}
