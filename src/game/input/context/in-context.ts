// Reads a command in the light of what went before, where it would otherwise come to nothing.

import type { Play } from "../../../engine/play.js";
import { type Scope, scopeOf } from "../../../parser/nouns/scope.js";
import type { Question } from "../../../parser/types.js";
import type { Tokens } from "../../../parser/words/tokens.js";
import { hasEnded } from "../../../state/progress.js";
import { readByClauses } from "../clauses/by-clauses.js";
import { unlessIdle } from "../clauses/gamebooks.js";
import type { Readers } from "../clauses/hearing.js";
import { hasOwnVoice, isSettled } from "../clauses/terse.js";
import { type FirstReading, readFirst, readFurther, readInScope } from "../intent.js";
import type { NextCommand } from "../next-command.js";
import { readWordyAnswer } from "../wordy/wordy-line.js";
import { withWayChosen } from "./chosen-ways.js";
import { type Context, lastFind, recentTexts } from "./context.js";
import { readCarriedOn, readCorrection } from "./corrections.js";
import { withNewerReferent } from "./pronouns.js";
import { isRoutine } from "./routine.js";
import { withNounSupplied } from "./supplied.js";
import { withWayMeant } from "./ways.js";

/** It may be read several times over, so a long line is taken as it stands. */
const longestLine = 24;
/** Past this, a line is a script, and even its last few commands are not parted into clauses. */
const longestTalk = 200;

function leaningOn(context: Context, scope: Scope, first: FirstReading, question?: Question): NextCommand {
  const { typed, plain } = first;
  if (isRoutine(scope, first)) return plain;
  const { lastReading } = context.dialogue;
  if (typed.length > longestLine) return readFurther(scope, first, question, lastReading);
  const amended = question
    ? undefined
    : (readCorrection(scope, context, typed, plain) ?? readCarriedOn(scope, context, plain));
  const next = amended ?? readFurther(scope, first, question, lastReading);
  return (
    withNewerReferent(scope, context, typed, next, (antecedent) =>
      readInScope({ ...scope, antecedent }, typed, question, lastReading),
    ) ??
    withWayMeant(scope, context, typed, next) ??
    withWayChosen(scope, next) ??
    withNounSupplied(scope, context, next) ??
    next
  );
}

function readersFor(context: Context, scope: Scope, question: Question | undefined): Readers {
  const { dialogue, hasPlayed, isChatty } = context;
  return {
    hasPlayed,
    hasActed: dialogue.hasActed,
    hasMoved: hasPlayed && scope.play.passages.some(({ style }) => style === "room"),
    isChatty,
    lastFind: () => lastFind(scope, dialogue),
    recentTexts: recentTexts(scope, context),
    lastReading: dialogue.lastReading,
    plainly: (tokens, antecedent) => readFirst({ ...scope, antecedent }, tokens, undefined).plain,
    loosely: (tokens, antecedent) => {
      const own = { ...scope, antecedent };
      return leaningOn(context, own, readFirst(own, tokens, question), question);
    },
  };
}

/** An answer or a correction is read whole. */
function isFollowUp(context: Context, scope: Scope, { typed, plain }: FirstReading, question?: Question): boolean {
  return question
    ? !!readWordyAnswer(scope, question, typed)
    : readCorrection(scope, context, typed, plain)?.doubt !== undefined;
}

export function readInContext(
  play: Play,
  typed: Tokens,
  question: Question | undefined,
  context: Context,
): NextCommand {
  const scope = scopeOf(play, context.dialogue.listener);
  if (!play.world.options.parser || hasEnded(play.state))
    return unlessIdle(scope, typed, readInScope(scope, typed, question, context.dialogue.lastReading));
  const first = readFirst(scope, typed, question);
  const isWhole =
    context.length > longestTalk ||
    isSettled(scope, typed, first.plain, context.isChatty) ||
    isFollowUp(context, scope, first, question);
  const byClauses = !isWhole && readByClauses(scope, typed, first.plain, readersFor(context, scope, question));
  if (byClauses) return byClauses;
  const next = leaningOn(context, scope, first, question);
  return next.rest.length > 0 && hasOwnVoice(scope, typed, first.plain) ? { ...next, isChatty: true } : next;
}
