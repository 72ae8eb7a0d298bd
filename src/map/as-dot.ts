// Graphviz source. Every node is pinned to its cell, since Graphviz's own layouts know nothing of the compass.

import type { World } from "../model/world.js";
import { type Area, compass, type Point, type Route } from "./chart.js";
import { arrangeRooms, arrangeWiring, type RegionFrame } from "./layout/page.js";
import { type Connection, captionOf, passagesOf } from "./layout/passages.js";
import { detailOf, regionHeadingOf } from "./layout/regions.js";
import { foldMazes } from "./mazes.js";
import { surveyRooms, zonesOf } from "./survey.js";
import { surveyWiring, type Wire, wordForChange } from "./wiring.js";

/** Graphviz reads backslashes and HTML entities inside a quoted label. */
function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("\n", "\\n")}"`;
}

function attributes(values: Record<string, string | false | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? `${name}=${quoted(value)}` : []));
  return `[${given.join(", ")}]`;
}

const pinned = (cell: Point | undefined): string | undefined => cell && `${cell.x * 3},${-cell.y * 1.5}!`;
const nodeOf = ({ id }: Area): string => quoted(id);

function portOf(way: Route | undefined): string | undefined {
  const heading = way && compass.get(way.direction);
  return heading && `${["n", "", "s"][heading.y + 1]}${["w", "", "e"][heading.x + 1]}`;
}

function edgeFor({ there, back }: Connection): string {
  const [tailport, headport] = [portOf(there), portOf(back)];
  return `${nodeOf(there.from)} -> ${nodeOf(there.to)} ${attributes({
    tailport,
    headport,
    taillabel: captionOf(there, tailport !== undefined),
    headlabel: back && captionOf(back, headport !== undefined),
    label: there.door,
    dir: back && "none",
    style: !tailport && "dashed",
  })}`;
}

function wiringLines(wires: readonly Wire[], top: number, columns: number): string[] {
  const cells = arrangeWiring(wires, columns);
  const names = new Map([...cells.keys()].map((terminal, index) => [terminal, `"wire ${index}"`]));
  return [
    ...[...cells].map(([terminal, { x, y }]) => {
      const label = `${terminal.label}\n${terminal.detail}`;
      return `${names.get(terminal)} ${attributes({ label, style: "rounded", pos: pinned({ x, y: top + y * 0.6 }) })}`;
    }),
    ...wires.map(({ from, to, change }) => {
      const look = attributes({
        color: "firebrick",
        tailport: "e",
        headport: "w",
        label: change && wordForChange(change),
        style: change && "dashed",
      });
      return `${names.get(from)} -> ${names.get(to)} ${look}`;
    }),
  ];
}

function nodeFor(area: Area, cell: Point): string {
  return `${nodeOf(area)} ${attributes({
    label: `${area.label}\n${detailOf(area)}`.trim(),
    pos: pinned(cell),
    penwidth: area.isMarked && "3",
    peripheries: area.isMaze && "2",
    style: area.pointsTo !== undefined && "dotted",
  })}`;
}

function headingFor({ region, corner, columns }: RegionFrame): string {
  const pos = pinned({ x: corner.x + (columns - 1) / 2, y: corner.y - 0.25 });
  return `"region ${region.number}" ${attributes({ label: regionHeadingOf(region), shape: "plain", fontsize: "20", pos })}`;
}

export function mapAsDot(world: World): string {
  const { cells, frames, columns, rows } = arrangeRooms(foldMazes(surveyRooms(world)).areas);
  const rooms = [...cells.keys()];
  const lines = [
    `graph ${attributes({ label: world.title, labelloc: "t", layout: "neato", fontname: "Helvetica" })}`,
    `node ${attributes({ shape: "box", fontname: "Helvetica" })}`,
    `edge ${attributes({ fontname: "Helvetica", fontsize: "10" })}`,
    ...frames.map(headingFor),
    ...[...cells].map(([area, cell]) => nodeFor(area, cell)),
    ...[...zonesOf(rooms)].map(
      ([zone, members]) =>
        `subgraph ${quoted(`cluster_${zone}`)} {label=""; color=lightgrey; ${members.map(nodeOf).join("; ")}}`,
    ),
    ...passagesOf(rooms).map(edgeFor),
    ...wiringLines(surveyWiring(world), rows, columns),
  ];
  return `digraph {\n${lines.map((line) => `  ${line};\n`).join("")}}\n`;
}
