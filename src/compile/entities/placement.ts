// Where everything starts.

import type { DraftEntity, Entity, Placement } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { homeOf, isRoom } from "../../model/traits.js";
import type { Build } from "../build.js";
import type { Declaration } from "../declare/declare.js";
import { inherited } from "../declare/kinds.js";
import { entityAt } from "../declare/references.js";
import { didYouMean } from "../diagnostics/nearest.js";
import type { SourceRange } from "../diagnostics/report.js";
import { limits, pastLimit } from "../limits.js";
import type { WorldData } from "../shapes/world.js";
import { keyIn } from "../yaml/nodes.js";

export function placeEverything(build: Build, world: WorldData, declarations: readonly Declaration[]): void {
  const rooms = build.kinds.get("room")?.members ?? [];
  const doorways = new Map<Entity, Entity[]>();
  for (const room of rooms) {
    for (const { door } of room.exits) if (door && doorways.get(door)?.at(-1) !== room) addTo(doorways, door, room);
  }
  const homes = new Homes(build, declarations);
  const [hero] = declarations[0]?.entities ?? [];
  if (hero) placeHero(build, world, hero, rooms);
  let allSpots: ReadonlySet<string> | undefined;
  const spotsAnywhere = () => (allSpots ??= new Set(rooms.flatMap((room) => [...room.spots.keys()])));
  for (const declaration of declarations) {
    for (const entity of declaration.entities) {
      checkHolders(build, declaration, entity);
      if (entity.base === "door") entity.standsIn = doorways.get(entity) ?? [];
      if (entity.startsAt) checkSpot(build, declaration, entity, spotsAnywhere);
      if (entity.startsPlaced) givePlace(build, declaration, entity, entity.startsPlaced);
      if (entity.startsIn) homes.trace(entity);
    }
  }
  if (hero && build.report.errorCount === 0 && !isRoom(homeOf(hero))) {
    build.report.error(
      keyIn(world.player?.node ?? world.node, "in"),
      "misplaced",
      "the player must start within a room",
    );
  }
}

function placeHero(build: Build, world: WorldData, hero: DraftEntity, rooms: readonly Entity[]): void {
  const start = world.start ? entityAt(build, "", world.start, "room") : rooms[0];
  hero.startsIn ??= start;
  if (rooms.length > 0 || world.rooms?.length || world.start || build.report.hasGaps) return;
  const help = "Add `rooms:`, and under it, two spaces further in, a room such as `hall:`.";
  build.report.error(keyIn(world.node, "rooms"), "missing-key", "a world needs at least one room", help);
}

function holderKeyOf({ data, kind, entities }: Declaration): SourceRange {
  return (data.in ?? inherited(kind, "in"))?.[0] ?? entities[0]?.place ?? data.node;
}

function checkHolders({ report }: Build, declaration: Declaration, entity: Entity): void {
  if (entity.base === "door" && (entity.startsIn || entity.standsIn.length > 0)) {
    const help = "It stands in each room whose exit names it, as in `north: {to: hall, door: id}`.";
    report.error(holderKeyOf(declaration), "misplaced", "a door has no `in`", help);
  } else if (entity.standsIn.length > 0 && (!entity.keys.scenery || entity.id === "hero")) {
    report.error(holderKeyOf(declaration), "misplaced", "only scenery can be in several rooms", "Add `scenery: true`.");
  }
}

/** A holder has each place in which something starts. */
function givePlace({ report }: Build, { data }: Declaration, entity: Entity, place: Placement): void {
  const holder: DraftEntity | undefined = entity.startsIn;
  const at = "place" in data ? keyIn(data.node, "place") : entity.place;
  const wording = place === "part" ? "part of" : place;
  if (entity.id === "hero") {
    report.error(at, "misplaced", `the player cannot start ${wording} something`, "Leave out `place`.");
  } else if (holder && !isRoom(holder)) {
    if (!holder.places.includes(place)) holder.places = [...holder.places, place];
  } else if (holder || report.errorCount === 0) {
    const help = `Name that thing with \`in\`, as in \`{in: table, place: ${place}}\`. For a place in a room, use \`spot\`.`;
    report.error(at, "misplaced", `\`${entity.copyOf?.id ?? entity.id}\` needs a thing to be ${wording}`, help);
  }
}

function checkSpot(
  build: Build,
  { data, kind }: Declaration,
  entity: Entity,
  spotsAnywhere: () => ReadonlySet<string>,
) {
  const { report } = build;
  const { startsIn, standsIn, startsAt } = entity;
  const rooms = startsIn && isRoom(startsIn) ? [startsIn] : standsIn;
  const exists = rooms.length > 0 ? rooms.some((room) => room.spots.has(startsAt)) : spotsAnywhere().has(startsAt);
  if (exists || report.hasGaps) return;
  const [room] = rooms;
  const nearest = report.speller.nearest(startsAt, room ? room.spots.keys() : spotsAnywhere());
  const message = `${room ? `\`${room.id}\` has no` : "no room has a"} spot \`${startsAt}\``;
  const at = data.spot ?? inherited(kind, "spot") ?? entity.place;
  report.error(at, "unknown-spot", message, didYouMean(nearest) ?? "Declare it under the room's `spots`.");
}

/** Follows each chain of holders once. */
class Homes {
  /** By index. 0 is not yet known, and -1 is on the chain being followed. */
  private readonly depths: Int32Array;

  constructor(
    private readonly build: Build,
    private readonly declarations: readonly Declaration[],
  ) {
    this.depths = new Int32Array(build.entities.size);
  }

  trace(entity: Entity): void {
    const { depths } = this;
    const holder = entity.startsIn;
    if (holder && !holder.startsIn) {
      depths[entity.index] = 2;
      return;
    }
    const chain: Entity[] = [];
    let link: Entity | undefined = entity;
    for (; link && depths[link.index] === 0; link = link.startsIn) {
      depths[link.index] = -1;
      chain.push(link);
    }
    if (link && depths[link.index] === -1) this.reportCycle(chain.slice(chain.indexOf(link)));
    let depth = Math.max(0, link ? (depths[link.index] ?? 0) : 0);
    for (const member of chain.reverse()) {
      depth += 1;
      depths[member.index] = depth;
      if (depth > limits.holderDepth.most + 1) throw this.build.report.refusal(member.place, pastLimit("holderDepth"));
    }
  }

  private reportCycle(cycle: readonly Entity[]): void {
    const [first] = cycle;
    if (!first) return;
    const declaration = this.declarations.find(({ entities }) => entities[0] === first);
    const ids = [...cycle.slice(0, 8).map(({ id }) => id), ...(cycle.length > 8 ? ["…"] : []), first.id];
    const message = `\`${first.id}\` would be inside itself: ${ids.join(" in ")}`;
    const at = declaration ? holderKeyOf(declaration) : first.place;
    this.build.report.error(at, "containment-cycle", message, "Put one of them in a room.");
  }
}
