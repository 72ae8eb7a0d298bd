// What a game asks of the solver. That is a later layer, so whoever opens a session hands it in.

import type { Play } from "../../engine/play.js";
import type { Action } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { World } from "../../model/world.js";
import type { Sliced } from "../slices.js";
import type { Entry } from "../undo-history.js";

/** One command on the way to a win. */
export interface WinningStep {
  readonly action: Action;
  readonly command: string;
  /** Where it is typed. */
  readonly room: Entity;
}

/** "yes" holds for the dice as they stand, and "no" for every roll. */
export type Prospect =
  { readonly winnable: "yes"; readonly steps: readonly WinningStep[] } | { readonly winnable: "no" | "unknown" };

/** A hint needs a win with no idle steps at its start. A glance is one of many, and gives up sooner. */
export type Purpose = "hint" | "verdict" | "glance";

export interface Adviser {
  /** Of the game as it stands at the call, whatever happens to it while the work is done. */
  assess(play: Play, purpose: Purpose): Sliced<Prospect>;
}

export type OpenAdviser = (world: World) => Sliced<Adviser>;

/** The hints that have been given since the last line that changed the game. */
interface Hinted {
  readonly after: Entry | undefined;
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
