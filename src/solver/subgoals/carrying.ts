// Where a thing cannot be carried: up a chimney, or into firedamp. A plan that never undoes anything would overlook that.
import type { Entity, Exit } from "../../model/entity.js";
import { isRoom, isSwitchable } from "../../model/traits.js";
import { roomOf } from "../../state/whereabouts.js";
import { entrancesIn, keyIs, outside, roomsIn, shiftsOf, within } from "./facts.js";
import { always, factIn, never, type Subgoal, shared, tollIn, wayIn } from "./graph.js";
import { bindingsFor, type Planner, prices } from "./planner.js";

/** Whether it could be so without any of these facts, going by its form alone. */
function doesWithout(subgoal: Subgoal, facts: readonly Subgoal[]): boolean {
  if (subgoal === never || (subgoal !== always && facts.includes(subgoal))) return false;
  if (subgoal.isFact || subgoal.need === 0) return true;
  const { parts, weights, need } = subgoal;
  return (
    parts.reduce((total, part, place) => total + (doesWithout(part, facts) ? (weights?.[place] ?? 1) : 0), 0) >= need
  );
}

/** A lamp is carried for its light, so it must go through lit. */
function letsThrough(planner: Planner, from: Entity, { to, condition, direction }: Exit, thing: Entity): boolean {
  if (!condition && !to.arrive && !to.eachTurn) return true;
  const { hero } = planner.world;
  const without = [outside(planner, thing, hero), outside(planner, thing, hero, true)];
  if (thing.keys.light && isSwitchable(thing)) without.push(keyIs(planner, thing, "on", false));
  const passage = condition
    ? shared(planner.graph, `pass ${from.index} ${direction}`, () =>
        planner.condition(condition.tree, true, bindingsFor(from, from)),
      )
    : always;
  const needs = [passage, planner.welcomeIn(to, "stay")];
  return needs.every((need) => doesWithout(need, without) || !doesWithout(need, []));
}

/** The rooms from which the player can walk, or be sent, to this one by the exits that are allowed. */
function roomsBefore(planner: Planner, goal: Entity, allows: (from: Entity, exit: Exit) => boolean): Set<Entity> {
  const rooms = new Set([goal]);
  for (const room of rooms) {
    for (const [from, exit] of entrancesIn(planner.world).get(room) ?? []) if (allows(from, exit)) rooms.add(from);
    for (const { task, places } of planner.arrivals.get(room) ?? []) {
      if (task?.action && !task.action.direction) for (const from of places ?? []) rooms.add(from);
    }
  }
  return rooms;
}

function barsFor(planner: Planner, thing: Entity): ReadonlySet<Exit> {
  let bars = planner.bars.get(thing);
  if (!bars) {
    const barred = (room: Entity) => room.exits.filter((exit) => !letsThrough(planner, room, exit, thing));
    bars = new Set(roomsIn(planner.world).flatMap(barred));
    planner.bars.set(thing, bars);
  }
  return bars;
}

/** That the thing lies somewhere from which it can be carried to this room. If not, it must be sent, as in a basket. */
export function canBeBrought(planner: Planner, thing: Entity, room: Entity): Subgoal {
  const { graph, play } = planner;
  const bars = barsFor(planner, thing);
  if (bars.size === 0) return always;
  let sides: { near: Set<Entity>; any: Set<Entity> } | undefined;
  const sidesOf = () => {
    sides ??= {
      near: roomsBefore(planner, room, (_, exit) => !bars.has(exit)),
      any: roomsBefore(planner, room, () => true),
    };
    return sides;
  };
  function holds(): boolean {
    const from = roomOf(play.state, thing);
    return sidesOf().near.has(from) || !sidesOf().any.has(from);
  }
  const sendings = (sent: Entity) =>
    shiftsOf(planner, sent).filter(
      ({ to, isSweeping }) => !isSweeping && typeof to === "object" && isRoom(to) && sidesOf().near.has(to),
    );
  return factIn(graph, `bring ${thing.index} ${room.index}`, { holds }, () => {
    const carriers = [...planner.shifts.keys()].filter(
      ({ base, keys }) => (base === "container" || base === "supporter") && (keys.fixed || keys.scenery),
    );
    const loaded = carriers.flatMap((carrier) =>
      sendings(carrier).map(({ way }) => wayIn(graph, [...way.parts, within(planner, thing, carrier)], way)),
    );
    return [...loaded, tollIn(graph, 4 * prices.risk)];
  });
}
