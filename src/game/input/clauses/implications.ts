// Words that give no command and plainly imply one: `the code is 52`, `lamp on`.

import type { Entity } from "../../../model/entity.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { split, tokensFor } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { type Hearing, meritOf } from "./hearing.js";

/** The best first. */
export function implicationsOf(hearing: Hearing, { frame, words: own }: Clause, antecedent?: Entity): NextCommand[] {
  const text = [...frame, ...own].join(" ");
  const implied = hearing.wording.implications.flatMap(([pattern, words]): NextCommand[] => {
    const tokens = pattern.test(text) && tokensFor(hearing.chat, split(text.replace(pattern, words)));
    return tokens ? [{ ...hearing.loosely(tokens, antecedent), antecedent, doubt: "musing" }] : [];
  });
  const { play } = hearing.chat.scope;
  return implied.sort((one, other) => meritOf(play, other) - meritOf(play, one));
}
