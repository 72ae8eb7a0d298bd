import { type Entity, nowhere } from "../../../model/entity.js";
import { endingOf } from "../../../state/progress.js";
import type { Snapshot } from "../../../state/search/snapshots.js";
import { type Context, runIn, type TracedRun, type Tracing } from "../../../state/search/tracing.js";
import type { Work } from "../../inquiry.js";
import type { ConditionalMove, Move } from "../../moves/repertoire.js";
import type { Simulator } from "../../simulator.js";
import type { Unseen } from "./sightings.js";

export interface JudgedRun extends TracedRun {
  readonly wins: boolean;
}

/** One thing to be traced in every context. It is done again when a fact that it touched takes a new value. */
export interface Lesson {
  readonly move: Move | undefined;
  readonly room: Entity;
  /** Gives false where there is nothing to keep. */
  readonly trial: () => boolean;
  readonly when?: ConditionalMove["when"];
  outcomes: JudgedRun[];
  /** The runs that would take a slot to a value that is not learnt. */
  overflows: (TracedRun & { readonly slot: number })[];
  touched: readonly number[];
  learntAt: number;
  runs: number;
}

export interface Learning {
  readonly simulator: Simulator;
  readonly tracing: Tracing;
  readonly unseen: Unseen;
  readonly starts: readonly Snapshot[];
  readonly wires: readonly Lesson[];
  readonly finishLine: Lesson | undefined;
  readonly rooms: Map<Entity, { readonly lessons: Map<Move, Lesson>; thingCount: number }>;
  /** Finds the `stances`: for each room, the ways to be in it. */
  readonly position: Lesson;
  readonly stances: Map<Entity, Context[]>;
  runs: number;
  isCutShort: boolean;
  knowsEveryWin: boolean;
}

const mostRunsInLesson = 20_000;

export function lessonOf(trial: () => boolean, move?: Move, room = nowhere): Lesson {
  return { move, room, trial, outcomes: [], overflows: [], touched: [], learntAt: -1, runs: 0 };
}

export function isStale({ tracing: { domains } }: Learning, { touched, learntAt }: Lesson): boolean {
  return learntAt < 0 || touched.some((slot) => (domains.changedAt[slot] ?? 0) > learntAt);
}

/** Whether every context was run. The dice are part of the context, since a roll may decide what is read next. */
export function* study(learning: Learning, lesson: Lesson, contexts: readonly Context[]): Work<boolean> {
  const { tracing, simulator } = learning;
  const { play, inquiry } = simulator;
  Object.assign(lesson, { outcomes: [], learntAt: tracing.domains.clock, runs: 0 });
  tracing.touched.clear();
  let wins = false;
  const trial = (): boolean => {
    const isKept = lesson.trial();
    wins = endingOf(play.state) === "won";
    return isKept && endingOf(play.state) !== "lost";
  };
  const waiting = contexts.map((context) => ({ context, falls: [] as readonly number[] }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const falls = [...next.falls];
    let rolled = 0;
    play.chance = (outcomes, sort) => {
      const worthTrying = sort === "roll" ? inquiry.repertoire.survey.rollOutcomes.get(outcomes) : undefined;
      if (rolled === falls.length) {
        branchOff();
        const sides = Math.min(worthTrying?.length ?? outcomes, mostRunsInLesson + 1);
        for (let side = 1; side < sides; side += 1) waiting.push({ context: tracing.context, falls: [...falls, side] });
        falls.push(0);
      }
      const side = falls[rolled++] ?? 0;
      return worthTrying?.[side] ?? side;
    };
    const branchOff = (): void => {
      for (const context of tracing.others.splice(0)) waiting.push({ context, falls: [...falls] });
    };
    const run = runIn(tracing, next.context, trial);
    branchOff();
    if (run) lesson.outcomes.push({ ...run, wins });
    if (play.passages.length > 0) play.passages = [];
    lesson.runs += 1;
    learning.runs += 1;
    inquiry.transitions += 1;
    if (lesson.runs + waiting.length > mostRunsInLesson) break;
    if (learning.runs % 256 === 0) yield;
  }
  play.chance = undefined;
  lesson.touched = [...tracing.touched];
  return waiting.length === 0;
}
