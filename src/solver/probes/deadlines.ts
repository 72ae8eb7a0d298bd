// Dawdling. A deadline is fatal at the last moment when there is still time, so that is looked for just short of where
// the walkthrough would have met it, where few plays are left to try.
import { nodesOf, stepsUnder, treesInStep } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { hasEnded } from "../../state/progress.js";
import { createTable, numberFor, sizeOf } from "../../state/search/sequence-table.js";
import type { Work } from "../inquiry.js";
import { isWait, type Move } from "../moves/repertoire.js";
import { movesAt, stationsAlong } from "../search/replaying.js";
import { goToPosition, makeMove, type Position, positionOf } from "../simulator.js";
import { certify, winAfter } from "./certify.js";
import { type Detour, detourAt, type Probes, type Probing, seemsLost, tally } from "./detours.js";
import { isHopeless, movesForFewStates } from "./doom.js";

const [shortWait, longestWait] = [100, 100_000];
/** A wait that has not come round to an earlier state is played out at this many places on the walkthrough. */
const longWaits = 8;
/** How many steps short of safety a deadline is looked for. */
const mostStepsShort = 4;

/** No clock is likely to run for longer than twice the largest number that the world names. */
function horizonOf({ rules, entities, variables }: World): number {
  const conditions = entities.flatMap(({ exits, activeWhen, darkWhen }) => [
    activeWhen,
    darkWhen,
    ...exits.map(({ condition }) => condition),
  ]);
  const trees = [...[...stepsUnder(rules)].flatMap(treesInStep), ...conditions.flatMap((each) => each?.tree ?? [])];
  const values = [
    ...trees.flatMap((tree) => nodesOf(tree)).map((node) => (node.node === "literal" ? node.value : 0)),
    ...entities.flatMap(({ props, keys }) => [...props.values(), keys.seconds ?? 0]),
    ...variables.map(({ initial }) => initial),
  ];
  const largest = values.reduce<number>((most, value) => (typeof value === "number" ? Math.max(most, value) : most), 0);
  return Math.min(2 * largest + shortWait, longestWait);
}

interface Dawdle {
  /** Up to the last turn before any ending. */
  readonly detour: Detour;
  readonly outcome: "harmless" | "unfinished" | "ends" | "spoils";
}

function* dawdle(probing: Probing, base: Detour, turns: number): Work<Dawdle> {
  const { simulator } = probing;
  const wait = movesAt(simulator, base.end, "brisk").find(isWait);
  const states = createTable();
  const moves: Move[] = [...base.moves];
  let end: Position = base.end;
  let outcome: Dawdle["outcome"] = "harmless";
  for (let turn = 0; wait && numberFor(states, end.snapshot) === turn; turn += 1) {
    if (turn % 256 === 255) yield;
    goToPosition(simulator, end);
    makeMove(simulator, wait);
    if (hasEnded(simulator.play.state) || turn === turns) {
      outcome = turn === turns ? "unfinished" : "ends";
      break;
    }
    moves.push(wait);
    end = positionOf(simulator);
  }
  const detour = { ...base, moves, end };
  const mayBeSpoilt = sizeOf(states) > 1 && (seemsLost(probing, end) || (turns > shortWait && outcome !== "ends"));
  return { detour, outcome: mayBeSpoilt && isHopeless(simulator, end) ? "spoils" : outcome };
}

const isFatal = ({ outcome }: Dawdle): boolean => outcome === "ends" || outcome === "spoils";

/** Waiting is fatal at this place on the walkthrough, and not at the next. */
function* closeIn(probing: Probing, last: number, turns: number): Work {
  const { deadEnds } = probing.simulator.inquiry;
  const known = deadEnds.size;
  for (let place = last; place >= 0 && place > last - mostStepsShort && deadEnds.size === known; place -= 1) {
    const result = yield* dawdle(probing, detourAt(probing, place), turns);
    if (isFatal(result))
      yield* certify(probing, result.detour, movesForFewStates(probing.simulator, result.detour.end));
  }
}

export function* deadlines(probing: Probing): Probes {
  const { guide, planner } = probing;
  const horizon = horizonOf(planner.world);
  const stride = Math.ceil(guide.length / longWaits);
  const unfinished: number[] = [];
  let wasFatal = false;
  function* waitBriefly(place: number): Work {
    const result = yield* dawdle(probing, detourAt(probing, place), shortWait);
    if (result.outcome === "unfinished") unfinished.push(place);
    if (isFatal(result) && !wasFatal) yield* closeIn(probing, place, shortWait);
    wasFatal = isFatal(result);
  }
  for (let place = guide.length - 1; place >= 0; place -= 1) yield waitBriefly(place);

  /** The next place along at which a long wait has been tried, and whether that was fatal. */
  let later = { place: guide.length, isFatal: false };
  function* waitLong(place: number): Work {
    const result = yield* dawdle(probing, detourAt(probing, place), horizon);
    let [fatal, safe] = [place, later.place];
    const isNews = isFatal(result) && !later.isFatal;
    later = { place, isFatal: isFatal(result) };
    while (isNews && safe - fatal > 1) {
      const middle = (fatal + safe) >> 1;
      if (isFatal(yield* dawdle(probing, detourAt(probing, middle), horizon))) fatal = middle;
      else safe = middle;
    }
    if (isNews) yield* closeIn(probing, fatal, horizon);
  }
  for (const [count, place] of unfinished.entries()) {
    const isEdge = unfinished[count - 1] !== place + 1 || unfinished[count + 1] !== place - 1;
    if (isEdge || count % stride === 0) yield waitLong(place);
  }
}

/** A step off the walkthrough may start a clock of its own. If so, the deadlines are those of a win that takes that step. */
export function* dawdleAfter(probing: Probing, detour: Detour): Work {
  const { simulator, guide } = probing;
  const { inquiry } = simulator;
  const horizon = horizonOf(probing.planner.world);
  if (tally(probing, `dawdle ${detour.moves.at(-1)?.number}`) > 1) return;
  const result = yield* dawdle(probing, detour, horizon);
  if (!isFatal(result) || isFatal(yield* dawdle(probing, detourAt(probing, detour.place), horizon))) return;
  const known = inquiry.deadEnds.size;
  yield* certify(probing, result.detour, movesForFewStates(simulator, result.detour.end));
  if (inquiry.deadEnds.size > known) return;
  const played = [...guide.slice(0, detour.place).map(({ move }) => move), ...detour.moves];
  const rest = yield* winAfter(probing, played, detour.end);
  const other = rest && { ...probing, guide: stationsAlong(simulator, [...played, ...rest]) };
  for (const probe of other ? deadlines(other) : []) if (probe) yield* probe;
}
