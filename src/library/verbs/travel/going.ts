// Going from room to room, and across a room.

import { asPlayer } from "../../../engine/actors.js";
import { settle } from "../../../engine/mechanisms/settle.js";
import type { Behaviour, Flow, Need, Play } from "../../../engine/play.js";
import { apparentExits, meetsCondition, shutDoorOf } from "../../../engine/space/exits.js";
import { goTo, move, moveBeside, travellerOf } from "../../../engine/space/movement.js";
import { stepOffPlate } from "../../../engine/space/reach.js";
import { passThrough } from "../../../engine/space/walking.js";
import { runRule } from "../../../engine/steps.js";
import { print, refuse, refuseWith, tell } from "../../../engine/text/output.js";
import { type Entity, type Exit, nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isRoom, isSurface, isWiredDoor } from "../../../model/traits.js";
import { hasEnded } from "../../../state/progress.js";
import { isEnabled, isHidden } from "../../../state/properties.js";
import { actorOf, actorsRoomOf, holderOf, isWithin, playerOf } from "../../../state/whereabouts.js";
import { actionFor, isUnseenDoor } from "../../acting.js";
import { joinPhrases } from "../../describe/names.js";
import { thingMessages } from "../../describe/thing.js";
import { directionName, directionsLike } from "../../directions.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";

const messages = defineMessages({
  no_way: "${You cannot} go that way.${if amount > 0} ${You can} go ${words}.${end}",
  way_barred: "${You cannot} go that way just ${:now|then}.",
  way_shut_unseen: "In the dark ${you come} up against a closed door.",
  moved_off: "${You move} ${the thing} off ${the holder}.",
  moved_out: "${You move} ${the thing} out of ${the holder}.",
  approached: "${You are} right beside ${the target}.",
});

export function exitToward(room: Entity, direction: string): Exit | undefined {
  const exact = room.exits.find((exit) => exit.direction === direction);
  if (exact) return exact;
  const alike = directionsLike(direction);
  return room.exits.find((exit) => [exit.direction, ...exit.aliases].some((word) => alike.includes(word)));
}

function refuseNoWay(play: Play): Flow {
  if (play.silent) return "refuse";
  if (play.state.actor) return refuse(play, messages.no_way, { amount: 0, words: "" });
  const directions = apparentExits(play).map((exit) => directionName(play, exit.direction));
  return refuse(play, messages.no_way, { amount: directions.length, words: joinPhrases(play, directions, "or") });
}

export function needToGo(play: Play, direction: string): Need | undefined {
  const { state } = play;
  const room = actorsRoomOf(state);
  const exit = exitToward(room, direction);
  if (!exit || exit.to === nowhere || (exit.door && isHidden(state, exit.door))) return undefined;
  const actor = actorOf(state);
  const holder = holderOf(state, actor);
  if (!isRoom(holder) && holder.base !== "plate" && travellerOf(play) === actor) return { need: "left", thing: holder };
  const door = shutDoorOf(state, room, exit);
  const opensByHand = door && !isWiredDoor(door) && isEnabled(state, door);
  return opensByHand && meetsCondition(play, room, exit) ? { need: "open", thing: door } : undefined;
}

/** Whatever is about to leave stops weighing on a plate first, so that a plate cannot hold its own door for it. */
function bringToFloor(play: Play, thing: Entity): void {
  const { state } = play;
  const holder = holderOf(state, thing);
  // Said before the wires settle, so that a door is not heard to close for no reason.
  if (!isRoom(holder)) tell(play, isSurface(holder) ? messages.moved_off : messages.moved_out, { thing, holder });
  while (!isRoom(holderOf(state, thing))) moveBeside(play, thing, holderOf(state, thing));
  settle(play);
}

function refuseExit(play: Play, room: Entity, exit: Exit): Flow | undefined {
  if (!meetsCondition(play, room, exit)) {
    return exit.refuse ? refuseWith(play, exit.refuse, room, messages.way_barred) : refuseNoWay(play);
  }
  const door = shutDoorOf(play.state, room, exit);
  if (!door) return undefined;
  if (isHidden(play.state, door)) return refuseNoWay(play);
  return refuse(play, isUnseenDoor(play, door) ? messages.way_shut_unseen : thingMessages.is_shut, { thing: door });
}

/** Takes an exit, with a block in front if one is being pushed. `setOff` runs once the way is known to be clear. */
export function travel(play: Play, direction: string, block?: Entity, setOff?: () => void): Flow {
  const { state } = play;
  const room = actorsRoomOf(state);
  const exit = exitToward(room, direction);
  if (!exit || (exit.to === nowhere && !exit.refuse)) return refuseNoWay(play);
  if (exit.to === nowhere) return refuseWith(play, exit.refuse, room, messages.way_barred);

  const traveller = travellerOf(play);
  if (traveller === actorOf(state)) stepOffPlate(play);
  else bringToFloor(play, traveller);
  if (hasEnded(state) || actorsRoomOf(state) !== room) return "stop";
  const holder = holderOf(state, traveller);
  if (holder !== room) return refuse(play, engineMessages.get_out_first, { holder });
  if (block) bringToFloor(play, block);
  if (hasEnded(state) || actorsRoomOf(state) !== room) return "stop";

  const refusal = refuseExit(play, room, exit);
  if (refusal) return refusal;
  setOff?.();
  const takesPlayer = traveller === playerOf(state) || isWithin(state, playerOf(state), traveller);
  if (exit.say && takesPlayer) print(play, exit.say, room);
  if (exit.rule && takesPlayer) {
    const { arrivals } = play;
    const flow = asPlayer(play, () => runRule(play, exit.rule, room));
    if (flow !== "next") return flow;
    if (play.arrivals !== arrivals || actorsRoomOf(state) !== room) return "stop";
  }
  if (block) move(play, block, exit.to);
  // The steps may have put the player in a vehicle, or out of one.
  if (takesPlayer) goTo(play, exit.to, exit.rule ? travellerOf(play) : traveller);
  else passThrough(play, actorOf(state), exit, traveller);
  return "next";
}

const go: Behaviour = {
  becomes(play, action) {
    const room = actorsRoomOf(play.state);
    const exit = exitToward(room, action.direction);
    if (exit) return exit.direction === action.direction ? undefined : { ...action, direction: exit.direction };
    const holder = holderOf(play.state, actorOf(play.state));
    const meansGetOut = holder !== room && directionsLike("out").includes(action.direction);
    return meansGetOut ? actionFor(play, "exit", { target: holder }) : undefined;
  },
  needs: (play, { direction }) => needToGo(play, direction),
  perform: (play, { direction }) => travel(play, direction),
};

export const going: VerbFamily = {
  messages,
  verbs: [
    {
      id: "go",
      patterns: [
        "D",
        "go|walk|run|head|move|travel|proceed|climb|step|crawl|sneak|continue|ride|drive|row|sail|exit|leave D",
        "go|walk|run|head|move|travel to|toward|towards D",
      ],
      far: true,
      reply: "You will have to say which way.",
      behaviour: go,
      effects: [{ changes: ["travel"], undoneBy: "go" }],
    },
    {
      id: "approach",
      patterns: [
        "approach A",
        "go|walk|run|head|move to|toward|towards|near A",
        "go|walk over|up to A",
        "go|walk|stand behind|beside|by|around A",
        "stand near A",
        "stand next to A",
      ],
      reply: "${You can} get no closer.",
      behaviour: { perform: (play) => tell(play, messages.approached) },
      effects: [],
    },
  ],
};
