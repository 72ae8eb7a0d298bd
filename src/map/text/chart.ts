// What a map shows, before it is laid out or drawn.

export interface Area {
  readonly label: string;
  readonly ways: Way[];
}

export interface Way {
  readonly from: Area;
  readonly direction: string;
  readonly to: Area | "untried" | "maze";
  /** The door's name. */
  readonly door?: string;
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

export function hasWayToward(area: Area, heading: Point): boolean {
  return area.ways.some(({ direction }) => isSame(heading, compass.get(direction)));
}
