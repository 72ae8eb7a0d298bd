// Lids, doors and locks.

import { isWitnessed } from "../../../engine/actors.js";
import { effectiveAction } from "../../../engine/answers.js";
import { answerWith } from "../../../engine/attempt.js";
import type { Behaviour, Flow, Play } from "../../../engine/play.js";
import { keyInHand } from "../../../engine/space/reach.js";
import { sees } from "../../../engine/space/sight.js";
import { confirm, refuse, tell } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isOpenable, isWiredDoor } from "../../../model/traits.js";
import { hasEnded } from "../../../state/progress.js";
import { isLocked, isOpen, isPortable, isTransparent, setKey } from "../../../state/properties.js";
import { isWithin, playerOf } from "../../../state/whereabouts.js";
import { actionFor, doInstead, hasClauseFor, isUnseenDoor, refuseIfDisabled } from "../../acting.js";
import { listedIn, listOf } from "../../describe/listing.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";
import type { NounRequirement, VerbEffect } from "../../verb-effects.js";
import { intendedUse, mayUnlock } from "../intended-use.js";

const messages = defineMessages({
  opened: "${You open} ${the target}.",
  opened_on: "${You open} ${the target}, revealing ${things}.",
  open_already: "${The target: is} already open.",
  open_locked: "${The target: is} locked.",
  open_locked_unseen: "It ${:is} locked.",
  closed: "${You close} ${the target}.",
  close_already: "${The target: is} already closed.",
  not_by_hand: "${The target: will} not move by hand.",
  unlocked: "${You unlock} ${the target} with ${the thing}.",
  unlock_already: "${The target: is} not locked.",
  locked: "${You lock} ${the target} with ${the thing}.",
  lock_already: "${The target: is} already locked.",
  lock_open: "${You will} have to close ${the target} first.",
  no_key: "${You have} nothing that ${:fits} ${the target}.",
  wrong_key: "${The item: does} not fit ${the target}.",
});

const hasLock = (thing: Entity): boolean => thing.keys.locked !== undefined || thing.key !== undefined;

function refuseToMove(play: Play, thing: Entity): Flow | undefined {
  return refuseIfDisabled(play, thing) ?? (isWiredDoor(thing) ? refuse(play, messages.not_by_hand) : undefined);
}

function swing(play: Play, thing: Entity, open: boolean): void {
  if (thing.base === "door" && isWitnessed(play)) play.doorInHand = thing;
  setKey(play.state, thing, "open", open);
}

function tellOpened(play: Play, thing: Entity): Flow {
  const { state } = play;
  const wasInSight = isTransparent(state, thing) || isWithin(state, playerOf(state), thing);
  const revealed = play.silent || wasInSight ? [] : listedIn(play, thing).filter((inner) => sees(play, inner));
  return revealed.length > 0 ? tell(play, messages.opened_on, listOf(play, revealed)) : confirm(play, messages.opened);
}

/** For `open X with Y`. */
function useOnLock(play: Play, action: Action): Flow {
  const { target, item } = action;
  if (item === target.key) {
    return isLocked(play.state, target) ? doInstead(play, actionFor(play, "unlock", { target, item })) : "next";
  }
  return hasClauseFor(play, action) ? "next" : refuse(play, engineMessages.no_help);
}

/** A token is no key, but `unlock gate with token` means the clause by which the token unlocks the gate. */
function asOtherUnlocking(play: Play, action: Action): Action | undefined {
  const { target, item } = action;
  if (item === nowhere || item === target.key || !isLocked(play.state, target) || hasClauseFor(play, action)) {
    return undefined;
  }
  const use = intendedUse(play, action, (rule) => mayUnlock(rule, action));
  return use && effectiveAction(play, use);
}

function refuseLocked(play: Play, thing: Entity): Flow {
  return refuse(play, isUnseenDoor(play, thing) ? messages.open_locked_unseen : messages.open_locked);
}

const open: Behaviour = {
  becomes: asOtherUnlocking,
  handles: (_, { target }) => isOpenable(target),
  suits: ({ state }, { target }) => isOpenable(target) && !isOpen(state, target),
  needs: (play, { target, item }) =>
    item === nowhere && isLocked(play.state, target) && !isOpen(play.state, target) && keyInHand(play.state, target)
      ? { need: "unlocked", thing: target }
      : undefined,
  refuses(play, { target, item }) {
    const { state } = play;
    if (isOpen(state, target)) return refuse(play, messages.open_already);
    if (refuseToMove(play, target)) return "refuse";
    if (!isLocked(state, target) || item === target.key) return undefined;
    if (item !== nowhere) return refuse(play, messages.wrong_key);
    return keyInHand(play.state, target) ? undefined : refuseLocked(play, target);
  },
  perform(play, action) {
    const { state } = play;
    const { target } = action;
    if (action.item !== nowhere && useOnLock(play, action) === "refuse") return "refuse";
    if (hasEnded(state) || isOpen(state, target)) return "next";
    if (isLocked(state, target)) return refuseLocked(play, target);
    swing(play, target, true);
    return tellOpened(play, target);
  },
};

const close: Behaviour = {
  handles: (_, { target }) => isOpenable(target),
  suits: ({ state }, { target }) => isOpenable(target) && isOpen(state, target),
  refuses: (play, { target }) =>
    isOpen(play.state, target) ? refuseToMove(play, target) : refuse(play, messages.close_already),
  perform(play, { target }) {
    swing(play, target, false);
    return tell(play, messages.closed);
  },
};

function turningKey(locks: boolean): Behaviour {
  return {
    // Naming the key lets a clause for it answer, unless there is one for the bare verb.
    becomes(play, action) {
      const key = action.item === nowhere ? keyInHand(play.state, action.target) : undefined;
      if (key && !hasClauseFor(play, action)) return { ...action, item: key };
      return locks ? undefined : asOtherUnlocking(play, action);
    },
    handles: ({ state }, { target }) => hasLock(target) || isLocked(state, target),
    suits: ({ state }, { target, item }) =>
      hasLock(target) && isLocked(state, target) !== locks && (item === nowhere || item !== target),
    refuses(play, { target, item }) {
      const { state } = play;
      if (isLocked(state, target) === locks)
        return refuse(play, locks ? messages.lock_already : messages.unlock_already);
      if (refuseIfDisabled(play, target)) return "refuse";
      if (locks && isOpen(state, target)) return refuse(play, messages.lock_open);
      const key = item === nowhere ? keyInHand(play.state, target) : item;
      if (!key) return refuse(play, messages.no_key);
      return key === target.key ? undefined : refuse(play, messages.wrong_key);
    },
    perform(play, action) {
      const { target } = action;
      const answered = target.key && answerWith(play, action, target.key);
      if (answered) return answered;
      setKey(play.state, target, "locked", locks);
      return confirm(play, locks ? messages.locked : messages.unlocked, { thing: target.key ?? nowhere });
    },
  };
}

/** Whoever pushes, pulls or uses a shut door means to open it. */
export function asOpeningDoor(play: Play, { target, item, direction }: Action): Action | undefined {
  const isMeant = target.base === "door" && !isOpen(play.state, target) && item === nowhere && !direction;
  return isMeant ? actionFor(play, "open", { target }) : undefined;
}

const movesByHand = (thing: Entity): boolean => isOpenable(thing) && !isWiredDoor(thing);
const swinging: NounRequirement = { is: movesByHand, has: { enabled: true, locked: false } };

export const withItsKey: { readonly target: NounRequirement; readonly item: NounRequirement } = {
  target: { is: ({ key }) => key !== undefined, has: { enabled: true } },
  item: { is: (thing, { key }) => thing === key },
};

function effectsOfKey(locks: boolean): VerbEffect[] {
  const [verb, undoneBy] = locks ? ["lock", "unlock"] : ["unlock", "lock"];
  const shared = { undoneBy, ...(locks && { seldom: true as const }) };
  const turned = { ...shared, ...withItsKey, changes: [{ sets: "locked", to: locks }] } as const;
  return [
    { ...shared, target: withItsKey.target, changes: [{ does: verb }] },
    // A key that cannot be carried has to be named.
    { ...turned, when: ({ state }, { item }) => !isPortable(state, item) },
    { ...turned, roundabout: true },
  ];
}

export const opening: VerbFamily = {
  messages,
  verbs: [
    {
      id: "open",
      patterns: [
        "open|unseal|uncork|unlatch|unbolt|unzip A",
        "open A with|using B",
        "open up A",
        "open A up",
        "pull|push|slide|swing open A",
        "pull|push|slide|swing A open",
      ],
      reply: "${The target: is} not something that ${you can} open.",
      behaviour: open,
      effects: [
        {
          target: swinging,
          changes: [{ sets: "open", to: true }],
          undoneBy: "close",
        },
        // It unlocks and opens in one turn, which may be the one that counts.
        {
          target: swinging,
          item: withItsKey.item,
          changes: [{ does: "unlock" }, { sets: "open", to: true }],
          when: ({ state }, { target }) => isLocked(state, target),
        },
      ],
    },
    {
      id: "close",
      patterns: [
        "close|shut|slam|seal|latch|zip|cork|recork A",
        "close|shut up A",
        "pull|push|slide|slam A shut|closed",
      ],
      reply: "${The target: is} not something that ${you can} close.",
      behaviour: close,
      effects: [
        {
          target: { is: movesByHand, has: { enabled: true } },
          changes: [{ sets: "open", to: false }],
          undoneBy: "open",
          seldom: true,
        },
      ],
    },
    {
      id: "unlock",
      patterns: ["unlock A", "unlock A with|using B"],
      reply: "${The target: has} no lock.",
      behaviour: turningKey(false),
      effects: [...effectsOfKey(false)],
    },
    {
      id: "lock",
      patterns: ["lock A", "lock A with|using B", "lock up A"],
      reply: "${The target: has} no lock.",
      behaviour: turningKey(true),
      effects: [...effectsOfKey(true)],
    },
  ],
};
