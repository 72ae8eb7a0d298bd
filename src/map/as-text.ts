import type { World } from "../model/world.js";
import { type Room, type Route, surveyRooms, zonesOf } from "./survey.js";
import { drawTextMap } from "./text/text-map.js";
import { surveyWiring, type Wire } from "./wiring.js";

const width = 160;

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [[heading, ...lines.map((line) => `  ${line.replaceAll("\n", " ")}`)].join("\n")] : [];
}

const describeWay = ({ from, direction, to }: Route): string => `${from.label}: ${direction} to ${to.label}`;

function describeWire({ from, to, change }: Wire): string {
  return `${from.label} -> ${to.label}${change ? ` (${change.verb} ${change.property ?? "it"})` : ""}`;
}

function describeZone([zone, rooms]: [string, Room[]]): string {
  return `${zone}: ${rooms.map(({ label }) => label).join(", ")}`;
}

export function mapAsText(world: World): string {
  const rooms = surveyRooms(world);
  const { drawing, undrawn } = drawTextMap(rooms, width);
  const ways = rooms.flatMap((room) => room.ways);
  const leftOut = new Set([...undrawn.values()].flat());
  const parts = [
    `${world.title}\nStarts in: ${rooms[0]?.label}`,
    drawing,
    ...section("Other ways", ways.filter((way) => leftOut.has(way)).map(describeWay)),
    ...section(
      "Doors (#)",
      ways.flatMap((way) => (way.door ? `${describeWay(way)}, by ${way.door}` : [])),
    ),
    ...section("Exits with a condition", ways.filter((way) => way.isConditional).map(describeWay)),
    ...section("Zones", [...zonesOf(rooms)].map(describeZone)),
    ...section("Wiring", surveyWiring(world).map(describeWire)),
  ];
  return `${parts.join("\n\n")}\n`;
}
