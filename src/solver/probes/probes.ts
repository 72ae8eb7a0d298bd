// Dead ends in a world too large to visit whole: the mistakes that a player might make, on the walkthrough and off it.
// Any probe may be skipped, but a dead end is recorded only with a proof.
import type { Work } from "../inquiry.js";
import { isWait, type Move } from "../moves/repertoire.js";
import { type Finder, setGuide } from "../search/finder.js";
import { movesAt } from "../search/replaying.js";
import { anyOf } from "../subgoals/graph.js";
import { winAfter } from "./certify.js";
import { deadlines } from "./deadlines.js";
import { detourAt, type Probes, type Probing, withMove } from "./detours.js";
import { type Deed, deedOf, effects, fuses, lockings } from "./mischief.js";
import { doubts, forgottenSteps, type LikelyMistake, slips, strayings, wrongMoves } from "./mistakes.js";
import { pairs, spree } from "./pairs.js";

const movesToFindCorner = 5000;

/** The next probe is always of the sort that has had the fewest moves, so that a short run has tried some of each. */
function* inTurn({ simulator: { inquiry } }: Probing, ...sorts: Probes[]): Work {
  const spent = new Map(sorts.map((sort) => [sort, 0]));
  while (spent.size > 0) {
    const [sort, moves] = [...spent].reduce((least, each) => (each[1] < least[1] ? each : least));
    const { transitions } = inquiry;
    const next = sort.next();
    if (next.value) yield* next.value;
    if (next.done) spent.delete(sort);
    else spent.set(sort, moves + inquiry.transitions - transitions + 1);
    yield;
  }
}

function* oneAfterAnother(...sorts: (() => Probes)[]): Probes {
  for (const sort of sorts) yield* sort();
}

function ownSteps(probing: Probing): Deed[] {
  return probing.guide.flatMap(({ move, room }, place) => {
    const detour = withMove(probing, detourAt(probing, place), move);
    return detour ? deedOf(probing, { detour, room, key: `step ${place}` }) : [];
  });
}

/** Whether no win is found after even one idle turn. Then only the states on the walkthrough can be shown to be alive. */
function* isFragile(probing: Probing): Work<boolean> {
  const start = detourAt(probing, 0);
  const wait = movesAt(probing.simulator, start.end, "brisk").find(isWait);
  const later = wait && withMove(probing, start, wait);
  return !!later && !(yield* winAfter(probing, later.moves, later.end));
}

export function* probeAlong(finder: Finder, walkthrough: readonly Move[]): Work {
  const { planner } = finder;
  if (walkthrough.length === 0) return;
  setGuide(finder, walkthrough);
  const probing: Probing = { ...finder, win: anyOf(planner.graph, planner.wins), doubts: [], tallies: new Map() };
  const harmless: LikelyMistake[] = [];
  const deeds: Deed[] = [];
  const wrong = wrongMoves(probing, harmless);
  if (yield* isFragile(probing)) yield* inTurn(probing, wrong);
  yield* inTurn(
    probing,
    oneAfterAnother(
      () => wrong,
      () => strayings(probing, harmless),
    ),
    effects(probing, deeds, false),
    oneAfterAnother(
      () => forgottenSteps(probing),
      () => lockings(probing, ownSteps(probing)),
    ),
    deadlines(probing),
  );
  deeds.push(...harmless.map((mistake) => deedOf(probing, mistake)));
  yield* inTurn(
    probing,
    lockings(probing, deeds),
    pairs(probing, deeds),
    spree(probing, deeds),
    fuses(probing, deeds),
    slips(probing),
    doubts(probing, 0),
  );
  yield* inTurn(probing, effects(probing, [], true), doubts(probing, movesToFindCorner));
}
