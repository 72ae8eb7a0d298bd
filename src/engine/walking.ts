// The `walk` step.
import { type Entity, type Exit, nowhere } from "../model/entity.js";
import type { Frame, Template } from "../model/expression.js";
import type { Message } from "../model/message.js";
import type { Route } from "../model/rule.js";
import { isOfKind, isRoom } from "../model/traits.js";
import { isDead, legOf, setLeg } from "../state/properties.js";
import { playerOf, roomOf } from "../state/whereabouts.js";
import { pickFrom } from "./chance.js";
import { isPassable, routeBetween } from "./exits.js";
import { goTo, move } from "./movement.js";
import { print, tell } from "./output.js";
import type { Play } from "./play.js";
import { sees } from "./sight.js";

/** The leg is remembered, so that a walker keeps going through rooms that the round leaves out or lists twice. */
function nextOnRound({ state }: Play, walker: Entity, round: readonly Entity[]): Entity {
  const room = roomOf(state, walker);
  const leg = legOf(state, walker);
  const reached = round[leg] === room ? leg : round.indexOf(room);
  const next = (reached < 0 ? leg : reached + 1) % round.length;
  setLeg(state, walker, next);
  return round[next] ?? nowhere;
}

function exitFor(play: Play, walker: Entity, route: Route, frame: Frame): Exit | undefined {
  const from = roomOf(play.state, walker);
  const allows = (room: Entity, exit: Exit): boolean => isPassable(play, room, exit);
  if ("wander" in route) {
    const exits = from.exits.filter((exit) => isOfKind(exit.to, route.wander) && allows(from, exit));
    return pickFrom(play, exits);
  }
  const goal = "along" in route ? nextOnRound(play, walker, route.along) : route.toward.evaluate(frame);
  const to = roomOf(play.state, goal);
  return to === nowhere ? undefined : routeBetween(play, from, to, allows)?.[0];
}

function announce(play: Play, person: Entity, text: Template | undefined, message: Message, exit: Exit): void {
  if (play.silent || !sees(play, person)) return;
  if (text) print(play, text, person);
  else tell(play, message, { person, way: play.library.phraseDirection(play, exit.direction) });
}

export function walk(play: Play, walker: Entity, route: Route, frame: Frame): void {
  const { state } = play;
  if (isRoom(walker) || roomOf(state, walker) === nowhere || isDead(state, walker)) return;
  const exit = exitFor(play, walker, route, frame);
  if (!exit) return;
  if (walker === playerOf(state)) {
    goTo(play, exit.to);
    return;
  }
  const { person_leaves, person_arrives } = play.library.messages;
  announce(play, walker, walker.leaves, person_leaves, exit);
  move(play, walker, exit.to);
  announce(play, walker, walker.arrives, person_arrives, exit);
}
