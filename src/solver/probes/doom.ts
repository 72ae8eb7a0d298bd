// Proofs that a game can no longer be won, by any commands or any rolls.

import { endingOf, hasEnded } from "../../state/progress.js";
import { show } from "../../state/snapshots.js";
import { type Work, within } from "../inquiry.js";
import { createGraph, explore, presentState } from "../proof/graph.js";
import { foresee } from "../relaxed/foresee.js";
import type { Position, Simulator } from "../simulator.js";

/** What one pass of the relaxed game costs, in moves. */
const movesInPass = 20;

/** Of the state that the simulator is in. It makes no pause, since others may use the simulator during one. */
function isHopelessNow({ inquiry, play }: Simulator): boolean {
  if (hasEnded(play.state)) return endingOf(play.state) === "lost";
  const passes = foresee(inquiry.repertoire.survey, play);
  for (let pass = passes.next(); ; pass = passes.next()) {
    inquiry.transitions += movesInPass;
    if (pass.done) return !pass.value.mayWin;
  }
}

/** Whether even the relaxed game cannot be won from there. */
export function isHopeless(simulator: Simulator, { snapshot }: Position): boolean {
  show(simulator.snapshotter, snapshot);
  return isHopelessNow(simulator);
}

/** Whether every play from there soon loses, goes round in circles or becomes hopeless. */
export function* isLost(simulator: Simulator, position: Position, moves: number): Work<boolean> {
  if (isHopeless(simulator, position)) return true;
  if (hasEnded(simulator.play.state)) return false;
  const graph = createGraph(simulator);
  presentState(graph);
  const exploring = explore(graph, () => graph.hasWin || !!graph.gap || isHopelessNow(simulator));
  return (yield* within(simulator.inquiry, moves, exploring)) !== undefined && !graph.hasWin && !graph.gap;
}
