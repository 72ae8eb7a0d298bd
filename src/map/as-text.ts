import { addTo } from "../model/lookups.js";
import type { World } from "../model/world.js";
import { type Area, fullNameOf, routesOf, type Way } from "./chart.js";
import { regionHeadingOf } from "./layout/regions.js";
import { foldMazes } from "./mazes.js";
import { surveyRooms, zonesOf } from "./survey.js";
import { drawTextMaps, type TextMap } from "./text/text-map.js";
import { surveyWiring, type Wire } from "./wiring.js";

const width = 160;

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [[heading, ...lines.map((line) => `  ${line.replaceAll("\n", " ")}`)].join("\n")] : [];
}

const nameOf = (end: Way["to"]): string => (typeof end === "string" ? end : fullNameOf(end));
const describeWay = ({ from, direction, to }: Way): string => `${nameOf(from)}: ${direction} to ${nameOf(to)}`;

/** As in "north or west to Hall, up to Loft". */
function describeWays(ways: readonly Way[], name: (end: Way["to"]) => string): string {
  const directions = new Map<string, string[]>();
  for (const { direction, to } of ways) addTo(directions, name(to), direction);
  return [...directions].map(([end, each]) => `${each.join(" or ")} to ${end}`).join(", ");
}

function describeRegion({ region, drawing, undrawn }: TextMap, hasHeading: boolean): string[] {
  const lines = [...undrawn].map(([area, ways]) => `${nameOf(area)}: ${describeWays(ways, nameOf)}`);
  return [...(hasHeading ? [`== ${regionHeadingOf(region)} ==`] : []), drawing, ...section("Other ways", lines)];
}

/** What the folded boxes hide: every exit that leads into, through or out of a maze. */
function describeMazes(rooms: readonly Area[], folded: ReadonlySet<Way["to"]>): string[] {
  const idOf = (end: Way["to"]): string => (typeof end === "string" ? end : end.id);
  return rooms.flatMap((room) => {
    const ways = room.ways.filter(({ to }) => folded.has(room) || folded.has(to));
    return ways.length > 0 ? `${room.id}: ${describeWays(ways, idOf)}` : [];
  });
}

function describeWire({ from, to, change }: Wire): string {
  return `${from.label} -> ${to.label}${change ? ` (${change.verb} ${change.property ?? "it"})` : ""}`;
}

function describeZone([zone, rooms]: [string, Area[]]): string {
  return `${zone}: ${rooms.map(fullNameOf).join(", ")}`;
}

export function mapAsText(world: World): string {
  const rooms = surveyRooms(world);
  const { areas, folded } = foldMazes(rooms);
  const maps = drawTextMaps(areas, width);
  const ways = routesOf(rooms);
  const key = maps.length > 1 ? "\nA {name} is a room in another region." : "";
  const parts = [
    `${world.title}\nStarts in: ${rooms.slice(0, 1).map(fullNameOf)}${key}`,
    ...maps.flatMap((map) => describeRegion(map, maps.length > 1)),
    ...section("Mazes", describeMazes(rooms, folded)),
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
