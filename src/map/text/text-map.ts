// Draws a chart in characters.
import { addTo } from "../../model/lookups.js";
import { type Area, fullNameOf, keyOf, type Way } from "../chart.js";
import { type Region, regionsOf } from "../layout/regions.js";
import { layOutSheets, type Sheet } from "../layout/sheets.js";
import { onTwoLines, shortened, widthOf } from "../width.js";
import { type Box, drawWays, stairs, type TextCanvas, write } from "./lines.js";

/** One region in characters. */
export interface TextMap {
  readonly region: Region;
  readonly drawing: string;
  /** What the drawing leaves out, for the caller to put in words. */
  readonly undrawn: ReadonlyMap<Area, readonly Way[]>;
}

const [margin, gap, rowGap] = [2, 4, 2];
const [narrowestColumn, widestColumn] = [9, 34];

function headingsFor(direction: string) {
  const y = stairs.get(direction);
  if (y === undefined) return [];
  const rows = direction === "up" || direction === "down" ? [y] : [y, -y];
  // A slant serves where a compass exit or another room has the straight way.
  return [0, 1, -1].flatMap((x) => rows.map((each) => ({ x, y: each })));
}

/** As wide as their names, less what must come off the widest to fit. */
function columnWidths({ cells, columns }: Sheet, width: number): number[] {
  const widths = Array.from({ length: columns }, () => narrowestColumn);
  for (const [area, { x }] of cells)
    widths[x] = Math.min(Math.max(widths[x] ?? 0, widthOf(fullNameOf(area)) + 2), widestColumn);
  const total = widths.reduce((sum, each) => sum + each + gap, 2 * margin - gap);
  for (let excess = total - width; excess > 0; excess -= 1) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}

function columnsOf(sheet: Sheet, width: number): Box["column"][] {
  let edge = margin;
  return columnWidths(sheet, width).map((each) => {
    const left = edge;
    edge += each + gap;
    return { left, middle: left + ((each - 1) >> 1), right: left + each - 1 };
  });
}

/** A tag is what tells two boxes apart, so it has a line of its own before it is cut. */
function linesIn(area: Area, width: number): string[] {
  const { label, tag } = area;
  if (!tag || widthOf(fullNameOf(area)) <= width) return onTwoLines(fullNameOf(area), width);
  const ending = [...tag].slice(1 - width).join("");
  return [label, widthOf(tag) <= width ? tag : `…${ending}`].map((line) => shortened(line, width));
}

function drawRooms(sheet: Sheet, width: number): TextCanvas {
  const columns = columnsOf(sheet, width);
  const names = [...sheet.cells].map(([area, cell]) => {
    const column = columns[cell.x] ?? { left: 0, middle: 0, right: 0 };
    return { area, cell, column, lines: linesIn(area, column.right - column.left - 1) };
  });
  const tallRows = [...new Set(names.filter(({ lines }) => lines.length > 1).map(({ cell }) => cell.y))];
  const boxes = new Map<Area, Box>();
  const canvas = { rows: [], boxes, taken: new Map([...sheet.cells].map(([area, cell]) => [keyOf(cell), area])) };
  for (const { area, cell, column, lines } of names) {
    const size = Math.max(0, ...lines.map(widthOf)) + 2;
    const left = column.middle - ((size - 1) >> 1);
    const row = 1 + cell.y * (1 + rowGap) + tallRows.filter((y) => y < cell.y).length;
    boxes.set(area, { cell, row, lastRow: lines.length > 1 ? row + 1 : row, left, right: left + size - 1, column });
    for (const [index, line] of lines.entries()) {
      const padded = line + " ".repeat(size - 2 - widthOf(line));
      const text = area.pointsTo === undefined ? `[${padded}]` : `{${padded}}`;
      // The first place holds the whole line, whatever its characters' widths.
      write(canvas, { x: left, y: row + index }, [text, ...Array.from({ length: size - 1 }, () => "")]);
    }
  }
  return canvas;
}

function textOf({ rows }: TextCanvas): string {
  const lines = rows.map((row) => row.join("").trimEnd());
  return (lines[0] ? lines : lines.slice(1)).join("\n");
}

function drawRegion(region: Region, width: number): TextMap {
  const mostColumns = Math.floor((width - 2 * margin + gap) / (narrowestColumn + gap));
  const undrawn = new Map<Area, Way[]>();
  const isRoom = (area: Area): boolean => area.pointsTo === undefined;
  const sheets = layOutSheets(region.areas, { mostColumns, headingsFor }).filter(({ cells }) =>
    [...cells.keys()].some(isRoom),
  );
  const drawings = sheets.map((sheet) => {
    const canvas = drawRooms(sheet, width);
    // The ways out of a signpost are told of in its own region.
    for (const way of drawWays(canvas)) if (isRoom(way.from)) addTo(undrawn, way.from, way);
    return textOf(canvas);
  });
  return { region, drawing: drawings.join("\n\n"), undrawn };
}

export function drawTextMaps(areas: readonly Area[], width: number): TextMap[] {
  return regionsOf(areas).map((region) => drawRegion(region, width));
}
