// Draws the ways between the rooms of one sheet, in characters.
import { type Area, compass, hasWayToward, isSame, keyOf, opposite, type Point, stepFrom, type Way } from "../chart.js";

/** Where a room's name stands. */
export interface Box {
  readonly cell: Point;
  readonly row: number;
  readonly lastRow: number;
  readonly left: number;
  readonly right: number;
  /** Of its whole column. */
  readonly column: { readonly left: number; readonly middle: number; readonly right: number };
}

export interface TextCanvas {
  readonly rows: string[][];
  readonly boxes: ReadonlyMap<Area, Box>;
  /** The rooms, by the keys of their cells. */
  readonly taken: ReadonlyMap<string, Area>;
}

/** Words short enough to write beside a dotted line. */
export const stairs: ReadonlyMap<string, number> = new Map(Object.entries({ up: -1, down: 1, in: -1, out: 1 }));
export const marks = { untried: "?", maze: "~", door: "#" } as const;

export function write({ rows }: TextCanvas, { x, y }: Point, characters: readonly string[]): void {
  while (rows.length <= y) rows.push([]);
  const row = rows[y] ?? [];
  while (row.length < x) row.push(" ");
  row.splice(x, characters.length, ...characters);
}

function portOf({ row, lastRow, left, right, column }: Box, { x, y }: Point): Point {
  if (y === 0) return { x: x > 0 ? right + 1 : left - 1, y: row };
  return { x: x === 0 ? column.middle : x > 0 ? column.right + 1 : column.left - 1, y: y > 0 ? lastRow + 1 : row - 1 };
}

const strokeFor = ({ x, y }: Point): string => (y === 0 ? "-" : x === 0 ? "|" : x === y ? "\\" : "/");
const arrowFor = ({ x, y }: Point): string => (y === 0 ? (x > 0 ? ">" : "<") : y > 0 ? "v" : "^");

/** The heading of a clear, straight run between two rooms. A diagonal can only join neighbours. */
function runBetween({ taken }: TextCanvas, from: Point, to: Point): Point | undefined {
  const heading = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  if (heading.x !== 0 && heading.y !== 0) return isSame(to, stepFrom(from, heading)) ? heading : undefined;
  let cell = stepFrom(from, heading);
  while (!taken.has(keyOf(cell))) cell = stepFrom(cell, heading);
  return isSame(to, cell) ? heading : undefined;
}

function drawLine(canvas: TextCanvas, start: Point, end: Point, heading: Point, stroke: string): void {
  const length = heading.y === 0 ? Math.abs(end.x - start.x) : Math.abs(end.y - start.y);
  for (let step = 0; step <= length; step += 1) {
    const point = step === length ? end : stepFrom(start, heading, step);
    write(canvas, point, [stroke]);
  }
}

/** A side of a room that another exit has a claim on cannot show this one. */
function isShared({ from }: Way, to: Area, heading: Point): boolean {
  return to.ways.some((back) => back.to !== from && isSame(opposite(heading), compass.get(back.direction)));
}

/** Whether the gap that a slant runs through is wanted by the rooms on its other two corners. */
function isCrossed({ taken }: TextCanvas, cell: Point, { x, y }: Point): boolean {
  const [beside, beyond] = [
    { x, y: 0 },
    { x: 0, y },
  ].map((step) => taken.get(keyOf(stepFrom(cell, step))));
  const wants = (area: Area | undefined, other: Area | undefined, heading: Point): boolean =>
    area !== undefined && (hasWayToward(area, heading) || area.ways.some(({ to }) => to === other));
  return wants(beside, beyond, { x: -x, y }) || wants(beyond, beside, { x, y: -y });
}

/** On a slant the word stays within the gap, clear of the lines in both columns. */
function labelStairs(
  canvas: TextCanvas,
  { direction, label = direction, door }: Way,
  start: Point,
  heading: Point,
  stroke: string,
): void {
  const mark = door ? marks.door : stroke;
  if (heading.x >= 0) write(canvas, start, [mark, ...label]);
  else write(canvas, { ...start, x: start.x - Math.min(label.length, 3) }, [...label, mark]);
}

/** Returns whether it could be drawn. */
function drawPassage(canvas: TextCanvas, way: Way, box: Box, to: Area, later: (() => void)[]): boolean {
  const far = canvas.boxes.get(to);
  const heading = far && far !== box ? runBetween(canvas, box.cell, far.cell) : undefined;
  if (!far || !heading) return false;
  const [start, end] = [portOf(box, heading), portOf(far, opposite(heading))];
  if (stairs.has(way.direction)) {
    const isClaimed = hasWayToward(way.from, heading) || hasWayToward(to, opposite(heading));
    const first = way.from.ways.find((each) => each.to === to && stairs.has(each.direction));
    const isSlant = heading.x !== 0;
    if (heading.y === 0 || isClaimed || first !== way || (isSlant && isCrossed(canvas, box.cell, heading)))
      return false;
    const stroke = isSlant ? strokeFor(heading) : ":";
    drawLine(canvas, start, end, heading, stroke);
    later.push(() => labelStairs(canvas, way, start, heading, stroke));
    return true;
  }
  if (!isSame(heading, compass.get(way.direction)) || isShared(way, to, heading)) return false;
  drawLine(canvas, start, end, heading, strokeFor(heading));
  if (!hasWayToward(to, opposite(heading))) later.push(() => write(canvas, end, [arrowFor(heading)]));
  const isSecond = hasWayToward(to, opposite(heading)) && heading.y * 2 + heading.x < 0;
  const hasDoorAlready = isSecond && to.ways.some((back) => back.to === way.from && back.door);
  const doorway = heading.y === 0 ? stepFrom(start, heading) : start;
  if (way.door && !hasDoorAlready) later.push(() => write(canvas, doorway, [marks.door]));
  return true;
}

function drawStub(canvas: TextCanvas, { direction }: Way, box: Box, mark: string, later: (() => void)[]): boolean {
  const heading = compass.get(direction);
  if (!heading) return false;
  const port = portOf(box, heading);
  if (heading.y === 0) write(canvas, port, ["-"]);
  later.push(() => write(canvas, heading.y === 0 ? stepFrom(port, heading) : port, [mark]));
  return true;
}

/** Returns the ways that could not be drawn. */
export function drawWays(canvas: TextCanvas): Way[] {
  // Marks go on last, so that no line hides one.
  const later: (() => void)[] = [];
  const undrawn = [...canvas.boxes].flatMap(([area, box]) =>
    area.ways.filter((way) =>
      typeof way.to === "string"
        ? !drawStub(canvas, way, box, marks[way.to], later)
        : !drawPassage(canvas, way, box, way.to, later),
    ),
  );
  for (const mark of later) mark();
  return undrawn;
}
