// Getting into, onto and out of things.

import type { Behaviour, Play } from "../../../engine/play.js";
import { move, stepOut } from "../../../engine/space/movement.js";
import { confirm, refuse, tell } from "../../../engine/text/output.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isRoom, isSurface } from "../../../model/traits.js";
import { isEnterable, isShut } from "../../../state/properties.js";
import { actorOf, actorsRoomOf, holderOf, isWithin } from "../../../state/whereabouts.js";
import { actionFor, doInstead, hasClauseFor, ownerOf } from "../../acting.js";
import { refuseMove } from "../../capacity.js";
import { thingMessages } from "../../describe/thing.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";
import { always } from "../../verb-effects.js";
import { becoming } from "../stand-ins.js";
import { exitToward, needToGo } from "./going.js";

const messages = defineMessages({
  entered_in: "${You get} into ${the target}.",
  entered_on: "${You get} onto ${the target}.",
  enter_already: "${You are} already there.",
  enter_carried: "Not while ${the target: is} being carried.",
  exited_in: "${You get} out of ${the holder}.",
  exited_on: "${You get} off ${the holder}.",
});

/** The direction that entering this thing stands for, or "". */
export function wayThrough({ state }: Play, thing: Entity): string {
  return thing.leads || (actorsRoomOf(state).exits.find((exit) => exit.door === thing)?.direction ?? "");
}

function canBeEntered(play: Play, thing: Entity): boolean {
  return isEnterable(play.state, thing) || wayThrough(play, thing) !== "";
}

/** What the player is in or on, if that is not just the room. */
export function seatOf({ state }: Play): Entity | undefined {
  const holder = holderOf(state, actorOf(state));
  return isRoom(holder) ? undefined : holder;
}

/** The seat that must be left before this thing can be entered. Stepping from a plate needs no thought. */
function seatInTheWay(play: Play, thing: Entity): Entity | undefined {
  const seat = seatOf(play);
  return seat && seat !== thing && seat.base !== "plate" && !isWithin(play.state, thing, seat) ? seat : undefined;
}

const enter: Behaviour = {
  handles: (play, { target }) => canBeEntered(play, target),
  suits: (play, { target }) => canBeEntered(play, target) && target !== seatOf(play),
  needs(play, { target }) {
    const direction = wayThrough(play, target);
    if (direction) return needToGo(play, direction);
    const seat = seatInTheWay(play, target);
    if (seat) return { need: "left", thing: seat };
    return isShut(play.state, target) && target !== seatOf(play) ? { need: "open", thing: target } : undefined;
  },
  refuses(play, { target }) {
    const { state } = play;
    const actor = actorOf(state);
    if (wayThrough(play, target)) return undefined;
    if (isWithin(state, actor, target)) return refuse(play, messages.enter_already);
    if (isWithin(state, target, actor) || ownerOf(play, target)) return refuse(play, messages.enter_carried);
    return refuseMove(play, actor, target);
  },
  perform(play, { target }) {
    const { state } = play;
    const direction = wayThrough(play, target);
    if (direction) return doInstead(play, actionFor(play, "go", { direction }));
    const seat = seatInTheWay(play, target);
    if (seat) return refuse(play, engineMessages.get_out_first, { holder: seat });
    if (isShut(state, target)) return refuse(play, thingMessages.is_shut, { thing: target });
    move(play, actorOf(state), target);
    return tell(play, isSurface(target) ? messages.entered_on : messages.entered_in);
  },
};

const exit: Behaviour = {
  // Naming the seat lets its own clauses answer a bare `exit`.
  becomes(play, action) {
    const seat = seatOf(play);
    return seat && action.target === nowhere && !hasClauseFor(play, action) ? { ...action, target: seat } : undefined;
  },
  handles(play, { verb, target }) {
    if (target !== nowhere) return target === seatOf(play);
    return (
      seatOf(play) !== undefined || (verb.id === "exit" && exitToward(actorsRoomOf(play.state), "out") !== undefined)
    );
  },
  suits: (play, { target }) => target === seatOf(play),
  needs(play) {
    const seat = seatOf(play);
    if (!seat) return needToGo(play, "out");
    return isShut(play.state, seat) ? { need: "open", thing: seat } : undefined;
  },
  perform(play) {
    const holder = seatOf(play);
    if (!holder) return doInstead(play, actionFor(play, "go", { direction: "out" }));
    if (isShut(play.state, holder)) return refuse(play, thingMessages.is_shut, { thing: holder });
    stepOut(play);
    return confirm(play, isSurface(holder) ? messages.exited_on : messages.exited_in, { holder });
  },
};

const climb: Behaviour = {
  handles: (play, { target }) => target.base !== "door" && canBeEntered(play, target),
  suits: (play, { target }) => target.leads === "up" || (isSurface(target) && isEnterable(play.state, target)),
  needs: enter.needs,
  perform: (play, { target }) => doInstead(play, actionFor(play, "enter", { target })),
};

/** It is `exit`, except that it never takes the player out of the room. */
const standUp = becoming((play) => {
  const action = actionFor(play, "exit");
  return seatOf(play) || hasClauseFor(play, action) ? (exit.becomes?.(play, action) ?? action) : undefined;
});

const isWay = ({ base, leads }: Entity): boolean => base === "door" || leads !== "";

export const entering: VerbFamily = {
  messages,
  verbs: [
    {
      id: "enter",
      patterns: [
        "enter|board|mount A",
        "get|go|walk|step|climb|crawl|hop in|into|inside|on|onto A",
        "sit|stand|lie on|in|inside|upon A",
        "sit at A",
        "sit|lie|lay down on|in A",
        "get|stand|climb on top of A",
        "go|walk|step|climb|crawl|pass|run|squeeze through A",
        "go|walk|run|slide|crawl down|up A",
      ],
      reply: "${You cannot} get into or onto ${the target}.",
      behaviour: enter,
      effects: [
        {
          target: { has: { enterable: true } },
          changes: [{ moves: "player", to: "target" }],
          undoneBy: "exit",
        },
        { target: { is: isWay }, changes: [{ does: "go" }], roundabout: true },
      ],
    },
    {
      id: "exit",
      patterns: [
        "exit|leave|dismount|disembark|depart",
        "get out|off|down",
        "exit|leave|dismount|disembark A",
        "get|step|climb|hop off A",
        "climb|go out A",
        "get|step|climb|hop|go|crawl|walk out|off|down of|from A",
        "get|stand up from A",
      ],
      reply: "${You are} not in or on ${the target}.",
      alone: "${You are} not in or on anything. To leave, say which way.",
      behaviour: exit,
      effects: [
        { target: { where: "around" }, changes: [{ moves: "player", to: "around" }], undoneBy: "enter" },
        // A seat that is hidden cannot be named.
        { changes: [{ moves: "player", to: "around" }], when: (play) => seatOf(play) !== undefined, seldom: true },
        { changes: [{ does: "go" }], when: always, roundabout: true, seldom: true },
      ],
    },
    {
      id: "stand_up",
      patterns: ["stand|rise|arise", "stand|get|sit up"],
      far: true,
      reply: "${You are} already on ${your} feet.",
      behaviour: standUp,
    },
    {
      id: "climb",
      patterns: ["climb|scale|ascend|descend A", "climb|clamber|scramble|shin up|down|over A"],
      reply: "${You cannot} climb ${the target}.",
      behaviour: climb,
      effects: [{ target: {}, changes: [{ does: "enter" }], when: always, roundabout: true, seldom: true }],
    },
  ],
};
