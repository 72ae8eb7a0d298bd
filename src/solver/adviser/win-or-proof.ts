// The solver as a running game asks it: a way to win from here, or a proof that there is none. Effort is counted in
// moves, so the same questions in the same order always get the same answers.
import type { Action } from "../../model/action.js";
import type { World } from "../../model/world.js";
import { inquireInto, type Work, within } from "../inquiry.js";
import type { Moment } from "../moment.js";
import { type Move, moveOf } from "../moves/repertoire.js";
import { isLost } from "../probes/doom.js";
import { winningCommandsFor } from "../rehearsal.js";
import { type Finder, finderFor, setGuide, winFrom } from "../search/finder.js";
import { trimFrom } from "../search/trim.js";
import { beginGame, type Position, positionOf } from "../simulator.js";

/** Each command has been typed into a real game, where it came to the action beside it, and the last one won. */
export interface Win {
  readonly actions: readonly Action[];
  readonly commands: readonly string[];
}

/** A player is told only the next few. */
const stepsTrimmed = 8;

/** Keep it, since it holds what has been worked out about the world, and ask it one thing at a time. */
export function* openFinder(world: World): Work<Finder> {
  const inquiry = inquireInto(world, 1);
  yield;
  return yield* finderFor(inquiry);
}

export function standAt({ simulator }: Finder, moment: Moment): Position {
  simulator.inquiry.start = moment;
  beginGame(simulator);
  return positionOf(simulator);
}

/** Later searches try these actions first, which win from this moment. */
export function guideBy(finder: Finder, actions: readonly Action[], from: Moment): void {
  const { repertoire } = finder.simulator.inquiry;
  setGuide(
    finder,
    actions.map((action) => moveOf(repertoire, action)),
    standAt(finder, from),
  );
}

/** Undefined if none is found within about `moves`. Up to `movesToTrim` more are spent on cutting needless steps from its start. */
export function* findWin(finder: Finder, from: Moment, moves: number, movesToTrim = 0): Work<Win | undefined> {
  const { simulator } = finder;
  const { inquiry } = simulator;
  const position = standAt(finder, from);
  let win: Win | undefined;
  function accepts(moves: readonly Move[]): boolean {
    const commands = winningCommandsFor(inquiry, moves);
    if (commands) win = { commands, actions: moves.map(({ action }) => action) };
    return commands !== undefined;
  }
  const found = (yield* within(inquiry, moves, winFrom(finder, position, accepts)))?.value;
  if (found?.length === 0) return { actions: [], commands: [] };
  if (found) yield* trimFrom(simulator, position, found, accepts, movesToTrim, stepsTrimmed);
  return win;
}

/** True only with a proof that no commands and no rolls can win, found within about this many moves. */
export function* proveLost(finder: Finder, from: Moment, moves: number): Work<boolean> {
  return yield* isLost(finder.simulator, standAt(finder, from), moves);
}
