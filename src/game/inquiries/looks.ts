// Questions that a look answers.
import { answersTo, isWilling } from "../../engine/answers.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { hasClauseFor } from "../../library/acting.js";
import { type Action, noAction } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { bind } from "../../parser/grammar/bind.js";
import { isTestedByRules } from "../../parser/grammar/sense.js";
import { formFor, wordFor } from "../../parser/grammar/table.js";
import { nounFor } from "../../parser/nouns/nouns.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { readingOf } from "../../parser/travel/places.js";
import type { Noun } from "../../parser/types.js";
import { tokenFor } from "../../parser/words/tokens.js";
import { hereOf } from "../../state/whereabouts.js";
import { noteReply, sourceOf } from "../memory/notes.js";
import { type InquiryAnswer, replying } from "./answer.js";

const freeVerbs = new Set(["look", "inventory", "examine", "read"]);

/** Whether only the library has anything to say to it, so that no rule is cheated by skipping the turn. */
function isFree(play: Play, action: Action): boolean {
  const { world, state } = play;
  const { verb } = action;
  if (!verb.standard || !freeVerbs.has(verb.id) || hasClauseFor(play, action)) return false;
  const rules = [world.before, world.after, hereOf(state).before, hereOf(state).after];
  return !rules.some(Boolean) && !isTestedByRules(world, verb) && !isTestedByRules(world, verb.core ?? verb);
}

function lookFreely(play: Play, action: Action): Outcome {
  const [source, printed] = [sourceOf(play, action), play.passages.length];
  const answer = answersTo(play, action).find((each) => isWilling(play, each, action));
  play.action = action;
  const flow = answer && "behaviour" in answer && peek(play, undefined, () => answer.behaviour.perform(play, action));
  play.action = noAction;
  if (flow && source) noteReply(play, source, printed);
  return flow ? "done" : "fault";
}

const listOf = (things: readonly Entity[]): Noun => ({
  ...nounFor(things),
  mentions: things.flatMap((thing) => nounFor([thing]).mentions),
});

/** It takes no turn, unless the world has rules for such a look. A gamebook has no way to play those. */
export function looking(
  scope: Scope,
  verbId: string,
  things?: readonly Entity[],
  isEach = false,
): InquiryAnswer | undefined {
  const { play, locale } = scope;
  const tokens = [tokenFor(wordFor(locale, verbId))];
  const form = formFor(play.world, verbId, { words: [wordFor(locale, verbId)] });
  const reading = things
    ? readingOf(scope, verbId, tokens, isEach ? listOf(things) : nounFor(things))
    : form && { form, tokens };
  const intent = reading && bind(play, reading);
  const [action, other] = intent?.sort === "plan" ? intent.actions : [];
  if (action && !other && isFree(play, action)) return replying((session) => lookFreely(session.play, action));
  return intent && (play.world.options.parser || !things) ? { intent } : undefined;
}
