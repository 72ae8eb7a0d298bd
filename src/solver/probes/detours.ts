// Plays that leave the walkthrough, and the ways to make them.
import { hasEnded } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import type { Work } from "../inquiry.js";
import { isAvailable, type Move } from "../moves/repertoire.js";
import { isTypeable } from "../moves/typeable.js";
import { ascend, mend, movesTo } from "../search/ascent.js";
import type { Finder } from "../search/finder.js";
import { positionAfter } from "../search/replaying.js";
import { goToPosition, makeMove, type Position, positionOf } from "../simulator.js";
import { estimate } from "../subgoals/estimate.js";
import { visitFor } from "../subgoals/facts.js";
import { addSubgoal, always, never, type Subgoal, unreachable } from "../subgoals/graph.js";

export interface Detour {
  /** How many moves of the walkthrough come first. */
  readonly place: number;
  readonly moves: readonly Move[];
  readonly end: Position;
}

/** What the probes share. The finder's guide is the walkthrough. */
export interface Probing extends Finder {
  readonly win: Subgoal;
  /** Detours that are left for later, since a proof costs more than a guess. */
  readonly doubts: Detour[];
  readonly tallies: Map<string, number>;
}

/** Each job is one probe. None may be left half done, since they share a simulator. */
export type Probes = Generator<Work<unknown> | undefined>;

export function detourAt({ guide }: Probing, place: number): Detour {
  return { place, moves: [], end: guide[place] as Position };
}

export function tally({ tallies }: Probing, key: string): number {
  const count = (tallies.get(key) ?? 0) + 1;
  tallies.set(key, count);
  return count;
}

/** What keeps coming up is looked into less and less often. */
export const isDue = (probing: Probing, key: string): boolean => Number.isInteger(Math.log2(tally(probing, key)) / 2);

/** Undefined if the move cannot be made, or ends the game. */
export function withMove({ simulator }: Probing, { place, moves, end }: Detour, move: Move): Detour | undefined {
  goToPosition(simulator, end);
  const next = isAvailable(simulator.play, move.action) ? positionAfter(simulator, end, move) : undefined;
  return next && { place, moves: [...moves, move], end: next };
}

/**
 * Goes on along the walkthrough from a place on it. Where a way is shut, it takes up again when the walkthrough comes
 * back to that room. Undefined if the game ends.
 */
export function withRest(
  { simulator, guide }: Probing,
  { place, moves, end }: Detour,
  from: number,
): Detour | undefined {
  const { play } = simulator;
  const made = [...moves];
  let position = end;
  goToPosition(simulator, end);
  for (const { move, room } of guide.slice(from)) {
    if (hereOf(play.state) !== room || !isAvailable(play, move.action) || !isTypeable(simulator, move)) continue;
    makeMove(simulator, move);
    if (hasEnded(play.state)) return undefined;
    made.push(move);
    position = positionOf(simulator);
    goToPosition(simulator, position);
  }
  return { place, moves: made, end: position };
}

/** Costs these from the detour's end. */
export function estimateAt({ simulator, planner }: Probing, end: Position, goals: readonly Subgoal[]): void {
  goToPosition(simulator, end);
  estimate(planner, goals);
}

export const isBeyondReach = (goal: Subgoal): boolean =>
  goal === never || (goal !== always && goal.cost === unreachable);

/** A guess, far cheaper than a proof. */
export function seemsLost(probing: Probing, end: Position): boolean {
  estimateAt(probing, end, [probing.win]);
  return isBeyondReach(probing.win);
}

/** A goal that is met by being where this is so. */
export function goalOfBeing({ planner }: Probing, there: Subgoal, holds: () => boolean): Subgoal {
  const way = visitFor(planner, there);
  return way === always || way === never ? way : addSubgoal(planner.graph, [way], { isFact: true, holds });
}

const patience = 12;

/** Goes on from the detour to a goal, by the shortest plan. */
export function* withGoal(probing: Probing, detour: Detour, goal: Subgoal): Work<Detour | undefined> {
  if (goal === always || goal === never) return goal === always ? detour : undefined;
  const aim = {
    ...probing,
    guide: [],
    goals: [goal],
    extras: [],
    whim: 0,
    heightOf: ({ length, unreachable }: { length: number; unreachable: readonly Subgoal[] }) =>
      length + 1000 * unreachable.length,
    isEnough: () => goal.cost === 0,
  };
  estimateAt(probing, detour.end, [goal]);
  if (isBeyondReach(goal)) return undefined;
  const start = { position: detour.end, parent: undefined, moves: [], depth: 0, score: 0, hasWon: false };
  const { foothold, isEnough } = yield* ascend(aim, start, patience);
  mend(probing.planner, 0);
  if (!isEnough || foothold.hasWon) return undefined;
  return { place: detour.place, moves: [...detour.moves, ...movesTo(foothold)], end: foothold.position };
}
