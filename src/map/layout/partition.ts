// Cuts a chart at stairs, zones and mazes, and at a single exit between parts that are too large or too tangled together.
import { addTo } from "../../model/lookups.js";
import { type Area, compass, type Route, routesOf } from "../chart.js";
import { createGroups } from "./groups.js";
import { layOutSheets } from "./sheets.js";

/** Parts are joined up to the larger size. A part below the smaller one stays with a neighbour. */
const [fewestRooms, mostRooms] = [5, 24];
/** How many cells longer the lines may grow, in all, when two parts are joined. */
const mostStretch = 6;

function isLevel({ from, direction, to }: Route): boolean {
  return direction !== "up" && direction !== "down" && from.zone === to.zone && !from.isMaze && !to.isMaze;
}

/** The ways that lie on a loop, so that no single cut parts their ends. */
function waysOnLoops(areas: readonly Area[], ways: readonly Route[]): Route[] {
  const neighbours = new Map<Area, Area[]>();
  for (const { from, to } of ways) {
    addTo(neighbours, from, to);
    addTo(neighbours, to, from);
  }
  // A spanning forest, in which each further way closes a loop.
  const tree = new Map<Area, { parent: Area; depth: number }>();
  for (const root of areas) {
    if (tree.has(root)) continue;
    tree.set(root, { parent: root, depth: 0 });
    const queue = [{ parent: root, depth: 1 }];
    for (const step of queue) {
      for (const area of neighbours.get(step.parent) ?? []) {
        if (tree.has(area)) continue;
        tree.set(area, step);
        queue.push({ parent: area, depth: step.depth + 1 });
      }
    }
  }
  const parentOf = (area: Area): Area => tree.get(area)?.parent ?? area;
  const depthOf = (area: Area): number => tree.get(area)?.depth ?? 0;
  const loops = createGroups(areas);
  const tops = new Map<Area[], Area>();
  const topOf = (area: Area): Area => tops.get(loops.groupOf(area)) ?? area;
  for (const { from, to } of ways) {
    if (parentOf(from) === to || parentOf(to) === from) continue;
    while (topOf(from) !== topOf(to)) {
      const lower = topOf(depthOf(topOf(from)) < depthOf(topOf(to)) ? to : from);
      const top = topOf(parentOf(lower));
      loops.join(lower, top);
      tops.set(loops.groupOf(top), top);
    }
  }
  return ways.filter(({ from, to }) => loops.groupOf(from) === loops.groupOf(to));
}

/** The cells that lines must span between rooms which could not be set side by side. */
function stretchOf(rooms: readonly Area[]): number {
  const sheets = layOutSheets(rooms, { mostColumns: mostRooms, headingsFor: () => [] });
  const spans = sheets.flatMap(({ cells }) =>
    routesOf([...cells.keys()]).map((way) => {
      const [from, to] = [cells.get(way.from), cells.get(way.to)];
      return from && to ? Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y), 1) - 1 : 0;
    }),
  );
  return spans.reduce((sum, span) => sum + span, 0);
}

export function partition(areas: readonly Area[]): Area[][] {
  const ways = routesOf(areas);
  // One way stands for all that join the same two rooms.
  const level = [...new Map(ways.filter(isLevel).map((way) => [`${way.from.id} ${way.to.id}`, way])).values()];
  const groups = createGroups(areas);
  const isSmall = (rooms: readonly Area[]): boolean =>
    rooms.length < fewestRooms && rooms.reduce((sum, { holds = 1 }) => sum + holds, 0) < fewestRooms;
  // A layout depends on the order of its rooms, so a trial takes them as the drawing will.
  const ranks = new Map(areas.map((area, index) => [area, index]));
  const stretchIn = (rooms: Area[]) => stretchOf(rooms.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)));
  /** A lone room goes with its neighbour anyway, and two small parts cannot tangle much. */
  function lieApart(one: Area[], other: Area[]): boolean {
    if (Math.min(one.length, other.length) === 1 || one.length + other.length < 2 * fewestRooms) return true;
    return stretchIn([...one, ...other]) - stretchIn(one) - stretchIn(other) <= mostStretch;
  }
  function joinWhere(among: readonly Route[], suits: (one: Area[], other: Area[]) => boolean): void {
    for (const { from, to } of among) {
      const [one, other] = [groups.groupOf(from), groups.groupOf(to)];
      if (one !== other && suits(one, other)) groups.join(from, to);
    }
  }
  joinWhere(waysOnLoops(areas, level), () => true);
  // The limit rises by steps, so that parts grow alike and the last cuts fall between large ones.
  for (const limit of [mostRooms / 4, mostRooms / 2, mostRooms]) {
    joinWhere(level, (one, other) => one.length + other.length <= limit && lieApart(one, other));
  }
  joinWhere(ways, (one, other) => isSmall(one) && isSmall(other));
  const byCompass = ways.filter(({ direction }) => compass.has(direction));
  joinWhere([...level, ...byCompass, ...ways], (one, other) => isSmall(one) || isSmall(other));
  // What is still small has no way to the rest. A frame for each would be clutter.
  const strays = areas.filter((area) => isSmall(groups.groupOf(area)));
  const home = strays.length < fewestRooms ? areas[0] : strays[0];
  for (const stray of strays) groups.join(home ?? stray, stray);
  return groups.all();
}
