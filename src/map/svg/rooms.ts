// Draws a laid-out chart. It knows nothing of worlds, so it serves for any chart.
import { type Area, compass, opposite, type Point, type Route, stepFrom } from "../chart.js";
import type { Page, RegionFrame } from "../layout/page.js";
import { type Connection, captionOf, passagesOf } from "../layout/passages.js";
import { detailOf, regionHeadingOf } from "../layout/regions.js";
import { shortened } from "../width.js";
import { box, curve, label, type Port, portOf } from "./shapes.js";

export const roomCell = { x: 220, y: 130 };
const zoneFills = ["#dcebfa", "#e0f2dc", "#fbe5d6", "#ece0f5", "#fbf3cf", "#d8f1f0", "#f9dfe8"];

function headingBetween(from: Point, to: Point): Point {
  const heading = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return heading.x === 0 && heading.y === 0 ? { x: 1, y: -1 } : heading;
}

function caption(way: Route | undefined, { at, heading }: Port): string {
  const text = way ? shortened(captionOf(way, compass.has(way.direction)), 16) : "";
  return label(stepFrom(at, { x: heading.x * 20, y: heading.y === 0 ? 10 : heading.y * 12 }), text, "caption");
}

/** The line, and the words that go above every box. */
function drawPassage({ there, back }: Connection, centre: (area: Area) => Point): [string, string] {
  const [from, to] = [centre(there.from), centre(there.to)];
  const [out, home] = [compass.get(there.direction), back && compass.get(back.direction)];
  const start = portOf(from, out ?? headingBetween(from, to));
  const { x, y } = start.heading;
  const end = portOf(
    to,
    there.from === there.to
      ? { x: Math.sign(x - y), y: Math.sign(x + y) }
      : (home ?? opposite(headingBetween(from, to))),
  );
  const { path, middle } = curve(start, end, out || home ? "exit" : "other", !back);
  const door = there.door && [
    `<rect x="${middle.x - 4}" y="${middle.y - 4}" width="8" height="8" fill="#8a4b08"/>`,
    label({ x: middle.x, y: middle.y - 12 }, shortened(there.door, 16), "door"),
  ];
  return [path, [...(door || []), caption(there, start), caption(back, end)].join("")];
}

function drawFrame({ region, columns, rows }: RegionFrame, { x, y }: Point): string {
  const size = `width="${columns * roomCell.x}" height="${rows * roomCell.y}"`;
  const heading = label({ x: x + 14, y: y + 20 }, shortened(regionHeadingOf(region), columns * 20), "heading");
  return `<rect x="${x}" y="${y}" ${size} rx="10" class="region"/>${heading}`;
}

function lookOf({ isMarked, isMaze, pointsTo }: Area): string {
  if (pointsTo !== undefined) return "signpost";
  return `${isMarked ? "start" : "box"}${isMaze ? " maze" : ""}`;
}

/** The shapes of a page whose top left corner is at `origin`. */
export function drawRooms({ cells, frames }: Page, origin: Point): string[] {
  const at = ({ x, y }: Point): Point => ({
    x: Math.round(origin.x + x * roomCell.x),
    y: Math.round(origin.y + y * roomCell.y),
  });
  const centre = (area: Area): Point => at(stepFrom(cells.get(area) ?? origin, { x: 0.5, y: 0.5 }));
  const areas = [...cells.keys()];
  const zones = [...new Set(areas.map(({ zone }) => zone).filter(Boolean))];
  const fills = new Map(zones.map((zone, index) => [zone, zoneFills[index % zoneFills.length]]));
  const passages = passagesOf(areas).map((passage) => drawPassage(passage, centre));
  const boxes = areas.map((area) =>
    box(centre(area), area.label, {
      fill: area.pointsTo === undefined ? (fills.get(area.zone) ?? "#f4f4f0") : "#fff",
      look: lookOf(area),
      detail: detailOf(area),
      tooltip: `${area.label} (${area.id})`,
    }),
  );
  return [
    ...frames.map((frame) => drawFrame(frame, at(frame.corner))),
    ...passages.map(([path]) => path),
    ...boxes,
    ...passages.map(([, words]) => words),
  ];
}
