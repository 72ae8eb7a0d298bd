// Whether a world has its own use for words that would otherwise be about the game.

import { effectiveAction, hasAnswer } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import type { Action } from "../../model/action.js";
import { matchTable } from "../../parser/grammar/match.js";
import { isTestedByRules } from "../../parser/grammar/sense.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { isReading, type Understanding } from "../../parser/types.js";
import { hasExit } from "../../parser/words/directions.js";
import type { Tokens } from "../../parser/words/tokens.js";

/** Whether the words are the whole of a pattern that the world declares. */
export function fitsOwnPattern(scope: Scope, tokens: Tokens): boolean {
  const reading = matchTable(scope, tokens);
  return isReading(reading) && reading.form.isOwn && reading.form.missing.length === 0;
}

/** Whether it would come to more than the library's default reply. */
export function isAnswered(play: Play, proposed: Action): boolean {
  const action = effectiveAction(play, proposed);
  const { verb, direction } = action;
  if (verb.id === "go" && direction) return hasExit(play, direction);
  return !verb.standard || !!verb.fallback || hasAnswer(play, action) || isTestedByRules(play.world, verb);
}

/** Whether a pattern, a clause, an exit or a thing of the world's gives the words their meaning. */
export function isMeantByWorld(play: Play, understanding: Understanding): boolean {
  if (understanding.sort === "question") {
    const { reading, options } = understanding.question;
    return reading.form.isOwn || options.length > 0;
  }
  if (understanding.sort !== "plan") return false;
  const isReworded = (action: Action): boolean => play.world.messages.has(play.library.defaultReplyTo(play, action).id);
  const { reading, actions } = understanding;
  return reading.form.isOwn || actions.some((action) => isAnswered(play, action) || isReworded(action));
}
