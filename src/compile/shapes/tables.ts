import type { Node } from "../yaml/nodes.js";
import { type ValueData, value } from "./scalars.js";
import { type Entries, listOf, mapOf, type Shape } from "./shape.js";

export interface RowData {
  readonly node: Node;
  readonly cells: Entries<ValueData>;
}
export type EntryData = ValueData | RowData;

const cells = mapOf("a row", value);

const entry: Shape<EntryData> = {
  label: "a value or a row",
  schema: (define) => ({ anyOf: [value.schema(define), cells.schema(define)] }),
  read(node, report) {
    const isRow = node.form === "map" && node.pairs.some(({ name }) => name !== "ref");
    return isRow ? { node, cells: cells.read(node, report) ?? [] } : value.read(node, report);
  },
};

export const table = listOf("a list of values or rows", entry);
