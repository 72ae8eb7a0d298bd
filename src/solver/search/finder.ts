// Finds a win from any state: along a known one if it still leads there, else by subgoals, else by wandering.
import { endingOf } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import { type Inquiry, type Work, within } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import { goToPosition, openSimulator, type Position, type Simulator } from "../simulator.js";
import { plannerFor } from "../subgoals/plan-for.js";
import { keyOfAction, type Planner } from "../subgoals/planner.js";
import { abstractionWithPoints } from "../survey/state-abstraction.js";
import { type Foothold, movesTo } from "./ascent.js";
import { climbFrom } from "./climb.js";
import { type Station, stationsAlong, winningPartOf } from "./replaying.js";
import { wanderFrom } from "./wander.js";

/** It runs one search at a time. */
export interface Finder {
  readonly simulator: Simulator;
  readonly planner: Planner;
  /** A known win. */
  guide: readonly Station[];
}

/** Whether to take these winning moves. It is where they are typed into a real game. */
export type Acceptance = (moves: Move[]) => boolean;

/** How many places on the known win are tried as the one to go on from. */
const mostRejoinings = 3;
const movesInTurn = { climbing: 20_000, wandering: 2000 } as const;

export function* finderFor(inquiry: Inquiry): Work<Finder> {
  const simulator = openSimulator(inquiry, abstractionWithPoints(inquiry.repertoire.survey));
  return { simulator, planner: yield* plannerFor(inquiry, simulator.play), guide: [] };
}

/** The moves win from this position or, with none, from where the inquiry starts. */
export function setGuide(finder: Finder, moves: readonly Move[], from?: Position): void {
  finder.guide = stationsAlong(finder.simulator, moves, from);
  finder.planner.guide = moves.length > 0 ? new Set(moves.map(({ action }) => keyOfAction(action))) : undefined;
}

function differences({ snapshot }: Position, other: Position): number {
  const values = new Map<number | undefined, number | undefined>();
  for (let place = 0; place < snapshot.length; place += 2) values.set(snapshot[place], snapshot[place + 1]);
  let shared = 0;
  for (let place = 0; place < other.snapshot.length; place += 2) {
    if (values.get(other.snapshot[place]) === other.snapshot[place + 1]) shared += 1;
  }
  return (snapshot.length + other.snapshot.length) / 2 - 2 * shared;
}

/** The rest of the known win, from one of its states that are most like this one. */
export function* rejoin({ simulator, guide }: Finder, position: Position): Work<Move[] | undefined> {
  goToPosition(simulator, position);
  const here = hereOf(simulator.play.state);
  const likely = [...guide.entries()].flatMap(([place, station]) =>
    station.room === here ? { place, distance: differences(station, position) } : [],
  );
  likely.sort((one, other) => one.distance - other.distance || other.place - one.place);
  for (const { place } of likely.slice(0, mostRejoinings)) {
    goToPosition(simulator, position);
    const moves = winningPartOf(
      simulator,
      guide.slice(place).map(({ move }) => move),
    );
    if (moves) return moves;
    yield;
  }
  return undefined;
}

/** Never gives up. `watch` is told of each state that it comes to, while the simulator is in it. */
export function* climbToWin(
  finder: Finder,
  position: Position,
  accepts: Acceptance,
  watch?: (foothold: Foothold) => void,
): Work<Move[]> {
  function isEnough(foothold: Foothold): boolean {
    watch?.(foothold);
    return foothold.hasWon && accepts(movesTo(foothold));
  }
  return movesTo(yield* climbFrom({ ...finder, isEnough }, position));
}

/** Gives up only when there is nowhere left to go, so run it `within` some number of moves. */
export function* winFrom(finder: Finder, position: Position, accepts: Acceptance): Work<Move[] | undefined> {
  const { simulator } = finder;
  const { inquiry, play } = simulator;
  goToPosition(simulator, position);
  if (endingOf(play.state)) return endingOf(play.state) === "won" ? [] : undefined;
  const known = yield* rejoin(finder, position);
  if (known && accepts(known)) return known;
  const [climbing, wandering] = [
    climbToWin(finder, position, accepts),
    wanderFrom(simulator, position, "broad", accepts),
  ];
  for (;;) {
    const ended =
      (yield* within(inquiry, movesInTurn.climbing, climbing)) ??
      (yield* within(inquiry, movesInTurn.wandering, wandering));
    if (ended) return ended.value;
  }
}
