// Gives every room and every end of a wire a cell on one page, for a picture to be drawn from.
import { type Area, compass, type Point, stepFrom } from "../chart.js";
import type { Terminal, Wire } from "../wiring.js";
import { type Region, regionsOf } from "./regions.js";
import { layOutSheets } from "./sheets.js";

/** A rectangle of cells. */
interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

export interface RegionFrame extends GridSize {
  readonly region: Region;
  readonly corner: Point;
}

export interface Page extends GridSize {
  /** The rooms and signposts of every region. */
  readonly cells: ReadonlyMap<Area, Point>;
  /** One for each region, or none if the world is all one. */
  readonly frames: readonly RegionFrame[];
}

const mostColumns = 48;
/** In cells: the space above a region for its heading, and the space between regions. */
const [headingRoom, gutter] = [0.25, 0.25];

function headingsFor(direction: string): Point[] {
  const [first, last] = direction === "up" ? ["north", "south"] : ["south", "north"];
  const names = [first, `${first}east`, `${first}west`, "east", "west", `${last}east`, `${last}west`];
  return names.flatMap((name) => compass.get(name) ?? []);
}

/** Stands blocks side by side on shelves, which make a page of about equal sides. */
function shelve<Item extends GridSize>(items: readonly Item[], gap: number): GridSize & { corners: Map<Item, Point> } {
  const area = items.reduce((sum, { columns, rows }) => sum + (columns + gap) * (rows + gap), 0);
  const width = items.reduce((most, { columns }) => Math.max(most, columns), Math.max(6, Math.sqrt(area) * 1.1));
  const corners = new Map<Item, Point>();
  let [x, y, columns, rows] = [0, 0, 0, 0];
  for (const item of items) {
    if (x + item.columns > width) [x, y] = [0, rows + gap];
    corners.set(item, { x, y });
    [columns, rows] = [Math.max(columns, x + item.columns), Math.max(rows, y + item.rows)];
    x += item.columns + gap;
  }
  return { corners, columns, rows };
}

function gatherCells(corners: Map<Pick<Page, "cells">, Point>, drop = 0): Map<Area, Point> {
  const moved = [...corners].flatMap(([{ cells }, { x, y }]) =>
    [...cells].map(([area, cell]): [Area, Point] => [area, stepFrom(cell, { x, y: y + drop })]),
  );
  return new Map(moved);
}

export function arrangeRooms(areas: readonly Area[]): Page {
  const regions = regionsOf(areas);
  const drop = regions.length > 1 ? headingRoom : 0;
  const blocks = regions.map((region) => {
    const { corners, columns, rows } = shelve(layOutSheets(region.areas, { mostColumns, headingsFor }), 0);
    return { region, cells: gatherCells(corners, drop), columns, rows: rows + drop };
  });
  const { corners, columns, rows } = shelve(blocks, gutter);
  const frames = regions.length > 1 ? [...corners].map(([block, corner]) => ({ ...block, corner })) : [];
  return { cells: gatherCells(corners), frames, columns, rows };
}

/** A source that feeds only what is drawn already stands close to it, so that its wires pass behind no box. */
function columnBefore(outputs: readonly Terminal[], page: ReadonlyMap<Terminal, Point>): number {
  const nearest = outputs.reduce((least, to) => Math.min(least, page.get(to)?.x ?? 0), Number.POSITIVE_INFINITY);
  return Math.max(nearest - 1, 0);
}

/** A tree from each source, with causes to the left of their effects. What is wired only to itself goes in rows below. */
export function arrangeWiring(wires: readonly Wire[], columns: number): Map<Terminal, Point> {
  const joining = wires.filter(({ from, to }) => from !== to);
  const outputs = new Map(joining.map(({ from }): [Terminal, Terminal[]] => [from, []]));
  for (const { from, to } of joining) outputs.get(from)?.push(to);
  const driven = new Set(joining.map(({ to }) => to));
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
  const lone = new Set(wires.map(({ from }) => from).filter((terminal) => !page.has(terminal)));
  const perRow = Math.max(3, Math.floor(columns));
  for (const [index, terminal] of [...lone].entries()) {
    page.set(terminal, { x: index % perRow, y: y + 1 + Math.floor(index / perRow) });
  }
  return page;
}

export function extentOf(cells: Iterable<Point>): Point {
  let [x, y] = [0, 0];
  for (const cell of cells) [x, y] = [Math.max(x, cell.x + 1), Math.max(y, cell.y + 1)];
  return { x, y };
}
