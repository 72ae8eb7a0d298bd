// What the solver is asked, and what it has found so far. Whenever it is stopped, the findings are true.
import type { Action } from "../model/action.js";
import type { Entity } from "../model/entity.js";
import type { Place } from "../model/source/place.js";
import type { World } from "../model/world.js";
import type { Moment } from "./moment.js";
import { type Move, type Repertoire, repertoireOf } from "./moves/repertoire.js";
import { surveyOf } from "./survey/survey.js";

/** A job that pauses often, so that jobs can take turns and the caller can watch the clock. */
export type Work<Result = void> = Generator<void, Result>;

export interface DeadEnd {
  readonly commands: readonly string[];
  /** Where the last command is typed. */
  readonly room: Entity;
  /** The rule, exit or thing that makes it fatal. */
  readonly cause: { readonly label: string; readonly place: Place };
  /** A thing or a person that a win would have used, and that can never be reached again. */
  readonly loss: Entity | undefined;
}

export interface Landmark {
  /** A condition that says it is so. */
  readonly id: string;
  readonly label: string;
  readonly sort: "event" | "thing" | "state" | "room";
  /** Those that must come directly before it. */
  readonly after: readonly string[];
}

/** Why a search that has run its course still proves nothing. */
export type Doubt = "size" | "moves" | "orders" | "words" | "dice" | "faults" | "names" | "luck" | "seed";

export interface Inquiry {
  readonly repertoire: Repertoire;
  readonly seed: number;
  /** Where play begins, if not at the start of the game under the seed. */
  start: Moment | undefined;
  /** A play that was given, and may win. */
  guide: { readonly start: Moment; readonly actions: readonly Action[] } | undefined;
  /** Empty at first if they are wanted. */
  landmarks: readonly Landmark[] | undefined;
  isChartFinished: boolean;
  transitions: number;

  winnable: "yes" | "no" | "unknown";
  walkthrough: readonly string[];
  /** By their fatal actions. */
  readonly deadEnds: Map<string, DeadEnd>;
  complete: boolean;
  doubt: Doubt | undefined;
  /** Why the game could not be learnt for a symbolic proof. */
  obstacle: string | undefined;
  /** By the key that a dead end would have: the actions that such a proof has not cleared. */
  suspects: ReadonlyMap<string, { readonly label: string }>;
  /** With "no": rooms that the player can never enter. */
  unreached: readonly Entity[];

  // How far the search for a win has got.
  best: { readonly score: number; readonly moves: readonly Move[] } | undefined;
  readonly entered: Set<Entity>;
  /** The points that it has yet to earn in any play, in the author's words. */
  unearned: readonly string[];
}

export function inquireInto(world: World, seed: number): Inquiry {
  return {
    repertoire: repertoireOf(surveyOf(world)),
    seed,
    start: undefined,
    guide: undefined,
    landmarks: undefined,
    isChartFinished: false,
    transitions: 0,
    winnable: "unknown",
    walkthrough: [],
    deadEnds: new Map(),
    complete: false,
    doubt: undefined,
    obstacle: undefined,
    suspects: new Map(),
    unreached: [],
    best: undefined,
    entered: new Set(),
    unearned: [],
  };
}

/** Lets a job make about this many moves, and gives its result if it ends within them. It can be taken up again. */
export function* within<Result>(
  inquiry: Inquiry,
  moves: number,
  job: Work<Result>,
): Work<{ value: Result } | undefined> {
  for (let made = 0; made < moves; yield) {
    const { transitions } = inquiry;
    const step = job.next();
    if (step.done) return step;
    // Even a step that makes no move counts, so that every job comes to an end.
    made += Math.max(1, inquiry.transitions - transitions);
  }
  return undefined;
}
