// The actions that a player leaves unsaid: take first, open first, unlock first, get out first.

import { type ActionAnswer, answersTo, distantNoun, effectiveAction, isWilling } from "../engine/answers.js";
import type { Flow, Need, Play } from "../engine/play.js";
import { barrierTo, isBarred, isInHand, missingFromHand, spotToReach, viewHolding } from "../engine/space/reach.js";
import { emit, phrase, silently } from "../engine/text/output.js";
import type { Action } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { defineMessages } from "../model/language/message.js";
import { remembered } from "../model/lookups.js";
import type { Rule } from "../model/rule.js";
import { isRoom } from "../model/traits.js";
import { stepsUnder } from "../model/traversal.js";
import { isHalted } from "../state/progress.js";
import { isDead, isLocked, isOpen } from "../state/properties.js";
import type { State } from "../state/state.js";
import { actorOf, actorsRoomOf, holderOf, isWithin } from "../state/whereabouts.js";
import { actionFor, doInstead, isUnseenDoor } from "./acting.js";
import { isAwaited } from "./heeding.js";

export const implicitMessages = defineMessages({
  first_take: "(first taking ${the thing})",
  first_open: "(first opening ${the thing})",
  first_unlock: "(first unlocking ${the thing})",
  first_open_unseen: "(first opening a door in the dark)",
  first_unlock_unseen: "(first unlocking a door in the dark)",
  first_exit: "(first leaving ${the thing})",
  tried_take: "(first trying to take ${the thing})",
  tried_open: "(first trying to open ${the thing})",
  tried_unlock: "(first trying to unlock ${the thing})",
  tried_open_unseen: "(first trying to open a door in the dark)",
  tried_unlock_unseen: "(first trying to unlock a door in the dark)",
  tried_exit: "(first trying to leave ${the thing})",
});

const verbFor = { held: "take", open: "open", unlocked: "unlock", left: "exit" } as const;

const mayPassOn = remembered((rule: Rule) => [...stepsUnder([rule])].some(({ step }) => step === "default"));

function needToReach(play: Play, thing: Entity): Need | undefined {
  const { state } = play;
  const barrier = barrierTo(state, thing);
  if (barrier) return { need: "open", thing: barrier };
  const spot = spotToReach(state, thing);
  const holder = holderOf(state, actorOf(state));
  const mustLeave = spot && !isRoom(holder) && holder.base !== "plate" && !isBarred(play, spot);
  return mustLeave ? { need: "left", thing: holder } : undefined;
}

/** Whether the library will refuse it whatever is taken or opened first. */
function isBoundToFail(play: Play, action: Action): boolean {
  const answer = answersTo(play, action).find((each) => isWilling(play, each, action));
  if (distantNoun(play, action, answer)) return true;
  if (answer ? "clause" in answer : action.verb.fallback) return false;
  if (isAwaited(play, action)) return false;
  return !answer || ("behaviour" in answer && !!silently(play, () => answer.behaviour.refuses?.(play, action)));
}

const actionToMeet = (play: Play, { need, thing }: Need): Action => actionFor(play, verbFor[need], { target: thing });

function needOnceInHand(play: Play, action: Action): Need | undefined {
  let last: ActionAnswer | undefined;
  let isNear = action.verb.near;
  for (const answer of answersTo(play, action)) {
    if (!isWilling(play, answer, action)) continue;
    isNear = answer.near || (last !== undefined && isNear);
    last = answer;
    // A clause that never passes on makes the later ones' needs beside the point.
    if (!("clause" in answer) || !mayPassOn(answer.clause.rule)) break;
  }
  const reaching = isNear && action.target !== nowhere ? needToReach(play, action.target) : undefined;
  return reaching ?? (last && "behaviour" in last ? last.behaviour.needs?.(play, action) : undefined);
}

function firstNeed(play: Play, action: Action): Need | undefined {
  const { state } = play;
  const missing = missingFromHand(state, action);
  const need = needOnceInHand(play, action);
  if (!missing && !need) return undefined;
  // The refusal comes only once the actor has walked over to the thing.
  if (isBoundToFail(play, action)) return need?.need === "left" && spotToReach(state, action.target) ? need : undefined;
  if (!missing) return need;
  // A box that will not open is tried before anything is picked up to put in it.
  const key = need?.thing.key;
  const bringsKey = key && (key === missing || isWithin(state, key, missing));
  return need && !bringsKey && isBoundToFail(play, actionToMeet(play, need)) ? need : { need: "held", thing: missing };
}

const isSame = (one: Action, other: Action): boolean => one.verb === other.verb && one.target === other.target;

/** The next action to take on the way to this one. None is offered twice, so that one which fails ends the matter. */
export function nextImplicitAction(play: Play, action: Action, tried: readonly Action[]): Action | undefined {
  const need = firstNeed(play, effectiveAction(play, action));
  if (!need) return undefined;
  const implicit = actionToMeet(play, need);
  if (isSame(action, implicit) || tried.some((each) => isSame(each, implicit))) return undefined;
  return nextImplicitAction(play, implicit, [...tried, action]) ?? implicit;
}

/** Anyone but the player does what they must first within the same turn, and it is told like any other action. */
export function act(play: Play, action: Action): Flow {
  const { state } = play;
  const room = actorsRoomOf(state);
  const tried: Action[] = [];
  for (;;) {
    const implicit = play.world.options.implicitActions ? nextImplicitAction(play, action, tried) : undefined;
    play.observer?.acts?.(actorOf(state), implicit ?? action);
    const flow = doInstead(play, implicit ?? action);
    if (!implicit || flow === "refuse" || isHalted(state)) return flow;
    if (actorsRoomOf(state) !== room || isDead(state, actorOf(state))) return "refuse";
    tried.push(implicit);
  }
}

type ImplicitVerb = (typeof verbFor)[Need["need"]];

const isAchieved: Record<ImplicitVerb, (state: State, thing: Entity) => boolean> = {
  take: isInHand,
  open: isOpen,
  unlock: (state, thing) => !isLocked(state, thing),
  exit: (state, thing) => holderOf(state, actorOf(state)) !== thing,
};

/** Says what is being done first, and words it as an attempt if that is all it comes to. */
export function announcing<Result>(play: Play, { verb, target: thing }: Action, run: () => Result): Result {
  const id = Object.values(verbFor).find((verbId) => verbId === verb.id);
  if (!id || play.silent) return run();
  const deed = (id === "open" || id === "unlock") && isUnseenDoor(play, thing) ? (`${id}_unseen` as const) : id;
  const [done, tried] = [implicitMessages[`first_${deed}`], implicitMessages[`tried_${deed}`]];
  const place = play.passages.length;
  emit(play, "note", phrase(play, done, { thing }));
  const note = play.passages[place];
  const result = run();
  // A world that has words of its own for the one is not given the library's for the other.
  const isReworded = play.world.messages.has(done.id) && !play.world.messages.has(tried.id);
  if (note && !isReworded && !isAchieved[id](play.state, thing)) {
    play.passages[place] = { ...note, text: phrase(play, tried, { thing }) };
  }
  return result;
}

/** Whether something would have to be taken, opened, left or gone to first, even if in vain. */
export function needsPreparing(play: Play, proposed: Action): boolean {
  const action = effectiveAction(play, proposed);
  if ([action.target, action.item].some((noun) => viewHolding(play.state, noun))) return true;
  return missingFromHand(play.state, action) !== undefined || needOnceInHand(play, action) !== undefined;
}
