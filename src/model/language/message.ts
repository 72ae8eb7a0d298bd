import type { Value, ValueType } from "../expression.js";

/** A reply of the library, which a world's `messages` may replace by its id. The text is a template. */
export interface Message {
  readonly id: string;
  readonly text: string;
}

/**
 * The names that a message may be given, beside those of the action. A replacement may use the ones that the
 * library's text uses.
 */
export const messageNames = {
  thing: "entity",
  holder: "entity",
  person: "entity",
  room: "entity",
  amount: "number",
  least: "number",
  most: "number",
  word: "string",
  words: "string",
  things: "string",
  name: "string",
  way: "string",
  reason: "string",
  place: "string",
} as const satisfies Record<string, ValueType>;

export type MessageValues = { readonly [Name in keyof typeof messageNames]?: Value };

export function defineMessages<Id extends string>(texts: Record<Id, string>): Readonly<Record<Id, Message>> {
  const entries = Object.entries<string>(texts).map(([id, text]) => [id, { id, text }]);
  return Object.fromEntries(entries);
}

/** For where there is no game to work a text out in. It fills in names, and does no more. */
export function filledIn(text: string, values: MessageValues): string {
  return text.replace(/\$\{(\w+)\}/g, (_, name: keyof MessageValues) => `${values[name]}`);
}
