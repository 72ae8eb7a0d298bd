// Every state that can be reached from a start, by every move and every roll.
import type { Entity } from "../../model/entity.js";
import { entityAt } from "../../state/indexes.js";
import { endingOf } from "../../state/progress.js";
import { createList, type IntegerList, itemAt, push } from "../../state/search/integer-list.js";
import { createTable, numberFor, type SequenceTable, sequenceAt, sizeOf } from "../../state/search/sequence-table.js";
import { show, snapshotOf } from "../../state/search/snapshots.js";
import { hereOf } from "../../state/whereabouts.js";
import type { Doubt, Work } from "../inquiry.js";
import { isWait, type Move, movesNow } from "../moves/repertoire.js";
import { isSurelyTypeable } from "../moves/typeable.js";
import { forEachFall, makeMove, type Simulator } from "../simulator.js";

/** These stand in for the numbers of states in which the game has ended. */
export const won = -1;
export const lost = -2;

export interface StateGraph {
  readonly simulator: Simulator;
  readonly states: SequenceTable;
  /** By state: the index of the player's room, and where its edges begin. They end where the next state's begin. */
  readonly rooms: IntegerList;
  readonly firstEdges: IntegerList;
  /** By edge: the state that it leads to, and its move's number with the `Trait`s in the lowest bits. */
  readonly ends: IntegerList;
  readonly labels: IntegerList;
  hasWin: boolean;
  /** Set if some edges may be missing. */
  gap: Doubt | undefined;
}

export const Trait = { typeable: 1, rolled: 2 } as const;
const traitBits = 2;

export const hasTrait = (graph: StateGraph, edge: number, trait: number): boolean =>
  (itemAt(graph.labels, edge) & trait) !== 0;

export function moveAlong({ simulator, labels }: StateGraph, edge: number): Move {
  return simulator.inquiry.repertoire.moves[itemAt(labels, edge) >> traitBits] as Move;
}

export function roomIn({ simulator, rooms }: StateGraph, state: number): Entity {
  return entityAt(simulator.play.state, itemAt(rooms, state));
}

export function createStateGraph(simulator: Simulator): StateGraph {
  const [rooms, firstEdges, ends, labels] = [createList(), createList(), createList(), createList()];
  push(firstEdges, 0);
  const gap = simulator.inquiry.repertoire.words.mayMissSome ? "words" : undefined;
  return { simulator, states: createTable(), rooms, firstEdges, ends, labels, hasWin: false, gap };
}

/** The number of the state that the simulator is in, which joins the graph if it is new. */
export function presentState(graph: StateGraph): number {
  const { play, snapshotter } = graph.simulator;
  const ending = endingOf(play.state);
  if (ending === "won") graph.hasWin = true;
  return ending ? (ending === "won" ? won : lost) : numberFor(graph.states, snapshotOf(snapshotter));
}

/** A move that comes to the same as waiting is left out, or it would be blamed for what time does. */
function isIdle(graph: StateGraph, from: number, to: number): boolean {
  const first = itemAt(graph.firstEdges, from);
  if (to === from || first === graph.labels.length || itemAt(graph.ends, first) !== to) return to === from;
  return (
    isWait(moveAlong(graph, first)) && hasTrait(graph, first, Trait.typeable) && !hasTrait(graph, first, Trait.rolled)
  );
}

function addEdges(graph: StateGraph, from: number, move: Move): void {
  const { simulator, ends, labels } = graph;
  const first = ends.length;
  let traits = 0;
  const isWhole = forEachFall(
    simulator,
    () => makeMove(simulator, move),
    (hasRolled) => {
      const to = presentState(graph);
      if (hasRolled) traits = Trait.rolled;
      // A roll that changes nothing still moves the seeded dice on.
      if (to === lost || (!hasRolled && isIdle(graph, from, to))) return;
      for (let edge = first; edge < ends.length; edge += 1) if (itemAt(ends, edge) === to) return;
      push(ends, to);
    },
  );
  if (!isWhole) graph.gap = "dice";
  if (ends.length > first && isSurelyTypeable(simulator, move)) traits |= Trait.typeable;
  while (labels.length < ends.length) push(labels, (move.number << traitBits) | traits);
}

/** Goes outward from the states that the graph holds, until there are no more. Those that `isLeft` get no edges. */
export function* explore(graph: StateGraph, isLeft?: () => boolean): Work {
  const { simulator, states, rooms, firstEdges, ends } = graph;
  const { play, snapshotter, inquiry } = simulator;
  const givesOrders = play.world.entities.some(({ obeys }) => obeys);
  for (let from = 0; from < sizeOf(states); from += 1) {
    show(snapshotter, sequenceAt(states, from));
    push(rooms, hereOf(play.state).index);
    if (isLeft?.()) {
      push(firstEdges, ends.length);
      yield;
      continue;
    }
    const moves = movesNow(inquiry.repertoire, play, "thorough");
    if (inquiry.repertoire.isCutShort) graph.gap = givesOrders ? "orders" : "moves";
    moves.unshift(...moves.splice(moves.findLastIndex(isWait), 1));
    for (const move of moves) {
      const earlier = inquiry.transitions;
      addEdges(graph, from, move);
      // One state may have thousands of moves, and one move thousands of falls.
      if (inquiry.transitions >> 8 !== earlier >> 8) yield;
    }
    push(firstEdges, ends.length);
  }
}
