// The whole truth about a world too large to visit state by state. The game is first learnt as a task. Each action is then
// cleared by a certificate or convicted by an example, and the atlas, if it can be drawn, settles those that are left.
import type { Inquiry, Work } from "../inquiry.js";
import { recordUnwinnable } from "../proof/census.js";
import { openSimulator, type Simulator } from "../simulator.js";
import { type Atlas, atlasOf } from "./atlas.js";
import { certifierFor } from "./certificates.js";
import { compileTask } from "./compile-task.js";
import { contains, empty, TooLarge } from "./diagrams.js";
import { invariantsOf } from "./invariants.js";
import { beginLearning, learn } from "./learning.js";
import { describeExcess } from "./obstacles.js";
import { planFor, plannerFor } from "./planning.js";
import type { Player } from "./plays.js";
import { convictByGuess, dropConvicted, judgeByAtlas, type Suspects, suspectsIn } from "./suspects.js";
import type { Task } from "./task.js";

/** What stands between the findings and a proof, so far. */
export interface Gaps {
  /** Why the game could not be learnt. */
  obstacle?: string;
  /** By the key that a dead end would have: the actions that may be fatal, unless they have been found to be. */
  suspects?: ReadonlyMap<string, { readonly label: string }>;
}

/** With more suspects than this, few are likely to be guilty, and the atlas is tried first. */
const fewSuspects = 60;

function* taskFor(simulator: Simulator, gaps: Gaps): Work<Task | undefined> {
  const { inquiry } = simulator;
  const { words, survey } = inquiry.repertoire;
  const learning =
    words.mayMissSome || inquiry.repertoire.isCutShort || survey.textCanFault ? undefined : beginLearning(simulator);
  if (!learning) return undefined;
  const excess = yield* learn(learning);
  if (excess) gaps.obstacle = describeExcess(simulator.play.state, excess);
  return excess || inquiry.repertoire.isCutShort ? undefined : yield* compileTask(learning);
}

function* guessAtEach(player: Player, suspects: Suspects): Work {
  for (const [key, suspect] of [...suspects].slice(0, fewSuspects)) {
    yield* convictByGuess(player, key, suspect);
  }
}

/** Undefined if it is too large to draw, or to consult. */
function* consultAtlas(player: Player, suspects: Suspects): Work<Atlas | undefined> {
  const { task, inquiry } = player.planner;
  if (!task.knowsEveryWin) return undefined;
  try {
    const atlas = yield* atlasOf(task, inquiry);
    // A move into a state that may or may not be lost can be neither cleared nor convicted.
    for (const [key, suspect] of suspects) {
      if (!inquiry.deadEnds.has(key) && (yield* judgeByAtlas(player, atlas, suspect)) && atlas.unsure === empty)
        suspects.delete(key);
      yield;
    }
    return atlas;
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

/** An opening whose dice can make the game unwinnable is a dead end with no fatal action. */
function* canEveryStartWin({ planner }: Player, atlas: Atlas | undefined): Work<boolean> {
  const { starts } = planner.task;
  for (const start of starts.length > 1 ? starts : []) {
    const canWin = atlas ? contains(atlas.relations.forest, atlas.alive, start) : yield* planFor(planner, start, "win");
    if (!canWin) return false;
  }
  return true;
}

/** It does not say which rooms are never entered. */
function recordNoWin(inquiry: Inquiry): false {
  recordUnwinnable(inquiry, new Set(inquiry.repertoire.survey.world.entities));
  return false;
}

/** Gives whether every fatal action has been found. That makes the search complete, once a win is known. */
export function* proveSymbolically(inquiry: Inquiry, gaps: Gaps): Work<boolean> {
  const simulator = openSimulator(inquiry);
  const learnt = yield* taskFor(simulator, gaps);
  if (!learnt) return false;
  const invariants = yield* invariantsOf(learnt, inquiry);
  const task = { ...learnt, operators: invariants.operators };
  if (task.knowsEveryWin && !task.operators.some(({ wins }) => wins)) return recordNoWin(inquiry);
  const suspects = yield* suspectsIn(certifierFor(task, invariants, inquiry));
  gaps.suspects = suspects;
  dropConvicted(inquiry, suspects);
  const risky = new Set([...suspects.values()].flatMap(({ operators }) => operators));
  const player = { simulator, planner: plannerFor(task, inquiry, risky) };
  const areFew = suspects.size <= fewSuspects;
  if (areFew) yield* guessAtEach(player, suspects);
  dropConvicted(inquiry, suspects);
  const atlas = suspects.size > 0 || inquiry.winnable === "unknown" ? yield* consultAtlas(player, suspects) : undefined;
  if (atlas && atlas.alive === empty && atlas.unsure === empty) return recordNoWin(inquiry);
  if (!atlas && !areFew) yield* guessAtEach(player, suspects);
  dropConvicted(inquiry, suspects);
  return suspects.size === 0 && (inquiry.deadEnds.size > 0 || (yield* canEveryStartWin(player, atlas)));
}
