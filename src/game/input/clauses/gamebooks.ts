// In a story that is played by choices alone, a line that only speaks of a choice does not take it.

import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { clausesIn } from "../../../parser/clauses/clauses.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { complain } from "../../../parser/repair/complaints.js";
import type { Tokens } from "../../../parser/words/tokens.js";
import { longestChat, wordyOf } from "../../../parser/wordy/chat.js";
import { isSpokenChoice } from "../../../parser/wordy/paraphrase.js";
import type { NextCommand } from "../next-command.js";

/** `next` is what the `typed` words have been read as. */
export function unlessIdle(scope: Scope, typed: Tokens, next: NextCommand): NextCommand {
  const { intent, doubt } = next;
  const isLoose = intent.sort === "choice" && doubt && !isSpokenChoice(scope.play, intent.choice);
  const wordy = isLoose && typed.length <= longestChat ? wordyOf(scope.locale) : undefined;
  if (!wordy?.clauses) return next;
  const clauses = clausesIn(scope, wordy, wordy.clauses, typed);
  if (clauses.some(({ mood }) => mood === "deed")) return next;
  if (clauses.some(({ isIdle }) => isIdle))
    return { intent: complain(messages.choices_only, {}, "refused"), tokens: typed, rest: [] };
  return clauses.some(({ mood }) => mood === "question") ? { ...next, doubt: "musing" } : next;
}
