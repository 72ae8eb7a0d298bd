// What a game asks of the solver. That is a later layer, so whoever opens a session hands it in.

import type { Play } from "../../engine/play.js";
import type { Action } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { World } from "../../model/world.js";
import type { Sliced } from "../slices.js";
import type { UndoEntry } from "../undo-history.js";

/** One command of a play that the solver has found. */
export interface AdvisedCommand {
  readonly action: Action;
  readonly command: string;
  /** Where it is typed. */
  readonly room: Entity;
}

export interface Prospect {
  /** "yes" holds for the dice as they stand, and "no" for every roll. */
  readonly winnable: "yes" | "no" | "unknown";
  /** To a win. For a hint when none is known, to more points if there is a way. */
  readonly steps: readonly AdvisedCommand[];
}

/** A hint needs a win with no idle steps at its start. A glance is one of many, and gives up sooner. */
export type Purpose = "hint" | "verdict" | "glance";

export interface Adviser {
  /** Of the game as it stands at the call, whatever happens to it while the work is done. */
  assess(play: Play, purpose: Purpose): Sliced<Prospect>;
}

export type OpenAdviser = (world: World) => Sliced<Adviser>;

/** The hints that have been given since the last line that changed the game. */
interface Hinted {
  readonly after: UndoEntry | undefined;
  readonly turns: number;
  readonly count: number;
  /** All three must speak of the same win. */
  readonly prospect: Prospect;
}

/** What a session remembers between requests for advice. None of it is saved. */
export interface Advice {
  adviser?: Adviser;
  hinted?: Hinted;
  /** The marks of the lines that were a `rewind`. */
  readonly rewinds: Set<number>;
}

export function newAdvice(): Advice {
  return { rewinds: new Set() };
}
