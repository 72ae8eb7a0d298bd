// Sets rooms on a grid, so that compass exits point the right way. What does not fit starts another sheet.
import { addTo } from "../../model/lookups.js";
import {
  type Area,
  compass,
  hasWayToward,
  keyOf,
  opposite,
  type Point,
  type Route,
  routesOf,
  stepFrom,
  wayToward,
} from "../chart.js";

export interface Sheet {
  /** From 0, 0 at the top left. */
  readonly cells: ReadonlyMap<Area, Point>;
  readonly columns: number;
  readonly rows: number;
}

interface LayoutRules {
  readonly mostColumns: number;
  /** Where a room may stand that is reached by no compass exit, best first. */
  readonly headingsFor: (direction: string) => readonly Point[];
}

/** A way as seen from one of its ends. */
interface Link {
  readonly near: Area;
  readonly far: Area;
  readonly way: Route;
  /** Lower ranks have first claim on the cells. */
  readonly rank: number;
}

interface SheetDraft {
  readonly cells: Map<Area, Point>;
  /** The rooms, by the keys of their cells. */
  taken: Map<string, Area>;
  least: Point;
  most: Point;
}

/** This bounds the cost of making room on a sheet, and so keeps the whole layout linear. */
const mostRows = 48;
const straightHeadings = [...compass.values()].filter(({ x, y }) => x === 0 || y === 0);

/** Where a compass exit puts the other room, as seen from `near`. */
function headingFrom(near: Area, { from, direction }: Route): Point | undefined {
  const heading = compass.get(direction);
  return heading && (from === near ? heading : opposite(heading));
}

/** Of the ways between two rooms, the compass exit that agrees best with the rest leads. Then come those of no heading. */
function linksBetween(near: Area, far: Area, ways: readonly Route[]): Link[] {
  const headings = ways.flatMap((way) => headingFrom(near, way) ?? []);
  const sum = headings.reduce((total, heading) => stepFrom(total, heading), { x: 0, y: 0 });
  const agreement = ({ x, y }: Point): number => (x * sum.x + y * sum.y) / Math.hypot(x, y);
  const keys = headings.map(keyOf).sort();
  const repeated = new Set(keys.filter((key, index) => key === keys[index + 1]));
  const links = ways.map((way) => {
    const heading = headingFrom(near, way);
    const isStraight = heading && repeated.has(keyOf(heading));
    const rank = !heading ? 2 : isStraight && !near.isMaze && !far.isMaze ? 0 : 1;
    return { near, far, way, rank, worth: heading ? agreement(heading) : 0 };
  });
  return links.sort((one, other) => one.rank - other.rank || other.worth - one.worth);
}

function linksOf(areas: readonly Area[]): Map<Area, Link[]> {
  const neighbours = new Map(areas.map((area) => [area, new Map<Area, Route[]>()]));
  const routes = routesOf(areas);
  for (const way of routes) addTo(neighbours.get(way.from) ?? new Map(), way.to, way);
  for (const way of routes) addTo(neighbours.get(way.to) ?? new Map(), way.from, way);
  return new Map(
    [...neighbours].map(([near, each]) => [near, [...each].flatMap(([far, ways]) => linksBetween(near, far, ways))]),
  );
}

function settle(draft: SheetDraft, area: Area, cell: Point): void {
  const { least, most } = draft;
  draft.cells.set(area, cell);
  draft.taken.set(keyOf(cell), area);
  draft.least = { x: Math.min(least.x, cell.x), y: Math.min(least.y, cell.y) };
  draft.most = { x: Math.max(most.x, cell.x), y: Math.max(most.y, cell.y) };
}

function fits({ least, most }: SheetDraft, { x, y }: Point, { mostColumns }: LayoutRules): boolean {
  const [width, height] = [Math.max(most.x, x) - Math.min(least.x, x), Math.max(most.y, y) - Math.min(least.y, y)];
  return width < mostColumns && height < mostRows;
}

/** Opens an empty column or row beside a cell. Straight exits across the cut grow longer, and stay straight. */
function makeRoom(draft: SheetDraft, beside: Point, heading: Point, rules: LayoutRules): boolean {
  const shift = heading.x === 0 ? heading : { x: heading.x, y: 0 };
  if (!fits(draft, stepFrom(shift.x + shift.y > 0 ? draft.most : draft.least, shift), rules)) return false;
  draft.taken = new Map();
  for (const [area, cell] of draft.cells) {
    const isBeyond = (cell.x - beside.x) * shift.x + (cell.y - beside.y) * shift.y > 0;
    settle(draft, area, isBeyond ? stepFrom(cell, shift) : cell);
  }
  return true;
}

function headingsOf({ near, far, way }: Link, rules: LayoutRules): Point[] {
  const exact = compass.get(way.direction);
  const headings = (exact ? [exact] : rules.headingsFor(way.direction)).map((heading) =>
    way.from === near ? heading : opposite(heading),
  );
  if (exact && way.from === near) return headings;
  // Otherwise a room could land on the line of another's exit.
  return headings.filter((each) => !hasWayToward(near, each) && (exact || !hasWayToward(far, opposite(each))));
}

function nearestRoom({ taken, least, most }: SheetDraft, start: Point, heading: Point): Area | undefined {
  for (let cell = stepFrom(start, heading); ; cell = stepFrom(cell, heading)) {
    if (cell.x < least.x || cell.x > most.x || cell.y < least.y || cell.y > most.y) return undefined;
    const area = taken.get(keyOf(cell));
    if (area) return area;
  }
}

/** A cell is not free if it holds a room, or if an exit between two others runs straight across it. */
function isFree(draft: SheetDraft, cell: Point): boolean {
  const isCrossed = (heading: Point): boolean => {
    const behind = nearestRoom(draft, cell, opposite(heading));
    const end = behind && wayToward(behind, heading)?.to;
    return end !== undefined && end === nearestRoom(draft, cell, heading);
  };
  return !draft.taken.has(keyOf(cell)) && !straightHeadings.some(isCrossed);
}

function place(draft: SheetDraft, link: Link, rules: LayoutRules): boolean {
  const start = draft.cells.get(link.near) ?? draft.least;
  const headings = headingsOf(link, rules).filter((heading) => fits(draft, stepFrom(start, heading), rules));
  const free = headings.find((heading) => isFree(draft, stepFrom(start, heading)));
  const heading = free ?? (compass.has(link.way.direction) ? headings[0] : undefined);
  if (!heading || (!free && !makeRoom(draft, start, heading, rules))) return false;
  settle(draft, link.far, stepFrom(start, heading));
  return true;
}

/** Takes each room out of `waiting` as it is placed. */
function fillSheet(first: Area, waiting: Map<Area, Link[]>, rules: LayoutRules): Sheet {
  const origin = { x: 0, y: 0 };
  const draft: SheetDraft = { cells: new Map(), taken: new Map(), least: origin, most: origin };
  const queues = [0, 1, 2].map(() => ({ links: [] as Link[], done: 0 }));
  const reach = (area: Area): void => {
    if (area.pointsTo === undefined) for (const link of waiting.get(area) ?? []) queues[link.rank]?.links.push(link);
    waiting.delete(area);
  };
  const nextLink = (): Link | undefined => {
    const queue = queues.find(({ links, done }) => done < links.length);
    return queue?.links[queue.done++];
  };
  settle(draft, first, origin);
  reach(first);
  for (let link = nextLink(); link; link = nextLink()) {
    if (waiting.has(link.far) && place(draft, link, rules)) reach(link.far);
  }
  const { least, most } = draft;
  const cells = new Map([...draft.cells].map(([area, cell]) => [area, stepFrom(cell, least, -1)]));
  return { cells, columns: most.x - least.x + 1, rows: most.y - least.y + 1 };
}

export function layOutSheets(areas: readonly Area[], rules: LayoutRules): Sheet[] {
  const waiting = linksOf(areas);
  return areas.flatMap((area) => (waiting.has(area) ? fillSheet(area, waiting, rules) : []));
}
