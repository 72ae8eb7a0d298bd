// Finds the shortest plays, under the seed, to a win and through each fatal action of an explored graph.

import { diceOf } from "../../state/dice.js";
import { itemAt } from "../../state/search/integer-list.js";
import { createTable, numberFor, sequenceAt, sizeOf } from "../../state/search/sequence-table.js";
import type { Work } from "../inquiry.js";
import { fatalKeyOf, recordDeadEnd, recordWin } from "../rehearsal.js";
import { beginGame, goToPosition, makeMove } from "../simulator.js";
import { addToTrail, createTrail, movesAlongTrail } from "../trail.js";
import { Fate } from "./fates.js";
import { hasTrait, lost, moveAlong, presentState, roomIn, type StateGraph, Trait, won } from "./graph.js";

/** The dice never come round again, so the plays that differ only in their dice have no end. */
const mostPlaysFor = (graph: StateGraph): number => 200_000 + 4 * sizeOf(graph.states);

function* fatalKeysIn(graph: StateGraph, fates: Uint8Array): Work<Set<string>> {
  const { firstEdges, ends } = graph;
  const keys = new Set<string>();
  for (let from = 0; from < fates.length; from += 1) {
    if (from % 1024 === 0) yield;
    if (fates[from] !== Fate.alive) continue;
    for (let edge = itemAt(firstEdges, from); edge < itemAt(firstEdges, from + 1); edge += 1) {
      const isFatal = fates[itemAt(ends, edge)] === Fate.dead && hasTrait(graph, edge, Trait.typeable);
      if (isFatal) keys.add(fatalKeyOf(moveAlong(graph, edge), roomIn(graph, from)));
    }
  }
  return keys;
}

function follow(graph: StateGraph, edge: number, from: number, dice: number): [state: number, dice: number] {
  const { simulator } = graph;
  if (!hasTrait(graph, edge, Trait.rolled)) return [itemAt(graph.ends, edge), dice];
  goToPosition(simulator, { snapshot: sequenceAt(graph.states, from), dice });
  makeMove(simulator, moveAlong(graph, edge));
  return [presentState(graph), diceOf(simulator.play.state)];
}

/** Records what it finds, and says whether every fatal action has its example. */
export function* findExamples(graph: StateGraph, fates: Uint8Array): Work<boolean> {
  const { simulator, firstEdges } = graph;
  const { inquiry } = simulator;
  const fatal = graph.gap ? new Set<string>() : yield* fatalKeysIn(graph, fates);
  const wanted = new Set(fatal);
  beginGame(simulator);
  const plays = createTable();
  const trail = createTrail();
  const start = presentState(graph);
  if (fates[start] === Fate.alive) numberFor(plays, [start, diceOf(simulator.play.state)]);
  let wantsWin = true;
  for (let play = 0; play < Math.min(sizeOf(plays), mostPlaysFor(graph)) && (wantsWin || wanted.size > 0); play += 1) {
    const [from = 0, dice = 0] = sequenceAt(plays, play);
    const first = itemAt(firstEdges, from);
    for (let edge = first; edge < itemAt(firstEdges, from + 1); edge += 1) {
      const move = moveAlong(graph, edge);
      if (!hasTrait(graph, edge, Trait.typeable) || (edge > first && move === moveAlong(graph, edge - 1))) continue;
      const next = follow(graph, edge, from, dice);
      const [to] = next;
      const path = () => [...movesAlongTrail(trail, play, inquiry.repertoire), move];
      if (to === won) wantsWin &&= !recordWin(inquiry, path());
      else if (to === lost || fates[to] === Fate.unsure) continue;
      else if (fates[to] === Fate.alive) {
        if (numberFor(plays, next) === trail.parents.length) addToTrail(trail, play, move);
      } else if (wanted.delete(fatalKeyOf(move, roomIn(graph, from)))) {
        recordDeadEnd(inquiry, path());
        yield;
      }
    }
    if (play % 256 === 0) yield;
  }
  return [...fatal].every((key) => inquiry.deadEnds.has(key));
}
