import type { World } from "../model/world.js";
import { type Point, stepFrom } from "./chart.js";
import { arrangeRooms, arrangeWiring, extentOf } from "./layout/page.js";
import { foldMazes } from "./mazes.js";
import { surveyRooms } from "./survey.js";
import { drawRooms, roomCell } from "./svg/rooms.js";
import { box, curve, label, page, portOf } from "./svg/shapes.js";
import { shortened } from "./width.js";
import { surveyWiring, type Wire, wordForChange } from "./wiring.js";

const wireCell = { x: 220, y: 76 };
const [margin, headerHeight, leastWidth] = [20, 64, 700];
const key =
  "North is up. Bold: the first room. Dashed: no compass direction. Arrow: one way. Brown: a door. (if): a condition.";

function centreOf(cell: Point | undefined, size: Point, top: number): Point {
  return { x: margin + ((cell?.x ?? 0) + 0.5) * size.x, y: top + ((cell?.y ?? 0) + 0.5) * size.y };
}

function drawWire({ change }: Wire, from: Point, to: Point): string {
  const out = { x: to.x < from.x ? -1 : 1, y: 0 };
  const home = to.x > from.x ? { x: -1, y: 0 } : { x: 1, y: to.y < from.y ? 1 : -1 };
  const end = portOf(to, home);
  const caption = change ? shortened(wordForChange(change), 10) : "";
  const { path } = curve(portOf(from, out), end, change ? "sets" : "wire", true);
  return path + label(stepFrom(end.at, { x: home.x * 30, y: home.y * 12 || -11 }), caption, "caption");
}

function drawWiring(wires: readonly Wire[], top: number, columns: number): { shapes: string[]; size: Point } {
  if (wires.length === 0) return { shapes: [], size: { x: 0, y: 0 } };
  const cells = arrangeWiring(wires, columns);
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
  const rooms = arrangeRooms(foldMazes(surveyRooms(world)).areas);
  const bottom = headerHeight + Math.ceil(rooms.rows * roomCell.y);
  const wiring = drawWiring(surveyWiring(world), bottom + margin, rooms.columns);
  const size = {
    x: Math.max(leastWidth, Math.ceil(rooms.columns * roomCell.x), wiring.size.x) + 2 * margin,
    y: bottom + wiring.size.y + 2 * margin,
  };
  const header = [label({ x: margin, y: 24 }, world.title, "heading"), label({ x: margin, y: 46 }, key, "key")];
  return page(size, world.title, [...header, ...drawRooms(rooms, { x: margin, y: headerHeight }), ...wiring.shapes]);
}
