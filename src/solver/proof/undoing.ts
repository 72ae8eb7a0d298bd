// Whether a player can take a move back. A wrong guess here only costs a probe, or misses one.
import type { Fact } from "../../state/facts.js";
import { forEachFact, forEachWritten } from "../../state/snapshots.js";
import { hereOf } from "../../state/whereabouts.js";
import { isWait, type Move } from "../moves/repertoire.js";
import { blend, isPassing } from "../search/novelty.js";
import { movesAt, positionAfter, type Station } from "../search/replaying.js";
import { goToPosition, type Position, type Simulator } from "../simulator.js";

export interface Undoings {
  /** By a move's number and its room's index: whether it could be undone when it first did anything there. */
  readonly known: Map<string, boolean>;
  /** The facts that have been seen to change while the player waits. */
  readonly restless: ReadonlySet<Fact>;
}

export function undoingsAlong(simulator: Simulator, stations: readonly Station[]): Undoings {
  const restless = new Set<Fact>();
  for (const station of stations) {
    const wait = movesAt(simulator, station, "brisk").find(isWait);
    if (wait && positionAfter(simulator, station, wait))
      forEachWritten(simulator.snapshotter, (fact) => restless.add(fact));
  }
  return { known: new Map(), restless };
}

/** The room, and the facts that do not change by themselves. It must be where the simulator stands. */
function gistOf({ snapshotter, play }: Simulator, { restless }: Undoings, { snapshot }: Position): number {
  let gist = hereOf(play.state).index;
  forEachFact(snapshotter, snapshot, (fact, value) => {
    if (!isPassing(fact, value) && !restless.has(fact)) gist = blend(gist, blend(fact.slot, value));
  });
  return gist;
}

export function isForGood(simulator: Simulator, undoings: Undoings, station: Station, move: Move): boolean {
  const key = `${move.number} ${station.room.index}`;
  if (undoings.known.get(key)) return false;
  goToPosition(simulator, station);
  const gist = gistOf(simulator, undoings, station);
  const isAsBefore = (position?: Position): boolean => !!position && gistOf(simulator, undoings, position) === gist;
  const to = positionAfter(simulator, station, move);
  if (!to || isAsBefore(to)) return false;
  if (undoings.known.has(key)) return true;
  const { target, item } = move.action;
  const leadsBack = (back: Move): boolean =>
    ([target, item].includes(back.action.target) || back.action.item === target) &&
    isAsBefore(positionAfter(simulator, to, back));
  undoings.known.set(key, movesAt(simulator, to, "broad").some(leadsBack));
  return !undoings.known.get(key);
}

/** Whether the station's own move leaves its room, with no exit that leads straight back. */
export function leavesForGood(simulator: Simulator, station: Station): boolean {
  const isInRoom = (): boolean => hereOf(simulator.play.state) === station.room;
  const to = positionAfter(simulator, station, station.move);
  if (!to || isInRoom()) return false;
  return !movesAt(simulator, to, "brisk").some(
    (move) => move.action.verb.id === "go" && positionAfter(simulator, to, move) && isInRoom(),
  );
}
