// `of: exit`. Rules that name its columns are compiled along with the exits, so its rows come last.
import { type Entity, nowhere } from "../../model/entity.js";
import type { Value, ValueType } from "../../model/expression.js";
import type { ExitTable, RoomExit } from "../../model/table.js";

const cells: Record<string, readonly [ValueType, ((way: RoomExit) => Value)?]> = {
  from: ["entity", ({ room }) => room],
  to: ["entity", ({ exit }) => exit.to],
  direction: ["string", ({ exit }) => exit.direction],
  door: ["entity", ({ exit }) => exit.door ?? nowhere],
  open: ["boolean"],
};

export function emptyExitTable(): ExitTable {
  const columns = new Map(Object.entries(cells).map(([name, [type]]) => [name, { name, type, values: [] }]));
  return { id: "exit", members: [], valueType: undefined, columns, ways: [] };
}

export function fillExitTable(table: ExitTable, entities: Iterable<Entity>): ExitTable {
  const ways: RoomExit[] = [];
  for (const room of entities) for (const exit of room.exits) ways.push({ room, exit });
  for (const column of table.columns.values()) {
    const cellOf = cells[column.name]?.[1];
    if (cellOf) Object.assign(column, { values: ways.map(cellOf) });
  }
  return Object.assign(table, { ways, members: ways.map((_, index) => index + 1) });
}
