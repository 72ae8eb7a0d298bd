// Works back from the wins through a graph that has been explored to its end.
import { itemAt } from "../../state/search/integer-list.js";
import { sizeOf } from "../../state/search/sequence-table.js";
import type { Work } from "../inquiry.js";
import { hasTrait, type StateGraph, Trait, won } from "./graph.js";

/** A state is `unsure` if it can be won, but only by a move for which no words were found. */
export const Fate = { dead: 0, unsure: 1, alive: 2 } as const;

const statesBetweenPauses = 4096;

/** For each state, the states that lead to it: as themselves by a typeable move, and as their complements if not. */
function* reverse(graph: StateGraph): Work<{ firstSources: Int32Array; sources: Int32Array }> {
  const { firstEdges, ends } = graph;
  const size = sizeOf(graph.states);
  // The win takes the place after the last state.
  const placeOf = (edge: number): number => (itemAt(ends, edge) === won ? size : itemAt(ends, edge));
  const firstSources = new Int32Array(size + 2);
  for (let edge = 0; edge < ends.length; edge += 1)
    firstSources[placeOf(edge)] = (firstSources[placeOf(edge)] ?? 0) + 1;
  for (let place = 1; place <= size + 1; place += 1) {
    firstSources[place] = (firstSources[place] ?? 0) + (firstSources[place - 1] ?? 0);
  }
  const sources = new Int32Array(ends.length);
  for (let from = 0; from < size; from += 1) {
    for (let edge = itemAt(firstEdges, from); edge < itemAt(firstEdges, from + 1); edge += 1) {
      const free = (firstSources[placeOf(edge)] ?? 0) - 1;
      firstSources[placeOf(edge)] = free;
      sources[free] = hasTrait(graph, edge, Trait.typeable) ? from : ~from;
    }
    if (from % statesBetweenPauses === 0) yield;
  }
  return { firstSources, sources };
}

/** By state. */
export function* fatesIn(graph: StateGraph): Work<Uint8Array> {
  const size = sizeOf(graph.states);
  const { firstSources, sources } = yield* reverse(graph);
  const fates = new Uint8Array(size);
  const waiting = new Int32Array(size + 1);
  for (const fate of [Fate.unsure, Fate.alive]) {
    waiting[0] = size;
    for (let next = 0, count = 1; next < count; next += 1) {
      const to = waiting[next] ?? 0;
      for (let place = firstSources[to] ?? 0; place < (firstSources[to + 1] ?? 0); place += 1) {
        const source = sources[place] ?? 0;
        const from = source < 0 ? ~source : source;
        if (fates[from] === fate || (source < 0 && fate === Fate.alive)) continue;
        fates[from] = fate;
        waiting[count] = from;
        count += 1;
      }
      if (next % statesBetweenPauses === 0) yield;
    }
  }
  return fates;
}
