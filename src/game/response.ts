import type { Outcome } from "../model/reply.js";
import type { Passage } from "../model/text/passage.js";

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
  /** The command that a hint has given away. */
  readonly suggestion?: string;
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
  /** The next line answers a `prompt`, so most commands would be taken for the answer. */
  readonly isAsking: boolean;
}
