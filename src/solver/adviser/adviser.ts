// The solver as a game's adviser: which of its methods it tries for a player, and for how many moves.

import type { AdvisedCommand, Adviser, Prospect, Purpose } from "../../game/advice/adviser.js";
import type { World } from "../../model/world.js";
import type { Guide } from "../guide.js";
import type { Work } from "../inquiry.js";
import { type Moment, momentOf } from "../moment.js";
import { findHeadway, type Headway, restOf } from "./headway.js";
import { findWin, guideBy, openFinder, proveLost, type Win } from "./win-or-proof.js";

/** The moves for finding a win, then those for proving that there is none. */
type Round = readonly [finding: number, proving: number];

/** The first is enough to mend the last win that was found, or to see at once that all is lost. */
const rounds: readonly Round[] = [
  [3000, 0],
  [20_000, 1000],
  [60_000, 10_000],
];

const roundsInGlance = 2;
const movesForHeadway = 10_000;
const movesToTrim = 5000;

function stepsOf(stations: Headway): AdvisedCommand[] {
  return stations.map(({ room, move, command }) => ({ room, action: move.action, command }));
}

/** `walkthrough` must win. */
export function* openSolverAdviser(world: World, walkthrough?: Guide): Work<Adviser> {
  const solver = yield* openFinder(world);
  if (walkthrough) guideBy(solver, walkthrough.actions, walkthrough.start);
  /** To fall back on when the last win that was found does not help, as after a `restart`. */
  let fullest: Pick<Guide, "actions" | "start"> | undefined = walkthrough;
  let headway: Headway = [];

  function following(win: Win, from: Moment): Prospect {
    // From any state on this win the rest of it comes back, so suggestions never go round in circles.
    guideBy(solver, win.actions, from);
    if (!walkthrough && win.actions.length > (fullest?.actions.length ?? 0)) fullest = { ...win, start: from };
    const stations = solver.guide.map((station, place) => ({ ...station, command: win.commands[place] ?? "" }));
    return { winnable: "yes", steps: stepsOf(stations) };
  }

  function* assess(moment: Moment, purpose: Purpose): Work<Prospect> {
    for (const [finding, proving] of purpose === "glance" ? rounds.slice(0, roundsInGlance) : rounds) {
      const win = yield* findWin(solver, moment, finding, purpose === "hint" ? movesToTrim : 0);
      if (win) return following(win, moment);
      if (yield* proveLost(solver, moment, proving)) return { winnable: "no", steps: [] };
      if (fullest) guideBy(solver, fullest.actions, fullest.start);
    }
    return { winnable: "unknown", steps: [] };
  }

  /** A player who keeps to the headway is not made to wait for the same fruitless search at each step. */
  function* assessForHint(moment: Moment): Work<Prospect> {
    headway = restOf(solver, headway, moment);
    if (headway.length === 0) {
      const prospect = yield* assess(moment, "hint");
      if (prospect.winnable !== "unknown") return prospect;
      headway = yield* findHeadway(solver, moment, movesForHeadway);
    }
    return { winnable: "unknown", steps: stepsOf(headway) };
  }

  return { assess: (play, purpose) => (purpose === "hint" ? assessForHint : assess)(momentOf(play), purpose) };
}
