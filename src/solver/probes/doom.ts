// Proofs that a game can no longer be won, by any commands or any rolls.

import { endingOf, hasEnded } from "../../state/progress.js";
import { show } from "../../state/search/snapshots.js";
import { type Work, within } from "../inquiry.js";
import { createStateGraph, explore, presentState } from "../proof/graph.js";
import { foresee } from "../relaxed/foresee.js";
import { type RelaxedState, relaxedStateFrom } from "../relaxed/relaxed-state.js";
import { movesAt } from "../search/replaying.js";
import type { Position, Simulator } from "../simulator.js";

/** How many a pass of the relaxed game goes through for the price of one move. */
const [entitiesInMove, workInMove] = [6, 150];
const [leastMoves, fewStates] = [10_000, 3];

/** Of the state that the simulator is in. It makes no pause, since others may use the simulator during one. */
function relaxedNow({ inquiry, play }: Simulator): RelaxedState {
  const relaxed = relaxedStateFrom(play);
  for (const _ of foresee(inquiry.repertoire.survey, play, relaxed)) {
    inquiry.transitions += Math.ceil(play.world.entities.length / entitiesInMove + relaxed.work / workInMove);
  }
  return relaxed;
}

function isHopelessNow(simulator: Simulator): boolean {
  const { state } = simulator.play;
  return hasEnded(state) ? endingOf(state) === "lost" : !relaxedNow(simulator).mayWin;
}

const lastRelaxed = new WeakMap<Simulator, { position: Position; relaxed: RelaxedState }>();

/** All that may yet be so, if there can be no win. */
export function relaxedAt(simulator: Simulator, position: Position): RelaxedState {
  show(simulator.snapshotter, position.snapshot);
  const last = lastRelaxed.get(simulator);
  const relaxed = last?.position === position ? last.relaxed : relaxedNow(simulator);
  lastRelaxed.set(simulator, { position, relaxed });
  return relaxed;
}

/** Whether even the relaxed game cannot be won from there. */
export function isHopeless(simulator: Simulator, position: Position): boolean {
  show(simulator.snapshotter, position.snapshot);
  return hasEnded(simulator.play.state) ? isHopelessNow(simulator) : !relaxedAt(simulator, position).mayWin;
}

/** Enough moves to try all that can be done in a few states like this one. */
export function movesForFewStates(simulator: Simulator, position: Position): number {
  return leastMoves + fewStates * movesAt(simulator, position, "thorough").length;
}

/** Whether every play from there soon loses, goes round in circles or becomes hopeless. */
export function* isLost(simulator: Simulator, position: Position, moves: number): Work<boolean> {
  if (isHopeless(simulator, position)) return true;
  if (hasEnded(simulator.play.state)) return false;
  const graph = createStateGraph(simulator);
  presentState(graph);
  const exploring = explore(graph, () => graph.hasWin || !!graph.gap || isHopelessNow(simulator));
  return (yield* within(simulator.inquiry, moves, exploring)) !== undefined && !graph.hasWin && !graph.gap;
}
