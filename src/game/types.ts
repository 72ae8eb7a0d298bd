import type { Observer } from "../engine/play.js";
import type { Passage } from "../model/passage.js";
import type { Outcome } from "../model/reply.js";

/** Where named saves are kept, as JSON text. Each method throws an `InputError` that names the file and the cause. */
export interface SaveStore {
  /** Undefined if there is no such save. */
  read(name: string): string | undefined;
  write(name: string, json: string): void;
  names(): string[];
  /** What to call this save in a message: its file, where it has one. */
  describe(name: string): string;
}

export interface SessionOptions {
  readonly seed: number;
  /** Default: a store in memory. */
  readonly saveStore?: SaveStore;
  /** Allows the author's commands, which start with `/`. */
  readonly debug?: boolean;
  /** Asks before `quit` and `restart` would lose progress. */
  readonly confirms?: boolean;
  /** Marks the names of things in passages, for `spansOf`. */
  readonly marksThings?: boolean;
  readonly observer?: Observer;
}

/** What one line of input led to. */
export interface Response {
  /** Null for the opening, and for whatever else was not typed. */
  readonly input: string | null;
  readonly passages: readonly Passage[];
  readonly outcome: Outcome;
  /** Whether a turn, an undo, a load or a restart changed the game, so that an autosave is due. */
  readonly changed: boolean;
  /** The player has asked to leave. */
  readonly quit: boolean;
}

/** What a screen keeps in sight between replies. All of it is plain text. */
export interface View {
  readonly room: string;
  readonly score: number;
  /** 0 when the world gives no points. */
  readonly fullScore: number;
  readonly turns: number;
  /** The world's own `status`, or "". */
  readonly status: string;
  /** Directions, each of which works as a command. */
  readonly exits: readonly string[];
  /** Phrases such as "a felt hat (worn)". */
  readonly inventory: readonly string[];
  readonly choices: readonly string[];
  readonly ended: boolean;
}
