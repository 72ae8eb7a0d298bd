// Words that give no command and plainly imply one: `the code is 52`, `lamp on`.

import type { Entity } from "../../../model/entity.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { split, tokensFor } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { type Hearing, meritOf } from "./hearing.js";

/** The best first. */
export function implicationsOf(
  hearing: Hearing,
  { frame, said, words: own }: Clause,
  antecedent?: Entity,
): NextCommand[] {
  // A name or a tag at the end may be part of it, or in its way.
  const texts = new Set([[...frame, ...own].join(" "), said.join(" ")]);
  const commands = hearing.wording.implications.flatMap(([pattern, words]) =>
    [...texts]
      .filter((text) => pattern.test(text))
      .slice(0, 1)
      .map((text) => text.replace(pattern, words)),
  );
  const implied = commands.map(
    (command): NextCommand => ({
      ...hearing.loosely(tokensFor(hearing.chat, split(command)), antecedent),
      antecedent,
      doubt: "musing",
    }),
  );
  const { play } = hearing.chat.scope;
  return implied.sort((one, other) => meritOf(play, other) - meritOf(play, one));
}
