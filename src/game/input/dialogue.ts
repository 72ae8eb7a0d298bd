// What the parser carries from one line to the next. None of it is saved.
import type { ListedChoice } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { Passage } from "../../model/text/passage.js";
import type { Question, Reading } from "../../parser/types.js";
import type { Token, Tokens } from "../../parser/words/tokens.js";

/** Words are read afresh, so `take nugget. again` takes another. What a question settled is not asked twice. */
export type Repeatable =
  { readonly tokens: Tokens } | { readonly reading: Reading } | { readonly choice: ListedChoice };

/** An unknown word, with all that was left of its line, and the question that the line may have been answering. */
interface Slip {
  readonly token: Token;
  readonly line: Tokens;
  readonly question: Question | undefined;
}

export interface Dialogue {
  question: Question | undefined;
  /** What was left of a chatty line when the question was asked. It is played after the answer. */
  sequel: Tokens;
  /** For `again`: the last command that took a turn. */
  repeatable: Repeatable | undefined;
  /** For `and the hat too`: how that command was read, unless it was a choice. */
  lastReading: Reading | undefined;
  /** For `no, the hat`: the very last command, if it was understood, whether or not it took a turn. */
  justRead: Reading | undefined;
  /** The last command that was refused, until the player has left the room or tried it again. */
  thwarted: Reading | undefined;
  /** For `did that work`: what the last turn printed, unless it has been undone. */
  lastResult: readonly Passage[] | undefined;
  /** The line before this one and its reply, for what they named. */
  lastExchange: { readonly input: string | null; readonly passages: readonly Passage[] } | undefined;
  /** Whoever was last spoken to, until the player leaves the room. */
  listener: Entity | undefined;
  /** Whether the present line has yet done anything to a thing. */
  hasActed: boolean;
  /** For `oops`. */
  slip: Slip | undefined;
}

export function newDialogue(): Dialogue {
  return {
    question: undefined,
    sequel: [],
    repeatable: undefined,
    lastReading: undefined,
    justRead: undefined,
    thwarted: undefined,
    lastResult: undefined,
    lastExchange: undefined,
    listener: undefined,
    hasActed: false,
    slip: undefined,
  };
}
