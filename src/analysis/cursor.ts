// Where a cursor stands in a world's keys. It goes by indents and brackets alone, so half-typed text cannot stop it.
import type { Shape } from "../compile/shapes/shape.js";
import { world, zone } from "../compile/shapes/world.js";
import type { Analysis } from "./analyse.js";
import type { TextPosition } from "./ranges.js";

export interface Cursor {
  /** The keys that lead here, from the top of the file. */
  readonly path: readonly string[];
  /** What has been typed of the key or value. */
  readonly typed: string;
  /** Whether it follows its key on the same line, or continues what does. Otherwise it may be a key itself. */
  readonly isValue: boolean;
}

const lead = /^\s*(?:-(?:\s+|$))*/;
/** Prose starts with a capital or a quote, and a key does not. */
const keyAtStart = /^(?:"([^"]*)"|([^\s"'[{#|>$\p{Lu}][^:#{}]*?))\s*:(?:\s+|$)/u;

function splitLine(line: string): { column: number; key: string | undefined; rest: string } {
  const column = lead.exec(line)?.[0].length ?? 0;
  const [whole = "", quoted, plain] = keyAtStart.exec(line.slice(column)) ?? [];
  return { column, key: quoted ?? plain, rest: line.slice(column + whole.length) };
}

/** Reads the value of the key that `path` ends with, as far as the cursor. */
function withinValue(path: readonly string[], text: string, isValue: boolean): Cursor {
  const open: { isMap: boolean; key?: string | undefined }[] = [];
  let start = 0;
  const pieces = /^\s*[[{]/.test(text) ? text.matchAll(/"[^"]*"?|\$\{[^}]*\}?|[[\]{},]|:(?=\s|$)/g) : [];
  for (const { 0: piece, index } of pieces) {
    const inner = open.at(-1);
    if (piece.length > 1 || piece === '"') continue;
    if (piece === "[" || piece === "{") open.push({ isMap: piece === "{" });
    else if (piece === "]" || piece === "}") open.pop();
    else if (inner) inner.key = piece === ":" ? text.slice(start, index).trim().replace(/^"|"$/g, "") : undefined;
    start = index + 1;
  }
  const inner = open.at(-1);
  return {
    path: [...path, ...open.flatMap(({ key }) => key ?? [])],
    typed: text.slice(start).trimStart(),
    isValue: inner ? !inner.isMap || inner.key !== undefined : isValue,
  };
}

export function cursorIn(lines: readonly string[], { line, character }: TextPosition): Cursor {
  const before = (lines[line] ?? "").slice(0, character);
  const own = splitLine(before);
  let path = own.key === undefined ? [] : [own.key];
  let [value, isValue] = [own.rest, own.key !== undefined];
  let { column } = own;
  for (let index = line - 1; index >= 0 && column > 0; index -= 1) {
    const above = splitLine(lines[index] ?? "");
    const rest = above.rest.replace(/^(?:&\S+\s*)?(?:#.*)?/, "");
    if ((above.key === undefined && !/^[[{]/.test(rest)) || above.column >= column) continue;
    column = above.column;
    // A value that has begun goes on through every deeper line.
    if (rest) [path, value, isValue] = [[], [rest, ...lines.slice(index + 1, line), before].join(" "), true];
    if (above.key !== undefined) path.unshift(above.key);
  }
  return withinValue(path, value, isValue);
}

export interface ExpectedValue {
  readonly shape: Shape<unknown>;
  /** What the reference says of the key, if it is one of the format's own. */
  readonly description: string | undefined;
}

/** The zone that a whole file holds, if it is a zone's. */
export function zoneOfFile({ compiled }: Analysis, file: string): string | undefined {
  const isRootOfFile = (node: { source: { name: string } }, key: { source: { name: string } }) =>
    node.source.name === file && key.source.name !== file;
  return compiled?.data.zones?.find(({ key, value }) => value && "node" in value && isRootOfFile(value.node, key))?.key
    .text;
}

function slotUnder({ shape }: ExpectedValue, key: string): ExpectedValue | undefined {
  const { fields = {}, entry } = shape.inside?.() ?? {};
  const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
  return field ? { shape: field[0], description: field[1] } : entry && { shape: entry, description: undefined };
}

export function slotAt(analysis: Analysis, file: string, path: readonly string[]): ExpectedValue | undefined {
  const root = { shape: zoneOfFile(analysis, file) ? zone : world, description: undefined };
  return path.reduce<ExpectedValue | undefined>((slot, key) => slot && slotUnder(slot, key), root);
}
