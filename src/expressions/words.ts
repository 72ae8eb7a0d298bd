// The language's own words.

import { flagKeys, numberKeys } from "../model/entity.js";
import type { Attribute, BuiltInName, FunctionName, Property, Type, ValueType } from "../model/expression.js";

export const builtInNames: ReadonlyMap<string, ValueType> = new Map<BuiltInName, ValueType>([
  ["player", "entity"],
  ["here", "entity"],
  ["self", "entity"],
  ["target", "entity"],
  ["item", "entity"],
  ["tool", "entity"],
  ["verb", "string"],
  ["core", "string"],
  ["direction", "string"],
  ["text", "string"],
  ["number", "number"],
  ["turns", "number"],
  ["seconds", "number"],
  ["score", "number"],
]);

/** These are not reserved: a world's own id, or a loop's name, hides one. */
export const laterNames: ReadonlyMap<string, ValueType> = new Map<BuiltInName, ValueType>([
  ["actor", "entity"],
  ["destination", "entity"],
  ["typed", "string"],
]);

/** Words that can only stand between two values. */
export const joiningWords: ReadonlySet<string> = new Set(["and", "or", "in", "within", "is", "of", "if"]);

/** No room, thing, var, zone or loop may take one of these as its name. */
export const reservedWords: ReadonlySet<string> = new Set([
  ...joiningWords,
  ...builtInNames.keys(),
  ...["not", "true", "false", "hero", "nowhere"],
]);

export const attributes: ReadonlyMap<string, ValueType> = new Map<Attribute, ValueType>([
  ["holder", "entity"],
  ["room", "entity"],
  ["name", "string"],
  ["spot", "string"],
  ["place", "string"],
  ["totalWeight", "number"],
]);

export const builtInProperties: ReadonlyMap<string, Property> = new Map<string, Property>([
  ...flagKeys.map((key) => [key, { name: key, type: "boolean", key }] as const),
  ...numberKeys.map((key) => [key, { name: key, type: "number", key }] as const),
]);

interface Signature {
  readonly takes: ValueType;
  readonly counts: readonly number[];
  readonly gives: ValueType;
  readonly usage: string;
}

export const signatures: ReadonlyMap<string, Signature> = new Map<FunctionName, Signature>([
  ["visits", { takes: "entity", counts: [1], gives: "number", usage: "visits(room)" }],
  ["lit", { takes: "entity", counts: [1], gives: "boolean", usage: "lit(room)" }],
  ["count", { takes: "entity", counts: [1], gives: "number", usage: "count(holder)" }],
  ["sees", { takes: "entity", counts: [1], gives: "boolean", usage: "sees(thing)" }],
  ["distance", { takes: "entity", counts: [2], gives: "number", usage: "distance(a, b)" }],
  ["min", { takes: "number", counts: [2], gives: "number", usage: "min(a, b)" }],
  ["max", { takes: "number", counts: [2], gives: "number", usage: "max(a, b)" }],
  ["roll", { takes: "number", counts: [1, 2], gives: "number", usage: "roll(sides)` or `roll(n, sides)" }],
]);

const firstFunctions = ["visits", "lit", "count", "sees", "min", "max", "roll", "happened", "times", "sum"];

/** A world's function may hide any later one. */
export const isReservedFunction = (id: string): boolean =>
  firstFunctions.includes(id) || joiningWords.has(id) || id === "not";

export const typeNames: Readonly<Record<ValueType, string>> = {
  boolean: "true or false",
  number: "a number",
  string: "a string",
  entity: "a room or thing",
};

export const nameOfType = (type: Type): string =>
  typeof type === "string" ? typeNames[type] : `a row of \`${type.id}\``;

export const idPattern = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";

export function isWholeNumber(value: number): boolean {
  return (value | 0) === value;
}
