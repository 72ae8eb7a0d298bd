// Looks for a win by its subgoals: at all of them together and, where that sticks, at one of the points at a time.
// It proves nothing by failing.
import { isShining } from "../../state/properties.js";
import { contentsOf, playerOf } from "../../state/whereabouts.js";
import type { Work } from "../inquiry.js";
import type { Position, Simulator } from "../simulator.js";
import { foesIn, prizesIn } from "../subgoals/awards.js";
import { always, anyOf, never, type Subgoal, unreachable } from "../subgoals/graph.js";
import type { Outline } from "../subgoals/outline.js";
import type { Planner } from "../subgoals/planner.js";
import { type Aim, ascend, type Foothold, mend, type Waypoint } from "./ascent.js";
import { blend } from "./novelty.js";
import type { Station } from "./replaying.js";

export interface Climb {
  readonly simulator: Simulator;
  readonly planner: Planner;
  readonly guide: readonly Station[];
  /** Asked of each new state, while the simulator is in it. The search ends with the first that is. */
  isEnough(foothold: Foothold): boolean;
}

/** In steps of a plan. */
const heights = { award: 4, foe: 8, burningLamp: 6, lostAward: 4, lostWin: 1000 } as const;
const leastPatience = 30;
const mostFailedDetours = 3;

/** Luby's sequence: 1, 1, 2, 1, 1, 2, 4 and so on, which wastes little whatever patience a problem needs. */
function luby(round: number): number {
  const power = 2 ** Math.floor(Math.log2(round + 1));
  return round + 1 === power ? power / 2 : luby(round - power + 1);
}

/** Whether the plan counts on a lamp that may burn down, with no other in hand. */
function burnsLamp({ play: { state } }: Simulator, { keepsakes }: Outline): boolean {
  const hasSteadyLight = contentsOf(state, playerOf(state)).some((held) => isShining(state, held) && !held.eachTurn);
  return !hasSteadyLight && [...keepsakes].some(({ keys, eachTurn }) => keys.light && eachTurn);
}

function aimAtWin(climb: Climb, awards: readonly Subgoal[]): Aim {
  const win = anyOf(climb.planner.graph, climb.planner.wins);
  const foes = foesIn(climb.planner);
  const isUnearned = ({ cost }: Subgoal): boolean => cost > 0;
  return {
    ...climb,
    goals: [win, ...foes.map(({ isAway }) => isAway)],
    extras: awards,
    whim: 0,
    heightOf: (outline) =>
      outline.length +
      heights.award * awards.filter(isUnearned).length +
      heights.lostAward * awards.filter(({ cost }) => cost === unreachable).length +
      heights.burningLamp * Number(burnsLamp(climb.simulator, outline)) +
      heights.foe * foes.filter(({ isGone }) => isUnearned(isGone)).length +
      heights.lostWin * Number(outline.unreachable.includes(win)),
  };
}

/** A detour for one award. */
function aimAtAward(climb: Climb, award: Subgoal): Aim & { hasFinished: boolean } {
  const aim = {
    ...climb,
    goals: [award],
    extras: [],
    whim: 0,
    hasFinished: false,
    heightOf: ({ length, unreachable }: Outline) => length + heights.lostWin * unreachable.length,
    isEnough(foothold: Foothold) {
      const isEarned = award.cost === 0;
      aim.hasFinished = climb.isEnough(foothold);
      return aim.hasFinished || isEarned;
    },
  };
  return aim;
}

/** It never gives up: each time that it is stuck, it goes back some way and tries again, with other prices. */
export function* climbFrom(climb: Climb, position: Position): Work<Waypoint> {
  const { planner, simulator } = climb;
  const worthy = prizesIn(planner).filter(({ worth }) => worth > 0);
  const awards = [
    ...new Set([...worthy.map(({ subgoalFor }) => subgoalFor(true)), ...foesIn(planner).map(({ isGone }) => isGone)]),
  ].filter((award) => award !== always && award !== never);
  const failures = new Map(awards.map((award) => [award, 0]));
  const aim = aimAtWin(climb, awards);
  mend(planner, 0);
  planner.keepsakes = new Set();
  let best: Foothold | undefined;
  /** Of the line of play that it is on, which it follows for as long as that advances. */
  let height = Infinity;
  let start: Waypoint = { position, parent: undefined, moves: [], depth: 0, score: 0, hasWon: false };
  for (let round = 1; ; round += 1) {
    const patience = leastPatience * luby(Math.ceil(round / 2));
    let { foothold, isEnough } = yield* ascend(aim, start, patience);
    aim.whim = 0;
    for (let failed = 0; failed < mostFailedDetours && !isEnough; failed += 1) {
      ({ foothold } = yield* ascend(aim, foothold, 0));
      const rank = (award: Subgoal): number => award.cost + 40 * (failures.get(award) ?? 0);
      const [award] = awards
        .filter(({ cost }) => cost > 0 && cost < unreachable)
        .sort((one, other) => rank(one) - rank(other));
      if (!award) break;
      const detour = aimAtAward(climb, award);
      const earned = yield* ascend(detour, foothold, patience);
      if (detour.hasFinished) return earned.foothold;
      const after = earned.isEnough ? yield* ascend(aim, earned.foothold, patience / 2) : undefined;
      if (after && (after.isEnough || after.foothold.height < foothold.height))
        [{ foothold, isEnough }, failed] = [after, -1];
      else
        failures.set(award, (failures.get(award) ?? 0) + (after && after.foothold.height >= heights.lostWin ? 3 : 1));
    }
    if (isEnough) return foothold;
    const hasAdvanced = foothold.height < height;
    height = hasAdvanced ? foothold.height : Infinity;
    if (!best || foothold.height <= best.height) best = foothold;
    const chance = (blend(blend(round, 1), 2) >>> 0) / 2 ** 32;
    const depth = best.depth + 1 - (best.depth + 2) ** Math.sqrt(chance);
    start = hasAdvanced ? foothold : best;
    while (!hasAdvanced && start.parent && start.depth > depth) start = start.parent;
    aim.whim = hasAdvanced ? 0 : round;
    mend(planner, 0.5);
    simulator.inquiry.transitions += 1;
  }
}
