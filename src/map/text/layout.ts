// Sets rooms on a grid, so that compass exits point the right way. What does not fit starts another sheet.
import { type Area, compass, hasWayToward, keyOf, opposite, type Point, stepFrom, type Way } from "./chart.js";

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
  readonly way: Way;
}

interface Draft {
  readonly cells: Map<Area, Point>;
  taken: Set<string>;
  least: Point;
  most: Point;
}

/** This bounds the cost of making room on a sheet, and so keeps the whole layout linear. */
const mostRows = 48;

function linksOf(areas: readonly Area[]): Map<Area, Link[]> {
  const links = new Map(areas.map((area): [Area, Link[]] => [area, []]));
  const ways = areas.flatMap((area) => area.ways);
  for (const way of ways)
    if (typeof way.to !== "string") links.get(way.from)?.push({ near: way.from, far: way.to, way });
  for (const way of ways) if (typeof way.to !== "string") links.get(way.to)?.push({ near: way.to, far: way.from, way });
  return links;
}

function settle(draft: Draft, area: Area, cell: Point): void {
  const { least, most } = draft;
  draft.cells.set(area, cell);
  draft.taken.add(keyOf(cell));
  draft.least = { x: Math.min(least.x, cell.x), y: Math.min(least.y, cell.y) };
  draft.most = { x: Math.max(most.x, cell.x), y: Math.max(most.y, cell.y) };
}

function fits({ least, most }: Draft, { x, y }: Point, { mostColumns }: LayoutRules): boolean {
  const [width, height] = [Math.max(most.x, x) - Math.min(least.x, x), Math.max(most.y, y) - Math.min(least.y, y)];
  return width < mostColumns && height < mostRows;
}

/** Opens an empty column or row beside a cell. Straight exits across the cut grow longer, and stay straight. */
function makeRoom(draft: Draft, beside: Point, heading: Point, rules: LayoutRules): boolean {
  const shift = heading.x === 0 ? heading : { x: heading.x, y: 0 };
  if (!fits(draft, stepFrom(shift.x + shift.y > 0 ? draft.most : draft.least, shift), rules)) return false;
  draft.taken = new Set();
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

function place(draft: Draft, link: Link, rules: LayoutRules): boolean {
  const start = draft.cells.get(link.near) ?? draft.least;
  const headings = headingsOf(link, rules).filter((heading) => fits(draft, stepFrom(start, heading), rules));
  const free = headings.find((heading) => !draft.taken.has(keyOf(stepFrom(start, heading))));
  const heading = free ?? (compass.has(link.way.direction) ? headings[0] : undefined);
  if (!heading || (!free && !makeRoom(draft, start, heading, rules))) return false;
  settle(draft, link.far, stepFrom(start, heading));
  return true;
}

/** Takes each room out of `waiting` as it is placed. */
function fillSheet(first: Area, waiting: Map<Area, Link[]>, rules: LayoutRules): Sheet {
  const origin = { x: 0, y: 0 };
  const draft: Draft = { cells: new Map(), taken: new Set(), least: origin, most: origin };
  // Compass exits have first claim on the cells.
  const [exact, loose]: [Link[], Link[]] = [[], []];
  const reach = (area: Area): void => {
    for (const link of waiting.get(area) ?? []) (compass.has(link.way.direction) ? exact : loose).push(link);
    waiting.delete(area);
  };
  settle(draft, first, origin);
  reach(first);
  for (let [exactDone, looseDone] = [0, 0]; exactDone < exact.length || looseDone < loose.length; ) {
    const link = exactDone < exact.length ? exact[exactDone++] : loose[looseDone++];
    if (link && waiting.has(link.far) && place(draft, link, rules)) reach(link.far);
  }
  const { least, most } = draft;
  const cells = new Map([...draft.cells].map(([area, cell]) => [area, stepFrom(cell, least, -1)]));
  return { cells, columns: most.x - least.x + 1, rows: most.y - least.y + 1 };
}

export function layOut(areas: readonly Area[], rules: LayoutRules): Sheet[] {
  const waiting = linksOf(areas);
  return areas.flatMap((area) => (waiting.has(area) ? fillSheet(area, waiting, rules) : []));
}
