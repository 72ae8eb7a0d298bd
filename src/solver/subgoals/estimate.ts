// What each subgoal would cost from the state that the game is in, if nothing were ever undone.
import { type Entity, nowhere } from "../../model/entity.js";
import type { State } from "../../state/state.js";
import { holderOf } from "../../state/whereabouts.js";
import { always, never, type PlayerTask, type Subgoal, unreachable } from "./graph.js";
import { type Planner, prices } from "./planner.js";

/** Each part's uses, as lists that run through these arrays. They are kept, to spare the collector. */
const uses = { wholes: [] as Subgoal[], weights: [] as number[], next: [] as number[] };

const mostOfLesserPart = 20;
/** How many can be costed for the price of one move. */
const subgoalsInMove = 100;

function holdersOf(state: State, thing: Entity): readonly Entity[] {
  const holder = holderOf(state, thing);
  return thing.standsIn.includes(holder) ? thing.standsIn : holder === nowhere ? [] : [holder];
}

/** Marks what the goals need as the game stands, with no look behind what is so already. Gives the facts that hold. */
function markNeeds(planner: Planner, goals: readonly Subgoal[]): Subgoal[] {
  const { graph, play } = planner;
  const holding: Subgoal[] = [];
  const needed: Subgoal[] = [];
  const stamp = ++graph.stamp;
  graph.needed = needed;
  let count = 0;
  function mark(part: Subgoal, whole: Subgoal | undefined, weight: number): void {
    if (part.stamp !== stamp) {
      part.stamp = stamp;
      part.missing = part.need;
      part.unmetParts = 0;
      part.rank = 0;
      part.last = undefined;
      part.firstUse = -1;
      part.firstWhole = whole;
      part.cost = part.holds?.() ? 0 : unreachable;
      (part.cost === 0 ? holding : needed).push(part);
    }
    if (!whole) return;
    uses.wholes[count] = whole;
    uses.weights[count] = weight;
    uses.next[count] = part.firstUse;
    part.firstUse = count++;
  }
  for (const goal of goals) if (goal !== always && goal !== never) mark(goal, undefined, 0);
  for (const whole of needed) {
    const { thing, need, weights, findParts } = whole;
    if (findParts) [whole.parts, whole.findParts] = [findParts(), undefined];
    if (thing) for (const holder of holdersOf(play.state, thing)) mark(planner.insideOf(holder), whole, 1);
    const { parts } = whole;
    for (let place = 0; place < parts.length; place += 1) {
      const part = parts[place] as Subgoal;
      mark(part, whole, weights ? (weights[place] ?? 1) : 1);
      if (need === 1 && part.cost === 0) break;
    }
  }
  return holding;
}

function surchargeOn({ guide, keepsakes }: Planner, { action, isWalk, isSynonym, key, wear }: PlayerTask): number {
  if (!action || isWalk) return wear;
  const isDear = action.verb.id === "drop" && (keepsakes.has(action.target) || action.target.keys.light === true);
  return (
    wear +
    (isSynonym ? prices.synonym : 0) +
    (guide && !guide.has(key) ? prices.unguided : 0) +
    (isDear ? prices.keepsake : 0)
  );
}

/** Works out the cost of all that the goals need, the cheapest first, and gives the facts that hold. */
export function estimate(planner: Planner, goals: readonly Subgoal[]): Subgoal[] {
  const holding = markNeeds(planner, goals);
  planner.spend(Math.ceil(planner.graph.needed.length / subgoalsInMove));
  const byCost: Subgoal[][] = [[...holding]];
  function offer(subgoal: Subgoal, base: number, last: Subgoal | undefined): void {
    const { task } = subgoal;
    const cost = base + subgoal.price + (task ? surchargeOn(planner, task) : 0);
    subgoal.cost = cost;
    subgoal.last = last;
    while (byCost.length <= cost) byCost.push([]);
    byCost[cost]?.push(subgoal);
  }
  for (const subgoal of planner.graph.needed) if (subgoal.need === 0) offer(subgoal, 0, undefined);
  let rank = 0;
  for (let cost = 0; cost < byCost.length; cost += 1) {
    for (const part of byCost[cost] ?? []) {
      part.rank = ++rank;
      for (let use = part.firstUse; use >= 0; use = uses.next[use] ?? -1) {
        const whole = uses.wholes[use] as Subgoal;
        if (whole.cost !== unreachable) continue;
        whole.missing -= uses.weights[use] ?? 1;
        // The dearest part counts in full, and each other only up to a point, since most of their ways are shared.
        if (whole.missing <= 0) offer(whole, cost + whole.unmetParts, part);
        else whole.unmetParts += Math.min(cost, mostOfLesserPart);
      }
    }
  }
  return holding;
}
