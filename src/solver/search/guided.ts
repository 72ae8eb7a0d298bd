// Looks for a win by preferring states that have something new about them. It proves nothing by failing.
import { endingOf, hasEnded } from "../../state/progress.js";
import { createTable, isInTable, numberFor, sequenceAt } from "../../state/sequence-table.js";
import type { Inquiry, Work } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import type { Breadth } from "../moves/scene.js";
import { recordWin } from "../rehearsal.js";
import {
  beginGame,
  goToPosition,
  type Laboratory,
  makeMove,
  openLaboratory,
  type Position,
  positionOf,
} from "../simulator.js";
import { addToTrail, createTrail, movesTo } from "../trail.js";
import { createFrontier, dequeue, enqueue } from "./frontier.js";
import { createSightings, rate } from "./novelty.js";
import { movesAt, positionAfter } from "./replaying.js";

const keyOf = ({ snapshot, dice }: Position): number[] => [...snapshot, dice];

/** Gives the first winning moves that are accepted. */
export function* searchFrom(
  laboratory: Laboratory,
  start: Position,
  breadth: Breadth,
  accepts: (moves: Move[]) => boolean,
): Work<Move[] | undefined> {
  const { play, inquiry } = laboratory;
  const positions = createTable();
  const trail = createTrail();
  const sightings = createSightings();
  const frontier = createFrontier();
  let node: number | undefined = numberFor(positions, keyOf(start));
  for (; node !== undefined; node = dequeue(frontier)) {
    const snapshot = sequenceAt(positions, node);
    const from = { snapshot, dice: snapshot.pop() ?? 0 };
    for (const move of movesAt(laboratory, from, breadth)) {
      yield;
      goToPosition(laboratory, from);
      makeMove(laboratory, move);
      if (endingOf(play.state) === "won") {
        const moves = [...movesTo(trail, node, inquiry.repertoire), move];
        if (accepts(moves)) return moves;
      }
      // Few moves lead anywhere new, and it is cheaper to make those twice than to find words for them all.
      if (hasEnded(play.state) || isInTable(positions, keyOf(positionOf(laboratory)))) continue;
      const to = positionAfter(laboratory, from, move);
      if (!to) continue;
      addToTrail(trail, node, move);
      enqueue(frontier, rate(laboratory, to.snapshot, sightings), numberFor(positions, keyOf(to)));
    }
  }
  return undefined;
}

/** Records the win, and gives its moves. */
export function* searchForWin(inquiry: Inquiry, breadth: Breadth): Work<Move[] | undefined> {
  const laboratory = openLaboratory(inquiry);
  beginGame(laboratory);
  if (hasEnded(laboratory.play.state)) return recordWin(inquiry, []) ? [] : undefined;
  return yield* searchFrom(laboratory, positionOf(laboratory), breadth, (moves) => recordWin(inquiry, moves));
}
