// The order in which the solver tries its methods. They take turns by the moves made, so no result hangs on the clock.
import { Fault } from "../model/fault.js";
import { hasEnded } from "../state/progress.js";
import { hereOf } from "../state/whereabouts.js";
import { findLandmarks } from "./chart/landmarks.js";
import { type Inquiry, type Work, within } from "./inquiry.js";
import { type Move, moveOf } from "./moves/repertoire.js";
import { probeAlong } from "./probes/probes.js";
import { recordUnwinnable } from "./proof/census.js";
import { type Prover, proverFor } from "./proof/prover.js";
import { recordWin } from "./rehearsal.js";
import { foresee } from "./relaxed/foresee.js";
import { relaxedStateFrom } from "./relaxed/relaxed-state.js";
import { type Foothold, movesTo } from "./search/ascent.js";
import { climbToWin, type Finder, finderFor, rejoin, setGuide } from "./search/finder.js";
import { trimFrom } from "./search/trim.js";
import { wanderToWin } from "./search/wander.js";
import { beginGame, openSimulator, type Position, positionOf } from "./simulator.js";
import { prizesIn } from "./subgoals/awards.js";
import { always, type Subgoal } from "./subgoals/graph.js";

const movesInShare = 2000;
/** A move that is traced costs less than one of a probe, which is followed by a look at all that may come of it. */
const sharesForProof = 3;
const movesToTrim = 150_000;

/** It starts before the first room's `arrive`, and so allows for any dice that are rolled there. */
function* isPlainlyUnwinnable(inquiry: Inquiry): Work<boolean> {
  const simulator = openSimulator(inquiry);
  const { play } = simulator;
  if (inquiry.start) beginGame(simulator);
  if (hasEnded(play.state)) return false;
  const relaxed = relaxedStateFrom(play);
  if (!inquiry.start) relaxed.arrivals.add(hereOf(play.state));
  yield* foresee(inquiry.repertoire.survey, play, relaxed);
  if (!relaxed.mayWin) recordUnwinnable(inquiry, relaxed.rooms);
  return !relaxed.mayWin;
}

/** Keeps the play that has got furthest, and the points that none has earned. */
function watcherFor({ simulator: { inquiry }, planner }: Finder): (foothold: Foothold) => void {
  let unearned = prizesIn(planner)
    .filter(({ worth }) => worth > 0)
    .map(({ label, subgoalFor }) => ({ label, subgoal: subgoalFor(true) }));
  const hasPoints = unearned.length > 0;
  let height = Infinity;
  return (foothold) => {
    const isEarned = (subgoal: Subgoal) =>
      subgoal === always || (subgoal.stamp === planner.graph.stamp && subgoal.cost === 0);
    unearned = unearned.filter(({ subgoal }) => !isEarned(subgoal));
    inquiry.unearned = unearned.map(({ label }) => label);
    if (hasPoints ? foothold.score <= (inquiry.best?.score ?? -Infinity) : foothold.height >= height) return;
    height = foothold.height;
    inquiry.best = { score: foothold.score, moves: movesTo(foothold) };
  };
}

/** Gives nothing if a proof settles the matter first, or if every search runs dry. */
function* raceForWin(finder: Finder, start: Position, prover: Prover): Work<Move[] | undefined> {
  const { inquiry } = finder.simulator;
  const climb = climbToWin(finder, start, (moves) => recordWin(inquiry, moves), watcherFor(finder));
  const wanderings = new Map([
    [wanderToWin(inquiry, "brisk"), prover.isVast ? 2 : 10],
    [wanderToWin(inquiry, "broad"), 1],
    [wanderToWin(inquiry, "thorough"), 1],
  ]);
  while (inquiry.winnable === "unknown" && (wanderings.size > 0 || !prover.isOver)) {
    for (const [search, shares] of [[climb, prover.isVast ? 40 : 2] as const, ...wanderings]) {
      const ended = yield* within(inquiry, shares * movesInShare, search);
      if (ended?.value) return ended.value;
      if (ended) wanderings.delete(search);
    }
    yield* prover.advance((prover.isVast ? 1 : 20) * movesInShare);
  }
  return undefined;
}

function* findWalkthrough(finder: Finder, prover: Prover): Work<readonly Move[] | undefined> {
  const { simulator } = finder;
  const { inquiry } = simulator;
  const accepts = (moves: readonly Move[]): boolean => recordWin(inquiry, moves);
  const { guide, start: moment } = inquiry;
  const given = guide?.actions.map((action) => moveOf(inquiry.repertoire, action));
  if (guide && given) {
    inquiry.start = guide.start;
    setGuide(finder, given);
    inquiry.start = moment;
    if (!moment && accepts(given)) return given;
  }
  beginGame(simulator);
  const start = positionOf(simulator);
  const known = yield* rejoin(finder, start);
  const found = known && accepts(known) ? known : yield* raceForWin(finder, start, prover);
  return found && (yield* trimFrom(simulator, start, found, accepts, movesToTrim));
}

function* runMethods(inquiry: Inquiry): Work {
  if (yield* isPlainlyUnwinnable(inquiry)) return;
  const prover = proverFor(inquiry);
  const finder = yield* finderFor(inquiry);
  const walkthrough = yield* findWalkthrough(finder, prover);
  if (inquiry.landmarks && walkthrough) yield* findLandmarks(openSimulator(inquiry), walkthrough);
  if (!walkthrough) return;
  const probes = probeAlong(finder, walkthrough);
  for (let isProbing = true; !inquiry.complete && (isProbing || !prover.isOver); ) {
    if (isProbing) isProbing = !(yield* within(inquiry, movesInShare, probes));
    if (!prover.isOver) yield* prover.advance(movesInShare * sharesForProof);
  }
}

/** Works until there is no more to learn, which may be never. The findings are in the inquiry. */
export function* solve(inquiry: Inquiry): Work {
  try {
    yield* runMethods(inquiry);
  } catch (error) {
    // A turn catches its own faults. This one was met between turns, in the light of some other room, say.
    if (!(error instanceof Fault)) throw error;
    inquiry.doubt = "faults";
  }
}
