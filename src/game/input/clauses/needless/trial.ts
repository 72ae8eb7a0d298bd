// What is known of a deed when it is asked whether the line can do without it.

import type { Clause } from "../../../../parser/clauses/clause.js";
import type { Chat } from "../../../../parser/wordy/chat.js";
import type { NextCommand } from "../../next-command.js";
import type { Hearing } from "../hearing.js";

export interface Trial {
  readonly clause: Clause;
  /** What it would come to, and how well that would serve. */
  readonly next: NextCommand;
  readonly merit: number;
  /** Whether the line has called on somebody by name. */
  readonly isAddressed: boolean;
  /** The clauses after it, and the first deed among them. */
  readonly later: readonly Clause[];
  readonly nextDeed: Clause | undefined;
}

export type NeedlessTest = (hearing: Hearing, trial: Trial) => boolean;

/** A step that is joined to this one by `then` stops it, as any command would. */
export const isThen = ({ scope }: Chat, clause: Clause | undefined): boolean =>
  !!clause?.whole.slice(0, 2).some((word) => scope.locale.words.thenWords.has(word));
