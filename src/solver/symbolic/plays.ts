// Makes a plan's moves in the game itself, under the seed.
import { hasEnded } from "../../state/progress.js";
import type { Work } from "../inquiry.js";
import { isAvailable, type Move } from "../moves/repertoire.js";
import { beginGame, goToPosition, makeMove, type Position, positionOf, type Simulator } from "../simulator.js";
import { presentValues } from "./learning/compile-task.js";
import { planFor, type TaskPlanner } from "./planning.js";
import { applied, type Condition, type Operator, type Values } from "./task.js";

/** Some moves from the start, and where they lead. */
export interface Progress {
  readonly moves: readonly Move[];
  readonly position: Position;
  readonly values: Values;
}

export interface PlanPlayer {
  readonly simulator: Simulator;
  readonly planner: TaskPlanner;
}

function progressBy({ simulator, planner }: PlanPlayer, moves: readonly Move[]): Progress {
  return {
    moves,
    position: positionOf(simulator),
    values: presentValues(planner.task.variables, simulator.snapshotter),
  };
}

export function startOf(player: PlanPlayer): Progress {
  beginGame(player.simulator);
  return progressBy(player, []);
}

/** Undefined if the move cannot be made, or ends the game. */
export function played(player: PlanPlayer, from: Progress, { move }: Operator): Progress | undefined {
  const { simulator } = player;
  goToPosition(simulator, from.position);
  if (!move || !isAvailable(simulator.play, move.action)) return undefined;
  makeMove(simulator, move);
  return hasEnded(simulator.play.state) ? undefined : progressBy(player, [...from.moves, move]);
}

/** A plan may count on rolls that the seed does not give. Then a new one is made from where the dice have led. */
const mostPlans = 12;

export function* playTo(player: PlanPlayer, start: Progress, goal: readonly Condition[]): Work<Progress | undefined> {
  let progress = start;
  for (let plans = 0; plans < mostPlans; plans += 1) {
    const plan = yield* planFor(player.planner, progress.values, goal);
    if (!plan) return undefined;
    const isFollowed = plan.every((operator) => {
      const expected = applied(progress.values, operator);
      const next = played(player, progress, operator);
      progress = next ?? progress;
      return next?.values.every((value, variable) => value === expected[variable]);
    });
    if (isFollowed) return progress;
  }
  return undefined;
}
