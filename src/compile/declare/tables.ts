import { typeNames } from "../../expressions/words.js";
import { typeOf, type Value } from "../../model/expression.js";
import type { Column, Table } from "../../model/table.js";
import type { Build } from "../build.js";
import { quotedList } from "../diagnostics/nearest.js";
import type { ValueData } from "../shapes/scalars.js";
import type { Entries } from "../shapes/shape.js";
import type { EntryData, RowData } from "../shapes/tables.js";
import type { Scalar } from "../yaml/nodes.js";
import { checkId } from "./ids.js";
import { valueAt } from "./values.js";

const isRow = (entry: EntryData): entry is RowData => "cells" in entry;
const whereIs = (entry: EntryData) => ("node" in entry ? entry.node : entry);

export function declareTables(build: Build, tables: Entries<EntryData[]>): void {
  for (const { key, value } of tables) {
    if (build.kinds.has(key.text)) {
      const help = "Either may stand after `of`, so give the table another id.";
      build.report.error(key, "duplicate-id", `\`${key.text}\` is the id of a kind`, help);
    }
    const table = value && !build.broken.has(key.text) ? tableOf(build, key, value) : undefined;
    if (!table) {
      build.broken.add(key.text);
      continue;
    }
    build.tables.set(key.text, table);
    build.declaredAt.set(table, key);
  }
}

function tableOf(build: Build, key: Scalar, entries: readonly EntryData[]): Table | undefined {
  const [{ report }, id, [first]] = [build, key.text, entries];
  if (!first) return report.error(key, "missing-key", "a table needs at least one entry", "Its first gives its type.");
  const odd = entries.find((entry) => isRow(entry) !== isRow(first));
  if (odd) {
    const help = "A table holds only values, or only rows with the same keys.";
    return report.error(whereIs(odd), "type-clash", `\`${id}\` mixes rows and values`, help);
  }
  if (isRow(first)) {
    const columns = columnsOf(build, first, entries.filter(isRow));
    return columns && { id, members: entries.map((_, index) => index + 1), valueType: undefined, columns };
  }
  const column = columnOf(build, id, entries as ValueData[]);
  return column && { id, members: column.values, valueType: column.type, columns: new Map() };
}

function columnsOf(build: Build, first: RowData, rows: readonly RowData[]): Map<string, Column> | undefined {
  const { report } = build;
  const cells = new Map<string, (ValueData | undefined)[]>(first.cells.map(({ key }) => [key.text, []]));
  for (const { key } of first.cells) checkId(build, key);
  const help = `Every row has the keys of the first: ${quotedList([...cells.keys()].slice(0, 20))}.`;
  for (const row of rows) {
    for (const { key, value } of row.cells) cells.get(key.text)?.push(value);
    const stray = row.cells.find(({ key }) => !cells.has(key.text))?.key;
    if (stray) return report.error(stray, "unknown-key", `the first row has no key \`${stray.text}\``, help);
    if (row.cells.length === cells.size) continue;
    const given = new Set(row.cells.map(({ key }) => key.text));
    const missing = [...cells.keys()].find((name) => !given.has(name));
    return report.error(row.node, "missing-key", `this row needs \`${missing}\``, help);
  }
  const columns = [...cells].flatMap(([name, written]) => columnOf(build, name, written) ?? []);
  return columns.length === cells.size ? new Map(columns.map((column) => [column.name, column])) : undefined;
}

function columnOf(build: Build, name: string, written: readonly (ValueData | undefined)[]): Column | undefined {
  const values: Value[] = [];
  for (const data of written) {
    const value = valueAt(build, "", data);
    if (!data || value === undefined) continue;
    const [type, wanted] = [typeOf(value), typeOf(values[0] ?? value)];
    if (type === wanted) values.push(value);
    else {
      const message = `\`${name}\` holds ${typeNames[type]} here, but starts with ${typeNames[wanted]}`;
      const help = "Keep to one type. A room or thing is written `{ref: id}`, and a string may be put in quotes.";
      build.report.error(whereIs(data), "type-clash", message, help);
    }
  }
  const [first] = values;
  return first === undefined || values.length < written.length ? undefined : { name, type: typeOf(first), values };
}
