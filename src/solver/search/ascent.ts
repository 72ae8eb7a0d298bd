// One attempt at some goals, errand by errand, always going on from the state whose plan is shortest.
import { currentScore } from "../../engine/score.js";
import type { Entity } from "../../model/entity.js";
import { endingOf, hasEnded } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import type { Work } from "../inquiry.js";
import { isAvailable, type Move } from "../moves/repertoire.js";
import { isTypeable } from "../moves/typeable.js";
import { goToPosition, makeMove, type Position, positionOf, type Simulator } from "../simulator.js";
import { estimate } from "../subgoals/estimate.js";
import type { PlayerTask, Subgoal } from "../subgoals/graph.js";
import { type Errand, everyErrand, type Outline, outlineFor } from "../subgoals/outline.js";
import type { Planner } from "../subgoals/planner.js";
import { runErrand } from "./errands.js";
import { blend } from "./novelty.js";
import { movesAt, type Station } from "./replaying.js";

/** A state that a search has come to. */
export interface Waypoint {
  readonly position: Position;
  readonly parent: Waypoint | undefined;
  /** From its parent. */
  readonly moves: readonly Move[];
  readonly depth: number;
  readonly score: number;
  readonly hasWon: boolean;
}

export interface Foothold extends Waypoint {
  /** How far it seems from the goals. */
  readonly height: number;
  readonly errands: readonly Errand[];
  readonly keepsakes: ReadonlySet<Entity>;
  /** Stands for the facts that hold in it. */
  readonly gist: number;
  readonly isNovel: boolean;
}

export interface Aim {
  readonly simulator: Simulator;
  readonly planner: Planner;
  /** A known win, whose moves are worth trying wherever it makes them. */
  readonly guide: readonly Station[];
  readonly goals: readonly Subgoal[];
  /** Unless it is 0, it stirs the order in which errands are tried. */
  whim: number;
  /** These are costed too, but not planned for. */
  readonly extras: readonly Subgoal[];
  /** Both are asked while the simulator is in the state. */
  heightOf(outline: Outline): number;
  isEnough(foothold: Foothold): boolean;
}

export function movesTo(end: Waypoint): Move[] {
  const legs: (readonly Move[])[] = [];
  for (let point: Waypoint | undefined = end; point; point = point.parent) legs.push(point.moves);
  return legs.reverse().flat();
}

/** Something to try from a foothold: an errand, a single move, or a look for more of those. */
type Lead = { readonly from: Foothold; readonly priority: number } & (
  | { readonly errand: Errand }
  | { readonly move: Move }
  | { readonly widen: "errands" | "brisk" | "broad" }
);

/** By priority, each first in and first out. */
type Queues = Map<number, { readonly leads: Lead[]; next: number }>;

interface Ascent extends Aim {
  /** The plans' own errands, and all else. They take turns. */
  readonly planned: Queues;
  readonly others: Queues;
  readonly visits: Map<number, number>;
  /** The facts that have held since the last advance. */
  readonly seen: Set<Subgoal>;
  /** What plans have called for since then. It may be best done before whatever made it needed. */
  readonly wanted: Set<PlayerTask>;
}

/** How much later than the plan's own errands these are tried. */
const delays = { errands: 2, brisk: 3, broad: 6, stale: 8, revisit: 3 } as const;
const mostRevisits = 3;
const wearOfTry = 3;

/** The simulator must be in the state. */
function footholdFor(
  { simulator, planner, goals, extras, seen, heightOf }: Ascent,
  parent: Waypoint | undefined,
  moves: readonly Move[],
): Foothold {
  const { play, inquiry } = simulator;
  const holding = estimate(planner, [...goals, ...extras]);
  const outline = outlineFor(planner, goals);
  inquiry.entered.add(hereOf(play.state));
  const known = seen.size;
  for (const fact of holding) seen.add(fact);
  const height = heightOf(outline);
  return {
    position: positionOf(simulator),
    parent,
    moves,
    depth: parent ? parent.depth + 1 : 0,
    score: currentScore(play),
    hasWon: endingOf(play.state) === "won",
    height,
    errands: outline.errands,
    keepsakes: outline.keepsakes,
    gist: holding.reduce((gist, { id }) => blend(gist, id), height),
    isNovel: seen.size > known,
  };
}

function enqueue(queues: Queues, lead: Lead): void {
  const queue = queues.get(lead.priority) ?? { leads: [], next: 0 };
  queues.set(lead.priority, queue);
  queue.leads.push(lead);
}

function dequeue(queues: Queues): Lead | undefined {
  const priority = Math.min(...queues.keys());
  const queue = queues.get(priority);
  if (!queue) return undefined;
  queue.next += 1;
  if (queue.next === queue.leads.length) queues.delete(priority);
  return queue.leads[queue.next - 1];
}

function stirred(errands: readonly Errand[], whim: number): readonly Errand[] {
  const costOf = ({ cost, way }: Errand): number => cost * (1 + ((blend(whim, way.id) >>> 0) % 16) / 4);
  return whim === 0 ? errands : errands.toSorted((one, other) => costOf(one) - costOf(other));
}

function open({ visits, planned, others, wanted, whim }: Ascent, from: Foothold): void {
  const earlier = visits.get(from.gist) ?? 0;
  visits.set(from.gist, earlier + 1);
  if (earlier > mostRevisits) return;
  const priority = from.height + earlier * delays.revisit + (from.isNovel ? 0 : delays.stale);
  for (const errand of stirred(from.errands, whim)) {
    enqueue(planned, { from, priority, errand });
    wanted.add(errand.task);
  }
  if (earlier > 0) return;
  for (const widen of ["errands", "brisk", "broad"] as const)
    enqueue(others, { from, priority: priority + delays[widen], widen });
}

function widen(
  { simulator, planner, guide, goals, planned, others, wanted }: Ascent,
  { from, priority }: Lead,
  breadth: "errands" | "brisk" | "broad",
): void {
  if (breadth !== "errands") {
    for (const move of movesAt(simulator, from.position, breadth)) enqueue(others, { from, priority, move });
    return;
  }
  const here = hereOf(simulator.play.state);
  for (const move of new Set(guide.flatMap(({ room, move }) => (room === here ? move : [])))) {
    if (isAvailable(simulator.play, move.action)) enqueue(others, { from, priority: from.height, move });
  }
  estimate(planner, goals);
  const tried = new Set(from.errands.map(({ task }) => task));
  for (const errand of everyErrand(planner).filter(({ task }) => !tried.has(task))) {
    if (wanted.has(errand.task)) enqueue(planned, { from, priority: from.height, errand });
    else enqueue(others, { from, priority, errand });
  }
}

function follow(ascent: Ascent, lead: Lead): Foothold | undefined {
  const { simulator, planner } = ascent;
  const { from } = lead;
  goToPosition(simulator, from.position);
  planner.keepsakes = from.keepsakes;
  let moves: Move[] = [];
  if ("widen" in lead) {
    widen(ascent, lead, lead.widen);
  } else if ("errand" in lead) {
    const { errand } = lead;
    moves = runErrand(simulator, errand, from.keepsakes);
    errand.task.wear += wearOfTry;
    for (const { task } of [errand, ...errand.route]) if (task.wear > 0) planner.worn.add(task);
  } else if (isTypeable(simulator, lead.move) && makeMove(simulator, lead.move) === "done") {
    moves = [lead.move];
  }
  const { state } = simulator.play;
  return moves.length === 0 || (hasEnded(state) && endingOf(state) !== "won")
    ? undefined
    : footholdFor(ascent, from, moves);
}

/** Leaves this share of each task's wear. */
export function mend({ worn }: Planner, share: number): void {
  for (const task of worn) {
    task.wear = Math.floor(task.wear * share);
    if (task.wear === 0) worn.delete(task);
  }
}

/** Gives the first foothold that is enough or, after so many tries with no advance, the best. */
export function* ascend(aim: Aim, start: Waypoint, patience: number): Work<{ foothold: Foothold; isEnough: boolean }> {
  const ascent: Ascent = {
    ...aim,
    planned: new Map(),
    others: new Map(),
    visits: new Map(),
    seen: new Set(),
    wanted: new Set(),
  };
  const { planned, others } = ascent;
  goToPosition(aim.simulator, start.position);
  let best = footholdFor(ascent, start.parent, start.moves);
  if (aim.isEnough(best)) return { foothold: best, isEnough: true };
  open(ascent, best);
  for (let idle = 0; idle < patience; idle += 1) {
    yield;
    const lead = (idle % 4 === 3 && idle > 12 ? dequeue(others) : undefined) ?? dequeue(planned) ?? dequeue(others);
    if (!lead) break;
    const foothold = follow(ascent, lead);
    if (foothold && aim.isEnough(foothold)) return { foothold, isEnough: true };
    if (!foothold || foothold.hasWon) continue;
    if (foothold.height < best.height) {
      [best, idle] = [foothold, 0];
      ascent.seen.clear();
      ascent.wanted.clear();
      mend(aim.planner, 0.7);
    }
    open(ascent, foothold);
  }
  return { foothold: best, isEnough: false };
}
