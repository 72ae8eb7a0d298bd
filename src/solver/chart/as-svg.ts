// The puzzle chart as a picture.
import { box, label, page } from "../../map/svg/shapes.js";
import { widthOf } from "../../map/width.js";
import type { Landmark } from "../inquiry.js";
import { type Cell, layOutChart } from "./layout.js";

const fills = { event: "#fff3c4", thing: "#dcecf7", state: "#ececec", room: "#dff0d8" } as const;
const keyNames = {
  event: "an event",
  thing: "a thing to hold",
  state: "a change",
  room: "a way to get through",
} as const;
const [margin, top, rowHeight, halfBox, leastWidth] = [24, 120, 92, 26, 560];

export function chartAsSvg(title: string, landmarks: readonly Landmark[]): string {
  const earlier = new Set(landmarks.flatMap(({ after }) => after));
  const win: Landmark = {
    id: "",
    label: "The win",
    sort: "event",
    after: landmarks.flatMap(({ id }) => (earlier.has(id) ? [] : id)),
  };
  const cells = layOutChart([...landmarks, win]);
  const span = Math.max(...cells.map(({ x, width }) => x + width / 2));
  const width = Math.max(span, leastWidth, widthOf(title) * 11) + 2 * margin;
  const centreOf = ({ x, row }: Cell) => ({ x: Math.round(x + (width - span) / 2), y: top + row * rowHeight });

  function lineTo(cell: Cell, from: Cell): string {
    const [start, end] = [centreOf(from), centreOf(cell)];
    // Arrows into one box are spread along its top, in the order that they come from.
    const place = cell.above.filter(({ x }) => x < from.x).length - (cell.above.length - 1) / 2;
    const x = Math.round(end.x + place * Math.min(18, 116 / cell.above.length));
    const [leave, reach] = [start.y + halfBox, end.y - halfBox];
    const bend = (leave + reach) / 2;
    const ending = cell.landmark ? `" marker-end="url(#arrow)` : ` V${end.y + halfBox}`;
    return `<path class="exit" d="M${start.x},${leave} C${start.x},${bend} ${x},${bend - 8} ${x},${reach}${ending}"/>`;
  }

  function boxFor(cell: Cell): string {
    const { landmark } = cell;
    if (!landmark) return "";
    const look = landmark === win ? { fill: "#fff", look: "start" } : { fill: fills[landmark.sort], look: "box" };
    return box(centreOf(cell), landmark.label, { ...look, detail: "", tooltip: landmark.id });
  }

  const key = Object.entries(keyNames).flatMap(([sort, name], place) => [
    `<rect x="${margin + place * 130}" y="62" width="12" height="12" class="box" fill="${fills[sort as Landmark["sort"]]}"/>`,
    label({ x: margin + place * 130 + 18, y: 68 }, name, "key"),
  ]);
  const height = Math.max(...cells.map((cell) => centreOf(cell).y)) + halfBox + margin;
  return page({ x: width, y: height }, title, [
    label({ x: margin, y: 26 }, title, "heading"),
    label({ x: margin, y: 48 }, "Each of these happens in every win, and none before those that point to it.", "key"),
    ...key,
    ...cells.flatMap((cell) => cell.above.map((from) => lineTo(cell, from))),
    ...cells.map(boxFor),
  ]);
}
