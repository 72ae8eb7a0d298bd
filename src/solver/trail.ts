// How a search came to each of its nodes. The first node is where it began.
import { createList, type IntegerList, itemAt, push } from "../state/search/integer-list.js";
import type { Move, Repertoire } from "./moves/repertoire.js";

interface Trail {
  readonly parents: IntegerList;
  readonly moves: IntegerList;
}

export function createTrail(): Trail {
  const trail = { parents: createList(), moves: createList() };
  push(trail.parents, 0);
  push(trail.moves, 0);
  return trail;
}

export function addToTrail(trail: Trail, parent: number, move: Move): void {
  push(trail.parents, parent);
  push(trail.moves, move.number);
}

export function movesAlongTrail(trail: Trail, end: number, { moves }: Repertoire): Move[] {
  const path: Move[] = [];
  for (let node = end; node > 0; node = itemAt(trail.parents, node))
    path.push(moves[itemAt(trail.moves, node)] as Move);
  return path.reverse();
}
