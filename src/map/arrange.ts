// Gives every room and every end of a wire a cell on one page.
import { type Area, compass, type Point } from "./text/chart.js";
import { layOut } from "./text/layout.js";
import type { Terminal, Wire } from "./wiring.js";

const mostColumns = 48;

function headingsFor(direction: string): Point[] {
  const [first, last] = direction === "up" ? ["north", "south"] : ["south", "north"];
  const names = [first, `${first}east`, `${first}west`, "east", "west", `${last}east`, `${last}west`];
  return names.flatMap((name) => compass.get(name) ?? []);
}

/** Sheets stand side by side on shelves, which are about as wide as the page is tall. */
export function arrangeRooms(areas: readonly Area[]): Map<Area, Point> {
  const sheets = layOut(areas, { mostColumns, headingsFor });
  const width = Math.max(6, Math.sqrt(sheets.reduce((area, { columns, rows }) => area + columns * rows, 0)));
  const page = new Map<Area, Point>();
  let [left, top, bottom] = [0, 0, 0];
  for (const { cells, columns, rows } of sheets) {
    if (left > 0 && left + columns > width) [left, top] = [0, bottom];
    for (const [area, { x, y }] of cells) page.set(area, { x: left + x, y: top + y });
    left += columns;
    bottom = Math.max(bottom, top + rows);
  }
  return page;
}

/** A source that feeds only what is drawn already stands close to it, so that its wires pass behind no box. */
function columnBefore(outputs: readonly Terminal[], page: ReadonlyMap<Terminal, Point>): number {
  const nearest = outputs.reduce((least, to) => Math.min(least, page.get(to)?.x ?? 0), Number.POSITIVE_INFINITY);
  return Math.max(nearest - 1, 0);
}

/** A tree from each source, with causes to the left of their effects. */
export function arrangeWiring(wires: readonly Wire[]): Map<Terminal, Point> {
  const outputs = new Map(wires.map(({ from }): [Terminal, Terminal[]] => [from, []]));
  for (const { from, to } of wires) outputs.get(from)?.push(to);
  const driven = new Set(wires.map(({ to }) => to));
  const page = new Map<Terminal, Point>();
  let y = -1;
  for (const root of [...outputs.keys()].sort((one, other) => Number(driven.has(one)) - Number(driven.has(other)))) {
    const pending = [{ terminal: root, x: columnBefore(outputs.get(root) ?? [], page) }];
    let lastX = Number.POSITIVE_INFINITY;
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { terminal, x } = next;
      if (page.has(terminal)) continue;
      if (x <= lastX) y += 1;
      page.set(terminal, { x, y });
      lastX = x;
      for (const to of outputs.get(terminal)?.toReversed() ?? []) pending.push({ terminal: to, x: x + 1 });
    }
  }
  return page;
}

export function extentOf(cells: Iterable<Point>): Point {
  let [x, y] = [0, 0];
  for (const cell of cells) [x, y] = [Math.max(x, cell.x + 1), Math.max(y, cell.y + 1)];
  return { x, y };
}
