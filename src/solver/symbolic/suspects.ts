// The actions that have not been cleared of being fatal, and two ways to settle each: by a guess, or by the atlas.

import type { Inquiry, Work } from "../inquiry.js";
import { fatalKeyOf, recordDeadEnd } from "../rehearsal.js";
import { type Certifier, isNeverFatal } from "./certificates.js";
import { type Atlas, statesSpoiltBy, wayInto } from "./diagrams/atlas.js";
import { contains, empty } from "./diagrams/diagrams.js";
import { describeAction } from "./obstacles.js";
import { lacksRelaxedPlan, planFor } from "./planning.js";
import { type PlanPlayer, type Progress, played, playTo, startOf } from "./plays.js";
import { meets, type Operator, type Task } from "./task.js";

export interface Suspect {
  readonly label: string;
  /** All that the action does. */
  readonly operators: readonly Operator[];
  /** The first few of them for which no certificate was found. */
  readonly doubtful: Operator[];
}

/** By the key that a dead end would have. */
export type Suspects = Map<string, Suspect>;

const mostDoubtful = 3;

/** At first every action is under suspicion. */
export function actionsIn({ operators }: Task): Suspects {
  const suspects = new Map<string, Suspect & { operators: Operator[] }>();
  for (const operator of operators) {
    const { move, room, wins, isTypeable } = operator;
    if (!move || wins || isTypeable === "never") continue;
    const key = fatalKeyOf(move, room);
    if (!suspects.has(key)) suspects.set(key, { label: describeAction(operator), operators: [], doubtful: [] });
    suspects.get(key)?.operators.push(operator);
  }
  return suspects;
}

export function* clearByCertificates(certifier: Certifier, suspects: Suspects): Work {
  for (const [key, { operators, doubtful }] of suspects) {
    for (const operator of operators) {
      if (doubtful.length < mostDoubtful && !isNeverFatal(certifier, operator)) doubtful.push(operator);
      yield;
    }
    if (doubtful.length === 0) suspects.delete(key);
  }
}

export function dropConvicted({ deadEnds }: Inquiry, suspects: Suspects): void {
  for (const key of suspects.keys()) if (deadEnds.has(key)) suspects.delete(key);
}

/** Where the player stands, and one move on from there: something may have to be dropped or shut first. */
function* setUpsFrom(player: PlanPlayer, progress: Progress, fatal: Operator): Generator<Progress> {
  yield progress;
  const { task, risky } = player.planner;
  for (const operator of task.operators) {
    const next =
      !risky.has(operator) && meets(progress.values, operator.conditions) && played(player, progress, operator);
    if (next && meets(next.values, fatal.conditions)) yield next;
  }
}

/** Goes straight to where the move can be made, and makes it. */
export function* convictByGuess(player: PlanPlayer, key: string, { doubtful }: Suspect): Work {
  const { planner } = player;
  const { inquiry } = planner;
  for (const operator of doubtful) {
    const there = inquiry.deadEnds.has(key) ? undefined : yield* playTo(player, startOf(player), operator.conditions);
    for (const before of there ? setUpsFrom(player, there, operator) : []) {
      yield;
      const after = played(player, before, operator);
      if (!after || !lacksRelaxedPlan(planner, after.values)) continue;
      if (yield* planFor(planner, before.values, "win")) recordDeadEnd(inquiry, after.moves);
      break;
    }
  }
}

/** Goes to the nearest state that the action spoils. */
export function* convictByAtlas(player: PlanPlayer, atlas: Atlas, { operators }: Suspect): Work {
  const { forest } = atlas.relations;
  const spoilt = statesSpoiltBy(atlas, operators);
  if (spoilt === empty) return;
  const start = startOf(player);
  const before = yield* playTo(player, start, wayInto(atlas, spoilt, start.values));
  if (!before || !contains(forest, atlas.alive, before.values)) return;
  for (const operator of operators) {
    const after = meets(before.values, operator.conditions) && played(player, before, operator);
    if (after && contains(forest, atlas.dead, after.values)) return recordDeadEnd(player.planner.inquiry, after.moves);
  }
}
