// The player's own map as SVG elements, drawn close enough for a phone.
import {
  type Area,
  compass,
  fullNameOf,
  opposite,
  type Point,
  type Route,
  stepFrom,
  type Way,
} from "../../map/chart.js";
import { arrangeRooms } from "../../map/layout/page.js";
import { type Connection, passagesOf } from "../../map/layout/passages.js";
import { onTwoLines, shortened } from "../../map/width.js";
import { having } from "../dom.js";

const cell = { x: 118, y: 80 };
const half = { x: 46, y: 22 };
const lineLength = 12;

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const made = having(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  made.append(...children);
  return made;
}

const portOf = ({ x, y }: Point, heading: Point): Point => ({ x: x + heading.x * half.x, y: y + heading.y * half.y });
const pair = ({ x, y }: Point): string => `${x},${y}`;
const words = ({ x, y }: Point, text: string, look: string) => shape("text", { x, y, class: look }, text);

export interface MapWords {
  directionName(direction: string): string;
  /** What to call a room that a tap would travel to. Undefined if it would not. */
  travelTo(name: string): string | undefined;
}

/** A way that is not of the compass leaves off centre, so that it lies clear of one that is. */
function endOf(centre: Point, toward: Point, way: Route | undefined): { at: Point; heading: Point } {
  const own = way && compass.get(way.direction);
  const heading = own ?? { x: Math.sign(toward.x - centre.x), y: Math.sign(toward.y - centre.y) || 0 };
  const at = portOf(centre, heading);
  return { heading, at: own || !way || heading.x !== 0 ? at : { x: at.x + half.x / 2, y: at.y } };
}

function drawPassage({ there, back }: Connection, centreOf: (area: Area) => Point, told: MapWords): SVGElement[] {
  const [from, to] = [centreOf(there.from), centreOf(there.to)];
  if (there.from === there.to) return [];
  const [start, end] = [endOf(from, to, there), endOf(to, from, back)];
  const pulls = [stepFrom(start.at, start.heading, 14), stepFrom(end.at, end.heading, 14)];
  const middle = stepFrom(stepFrom({ x: 0, y: 0 }, pulls[0] ?? from, 0.5), pulls[1] ?? to, 0.5);
  const isCompass = compass.has(there.direction);
  const line = shape("path", {
    d: `M${pair(start.at)} C${[...pulls, end.at].map(pair).join(" ")}`,
    class: isCompass ? "way" : "way other",
  });
  // Of the two ways along a line, the one that leaves the player's room is named.
  const named = back?.from.isMarked ? back : there;
  const caption = compass.has(named.direction)
    ? []
    : [words(middle, shortened(told.directionName(named.direction), 10), "caption")];
  const door =
    there.door && isCompass
      ? [shape("rect", { x: middle.x - 3, y: middle.y - 3, width: 6, height: 6, class: "door" })]
      : [];
  const arrival = back ? [] : [shape("circle", { cx: end.at.x, cy: end.at.y, r: 3, class: "arrival" })];
  return [line, ...door, ...arrival, ...caption];
}

/** A way that has not been taken, or that leads into a maze. */
function drawStub({ direction, to }: Way, centre: Point): SVGElement[] {
  const stairs =
    direction === "up" ? { x: 0.7, y: -1 } : direction === "down" ? opposite({ x: 0.7, y: -1 }) : undefined;
  const heading = compass.get(direction) ?? stairs;
  if (typeof to !== "string" || !heading) return [];
  const [at, out] = [portOf(centre, heading), stairs ? { x: 0, y: heading.y } : heading];
  const sign = `${stairs ? (direction === "up" ? "↑" : "↓") : ""}${to === "maze" ? "~" : "?"}`;
  return [
    shape("path", { d: `M${pair(at)} L${pair(stepFrom(at, out, 6))}`, class: "way" }),
    words(stepFrom(at, out, 12), sign, "caption"),
  ];
}

function drawRoom(area: Area, { x, y }: Point, told: MapWords): SVGElement {
  const name = fullNameOf(area).replace(/^\*/, "");
  const lines = onTwoLines(name, lineLength);
  const look = area.isMarked ? "spot here" : area.pointsTo === undefined ? "spot" : "spot signpost";
  const room = shape(
    "g",
    { class: look },
    shape("rect", { x: x - half.x, y: y - half.y, width: 2 * half.x, height: 2 * half.y, rx: 4 }),
    ...lines.map((line, index) => words({ x, y: y + (index - (lines.length - 1) / 2) * 14 }, line, "")),
  );
  const label = area.isMarked ? undefined : told.travelTo(name);
  if (label)
    return having(room, { role: "button", tabindex: 0, "aria-label": label, "data-room": area.standsFor ?? area.id });
  return having(room, { role: "img", "aria-label": name, "aria-current": area.isMarked ? "location" : "false" });
}

/** With the point at which the player stands, if that is on it. */
export function drawMap(areas: readonly Area[], told: MapWords): { picture: SVGElement; here: Point | undefined } {
  const { cells, columns, rows } = arrangeRooms(areas);
  function centreOf(area: Area): Point {
    const { x, y } = cells.get(area) ?? { x: 0, y: 0 };
    return { x: (x + 0.5) * cell.x, y: (y + 0.5) * cell.y };
  }
  const placed = [...cells.keys()];
  const lines = shape("g", { "aria-hidden": "true" });
  for (const passage of passagesOf(placed)) lines.append(...drawPassage(passage, centreOf, told));
  for (const area of placed) lines.append(...area.ways.flatMap((way) => drawStub(way, centreOf(area))));
  const picture = shape("svg", { width: columns * cell.x, height: rows * cell.y }, lines);
  for (const area of placed) picture.append(drawRoom(area, centreOf(area), told));
  const here = placed.find(({ isMarked }) => isMarked);
  return { picture, here: here && centreOf(here) };
}
