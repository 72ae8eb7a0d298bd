// Taking things and putting them down.

import type { Behaviour, Flow, Play } from "../../../engine/play.js";
import { move } from "../../../engine/space/movement.js";
import { isInHand } from "../../../engine/space/reach.js";
import { confirm, refuse, tell } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import type { Entity } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import {
  canHoldThings,
  isBlock,
  isOfPortableKind,
  isPerson,
  isRoom,
  isSurface,
  isWearable,
  takesBlocks,
} from "../../../model/traits.js";
import { isLocked, isPortable, isShut, isTucked, isVehicle, placeOf } from "../../../state/properties.js";
import { actorOf, branchOf, holderOf, isWithin, spotOf } from "../../../state/whereabouts.js";
import { actionFor, hasClauseFor, isOtherPerson, ownerOf, refuseIfPart, refuseToPartWith } from "../../acting.js";
import { refuseMove } from "../../capacity.js";
import { thingMessages } from "../../describe/thing.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";
import { portable, type VerbEffect } from "../../verb-effects.js";
import { uncovering } from "../perception/hiding-places.js";

export const carryingMessages = defineMessages({
  taken: "${You pick} up ${the target}.",
  taken_from: "${You take} ${the target} from ${the holder}.",
  taken_from_under: "${You take} ${the target} from under ${the holder}.",
  taken_from_behind: "${You take} ${the target} from behind ${the holder}.",
  take_already: "${You already have} ${the target}.",
  take_self: "${You cannot} pick ${yourself} up.",
  take_someone: "${The target} would not care to be picked up.",
  take_fixed: "${The thing: is} fixed in place.",
  take_block: "${The target: is} far too heavy to lift, but ${you might} push ${them target}.",
  take_owned:
    "${The person: has} ${the thing}.${if person != player} ${You could} ask ${them person} for ${them thing}.${end}",
  take_from_absent: "${The item: is} not there.",
  take_from_shut: "${The target: is} closed.",
  dropped: "${You drop} ${the target}.",
  put_in: "${You put} ${the item} in ${the target}.",
  put_on: "${You put} ${the item} on ${the target}.",
  put_already: "${The item: is} already there.",
  put_someone: "${You cannot} put things into ${the target}, but ${you could} give ${them target} ${the item}.",
  put_owned: "${The person: has} ${the target}. ${You could} give ${them person} ${the item}.",
  put_key: "${The target: is} closed, but ${the item: seems} to fit the lock.",
});
const messages = carryingMessages;

function refuseUnportable(play: Play, thing: Entity): Flow {
  if (thing === actorOf(play.state)) return refuse(play, messages.take_self);
  return refuse(play, messages.take_fixed, { thing });
}

const take: Behaviour = {
  suits: (play, { target }) =>
    isPortable(play.state, target) && holderOf(play.state, target) !== actorOf(play.state) && !ownerOf(play, target),
  needs: ({ state }, { target }) =>
    isPortable(state, target) && holderOf(state, actorOf(state)) === target
      ? { need: "left", thing: target }
      : undefined,
  refuses(play, { target }) {
    const { state } = play;
    const actor = actorOf(state);
    if (refuseIfPart(play, target)) return "refuse";
    if (holderOf(state, target) === actor) return refuse(play, messages.take_already);
    if (isOtherPerson(play, target)) return refuse(play, messages.take_someone);
    if (isBlock(target)) return refuse(play, messages.take_block);
    if (!isPortable(state, target)) return refuseUnportable(play, target);
    const person = ownerOf(play, target);
    if (person) return refuse(play, messages.take_owned, { person, thing: target });
    return isWithin(state, actor, target) ? undefined : refuseMove(play, target, actor);
  },
  perform: uncovering((play, { target }) => {
    const { state } = play;
    const actor = actorOf(state);
    const holder = holderOf(state, target);
    if (isWithin(state, actor, target)) return refuse(play, engineMessages.get_out_first, { holder: target });
    const place = placeOf(state, target);
    move(play, target, actor);
    if (place === "under" || place === "behind") return confirm(play, messages[`taken_from_${place}`], { holder });
    return confirm(play, isRoom(holder) ? messages.taken : messages.taken_from, { holder });
  }),
};

function holdsWithinReach(play: Play, { target, item }: Action): boolean {
  return isWithin(play.state, item, target) && (!isOtherPerson(play, target) || ownerOf(play, item) !== target);
}

const takeFrom: Behaviour = {
  becomes(play, action) {
    if (!holdsWithinReach(play, action)) return undefined;
    const taking = actionFor(play, "take", { target: action.item, item: action.tool });
    // A block comes off its plate by being pulled.
    return isBlock(action.item) && !hasClauseFor(play, taking) ? actionFor(play, "pull", taking) : taking;
  },
  suits: holdsWithinReach,
  perform(play, { target, item }) {
    if (isWithin(play.state, item, target)) return refuse(play, messages.take_owned, { person: target, thing: item });
    return refuse(play, isShut(play.state, target) ? messages.take_from_shut : messages.take_from_absent);
  },
};

/** Things dropped from a chair fall to the floor, but stay in a cart or a cupboard. */
function groundOf({ state }: Play): Entity {
  let ground = holderOf(state, actorOf(state));
  while ((isSurface(ground) && !isVehicle(state, ground)) || isTucked(state, branchOf(state, actorOf(state), ground))) {
    ground = holderOf(state, ground);
  }
  return ground;
}

const drop: Behaviour = {
  suits: ({ state }, { target }) => isInHand(state, target),
  perform(play, { target }) {
    const { state } = play;
    if (!isInHand(state, target)) return refuse(play, engineMessages.not_holding, { thing: target });
    if (refuseIfPart(play, target)) return "refuse";
    if (!isPortable(state, target) && holderOf(state, target) !== actorOf(state)) return refuseUnportable(play, target);
    const ground = groundOf(play);
    if (refuseMove(play, target, ground)) return "refuse";
    move(play, target, ground, spotOf(state, actorOf(state)));
    return tell(play, messages.dropped);
  },
};

export function refuseToPut(play: Play, { target, item }: Action): Flow | undefined {
  const { state } = play;
  if (isPerson(target)) return refuse(play, messages.put_someone);
  const person = ownerOf(play, target);
  if (person) return refuse(play, messages.put_owned, { person });
  if (holderOf(state, item) === target && !placeOf(state, item)) return refuse(play, messages.put_already);
  if (refuseToPartWith(play, item)) return "refuse";
  return isShut(state, target) && target.key === item ? undefined : refuseMove(play, item, target);
}

export function put(play: Play, { target, item }: Action): Flow {
  if (isShut(play.state, target)) {
    return target.key === item
      ? refuse(play, messages.put_key)
      : refuse(play, thingMessages.is_shut, { thing: target });
  }
  move(play, item, target);
  return tell(play, isSurface(target) ? messages.put_on : messages.put_in);
}

const putting: Behaviour = {
  becomes(play, action) {
    const { target, item } = action;
    if (hasClauseFor(play, action)) return undefined;
    if (target === actorOf(play.state) && isWearable(item)) return actionFor(play, "wear", { target: item });
    return isBlock(item) && canHoldThings(target) ? actionFor(play, "push_to", action) : undefined;
  },
  handles: (play, { target, item }) =>
    canHoldThings(target) || isOtherPerson(play, target) || (target.key === item && isShut(play.state, target)),
  suits(play, { target, item }) {
    const isFree = canHoldThings(target) && !isShut(play.state, target) && !ownerOf(play, target);
    return isFree && target !== item && (holderOf(play.state, item) !== target || isTucked(play.state, item));
  },
  needs({ state }, { target, item }) {
    const isInLock = target.key === item && (isLocked(state, target) || !canHoldThings(target));
    return isShut(state, target) && !isInLock && item !== target ? { need: "open", thing: target } : undefined;
  },
  refuses: refuseToPut,
  perform: put,
};

export const placingItem = {
  item: { where: "in hand" },
  changes: [{ moves: "item", to: "target" }],
  undoneBy: "take",
  when: ({ state }, { item }) => isInHand(state, item),
} as const satisfies VerbEffect;

export const carrying: VerbFamily = {
  messages,
  verbs: [
    {
      id: "take",
      patterns: [
        "take|get|grab|pick|carry|hold|collect|fetch|snatch|seize|acquire|obtain|steal|gather|retrieve|pluck|pocket|keep A",
        "pick|take|gather|scoop up A",
        "pick|gather|scoop A up",
        "take|get out A",
        "take|get A out",
        "take|get|pick A from|off floor|ground",
        "get|bring|fetch me A",
        "i want|need A",
      ],
      reply: "${You cannot} take ${the target}.",
      behaviour: take,
      effects: [
        {
          target: { is: isOfPortableKind, has: portable, where: "unowned" },
          changes: [{ moves: "target", to: "player" }],
          undoneBy: "drop",
        },
      ],
    },
    {
      id: "take_from",
      patterns: [
        "take|get|grab|remove|pick|pull|steal|extract|retrieve|lift B from|off A",
        "take|get|grab|pull|lift|fish B out|off of|from A",
        "take|get B from inside|under|behind A",
      ],
      mentionsItem: true,
      reply: "${You cannot} take that from ${the target}.",
      behaviour: takeFrom,
      effects: [],
    },
    {
      id: "drop",
      patterns: [
        "drop|discard|release|abandon|ditch A",
        "put|set|lay|throw down A",
        "put|set|lay|throw A down",
        "throw|toss away A",
        "throw|toss A away",
        "let go of A",
        "let A go",
        "get rid of A",
        "leave A here|behind",
      ],
      reply: "${You cannot} drop ${the target}.",
      behaviour: drop,
      effects: [
        {
          target: { where: "in hand" },
          changes: [{ moves: "target", to: "around" }],
          undoneBy: "take",
          seldom: true,
        },
      ],
    },
    {
      id: "put",
      patterns: [
        "put|place|insert|drop|stick|stow|lay|stuff|store|deposit|slip|fit B in|into|inside|on|onto|upon A",
        "set|leave|rest|balance B on|onto|in A",
        "put|set|lay B down on|in A",
        "put|place B on top of A",
        "put|place B inside of A",
        "return B to A",
        "stack|pile|install B on|in A",
      ],
      tries: ["pour", "plug", "hang", "cover", "load"],
      reply: "${The target: cannot} hold anything.",
      behaviour: putting,
      effects: [
        { ...placingItem, target: { is: takesBlocks } },
        { ...placingItem, target: { is: canHoldThings }, seldom: true },
      ],
    },
  ],
};
