// Pushing and pulling switches and blocks.

import type { Behaviour, Flow, Play } from "../../../engine/play.js";
import { move, moveBeside } from "../../../engine/space/movement.js";
import { barrierTo, isAtHand, isBarred, spotToReach } from "../../../engine/space/reach.js";
import { refuse, refuseWith, tell } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isBlock, isRoom, isSwitch, takesBlocks } from "../../../model/traits.js";
import { isPortable, placeOf } from "../../../state/properties.js";
import { actorOf, actorsRoomOf, holderOf, isWithin } from "../../../state/whereabouts.js";
import { actionFor, hasClauseFor, refuseIfDisabled, refuseIfPart } from "../../acting.js";
import { refuseMove } from "../../capacity.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";
import { uncovering } from "../perception/hiding-places.js";
import { becoming, unlessAnswered } from "../stand-ins.js";
import { wayThrough } from "../travel/entering.js";
import { exitToward, needToGo, travel } from "../travel/going.js";
import { placingItem, put, refuseToPut } from "./carrying.js";
import { flip, flipping } from "./devices.js";
import { asOpeningDoor } from "./opening.js";

const messages = defineMessages({
  pushed_along: "${You push} ${the target} ahead of ${you}.",
  pushed_onto: "${You push} ${the item} onto ${the target}.",
  pushed_into: "${You push} ${the item} into ${the target}.",
  push_where: "${The target} will slide, if you say which way or onto what.",
  push_already: "${The item: is} already there.",
  pulled_back: "${You pull} ${the target} back onto the floor.",
  pull_already: "${The target: is} already on the floor.",
});

function refuseToShift(play: Play, block: Entity): Flow | undefined {
  const isUnderfoot = isWithin(play.state, actorOf(play.state), block);
  return isUnderfoot
    ? refuse(play, engineMessages.get_out_first, { holder: block })
    : (refuseIfPart(play, block) ?? refuseIfDisabled(play, block));
}

const push: Behaviour = {
  becomes: unlessAnswered((play, action) => {
    const isUpOrDown = isSwitch(action.target) && (action.direction === "up" || action.direction === "down");
    return isUpOrDown ? { ...action, direction: "" } : asOpeningDoor(play, action);
  }),
  handles: (_, { target, direction }) => isBlock(target) || (isSwitch(target) && !direction),
  suits: (_, { target, direction }) => (direction ? isBlock(target) : isSwitch(target)),
  needs: (play, { direction }) => (direction ? needToGo(play, direction) : undefined),
  perform(play, action) {
    const { target, direction } = action;
    if (isSwitch(target)) return flip(play, action);
    if (!direction) return refuse(play, messages.push_where);
    return refuseToShift(play, target) ?? travel(play, direction, target, () => tell(play, messages.pushed_along));
  },
};

const pull: Behaviour = {
  // Dragging a block through an exit comes to the same as pushing it.
  becomes(play, action) {
    const isDragged = isBlock(action.target) && exitToward(actorsRoomOf(play.state), action.direction) !== undefined;
    if (hasClauseFor(play, action)) return undefined;
    return isDragged ? actionFor(play, "push", action) : asOpeningDoor(play, action);
  },
  handles: (_, { target }) => isBlock(target) || isSwitch(target),
  suits: ({ state }, { target }) => isSwitch(target) || (isBlock(target) && !isRoom(holderOf(state, target))),
  perform: uncovering((play, action) => {
    const { state } = play;
    const { target } = action;
    if (isSwitch(target)) return flip(play, action);
    if (isRoom(holderOf(state, target))) return refuse(play, messages.pull_already);
    if (refuseToShift(play, target)) return "refuse";
    while (!isRoom(holderOf(state, target))) moveBeside(play, target, holderOf(state, target));
    return tell(play, messages.pulled_back);
  }),
};

/** The engine has seen to the target's reach. The block's is as needful. */
function refuseDistantBlock(play: Play, block: Entity): Flow | undefined {
  const { state } = play;
  const room = actorsRoomOf(state);
  if (!isAtHand(state, block)) return refuse(play, engineMessages.out_of_reach, { thing: block });
  const holder = barrierTo(state, block);
  if (holder) return refuse(play, engineMessages.shut_in_the_way, { holder });
  const spot = spotToReach(state, block);
  if (!spot || !isBarred(play, spot)) return undefined;
  return refuseWith(play, spot.refuse, room, engineMessages.spot_barred, { name: spot.name });
}

function pushOnto(play: Play, action: Action): Flow {
  const { target, item } = action;
  if (!isBlock(item)) return refuseToPut(play, action) ?? put(play, action);
  if (holderOf(play.state, item) === target && !placeOf(play.state, item)) return refuse(play, messages.push_already);
  if (refuseDistantBlock(play, item) || refuseToShift(play, item) || refuseMove(play, item, target)) return "refuse";
  move(play, item, target);
  return tell(play, target.base === "plate" ? messages.pushed_onto : messages.pushed_into);
}

/** A block that is pushed at a door, or at anything else that leads somewhere, is pushed that way. */
export const throughDoorway = unlessAnswered((play, { target, item }) => {
  const direction = isBlock(item) ? wayThrough(play, target) : "";
  return direction ? actionFor(play, "push", { target: item, direction }) : undefined;
});

const freeBlock = { is: isBlock, has: { enabled: true } };

export const pushing: VerbFamily = {
  messages,
  verbs: [
    {
      id: "push",
      patterns: [
        "push|press|shove|move|shift|slide|nudge|click|depress A",
        "push|press on|against|down|in A",
        "push|shove|move|slide A aside|away",
        "push|shove|move|slide|roll|wheel|press A D",
        "push|shove|move|slide A to D",
      ],
      reply: "Pushing ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
      behaviour: push,
      effects: [
        { target: freeBlock, changes: ["travel", { moves: "target", to: "around" }], undoneBy: "push" },
        { ...flipping, roundabout: true },
      ],
    },
    {
      id: "pull",
      patterns: [
        "pull|tug|yank|drag|haul|heave A",
        "pull|tug|yank on|at A",
        "pull|yank out|up|down|back A",
        "pull|drag A D",
      ],
      reply: "Pulling ${the target} ${:achieves} nothing.",
      toPerson: unwelcome,
      behaviour: pull,
      effects: [flipping, { target: freeBlock, changes: [{ moves: "target", to: "around" }], undoneBy: "push_to" }],
    },
    {
      id: "push_to",
      patterns: [
        "push|shove|move|slide|drag|roll|pull|haul|wheel B to|on|onto|in|into|toward|towards A",
        "push|shove|move|slide|drag|roll|pull|haul|wheel B over|up|back to|onto|into A",
        "push|move B on top of A",
      ],
      reply: "${You cannot} push ${the item} there.",
      behaviour: {
        becomes: throughDoorway,
        handles: ({ state }, { target, item }) => takesBlocks(target) && (isBlock(item) || isPortable(state, item)),
        suits: ({ state }, { target, item }) =>
          takesBlocks(target) && isBlock(item) && holderOf(state, item) !== target,
        perform: uncovering(pushOnto),
      },
      effects: [
        { target: { is: takesBlocks }, item: freeBlock, changes: [{ moves: "item", to: "target" }], undoneBy: "pull" },
        { ...placingItem, target: { is: takesBlocks }, roundabout: true },
      ],
    },
    {
      id: "push_off",
      patterns: [
        "push|shove|move|slide|drag|roll|wheel B off A",
        "push|shove|move|slide|drag|roll|wheel B out|off of A",
      ],
      mentionsItem: true,
      reply: "${The item: is} not there.",
      behaviour: becoming(
        unlessAnswered((play, { target, item }) => {
          const isThere = item !== nowhere && (target === nowhere || isWithin(play.state, item, target));
          return isThere ? actionFor(play, isBlock(item) ? "pull" : "push", { target: item }) : undefined;
        }),
      ),
    },
  ],
};
