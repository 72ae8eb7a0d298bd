// The `walk` step.

import { type Entity, type Exit, nowhere } from "../../model/entity.js";
import type { Frame, Template } from "../../model/expression.js";
import type { Message } from "../../model/language/message.js";
import type { Step } from "../../model/rule.js";
import { isOfKind, isRoom, isWiredDoor } from "../../model/traits.js";
import { noteWayTaken } from "../../state/knowledge.js";
import { hasEnded } from "../../state/progress.js";
import { isDead, isEnabled, isHidden, isLocked, legOf, setKey, setLeg } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { actorsRoomOf, hereOf, playerOf, roomOf } from "../../state/whereabouts.js";
import { actingAs, asPlayer } from "../actors.js";
import { pickFrom } from "../chance.js";
import { settle } from "../mechanisms/settle.js";
import type { Play } from "../play.js";
import { print, tell } from "../text/output.js";
import { isPassable, meetsCondition, routeBetween, shutDoorOf } from "./exits.js";
import { goTo, move } from "./movement.js";
import { keyInHand } from "./reach.js";
import { sees } from "./sight.js";

type Walk = Step & { readonly step: "walk" };

/** The leg is remembered, so that a walker keeps going through rooms that the round leaves out or lists twice. */
function nextOnRound({ state }: Play, walker: Entity, round: readonly Entity[]): Entity {
  const room = roomOf(state, walker);
  const leg = legOf(state, walker);
  const reached = round[leg] === room ? leg : round.indexOf(room);
  const next = (reached < 0 ? leg : reached + 1) % round.length;
  setLeg(state, walker, next);
  return round[next] ?? nowhere;
}

/** For a walker who opens doors. What the player could not open, they cannot either. */
function canOpen(state: State, door: Entity): boolean {
  if (isWiredDoor(door) || !isEnabled(state, door) || isHidden(state, door)) return false;
  return !isLocked(state, door) || keyInHand(state, door) !== undefined;
}

function exitFor(play: Play, { route, opensDoors }: Walk, goal: Entity): Exit | undefined {
  const { state } = play;
  const from = actorsRoomOf(state);
  function allows(room: Entity, exit: Exit): boolean {
    const door = opensDoors && exit.to !== nowhere ? shutDoorOf(state, room, exit) : undefined;
    return door ? canOpen(state, door) && meetsCondition(play, room, exit) : isPassable(play, room, exit);
  }
  if ("wander" in route) {
    const exits = from.exits.filter((exit) => isOfKind(exit.to, route.wander) && allows(from, exit));
    return pickFrom(play, exits);
  }
  const to = roomOf(state, goal);
  return to === nowhere ? undefined : routeBetween(play, from, to, allows)?.[0];
}

/** Comings and goings in a room that is only in view would read as though they were here. */
function isSeenHere(play: Play, person: Entity): boolean {
  return !play.silent && roomOf(play.state, person) === hereOf(play.state) && sees(play, person);
}

function announce(play: Play, person: Entity, text: Template | undefined, message: Message, exit: Exit): void {
  if (text) print(play, text, person);
  else tell(play, message, { person, way: play.library.phraseDirection(play, exit.direction) });
}

/** Takes someone other than the player through an exit, in their vehicle if they have one. */
export function passThrough(play: Play, person: Entity, exit: Exit, traveller = person): void {
  const { person_leaves, person_arrives } = play.library.messages;
  if (isSeenHere(play, person)) {
    announce(play, person, person.leaves, person_leaves, exit);
    noteWayTaken(play.state, person, hereOf(play.state), exit.direction);
  }
  move(play, traveller, exit.to);
  if (isSeenHere(play, person)) announce(play, person, person.arrives, person_arrives, exit);
}

function openOnTheWay(play: Play, person: Entity, door: Entity): void {
  const { state } = play;
  const { person_opens, person_unlocks } = play.library.messages;
  if (isSeenHere(play, person)) {
    tell(play, isLocked(state, door) ? person_unlocks : person_opens, { person, thing: door });
    play.doorInHand = door;
  }
  setKey(state, door, "locked", false);
  setKey(state, door, "open", true);
}

function goalOf(play: Play, walker: Entity, { route }: Walk, frame: Frame): Entity {
  if ("wander" in route) return nowhere;
  return "along" in route ? nextOnRound(play, walker, route.along) : route.toward.evaluate(frame);
}

export function walk(play: Play, step: Walk, frame: Frame): void {
  const { state } = play;
  const walker = step.who.evaluate(frame);
  const room = roomOf(state, walker);
  if (isRoom(walker) || room === nowhere || isDead(state, walker)) return;
  const goal = goalOf(play, walker, step, frame);
  actingAs(play, walker, () => {
    const exit = exitFor(play, step, goal);
    if (!exit) return;
    const door = shutDoorOf(state, room, exit);
    if (door) {
      openOnTheWay(play, walker, door);
      // A door is heard to open before anyone comes through it, and a rule may shut it again.
      asPlayer(play, () => settle(play));
      if (hasEnded(state) || roomOf(state, walker) !== room || shutDoorOf(state, room, exit)) return;
    }
    if (walker === playerOf(state)) goTo(play, exit.to);
    else passThrough(play, walker, exit);
  });
}
