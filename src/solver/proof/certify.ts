// Turns a suspicion into a dead end: one state is proved lost for good, and the one before it is won.
import { show } from "../../state/snapshots.js";
import { type Work, within } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import { fatalKeyOf, recordDeadEnd, winningCommandsFor } from "../rehearsal.js";
import { foresee } from "../relaxed/foresee.js";
import type { Station } from "../search/replaying.js";
import { wanderFrom } from "../search/wander.js";
import type { Position, Simulator } from "../simulator.js";
import { createGraph, explore, presentState } from "./graph.js";

/** A play that leaves the walkthrough, and may be fatal. */
export interface Detour {
  /** The part of the walkthrough that comes first. */
  readonly shared: readonly Move[];
  readonly stations: readonly Station[];
  readonly end: Position;
}

/** True only if no commands and no rolls can win from there. */
type Proof = (simulator: Simulator, position: Position) => Work<boolean>;

const movesToFindCorner = 5000;
const movesToFindWin = 100_000;

export const isHopeless: Proof = function* ({ snapshotter, inquiry, play }, { snapshot }) {
  show(snapshotter, snapshot);
  return !(yield* foresee(inquiry.repertoire.survey, play)).mayWin;
};

/** Whether the player is shut into a corner of the game so small that all of it can be visited. */
export const isCornered: Proof = function* (simulator, { snapshot }) {
  const graph = createGraph(simulator);
  show(simulator.snapshotter, snapshot);
  presentState(graph);
  const ended = yield* within(simulator.inquiry, movesToFindCorner, explore(graph));
  return ended !== undefined && !graph.hasWin && !graph.gap;
};

function* canWinFrom(simulator: Simulator, position: Position, played: readonly Move[]): Work<boolean> {
  const { inquiry } = simulator;
  const wins = (moves: Move[]): boolean => winningCommandsFor(inquiry, [...played, ...moves]) !== undefined;
  return (yield* within(inquiry, movesToFindWin, wanderFrom(simulator, position, "brisk", wins)))?.value !== undefined;
}

export function* certify(simulator: Simulator, { shared, stations, end }: Detour, isDead: Proof): Work {
  if (stations.length === 0 || !(yield* isDead(simulator, end))) return;
  // The detour starts alive and ends dead, so halving finds a move from a state that is not proved dead to one that is.
  let last = 0;
  for (let dead = stations.length; dead - last > 1; ) {
    const middle = (last + dead) >> 1;
    if (yield* isDead(simulator, stations[middle] as Station)) dead = middle;
    else last = middle;
  }
  const station = stations[last] as Station;
  if (simulator.inquiry.deadEnds.has(fatalKeyOf(station.move, station.room))) return;
  const played = [...shared, ...stations.slice(0, last).map(({ move }) => move)];
  if (last === 0 || (yield* canWinFrom(simulator, station, played)))
    recordDeadEnd(simulator.inquiry, [...played, station.move]);
}
