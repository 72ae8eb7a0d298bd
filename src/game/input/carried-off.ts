// Whether a command has left the player somewhere that the rest of the line cannot have been meant for.
import { effectiveAction } from "../../engine/answers.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { exitToward } from "../../library/verbs/travel/going.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isRoom } from "../../model/traits.js";
import { hereOf, roomOf } from "../../state/whereabouts.js";

/** Whoever does one of these to a thing may well expect to end up elsewhere. */
const waysToTravel = new Set(
  "approach enter exit climb flee follow cross go_past go_under jump jump_in ride swim dive fly land teleport use become push_to".split(
    " ",
  ),
);

/** The rooms that the action may lead to unsurprisingly, beside this one. A magic word or a choice may lead anywhere. */
function destinationOf(play: Play, typed: Action): Entity | "anywhere" {
  const { verb, target, direction } = peek(play, typed, () => effectiveAction(play, typed));
  const exit = direction ? exitToward(hereOf(play.state), direction) : undefined;
  if (exit && exit.to !== nowhere) return exit.to;
  if (isRoom(target)) return target;
  const mayTravel =
    target === nowhere ||
    !verb.standard ||
    [verb, verb.core, typed.verb].some((each) => each && waysToTravel.has(each.id));
  return mayTravel ? "anywhere" : nowhere;
}

/** Call it before the command runs, and what it returns afterwards. */
export function watchForDetour(play: Play, action: Action | undefined): () => boolean {
  const { state, detours } = play;
  const from = hereOf(state);
  const destination = action ? destinationOf(play, action) : "anywhere";
  // Whoever pushes a thing along expects to go with it.
  const isFollowed = (): boolean =>
    action?.verb.id === "push" && !isInHand(state, action.target) && roomOf(state, action.target) === hereOf(state);
  const isAstray = (): boolean => destination !== "anywhere" && ![from, destination].includes(hereOf(state));
  return () => play.detours !== detours || (isAstray() && !isFollowed());
}
