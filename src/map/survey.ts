// The whole of a world's geography, secrets included.

import type { Entity } from "../model/entity.js";
import { addTo } from "../model/lookups.js";
import { capitalise } from "../model/text/text.js";
import { homeOf, isRoom } from "../model/traits.js";
import { stepsUnder } from "../model/traversal.js";
import type { World } from "../model/world.js";
import { type Area, namesakes } from "./chart.js";

/** A gamebook's rooms are joined by its choices. */
function destinationsOfChoices({ choices }: Entity): Set<unknown> {
  const steps = choices.flatMap(({ rule }) => [...stepsUnder([rule], "menus")]);
  return new Set(steps.map((step) => step.step === "go" && step.room.tree.node === "literal" && step.room.tree.value));
}

/** The first room comes first. */
export function surveyRooms(world: World): Area[] {
  const start = homeOf(world.hero);
  const entities = [...new Set([start, ...world.entities.filter(isRoom)])];
  const repeated = new Set(namesakes(entities, ({ name }) => name).flat());
  const rooms = new Map<unknown, Area>();
  for (const entity of entities) {
    const { id, name, zone, keys } = entity;
    const tag = repeated.has(entity) ? id : undefined;
    rooms.set(entity, {
      id,
      label: capitalise(name),
      tag,
      zone,
      isMaze: keys.maze,
      isMarked: entity === start,
      ways: [],
    });
  }
  for (const entity of entities) {
    const from = rooms.get(entity);
    if (!from) continue;
    for (const { direction, to: end, door, condition } of entity.exits) {
      const to = rooms.get(end);
      if (to) from.ways.push({ from, to, direction, door: door?.name, isConditional: condition !== undefined });
    }
    for (const end of destinationsOfChoices(entity)) {
      const to = rooms.get(end);
      if (to && to !== from) from.ways.push({ from, to, direction: "choice" });
    }
  }
  return [...rooms.values()];
}

export function zonesOf(rooms: readonly Area[]): Map<string, Area[]> {
  const zones = new Map<string, Area[]>();
  for (const room of rooms) if (room.zone) addTo(zones, room.zone, room);
  return zones;
}
