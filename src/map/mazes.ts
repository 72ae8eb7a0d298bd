// A maze has no shape that a grid could show, so each becomes one box.
import { type Area, namesakes, routesOf } from "./chart.js";
import { createGroups } from "./layout/groups.js";

/** It takes the commonest name among its rooms, and the id of the first. */
function boxFor(first: Area, rooms: readonly Area[], isOnlyMaze: boolean): Area {
  if (rooms.length === 1) return { ...first, ways: [] };
  const [commonest] = namesakes(rooms, ({ label }) => label).sort((one, other) => other.length - one.length);
  const { label } = commonest?.[0] ?? first;
  const isMarked = rooms.some((room) => room.isMarked);
  const tag = `${isOnlyMaze ? "" : `${first.id}, `}${rooms.length} rooms`;
  return { ...first, label, tag, holds: rooms.length, isMarked, ways: [] };
}

/** The chart with its mazes folded, and the rooms that are hidden in them. */
export function foldMazes(rooms: readonly Area[]): { areas: Area[]; folded: Set<Area> } {
  const ways = routesOf(rooms);
  const groups = createGroups(rooms);
  for (const { from, to } of ways) if (from.isMaze && to.isMaze) groups.join(from, to);
  const all = groups.all();
  const mazes = all.filter((group) => group.length > 1);
  const boxes = new Map<Area[], Area>();
  for (const group of all) {
    if (group[0]) boxes.set(groups.groupOf(group[0]), boxFor(group[0], group, mazes.length === 1));
  }
  const folded = new Set(mazes.flat());
  for (const way of ways) {
    const [from, to] = [way.from, way.to].map((room) => boxes.get(groups.groupOf(room)));
    if (from && to && (from !== to || !folded.has(way.from))) from.ways.push({ ...way, from, to });
  }
  return { areas: [...boxes.values()], folded };
}
