// Save format 1: its shape, and the check that some data has it.
import { isWholeNumber } from "../../expressions/words.js";
import { InputError } from "../../model/diagnostic.js";
import { withoutControls } from "../../model/text.js";

export const saveFormat = 1;

/** A room or thing is `{ref: id}`, and nowhere is `{ref: null}`. */
export type SavedValue = boolean | number | string | { ref: string | null };
export type SavedValues = Record<string, SavedValue>;

/** What differs from the world's start. It is plain JSON data. */
export interface Save {
  format: number;
  world: { id: string; version: string };
  /** The turn count, the dice, the character played, the ending, the open menu and the pronouns. */
  game: SavedValues;
  /** The built-in state of rooms and things, by id. */
  things: Record<string, SavedValues>;
  /** The author's own properties, by the id of their room or thing. */
  props: Record<string, SavedValues>;
  vars: SavedValues;
  events: SavedValues;
  /** How far each varying text and hint has got. */
  prose: SavedValues;
}

/** A word from a file, made safe and short enough to show. */
export function quoted(word: string): string {
  return JSON.stringify(withoutControls(word.slice(0, 80)));
}

export function damaged(label: string, cause: string): InputError {
  return new InputError(`${label} is damaged: ${cause}.`);
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isSavedValue(value: unknown): boolean {
  if (typeof value === "number") return isWholeNumber(value);
  if (isMap(value)) return value.ref === null || typeof value.ref === "string";
  return typeof value === "boolean" || typeof value === "string";
}

function entriesOf(section: unknown, path: string, label: string): [string, unknown][] {
  if (!isMap(section)) throw damaged(label, `${quoted(path)} is missing, or is not a map`);
  return Object.entries(section);
}

function checkValues(section: unknown, path: string, label: string): void {
  for (const [name, value] of entriesOf(section, path, label)) {
    if (!isSavedValue(value)) throw damaged(label, `${quoted(`${path}.${name}`)} holds a value that no game can have`);
  }
}

export function parseSave(json: string, label: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const detail = error instanceof Error ? ` (${withoutControls(error.message).replaceAll("\n", " ")})` : "";
    throw damaged(label, json.trim() ? `it is not valid JSON${detail}` : "it is empty");
  }
}

export function checkSave(data: unknown, worldId: string, label: string): Save {
  if (!isMap(data) || typeof data.format !== "number")
    throw damaged(label, "it has no format number, so it may be no save at all");
  if (data.format > saveFormat) {
    throw new InputError(`${label} has format ${data.format}, so it was made by a newer lampwick. Upgrade to load it.`);
  }
  if (data.format !== saveFormat) throw damaged(label, `there is no save format ${data.format}`);
  if (!isMap(data.world) || typeof data.world.id !== "string") throw damaged(label, "it does not name its world");
  if (data.world.id !== worldId) {
    throw new InputError(`${label} belongs to the world ${quoted(data.world.id)}, not to ${quoted(worldId)}.`);
  }
  for (const section of ["game", "vars", "events", "prose"]) checkValues(data[section], section, label);
  for (const section of ["things", "props"]) {
    for (const [id, values] of entriesOf(data[section], section, label)) checkValues(values, `${section}.${id}`, label);
  }
  return data as unknown as Save;
}
