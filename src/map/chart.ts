// What a map shows, before it is laid out or drawn.
// Layout and drawing read no world, so the author's map and the player's differ only in their chart.
import { addTo, remembered } from "../model/lookups.js";
import { fold } from "../model/text/text.js";

/** One box: a room, a whole maze, or a signpost to a room in another region. */
export interface Area {
  readonly id: string;
  readonly label: string;
  /** Tells it from others of the same name. */
  readonly tag?: string;
  readonly zone?: string;
  readonly isMaze?: boolean;
  /** How many rooms are folded into it. */
  readonly holds?: number;
  /** The first room, or the one where the player stands. */
  readonly isMarked?: boolean;
  /** On a signpost, the number of the region that it points to. */
  readonly pointsTo?: number;
  /** On a signpost, the id of the room that it names. */
  readonly standsFor?: string;
  readonly ways: Way[];
}

export interface Way {
  readonly from: Area;
  readonly direction: string;
  /** A short word to write in place of the direction. */
  readonly label?: string;
  readonly to: Area | "untried" | "maze";
  /** The door's name. */
  readonly door?: string;
  readonly isConditional?: boolean;
}

/** A way whose far end is on the map. */
export interface Route extends Way {
  readonly to: Area;
}

export function routesOf(areas: readonly Area[]): Route[] {
  return areas.flatMap(({ ways }) => ways.filter((way): way is Route => typeof way.to !== "string"));
}

export const fullNameOf = ({ label, tag }: Area): string => (tag ? `${label} (${tag})` : label);

/** The groups of items that share a name. */
export function namesakes<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) addTo(groups, fold(nameOf(item)), item);
  return [...groups.values()].filter((group) => group.length > 1);
}

/** East and south are positive. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const compass: ReadonlyMap<string, Point> = new Map(
  Object.entries({
    north: { x: 0, y: -1 },
    northeast: { x: 1, y: -1 },
    east: { x: 1, y: 0 },
    southeast: { x: 1, y: 1 },
    south: { x: 0, y: 1 },
    southwest: { x: -1, y: 1 },
    west: { x: -1, y: 0 },
    northwest: { x: -1, y: -1 },
  }),
);

export const opposite = ({ x, y }: Point): Point => ({ x: -x, y: -y });
export const isSame = (one: Point, other: Point | undefined): boolean => one.x === other?.x && one.y === other.y;
export const keyOf = ({ x, y }: Point): string => `${x},${y}`;

export function stepFrom(start: Point, { x, y }: Point, times = 1): Point {
  return { x: start.x + x * times, y: start.y + y * times };
}

// A room may have thousands of named exits, and is asked this for each of them.
const compassWaysOf = remembered((area: Area) =>
  [...compass.keys()].flatMap((name) => area.ways.find(({ direction }) => direction === name) ?? []),
);

export function wayToward(area: Area, heading: Point): Way | undefined {
  return compassWaysOf(area).find(({ direction }) => isSame(heading, compass.get(direction)));
}

export const hasWayToward = (area: Area, heading: Point): boolean => wayToward(area, heading) !== undefined;
