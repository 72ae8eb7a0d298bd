// What the parser carries from one line to the next. None of it is saved.
import type { ListedChoice } from "../../model/action.js";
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
  /** For `again`: the last command that took a turn. */
  repeatable: Repeatable | undefined;
  /** For `and the hat too`: how that command was read, unless it was a choice. */
  lastReading: Reading | undefined;
  /** For `oops`. */
  slip: Slip | undefined;
}

export function newDialogue(): Dialogue {
  return { question: undefined, repeatable: undefined, lastReading: undefined, slip: undefined };
}
