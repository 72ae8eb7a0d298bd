// The whole of a world's geography, secrets included.

import type { Entity } from "../model/entity.js";
import { addTo } from "../model/lookups.js";
import { capitalise } from "../model/text.js";
import { homeOf, isRoom } from "../model/traits.js";
import { stepsUnder } from "../model/traversal.js";
import type { World } from "../model/world.js";
import type { Area, Way } from "./text/chart.js";

export interface Room extends Area {
  readonly entity: Entity;
  readonly isStart: boolean;
  readonly ways: Route[];
}

export interface Route extends Way {
  readonly from: Room;
  readonly to: Room;
  readonly isConditional: boolean;
}

/** A gamebook's rooms are joined by its choices. */
function destinationsOfChoices({ choices }: Entity): Set<unknown> {
  const steps = choices.flatMap(({ rule }) => [...stepsUnder([rule], "menus")]);
  return new Set(steps.map((step) => step.step === "go" && step.room.tree.node === "literal" && step.room.tree.value));
}

/** The first room comes first. */
export function surveyRooms(world: World): Room[] {
  const start = homeOf(world.hero);
  const rooms = new Map<unknown, Room>();
  for (const entity of new Set([start, ...world.entities.filter(isRoom)])) {
    rooms.set(entity, { label: capitalise(entity.name), entity, isStart: entity === start, ways: [] });
  }
  for (const from of rooms.values()) {
    for (const { direction, to: end, door, condition } of from.entity.exits) {
      const to = rooms.get(end);
      if (to) from.ways.push({ from, to, direction, door: door?.name, isConditional: condition !== undefined });
    }
    for (const end of destinationsOfChoices(from.entity)) {
      const to = rooms.get(end);
      if (to && to !== from) from.ways.push({ from, to, direction: "choice", isConditional: false });
    }
  }
  return [...rooms.values()];
}

export function zonesOf(rooms: readonly Room[]): Map<string, Room[]> {
  const zones = new Map<string, Room[]>();
  for (const room of rooms.filter(({ entity }) => entity.zone)) addTo(zones, room.entity.zone, room);
  return zones;
}
