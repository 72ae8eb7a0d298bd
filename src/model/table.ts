import type { Entity, Exit, Kind } from "./entity.js";
import type { Type, Value, ValueType } from "./expression.js";

export interface Column {
  readonly name: string;
  readonly type: ValueType;
  readonly values: readonly Value[];
}

/** A constant list of values, or of rows. In play a row is only its number, counted from 1, so it needs no new value. */
export interface Table {
  readonly id: string;
  /** The values, or the numbers of the rows. */
  readonly members: readonly Value[];
  /** Undefined for rows. */
  readonly valueType: ValueType | undefined;
  readonly columns: ReadonlyMap<string, Column>;
}

/** `of: exit`. Its column `open` has no values, since it is worked out in play. */
export interface ExitTable extends Table {
  /** By row, from 0. */
  readonly ways: readonly RoomExit[];
}

export interface RoomExit {
  readonly room: Entity;
  readonly exit: Exit;
}

export const isExitTable = (table: Table): table is ExitTable => "ways" in table;

/** What may follow `of`. */
export type Collection = Kind | Table;

export const isTable = (collection: Collection): collection is Table => "columns" in collection;

export function memberTypeOf(collection: Collection): Type {
  return isTable(collection) ? (collection.valueType ?? collection) : "entity";
}

/** Its members, or the cells of its rows. */
export function valuesIn(collection: Collection): readonly Value[] {
  if (!isTable(collection) || collection.valueType) return collection.members;
  return [...collection.columns.values()].flatMap(({ values }) => values);
}

export function entitiesIn(collection: Collection | undefined): Entity[] {
  return collection ? valuesIn(collection).filter((value) => typeof value === "object") : [];
}
