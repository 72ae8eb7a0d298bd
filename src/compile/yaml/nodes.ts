// A YAML or JSON file as a tree that knows where everything stands.
import type { Span } from "../../expressions/scope.js";
import type { Place, Source } from "../../model/source/place.js";
import type { SourceRange } from "../diagnostics/report.js";

/** Always text as written: what it means depends on where it stands. */
export interface Scalar extends Place {
  readonly form: "scalar";
  readonly end: number;
  readonly text: string;
  /** Neither quoted nor a block. */
  readonly isPlain: boolean;
}

export interface List extends Place {
  readonly form: "list";
  /** Written with brackets. */
  readonly isFlow: boolean;
  readonly items: Node[];
}

export interface Entry<Value> {
  readonly key: Scalar;
  readonly value: Value;
}

/** A key and its value. Most keys are only looked up, so a key is made a scalar only when `keyOf` is asked. */
export interface Pair {
  readonly name: string;
  readonly offset: number;
  readonly end: number;
  readonly value: Node;
}

export interface Mapping extends Place {
  readonly form: "map";
  readonly isFlow: boolean;
  readonly pairs: readonly Pair[];
}

export type Node = Scalar | List | Mapping;

export function isEmpty(node: Node): boolean {
  return node.form === "scalar" && node.isPlain && (node.text === "" || node.text === "null" || node.text === "~");
}

/** A world keeps no list or map as a place, so that the tree can be freed. */
export function placeOf(at: Place): Place {
  return "text" in at ? at : { source: at.source, offset: at.offset };
}

export function keyOf(source: Source, { name, offset, end }: Pair): Scalar {
  return { form: "scalar", source, offset, end, text: name, isPlain: true };
}

export function entryIn(node: Node, key: string): Entry<Node> | undefined {
  const pair = node.form === "map" ? node.pairs.find(({ name }) => name === key) : undefined;
  return pair && { key: keyOf(node.source, pair), value: pair.value };
}

/** Where a map gives this key, or else the map itself. */
export function keyIn(node: Node, key: string): SourceRange {
  return entryIn(node, key)?.key ?? node;
}

/** Further into a text than this, a place is only roughly right. */
const longestWalk = 20_000;

/** Where part of a scalar's text stands in the file, whatever folding and escapes did to it. */
export function rangeIn(scalar: Scalar, { start, end }: Span): SourceRange {
  const { source, text } = scalar;
  let offset = scalar.offset;
  if (text.length === scalar.end - offset || start > longestWalk)
    return { source, offset: offset + start, end: offset + end };
  const written = source.text.slice(offset, scalar.end);
  let position = 0;
  for (let index = 0; index <= start && index < text.length; index += 1) {
    const found = text.charAt(index).trim() ? written.slice(position, position + 200).indexOf(text.charAt(index)) : -1;
    if (found === -1) continue;
    offset = scalar.offset + position + found;
    position += found + 1;
  }
  return { source, offset, end: offset + end - start };
}

/** A stretch of a scalar as a scalar of its own. */
export function partOf(scalar: Scalar, span: Span): Scalar {
  const { offset } = rangeIn(scalar, span);
  return { ...scalar, offset, end: offset + span.end - span.start, text: scalar.text.slice(span.start, span.end) };
}
