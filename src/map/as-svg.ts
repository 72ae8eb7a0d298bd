import type { World } from "../model/world.js";
import { arrangeRooms, arrangeWiring, extentOf } from "./arrange.js";
import { captionOf, type Passage, passagesOf } from "./passages.js";
import { type Room, type Route, surveyRooms, zonesOf } from "./survey.js";
import { box, curve, label, type Port, page, portOf } from "./svg-shapes.js";
import { type Area, compass, opposite, type Point, stepFrom } from "./text/chart.js";
import { shortened } from "./text/width.js";
import { surveyWiring, type Wire, wordForChange } from "./wiring.js";

const roomCell = { x: 220, y: 130 };
const wireCell = { x: 220, y: 76 };
const [margin, headerHeight, leastWidth] = [20, 64, 700];
const zoneFills = ["#dcebfa", "#e0f2dc", "#fbe5d6", "#ece0f5", "#fbf3cf", "#d8f1f0", "#f9dfe8"];
const key =
  "North is up. Bold: the first room. Dashed: no compass direction. Arrow: one way. Brown: a door. (if): a condition.";

function centreOf(cell: Point | undefined, size: Point, top: number): Point {
  return { x: margin + ((cell?.x ?? 0) + 0.5) * size.x, y: top + ((cell?.y ?? 0) + 0.5) * size.y };
}

function headingBetween(from: Point, to: Point): Point {
  const heading = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return heading.x === 0 && heading.y === 0 ? { x: 1, y: -1 } : heading;
}

function caption(way: Route | undefined, { at, heading }: Port): string {
  const text = way ? shortened(captionOf(way, compass.has(way.direction)), 16) : "";
  return label(stepFrom(at, { x: heading.x * 20, y: heading.y === 0 ? 10 : heading.y * 12 }), text, "caption");
}

/** The line, and the words that go above every box. */
function drawPassage({ there, back }: Passage, centre: (area: Area) => Point): [string, string] {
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

function drawRooms(rooms: readonly Room[], cells: ReadonlyMap<Area, Point>): string[] {
  const centre = (area: Area): Point => centreOf(cells.get(area), roomCell, headerHeight);
  const fills = new Map([...zonesOf(rooms).keys()].map((zone, index) => [zone, zoneFills[index % zoneFills.length]]));
  const passages = passagesOf(rooms).map((passage) => drawPassage(passage, centre));
  const boxes = rooms.map((room) => {
    const { zone, id } = room.entity;
    const look = room.isStart ? "start" : "box";
    return box(centre(room), room.label, {
      fill: fills.get(zone) ?? "#f4f4f0",
      look,
      detail: zone,
      tooltip: `${room.label} (${id})`,
    });
  });
  return [...passages.map(([path]) => path), ...boxes, ...passages.map(([, words]) => words)];
}

function drawWire({ change }: Wire, from: Point, to: Point): string {
  const out = { x: to.x < from.x ? -1 : 1, y: 0 };
  const home = to.x > from.x ? { x: -1, y: 0 } : { x: 1, y: to.y < from.y ? 1 : -1 };
  const end = portOf(to, home);
  const caption = change ? shortened(wordForChange(change), 10) : "";
  const { path } = curve(portOf(from, out), end, change ? "sets" : "wire", true);
  return path + label(stepFrom(end.at, { x: home.x * 30, y: home.y * 12 || -11 }), caption, "caption");
}

function drawWiring(wires: readonly Wire[], top: number): { shapes: string[]; size: Point } {
  if (wires.length === 0) return { shapes: [], size: { x: 0, y: 0 } };
  const cells = arrangeWiring(wires);
  const centre = (cell: Point | undefined): Point => centreOf(cell, wireCell, top + headerHeight);
  const shapes = [
    label({ x: margin, y: top + 24 }, "Wiring", "heading"),
    label(
      { x: margin, y: top + 46 },
      "Solid: an input of activeWhen. Dashed: set by a timer, or by a changed rule.",
      "key",
    ),
    ...wires.map((wire) => drawWire(wire, centre(cells.get(wire.from)), centre(cells.get(wire.to)))),
    ...[...cells].map(([{ label: name, detail }, cell]) =>
      box(centre(cell), name, {
        fill: "#fdf0ee",
        look: "box",
        detail,
        tooltip: `${name}: ${detail}`,
      }),
    ),
  ];
  const { x, y } = extentOf(cells.values());
  return { shapes, size: { x: x * wireCell.x, y: y * wireCell.y + headerHeight } };
}

export function mapAsSvg(world: World): string {
  const rooms = surveyRooms(world);
  const cells = arrangeRooms(rooms);
  const extent = extentOf(cells.values());
  const bottom = headerHeight + extent.y * roomCell.y;
  const wiring = drawWiring(surveyWiring(world), bottom);
  const size = {
    x: Math.max(leastWidth, extent.x * roomCell.x, wiring.size.x) + 2 * margin,
    y: bottom + wiring.size.y + margin,
  };
  const header = [label({ x: margin, y: 24 }, world.title, "heading"), label({ x: margin, y: 46 }, key, "key")];
  return page(size, world.title, [...header, ...drawRooms(rooms, cells), ...wiring.shapes]);
}
