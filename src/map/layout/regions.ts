// The regions of a chart, each of which can be drawn and read alone.
import { type Area, fullNameOf, type Way } from "../chart.js";
import { partition } from "./partition.js";

export interface Region {
  /** From 1. */
  readonly number: number;
  /** The room with most neighbours, which the region is named after. */
  readonly hub: Area;
  /** Copies of its rooms, whose ways all end within it, and then a signpost for each room that lies just outside. */
  readonly areas: readonly Area[];
}

function hubOf(first: Area, rooms: readonly Area[]): Area {
  const worthOf = ({ holds, tag, ways }: Area) => holds ?? new Set(ways.map(({ to }) => to)).size / (tag ? 4 : 1);
  const ranked = rooms.map((room) => ({ room, worth: worthOf(room) })).sort((one, other) => other.worth - one.worth);
  return ranked[0]?.room ?? first;
}

export function regionsOf(areas: readonly Area[]): Region[] {
  const regionOf = new Map<Area, { number: number; areas: Area[] }>();
  const copies = new Map(areas.map((area): [Area, Area] => [area, { ...area, ways: [] }]));
  const copyOf = (area: Area): Area => copies.get(area) ?? area;
  const regions = partition(areas).flatMap((rooms, index) => {
    if (!rooms[0]) return [];
    const region = { number: index + 1, hub: hubOf(rooms[0], rooms), areas: rooms.map(copyOf) };
    for (const room of rooms) regionOf.set(room, region);
    return region;
  });

  const signposts = new Map<string, Area>();
  /** What stands for `far` in the region of `near`. */
  function seenFrom(near: Area, far: Area): Area {
    if (regionOf.get(near) === regionOf.get(far)) return copyOf(far);
    const id = `${far.id}, from ${near.id}`;
    const known = signposts.get(id);
    if (known) return known;
    const signpost = {
      id,
      label: far.label,
      tag: far.tag,
      pointsTo: regionOf.get(far)?.number,
      standsFor: far.id,
      ways: [],
    };
    signposts.set(id, signpost);
    regionOf.get(near)?.areas.push(signpost);
    return signpost;
  }
  const addWay = (way: Way, from: Area, to: Way["to"]) => from.ways.push({ ...way, from, to });
  for (const way of areas.flatMap(({ ways }) => ways)) {
    const { from, to } = way;
    addWay(way, copyOf(from), typeof to === "string" ? to : seenFrom(from, to));
    if (typeof to !== "string" && regionOf.get(from) !== regionOf.get(to)) addWay(way, seenFrom(to, from), copyOf(to));
  }
  return regions;
}

/** For authors. */
export function regionHeadingOf({ number, hub }: Region): string {
  return `${number}. ${hub.zone ? `${hub.zone}: around` : "Around"} ${fullNameOf(hub)}`;
}

/** The small print in an author's box. */
export function detailOf({ tag, zone, pointsTo }: Area): string {
  if (pointsTo === undefined) return tag ?? zone ?? "";
  return `in region ${pointsTo}${tag ? `: ${tag}` : ""}`;
}
