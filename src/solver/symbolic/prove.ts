// The whole truth about a world too large to visit state by state. The game is first learnt as a task. Each action is then
// cleared by a certificate or convicted by an example, and the atlas, if it can be drawn, settles those that are left.

import { type Inquiry, type Work, within } from "../inquiry.js";
import { recordUnwinnable } from "../proof/census.js";
import { recordWin } from "../rehearsal.js";
import { openSimulator, type Simulator } from "../simulator.js";
import { certifierFor } from "./certificates.js";
import { type Atlas, atlasOf, isHarmless } from "./diagrams/atlas.js";
import { contains, empty, overlaps, TooLarge } from "./diagrams/diagrams.js";
import { invariantsOf } from "./invariants.js";
import { compileTask } from "./learning/compile-task.js";
import { beginLearning, learn } from "./learning/learning.js";
import { describeExcess, describeOverflow } from "./obstacles.js";
import { planFor, taskPlannerFor } from "./planning.js";
import { startOf } from "./plays.js";
import {
  actionsIn,
  clearByCertificates,
  convictByAtlas,
  convictByGuess,
  dropConvicted,
  type Suspects,
} from "./suspects.js";
import { atomCountOf, type Task, type Values } from "./task.js";

/** Where the atlas is quick to draw, it is quicker than the certificates. */
const movesForSmallAtlas = 10_000;
const mostAtomsInSmallAtlas = 1500;
const mostGuessedAt = 60;

function* taskFor(simulator: Simulator): Work<Task | undefined> {
  const { inquiry } = simulator;
  const { words, survey, isCutShort } = inquiry.repertoire;
  if (!survey.world.options.parser) return undefined;
  const learning = words.mayMissSome || isCutShort || survey.textCanFault ? undefined : beginLearning(simulator);
  if (!learning) return undefined;
  const excess = yield* learn(learning);
  if (excess) inquiry.obstacle = describeExcess(simulator.play.state, excess);
  return excess || inquiry.repertoire.isCutShort ? undefined : yield* compileTask(learning);
}

function* unlessTooLarge<Result>(job: Work<Result>): Work<Result | undefined> {
  try {
    return yield* job;
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

function* settleByGuesses(simulator: Simulator, task: Task, suspects: Suspects): Work {
  const { inquiry } = simulator;
  inquiry.suspects = suspects;
  const risky = new Set([...suspects.values()].flatMap(({ operators }) => operators));
  const player = { simulator, planner: taskPlannerFor(task, inquiry, risky) };
  for (const [key, suspect] of [...suspects].slice(0, mostGuessedAt)) yield* convictByGuess(player, key, suspect);
  dropConvicted(inquiry, suspects);
}

function* settleByAtlas(simulator: Simulator, task: Task, atlas: Atlas, suspects: Suspects): Work {
  for (const [key, { operators }] of suspects) {
    if (isHarmless(atlas, operators)) suspects.delete(key);
    yield;
  }
  simulator.inquiry.suspects = suspects;
  const { forest } = atlas.relations;
  const canWin = (values: Values): boolean => contains(forest, atlas.alive, values);
  const isAlive = (values: Values): boolean => canWin(values) && !contains(forest, atlas.over, values);
  const player = { simulator, planner: { ...taskPlannerFor(task, simulator.inquiry, new Set()), isAlive } };
  if (simulator.inquiry.winnable === "unknown") {
    const plan = yield* planFor({ ...player.planner, isAlive: canWin }, startOf(player).values, "win");
    if (plan)
      recordWin(
        simulator.inquiry,
        plan.flatMap(({ move }) => move ?? []),
      );
  }
  for (const [key, suspect] of suspects)
    if (!simulator.inquiry.deadEnds.has(key)) yield* convictByAtlas(player, atlas, suspect);
}

/** An opening whose dice can make the game unwinnable is a dead end with no fatal action. */
function* canEveryStartWin({ inquiry }: Simulator, task: Task, atlas: Atlas | undefined): Work<boolean> {
  if (task.starts.length === 1) return true;
  const planner = taskPlannerFor(task, inquiry, new Set());
  for (const start of task.starts) {
    const canWin = atlas ? contains(atlas.relations.forest, atlas.alive, start) : yield* planFor(planner, start, "win");
    if (!canWin) return false;
  }
  return true;
}

/** It does not say which rooms are never entered. */
function recordNoWin(inquiry: Inquiry): false {
  if (inquiry.winnable === "unknown") recordUnwinnable(inquiry, new Set(inquiry.repertoire.survey.world.entities));
  return false;
}

/** Only the atlas can show that nothing overflows, so then it is waited for. */
function* earlyAtlasOf(task: Task, inquiry: Inquiry, drawing: Work<Atlas | undefined>): Work<Atlas | undefined> {
  if (!task.knowsEveryWin || atomCountOf(task) > mostAtomsInSmallAtlas) return undefined;
  return task.overflows.length > 0 ? yield* drawing : (yield* within(inquiry, movesForSmallAtlas, drawing))?.value;
}

/** Gives whether every fatal action has been found. That makes the search complete, once a win is known. */
export function* proveSymbolically(inquiry: Inquiry): Work<boolean> {
  const simulator = openSimulator(inquiry);
  const learnt = yield* taskFor(simulator);
  if (!learnt) return false;
  const invariants = yield* invariantsOf(learnt, inquiry);
  const task = { ...learnt, operators: invariants.operators };
  const drawing = unlessTooLarge(atlasOf(task, inquiry));
  let atlas = yield* earlyAtlasOf(task, inquiry, drawing);
  const overflow = task.overflows.find(
    ({ conditions }) => !atlas || overlaps(atlas.relations.forest, atlas.reached, conditions),
  );
  if (overflow) {
    inquiry.obstacle = describeOverflow(overflow.fact);
    return false;
  }
  if (task.knowsEveryWin && !task.operators.some(({ wins }) => wins)) return recordNoWin(inquiry);
  const suspects = actionsIn(task);
  if (!atlas) {
    yield* clearByCertificates(certifierFor(task, invariants, inquiry), suspects);
    yield* settleByGuesses(simulator, task, suspects);
    if (task.knowsEveryWin && (suspects.size > 0 || inquiry.winnable === "unknown")) atlas = yield* drawing;
  }
  if (atlas?.alive === empty && atlas.unsure === empty) return recordNoWin(inquiry);
  if (atlas) yield* unlessTooLarge(settleByAtlas(simulator, task, atlas, suspects));
  dropConvicted(inquiry, suspects);
  return suspects.size === 0 && (inquiry.deadEnds.size > 0 || (yield* canEveryStartWin(simulator, task, atlas)));
}
