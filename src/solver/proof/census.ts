// The whole truth about a small world: every state is visited, and each is found winnable or not.

import type { Entity } from "../../model/entity.js";
import type { Doubt, Inquiry, Work } from "../inquiry.js";
import { beginGame, forEachFall, openSimulator } from "../simulator.js";
import { findExamples } from "./examples.js";
import { Fate, fatesIn } from "./fates.js";
import { createStateGraph, explore, presentState, roomIn, type StateGraph } from "./graph.js";

export function graphFromStart(inquiry: Inquiry): StateGraph {
  const simulator = openSimulator(inquiry);
  const graph = createStateGraph(simulator);
  const isWhole = forEachFall(
    simulator,
    () => beginGame(simulator),
    () => presentState(graph),
  );
  if (!isWhole) graph.gap = "dice";
  return graph;
}

export function recordUnwinnable(inquiry: Inquiry, entered: ReadonlySet<Entity>): void {
  inquiry.winnable = "no";
  inquiry.complete = true;
  const rooms = inquiry.repertoire.survey.world.kinds.get("room")?.members ?? [];
  inquiry.unreached = rooms.filter((room) => !entered.has(room));
}

function doubtAbout(
  { simulator: { inquiry }, gap }: StateGraph,
  fates: Uint8Array,
  hasEveryExample: boolean,
): Doubt | undefined {
  if (gap) return gap;
  if (inquiry.repertoire.survey.textCanFault) return "faults";
  if (fates.includes(Fate.unsure)) return "names";
  if (inquiry.winnable !== "yes") return "seed";
  return hasEveryExample && (inquiry.deadEnds.size > 0 || !fates.includes(Fate.dead)) ? undefined : "luck";
}

export function* takeCensus(graph: StateGraph): Work {
  const { inquiry } = graph.simulator;
  yield* explore(graph);
  if (!graph.hasWin && !graph.gap) {
    const entered = new Set<Entity>();
    for (let state = 0; state < graph.rooms.length; state += 1) entered.add(roomIn(graph, state));
    return recordUnwinnable(inquiry, entered);
  }
  const fates = yield* fatesIn(graph);
  inquiry.doubt = doubtAbout(graph, fates, yield* findExamples(graph, fates));
  inquiry.complete = inquiry.doubt === undefined;
}
