// Finds the tool or the target that a command leaves unsaid, where a clause is waiting for just that pair.
import { effectiveAction, hasAnswer } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { visibleThings } from "../../engine/space/sight.js";
import { takesBothNouns } from "../../library/verbs/intended-use.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { playerOf } from "../../state/whereabouts.js";
import { likelyTargets } from "../grammar/nounless.js";
import { isTestedByRules, Sense, senseOf } from "../grammar/sense.js";

/** Whether it would come to no more than a default reply, so that nothing is lost by reading more into it. */
function isIdle(play: Play, action: Action): boolean {
  const { verb, text, direction, number, tool } = action;
  if (text || direction || number !== undefined || tool !== nowhere) return false;
  if (hasAnswer(play, effectiveAction(play, action))) return false;
  const onlyTalks = verb.fallback?.steps.every(({ step }) => step === "say" || step === "refuse") ?? true;
  return onlyTalks && takesBothNouns(verb) && !isTestedByRules(play.world, verb);
}

/** `dig the sand` means with the shovel, if that is in hand. */
export function likelyInstruments(play: Play, action: Action): readonly Entity[] {
  const { state } = play;
  const { target, item } = action;
  if (target === nowhere || item !== nowhere || !isIdle(play, action)) return [];
  return visibleThings(play).filter((thing) => {
    if (thing === target || thing === playerOf(state) || !isInHand(state, thing)) return false;
    return senseOf(play, { ...action, item: thing }, "target") === Sense.named;
  });
}

/** `dig with the shovel` means the sand. */
export function targetsForInstrument(play: Play, action: Action): readonly Entity[] {
  const isAimless = action.target === nowhere && action.item !== nowhere && isIdle(play, action);
  return isAimless ? likelyTargets(play, action, Sense.named) : [];
}
