// Shapes say once what may stand at each place in a world. They drive the loader, the JSON Schema and the manual.
import type { Report } from "../diagnostics/report.js";
import { type Entry, isEmpty, keyOf, type List, type Node } from "../yaml/nodes.js";
import { reportTightKey } from "../yaml/prose-traps.js";

export type Json = Readonly<Record<string, unknown>>;
/** Gives a reference to a definition, which is written out only once. */
export type Define = (name: string, write: () => Json) => Json;

export type Field<Data = unknown> = readonly [shape: Shape<Data>, description: string];
export type Fields = Readonly<Record<string, Field>>;

export interface Shape<Data> {
  /** For messages and the manual: "text", "a list of steps". */
  readonly label: string;
  /** Whether a key with nothing after it means something. Otherwise it counts as not given. */
  readonly takesEmpty?: boolean;
  schema(define: Define): Json;
  /** For editors: the keys of a map of this shape or, where the author chooses them, the shape of every value. */
  inside?(): { readonly fields?: Fields; readonly entry?: Shape<unknown> } | undefined;
  /** Undefined, with the mistake reported, for a node that does not fit. */
  read(node: Node, report: Report): Data | undefined;
}

export function wrongShape(node: Node, label: string, report: Report, help?: string): undefined {
  if (node.form === "scalar" && reportTightKey(node, report)) return undefined;
  const written = node.form === "scalar" ? `${node.isPlain ? "" : "the string "}\`${node.text}\`` : `a ${node.form}`;
  const found = isEmpty(node) ? "nothing" : written;
  return report.error(node, "wrong-shape", `expected ${label}, but found ${found}`, help);
}

export function named<Data>(name: string, label: string, shapeOf: () => Shape<Data>): Shape<Data> {
  let shape: Shape<Data> | undefined;
  return {
    label,
    schema: (define) => define(name, () => shapeOf().schema(define)),
    inside: () => shapeOf().inside?.(),
    read: (node, report) => {
      shape ??= shapeOf();
      return shape.read(node, report);
    },
  };
}

/** One item may stand for a list of one. */
export function listOf<Item>(
  label: string,
  item: Shape<Item>,
  check?: (list: List, report: Report) => void,
): Shape<Item[]> {
  return {
    label,
    schema: (define) => ({ anyOf: [item.schema(define), { type: "array", items: item.schema(define) }] }),
    inside: () => item.inside?.(),
    read(node, report) {
      if (node.form !== "list") {
        const only = item.read(node, report);
        return only === undefined ? undefined : [only];
      }
      check?.(node, report);
      return node.items.map((child) => item.read(child, report)).filter((data) => data !== undefined);
    },
  };
}

/** An entry whose value is a mistake is kept, so that its key still counts as declared. */
export type Entries<Value> = Entry<Value | undefined>[];

export function mapOf<Value>(label: string, value: Shape<Value>): Shape<Entries<Value>> {
  return {
    label,
    schema: (define) => ({ type: ["object", "null"], additionalProperties: value.schema(define) }),
    inside: () => ({ entry: value }),
    read(node, report) {
      if (node.form === "map")
        return node.pairs.map((pair) => ({ key: keyOf(node.source, pair), value: value.read(pair.value, report) }));
      if (node.form === "list") report.hasGaps = true;
      const help = node.form === "list" ? "Write each as `key: value`, with no dash before it." : undefined;
      return wrongShape(node, label, report, help ?? "Write each as `key: value`, on its own indented line.");
    },
  };
}

/** A short form that is a scalar, or a long one that is a map. */
export function either<Short, Long>(label: string, short: Shape<Short>, long: Shape<Long>): Shape<Short | Long> {
  return {
    label,
    schema: (define) => ({ anyOf: [short.schema(define), long.schema(define)] }),
    inside: () => long.inside?.(),
    read(node, report) {
      if (node.form === "map") return long.read(node, report);
      return node.form === "scalar" ? short.read(node, report) : wrongShape(node, label, report);
    },
  };
}
