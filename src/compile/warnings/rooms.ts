import type { Entity } from "../../model/entity.js";
import type { Compiled } from "../compile-world.js";
import { type Effects, rulesOf } from "./effects.js";

export function warnOfUnreachableRooms({ world, build }: Compiled, effects: Effects): void {
  const rooms = world.kinds.get("room")?.members ?? [];
  const roomRules = new Set<object>();
  for (const room of rooms) rulesOf(room, roomRules);
  const followed = new Set<object>();
  // A room's rules run only once it is reached. Any other rule is taken to run at some time.
  const reached = new Set<Entity | undefined>([
    world.hero,
    ...world.entities.filter(({ keys }) => keys.playable),
    ...[...effects.destinations].flatMap(([rule, places]) => (roomRules.has(rule) ? [] : places)),
    ...effects.indirectDestinations,
  ]);
  for (const place of reached) {
    if (!place) continue;
    reached.add(place.startsIn);
    for (const { to } of place.exits) reached.add(to);
    for (const rule of rulesOf(place, followed))
      for (const next of effects.destinations.get(rule) ?? []) reached.add(next);
  }
  // A room may be there only to be looked into.
  const inView = new Set(rooms.flatMap((room) => (reached.has(room) ? room.view.map((view) => view.room) : [])));
  for (const room of rooms) {
    if (reached.has(room) || inView.has(room)) continue;
    const neighbour = room.exits.find(({ to }) => to.base === "room" && reached.has(to))?.to;
    const help = neighbour
      ? `Exits are one-way: give \`${neighbour.id}\` an exit back to it.`
      : "Lead an exit or a `go` step to it, from a room that can be reached.";
    build.report.warn(room.place, "unreachable-room", `the player can never reach \`${room.id}\``, help);
  }
}
