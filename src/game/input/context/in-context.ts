// Reads a command in the light of what went before, where it would otherwise come to nothing.

import type { Play } from "../../../engine/play.js";
import { scopeOf } from "../../../parser/nouns/scope.js";
import type { Question } from "../../../parser/types.js";
import type { Tokens } from "../../../parser/words/tokens.js";
import { hasEnded } from "../../../state/progress.js";
import { readInScope } from "../intent.js";
import type { NextCommand } from "../next-command.js";
import type { Context } from "./context.js";
import { readCarriedOn, readCorrection } from "./corrections.js";
import { withNewerReferent } from "./pronouns.js";
import { withNounSupplied } from "./supplied.js";
import { withWayMeant } from "./ways.js";

/** It may be read several times over, so a long line is taken as it stands. */
const longestLine = 24;

export function readInContext(
  play: Play,
  typed: Tokens,
  question: Question | undefined,
  context: Context,
): NextCommand {
  const scope = scopeOf(play);
  const { lastReading } = context.dialogue;
  const isOpen = typed.length <= longestLine && play.world.options.parser && !hasEnded(play.state);
  if (!isOpen) return readInScope(scope, typed, question, lastReading);
  const next = readInScope(scope, typed, question, lastReading, (plain) =>
    question
      ? undefined
      : (readCorrection(scope, context, typed, plain) ?? readCarriedOn(scope, context, typed, plain)),
  );
  return (
    withNewerReferent(scope, context, typed, next, (antecedent) =>
      readInScope({ ...scope, antecedent }, typed, question, lastReading),
    ) ??
    withWayMeant(scope, context, typed, next) ??
    withNounSupplied(scope, context, typed, next) ??
    next
  );
}
