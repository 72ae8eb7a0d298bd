// The few shapes that a map is made of. All text passes through `escaped`.

import { escaped } from "../../model/text/markup.js";
import { type Point, stepFrom } from "../chart.js";
import { onTwoLines, shortened } from "../width.js";

const boxSize = { x: 132, y: 52 };
const lineLength = 18;

export function label({ x, y }: Point, text: string, look: string): string {
  return text && `<text x="${Math.round(x)}" y="${Math.round(y + 4)}" class="${look}">${escaped(text)}</text>`;
}

interface BoxLook {
  readonly fill: string;
  readonly look: string;
  readonly detail: string;
  readonly tooltip: string;
}

export function box({ x, y }: Point, name: string, { fill, look, detail, tooltip }: BoxLook): string {
  const lines = onTwoLines(name, lineLength);
  const top = y - (lines.length - (detail ? 0 : 1)) * 7;
  return [
    `<g><title>${escaped(tooltip)}</title>`,
    `<rect x="${x - boxSize.x / 2}" y="${y - boxSize.y / 2}" width="${boxSize.x}" height="${boxSize.y}" rx="5" fill="${fill}" class="${look}"/>`,
    ...lines.map((line, index) => label({ x, y: top + index * 14 }, line, "name")),
    label({ x, y: top + lines.length * 14 }, shortened(detail, 24), "detail"),
    "</g>",
  ].join("");
}

/** Where a line meets a box, and the heading on which it leaves. */
export interface Port {
  readonly at: Point;
  readonly heading: Point;
}

export function portOf(centre: Point, heading: Point): Port {
  return { at: { x: centre.x + (heading.x * boxSize.x) / 2, y: centre.y + (heading.y * boxSize.y) / 2 }, heading };
}

/** A curve that leaves and arrives on its ports' headings, and the point halfway along it. */
export function curve(start: Port, end: Port, look: string, hasArrow: boolean): { path: string; middle: Point } {
  const distance = Math.hypot(end.at.x - start.at.x, end.at.y - start.at.y);
  const pull = Math.round(Math.min(60, Math.max(24, distance / 3)));
  const points = [start.at, stepFrom(start.at, start.heading, pull), stepFrom(end.at, end.heading, pull), end.at];
  const [first, ...rest] = points.map(({ x, y }) => `${x},${y}`);
  const middle = points.reduce((sum, point, index) => stepFrom(sum, point, index % 3 ? 3 / 8 : 1 / 8), { x: 0, y: 0 });
  const arrow = hasArrow ? ` marker-end="url(#arrow)"` : "";
  return { path: `<path d="M${first} C${rest.join(" ")}" class="${look}"${arrow}/>`, middle };
}

export function page({ x, y }: Point, title: string, shapes: readonly string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${x}" height="${y}" viewBox="0 0 ${x} ${y}">
<title>${escaped(title)}</title>
<style>
text { font: 12px sans-serif; fill: #222; text-anchor: middle }
.heading { font-size: 18px; font-weight: bold; text-anchor: start }
.key { font-size: 11px; fill: #555; text-anchor: start }
.detail { font-size: 10px; fill: #555 }
.caption, .door { font-size: 10px; paint-order: stroke; stroke: #fff; stroke-width: 4px }
.door { fill: #8a4b08 }
.box, .start { stroke: #333 }
.start { stroke-width: 3px }
.maze { fill: #ddd8cc; stroke-width: 4px; stroke-dasharray: 14 4 }
.signpost { stroke: #777; stroke-dasharray: 2 3 }
.region { fill: none; stroke: #bbb }
.exit, .other, .wire, .sets { fill: none; stroke: #555; stroke-width: 1.5px }
.wire, .sets { stroke: #b3261e }
.other, .sets { stroke-dasharray: 5 4 }
</style>
<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><path d="M0,0 8,4 0,8z" fill="#555"/></marker>
<rect width="100%" height="100%" fill="#fff"/>
${shapes.filter(Boolean).join("\n")}
</svg>
`;
}
