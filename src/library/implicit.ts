// The actions that a player leaves unsaid: take first, open first, unlock first, get out first.

import { type Answer, answersTo, effectiveAction, isWilling } from "../engine/answers.js";
import { emit, phrase } from "../engine/output.js";
import type { Need, Play } from "../engine/play.js";
import { barrierTo, isBarred, missingFromHand, spotToReach } from "../engine/reach.js";
import type { Action } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { remembered } from "../model/lookups.js";
import { defineMessages } from "../model/message.js";
import type { Rule } from "../model/rule.js";
import { isRoom } from "../model/traits.js";
import { stepsUnder } from "../model/traversal.js";
import { holderOf, playerOf } from "../state/whereabouts.js";
import { actionFor, isUnseenDoor } from "./acting.js";

export const implicitMessages = defineMessages({
  first_take: "(first taking ${the thing})",
  first_open: "(first opening ${the thing})",
  first_unlock: "(first unlocking ${the thing})",
  first_open_unseen: "(first opening a door in the dark)",
  first_unlock_unseen: "(first unlocking a door in the dark)",
  first_exit: "(first leaving ${the thing})",
});

const verbFor = { held: "take", open: "open", unlocked: "unlock", left: "exit" } as const;

const mayPassOn = remembered((rule: Rule) => [...stepsUnder([rule])].some(({ step }) => step === "default"));

/** The answers that may come to run. A clause that never passes on makes the later ones' needs beside the point. */
function likelyAnswers(play: Play, action: Action): { answers: Answer[]; isNear: boolean } {
  const answers: Answer[] = [];
  for (const answer of answersTo(play, action)) {
    if (!isWilling(play, answer, action)) continue;
    answers.push(answer);
    if (!("clause" in answer) || !mayPassOn(answer.clause.rule)) break;
  }
  return { answers, isNear: answers.length > 0 ? answers.some(({ near }) => near) : action.verb.near };
}

function needToReach(play: Play, thing: Entity): Need | undefined {
  const { state } = play;
  const barrier = barrierTo(state, thing);
  if (barrier) return { need: "open", thing: barrier };
  const spot = spotToReach(state, thing);
  const holder = holderOf(state, playerOf(state));
  const mustLeave = spot && !isRoom(holder) && holder.base !== "plate" && !isBarred(play, spot);
  return mustLeave ? { need: "left", thing: holder } : undefined;
}

function firstNeed(play: Play, action: Action): Need | undefined {
  const missing = missingFromHand(play.state, action);
  if (missing) return { need: "held", thing: missing };
  const { answers, isNear } = likelyAnswers(play, action);
  const reaching = isNear && action.target !== nowhere ? needToReach(play, action.target) : undefined;
  const last = answers.at(-1);
  return reaching ?? (last && "behaviour" in last ? last.behaviour.needs?.(play, action) : undefined);
}

/** The next action to take on the way to this one. None is offered twice, so that one which fails ends the matter. */
export function nextImplicitAction(play: Play, action: Action, tried: readonly Action[]): Action | undefined {
  const need = firstNeed(play, effectiveAction(play, action));
  if (!need) return undefined;
  const implicit = actionFor(play, verbFor[need.need], { target: need.thing });
  const isSame = ({ verb, target }: Action): boolean => verb === implicit.verb && target === implicit.target;
  if (isSame(action) || tried.some(isSame)) return undefined;
  return nextImplicitAction(play, implicit, [...tried, action]) ?? implicit;
}

export function announceImplicit(play: Play, { verb, target }: Action): void {
  const id = Object.values(verbFor).find((verbId) => verbId === verb.id);
  if (!id) return;
  const isUnseen = (id === "open" || id === "unlock") && isUnseenDoor(play, target);
  emit(
    play,
    "note",
    phrase(play, implicitMessages[isUnseen ? (`first_${id}_unseen` as const) : (`first_${id}` as const)], {
      thing: target,
    }),
  );
}
