// Looks for a win by preferring states that have something new about them, for worlds whose subgoals mislead.
// It proves nothing by failing.
import { endingOf, hasEnded } from "../../state/progress.js";
import { createTable, isInTable, numberFor, sequenceAt } from "../../state/search/sequence-table.js";
import { hereOf } from "../../state/whereabouts.js";
import type { Inquiry, Work } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import type { Breadth } from "../moves/scene.js";
import { recordWin } from "../rehearsal.js";
import {
  beginGame,
  goToPosition,
  makeMove,
  openSimulator,
  type Position,
  positionOf,
  type Simulator,
} from "../simulator.js";
import { addToTrail, createTrail, movesAlongTrail } from "../trail.js";
import { createFrontier, dequeue, enqueue } from "./frontier.js";
import { createSightings, rate } from "./novelty.js";
import { movesAt, positionAfter } from "./replaying.js";

const keyOf = ({ snapshot, dice }: Position): number[] => [...snapshot, dice];

/** Gives the first winning moves that are accepted. */
export function* wanderFrom(
  simulator: Simulator,
  start: Position,
  breadth: Breadth,
  accepts: (moves: Move[]) => boolean,
): Work<Move[] | undefined> {
  const { play, inquiry } = simulator;
  const positions = createTable();
  const trail = createTrail();
  const sightings = createSightings();
  const frontier = createFrontier();
  let node: number | undefined = numberFor(positions, keyOf(start));
  for (; node !== undefined; node = dequeue(frontier)) {
    const snapshot = sequenceAt(positions, node);
    const from = { snapshot, dice: snapshot.pop() ?? 0 };
    for (const move of movesAt(simulator, from, breadth)) {
      yield;
      goToPosition(simulator, from);
      makeMove(simulator, move);
      if (endingOf(play.state) === "won") {
        const moves = [...movesAlongTrail(trail, node, inquiry.repertoire), move];
        if (accepts(moves)) return moves;
      }
      // Few moves lead anywhere new, and it is cheaper to make those twice than to find words for them all.
      if (hasEnded(play.state) || isInTable(positions, keyOf(positionOf(simulator)))) continue;
      const to = positionAfter(simulator, from, move);
      if (!to) continue;
      inquiry.entered.add(hereOf(play.state));
      addToTrail(trail, node, move);
      enqueue(frontier, rate(simulator, to.snapshot, sightings), numberFor(positions, keyOf(to)));
    }
  }
  return undefined;
}

/** Records the win, and gives its moves. */
export function* wanderToWin(inquiry: Inquiry, breadth: Breadth): Work<Move[] | undefined> {
  const simulator = openSimulator(inquiry);
  beginGame(simulator);
  if (hasEnded(simulator.play.state)) return recordWin(inquiry, []) ? [] : undefined;
  return yield* wanderFrom(simulator, positionOf(simulator), breadth, (moves) => recordWin(inquiry, moves));
}
