// The ways out of a room, and routes through them.

import type { Action } from "../../model/action.js";
import { type Entity, type Exit, nowhere } from "../../model/entity.js";
import { visitsOf } from "../../state/knowledge.js";
import { isHidden, isOpen } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { hereOf, isIn, roomOf } from "../../state/whereabouts.js";
import { spend } from "../limits.js";
import { frameFor, type Play } from "../play.js";

/** A door that a rule has taken away bars nothing. */
export function shutDoorOf(state: State, room: Entity, { door }: Exit): Entity | undefined {
  return door && !isOpen(state, door) && isIn(state, door, room) ? door : undefined;
}

export function meetsCondition(play: Play, room: Entity, exit: Exit): boolean {
  return exit.condition?.evaluate(frameFor(play, room)) ?? true;
}

export function isPassable(play: Play, room: Entity, exit: Exit): boolean {
  return exit.to !== nowhere && !shutDoorOf(play.state, room, exit) && meetsCondition(play, room, exit);
}

/** Whether the player may be told of it. It is secret if it or its door is hidden, or it fails without a word. */
export function isApparent(play: Play, room: Entity, exit: Exit): boolean {
  if (exit.to === nowhere || (exit.door && isHidden(play.state, exit.door))) return false;
  if (exit.hidden && visitsOf(play.state, exit.to) === 0) return false;
  return exit.refuse !== undefined || meetsCondition(play, room, exit);
}

/** Of the player's room. */
export function apparentExits(play: Play): Exit[] {
  const room = hereOf(play.state);
  return room.exits.filter((exit) => isApparent(play, room, exit));
}

/** The shortest way by the exits that are allowed, with ties in file order. Undefined if there is none. */
export function routeBetween(
  play: Play,
  from: Entity,
  to: Entity,
  allows: (room: Entity, exit: Exit) => boolean,
): Exit[] | undefined {
  const reachedBy = new Map<Entity, { room: Entity; exit: Exit } | undefined>([[from, undefined]]);
  for (const room of reachedBy.keys()) {
    if (reachedBy.has(to)) break;
    spend(play, 1);
    for (const exit of room.exits) {
      if (!reachedBy.has(exit.to) && allows(room, exit)) reachedBy.set(exit.to, { room, exit });
    }
  }
  if (!reachedBy.has(to)) return undefined;
  const route: Exit[] = [];
  for (let leg = reachedBy.get(to); leg; leg = reachedBy.get(leg.room)) route.push(leg.exit);
  return route.reverse();
}

/** The fewest exits, whatever bars them. -1 if there is no way. */
export function distanceBetween(play: Play, one: Entity, other: Entity): number {
  const [from, to] = [roomOf(play.state, one), roomOf(play.state, other)];
  return to === nowhere ? -1 : (routeBetween(play, from, to, () => true)?.length ?? -1);
}

/** It is the same before the player has gone and after. */
export function destinationOf(play: Play, { verb, direction }: Action): Entity {
  const isGoing = verb.id === "go" || verb.core?.id === "go";
  return (isGoing ? play.library.exitToward(play.origin, direction)?.to : undefined) ?? nowhere;
}
