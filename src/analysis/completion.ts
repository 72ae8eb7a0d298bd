// What may be typed at a cursor. The ids come from the last analysis, so that no keystroke waits for a new one.
import type { Shape } from "../compile/shapes/shape.js";
import type { Analysis } from "./analyse.js";
import { type Cursor, cursorIn, slotAt, zoneOfFile } from "./cursor.js";
import { linesOf, type Range, rangeOn, type TextPosition } from "./ranges.js";
import { expressionWords, type Word, type WordSort, wordsFor, wordsOfSort } from "./vocabulary.js";

export interface Completions {
  /** The part of a word that each would replace. */
  readonly range: Range;
  /** The text of that part. */
  readonly typed: string;
  readonly words: readonly Word[];
  /** Whether they are keys, which want a colon after them. */
  readonly areKeys: boolean;
}

const place: WordSort[] = ["room", "thing", "word"];

/** What the value of each key names, where that is a bare id. */
const namedByKey = new Map<string, WordSort[]>(
  Object.entries({
    "start to room along view exits": ["room"],
    "in ref": place,
    "door key": ["thing"],
    target: ["thing", "room"],
    accepts: ["thing", "kind"],
    "kind wander": ["kind"],
    of: ["kind", "table"],
    "verb like": ["verb"],
    run: ["script"],
    "menu submenu": ["menu"],
    "mark unmark once": ["event"],
    cancel: ["countdown"],
    prompt: ["var"],
    property: ["prop", "key"],
    spot: ["spot"],
    "direction leads": ["direction"],
  } satisfies Record<string, WordSort[]>).flatMap(([keys, sorts]) => keys.split(" ").map((key) => [key, sorts])),
);

/** What the keys under each key name, where the author chooses them. */
const keysUnderKey = new Map<string, WordSort[]>([
  ["exits", ["direction"]],
  ["messages", ["message"]],
  ["props", ["prop"]],
  ["changed", ["prop", "key"]],
  ["points", ["event"]],
]);

/** By the text before the word. */
const expectedInExpression: readonly (readonly [RegExp, WordSort[]])[] = [
  [/\b(?:verb|core)\s*[=!]=\s*["']$/, ["verb"]],
  [/\bdirection\s*[=!]=\s*["']$/, ["direction"]],
  [/\.spot\s*[=!]=\s*["']$/, ["spot"]],
  [/\b(?:happened|times)\(\s*$/, ["event"]],
  [/\bpending\(\s*$/, ["countdown"]],
  [/\bis\s+$/, ["kind"]],
  [/\bof\s+$/, ["kind", "table"]],
  [/\.$/, ["prop", "key"]],
];

const expressionLabels = /condition|expression|assignment|thing to holder|name = value/;

interface Asking {
  readonly analysis: Analysis;
  readonly file: string;
  readonly cursor: Cursor;
  /** What is typed of the key or value, up to the word being completed. */
  readonly before: string;
}

const allFor = ({ analysis }: Asking, sorts: readonly WordSort[] = []): Word[] =>
  sorts.flatMap((sort) => wordsFor(analysis, sort));

/** Within a zone, or after its name, its rooms and things go by their bare ids. */
function seenFrom(zone: string | undefined, words: readonly Word[]): Word[] {
  const start = `${zone}.`;
  return words.map((word) =>
    word.label.startsWith(start) ? { ...word, label: word.label.slice(start.length) } : word,
  );
}

function inExpression(asking: Asking, before: string): Word[] {
  const zone = /([\p{L}\p{N}_]+)\.$/u.exec(before)?.[1];
  const members = allFor(asking, ["room", "thing"]).filter(({ label }) => label.startsWith(`${zone}.`));
  if (members.length > 0) return seenFrom(zone, members);
  const [, expected] = expectedInExpression.find(([pattern]) => pattern.test(before)) ?? [];
  if (expected) return allFor(asking, expected);
  return [...allFor(asking, ["var", "thing", "room", "table", "function"]), ...expressionWords()];
}

function valuesOf(asking: Asking, shape: Shape<unknown>): Word[] {
  const { before, cursor } = asking;
  const tag = /\$\{([^}]*)$/.exec(before)?.[1];
  if (tag !== undefined) return inExpression(asking, tag);
  const { enum: choices, type } = shape.inside?.() ? { enum: undefined, type: undefined } : shape.schema(() => ({}));
  if (Array.isArray(choices)) return wordsOfSort("word", choices);
  if (type === "boolean") return wordsOfSort("word", ["true", "false"]);
  if (expressionLabels.test(shape.label) || before.includes("(")) return inExpression(asking, before);
  if (/text|words|steps|value/.test(shape.label)) return [];
  const [parent = "", key = ""] = cursor.path.slice(-2);
  return allFor(asking, namedByKey.get(parent === "exits" ? parent : key || parent));
}

function keysOf(asking: Asking, shape: Shape<unknown>): Word[] | undefined {
  const { fields, entry } = shape.inside?.() ?? {};
  if (fields) {
    if (asking.before) return undefined;
    return Object.entries(fields).map(([label, [, detail]]) => ({ label, sort: "key", detail }));
  }
  if (shape.label === "a clause table")
    return allFor(asking, asking.before.includes("->") ? ["thing", "kind"] : ["verb"]);
  return entry && allFor(asking, keysUnderKey.get(asking.cursor.path.at(-1) ?? ""));
}

export function completionsAt(analysis: Analysis, file: string, text: string, position: TextPosition): Completions {
  const cursor = cursorIn(linesOf(text), position);
  const { typed, path, isValue } = cursor;
  const word = /[\p{L}\p{M}\p{N}_]*$/u.exec(typed.slice(-200))?.[0] ?? "";
  const asking = { analysis, file, cursor, before: typed.slice(0, typed.length - word.length) };
  const shape = slotAt(analysis, file, path)?.shape;
  const keys = shape && !isValue ? keysOf(asking, shape) : undefined;
  const zone = zoneOfFile(analysis, file) ?? (path[0] === "zones" ? path[1] : undefined);
  const words = seenFrom(zone, keys ?? (shape ? valuesOf(asking, shape) : []));
  return {
    range: rangeOn(position.line, position.character - word.length, word.length),
    typed: word,
    words: [...new Map(words.map((each) => [each.label, each])).values()],
    areKeys: keys !== undefined && shape?.label !== "a clause table",
  };
}
