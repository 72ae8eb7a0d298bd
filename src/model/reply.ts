import type { Media } from "./media.js";

/**
 * How a line's last command ended. `refused` is understood but not done; `asked` leaves a question pending;
 * `unimportant` named a word from the prose; `misunderstood` could not be placed; `fault` hit a mistake in the world.
 */
export type Outcome = "done" | "refused" | "asked" | "unimportant" | "misunderstood" | "fault";

export type Ending = "won" | "lost";

/** The answer to one line, as `--json` prints it. */
export interface Reply {
  /** The line that was sent; null for the opening. */
  input: string | null;
  /** Unwrapped, without colour or the list of choices. */
  text: string;
  outcome: Outcome;
  /** The id of the player's room. */
  room: string;
  /** The ids of what the player holds directly, worn things included. */
  inventory: string[];
  /** The texts of the listed choices, in order. */
  choices: string[];
  score: number;
  turns: number;
  ended: Ending | null;
  /** The next command towards a win. Only the strongest of the hints that the solver works out has it. */
  suggestion?: string;
  /** The pictures and sounds of the reply, in order, if it has any. */
  media?: Media[];
}
