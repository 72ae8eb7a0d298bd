// Steps that are harmless apart, and fatal together.
import { isPerson, isRoom } from "../../model/traits.js";
import type { Work } from "../inquiry.js";
import { at, has, inSight } from "../subgoals/facts.js";
import type { Subgoal } from "../subgoals/graph.js";
import { isCarriable } from "../subgoals/tracing.js";
import { suspect } from "./certify.js";
import {
  type Detour,
  detourAt,
  estimateAt,
  isBeyondReach,
  type Probes,
  type Probing,
  seemsLost,
  tally,
} from "./detours.js";
import type { Deed } from "./mischief.js";

/** One for each last move that the walkthrough does not make. */
function offTheWalkthrough({ guide }: Probing, deeds: readonly Deed[]): Deed[] {
  const own = new Set(guide.map(({ move }) => move));
  const byMove = new Map(deeds.map((deed) => [deed.detour.moves.at(-1), deed]));
  return [...byMove].flatMap(([move, deed]) => (move && !own.has(move) ? deed : []));
}

/** Getting to each room, thing and person. */
function resourcesIn({ planner }: Probing): Subgoal[] {
  return planner.world.entities.flatMap((each) => {
    if (isRoom(each)) return at(planner, each);
    if (isCarriable(planner.world, each)) return has(planner, each);
    return isPerson(each) ? inSight(planner, each) : [];
  });
}

function takesAway(probing: Probing, { detour }: Deed, resources: readonly Subgoal[]): boolean {
  const [before = 0, after = 0] = [detourAt(probing, detour.place), detour].map(({ end }) => {
    estimateAt(probing, end, resources);
    return resources.filter(isBeyondReach).length;
  });
  return after > before;
}

/** Each deed that takes something away, and then each other such deed, which may take the only thing that could stand in. */
export function* pairs(probing: Probing, all: readonly Deed[]): Probes {
  const resources = resourcesIn(probing);
  const losses: Deed[] = [];
  function* both(first: Deed, second: Deed): Work {
    yield* suspect(probing, yield* second.redo(first.detour));
  }
  for (const deed of offTheWalkthrough(probing, all)) {
    yield undefined;
    if (!takesAway(probing, deed, resources)) continue;
    for (const other of losses) yield* [both(other, deed), both(deed, other)];
    losses.push(deed);
  }
}

const sprees = 8;

/** Doing every harmless deed that the walkthrough does not, one after another, so that any two of them meet. */
export function* spree(probing: Probing, all: readonly Deed[]): Probes {
  const deeds = offTheWalkthrough(probing, all);
  /** Just the two that are fatal together make the better example. */
  function* pairFor(place: number, earlier: readonly Deed[], last: Deed): Work<Detour | undefined> {
    for (const deed of tally(probing, `pair ${last.key}`) === 1 ? earlier : []) {
      const first = yield* deed.redo(detourAt(probing, place));
      const both = first && (yield* last.redo(first));
      if (both && seemsLost(probing, both.end)) return both;
    }
    return undefined;
  }
  function* runRiot(place: number, order: readonly Deed[]): Work {
    let detour = detourAt(probing, place);
    const done: Deed[] = [];
    for (const deed of order.filter((each) => each.detour.place <= place)) {
      const next = yield* deed.redo(detour);
      if (next && seemsLost(probing, next.end)) yield* suspect(probing, (yield* pairFor(place, done, deed)) ?? next);
      else if (next) {
        detour = next;
        done.push(deed);
      }
    }
    probing.doubts.push(detour);
  }
  const firsts = [...new Set(deeds.map(({ detour }) => detour.place))].sort((one, other) => one - other);
  const stride = Math.ceil(firsts.length / sprees);
  // Each place is tried in the end, but those far apart come first.
  for (let offset = stride - 1; offset >= 0; offset -= 1) {
    for (const place of firsts.filter((_, count) => count % stride === offset)) {
      yield runRiot(place, offset % 2 === 0 ? deeds : deeds.toReversed());
    }
  }
}
