// Save format 1: its shape, and the check that some data has it.
import { isWholeNumber } from "../../expressions/words.js";
import { saveMessages as messages } from "../../locales/messages/saves.js";
import type { Message } from "../../model/language/message.js";
import { withoutControls } from "../../model/text/text.js";
import type { World } from "../../model/world.js";
import { SaveError } from "./save-error.js";

export const saveFormat = 1;

/** A room or thing is `{ref: id}`, and nowhere is `{ref: null}`. */
export type SavedValue = boolean | number | string | { ref: string | null };
export type SavedValues = Record<string, SavedValue>;

export interface Sections<Saved> {
  /** The turn count, the dice, the character played, the ending, the open menu and the pronouns. */
  game: Record<string, Saved>;
  /** The built-in state of rooms and things, by id. */
  things: Record<string, Record<string, Saved>>;
  /** The author's own properties, by the id of their room or thing. */
  props: Record<string, Record<string, Saved>>;
  vars: Record<string, Saved>;
  events: Record<string, Saved>;
  /** How far each varying text and hint has got. */
  prose: Record<string, Saved>;
}

interface SaveHeader {
  format: number;
  world: { id: string; version: string; ifid?: string };
}

/** What differs from the world's start. It is plain JSON data. */
export interface Save extends SaveHeader, Sections<SavedValue> {}

/** A word from a file, made safe and short enough to show. */
export function quoted(word: string): string {
  return JSON.stringify(withoutControls(word.slice(0, 80)));
}

export function refused(reason: Message, label: string, word = ""): SaveError {
  return new SaveError(reason, { name: label, word });
}

export const notASave = (label: string): SaveError => refused(messages.save_is_not_one, label);

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isSavedValue(value: unknown): boolean {
  if (typeof value === "number") return isWholeNumber(value);
  if (isMap(value)) return value.ref === null || typeof value.ref === "string";
  return typeof value === "boolean" || typeof value === "string";
}

function entriesOf(section: unknown, path: string, label: string): [string, unknown][] {
  if (!isMap(section)) throw refused(messages.save_lacks_section, label, quoted(path));
  return Object.entries(section);
}

function checkValues(section: unknown, path: string, label: string): void {
  for (const [name, value] of entriesOf(section, path, label)) {
    if (!isSavedValue(value)) throw refused(messages.save_impossible_value, label, quoted(`${path}.${name}`));
  }
}

export function saveTextOf<Stored extends Save>(save: Stored): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}

/** Whether two saves hold the same game, whatever else is stored with them. */
export function isSameGame(one: Save, other: Save): boolean {
  const sections = ["game", "things", "props", "vars", "events", "prose"] as const;
  return sections.every((section) => JSON.stringify(one[section]) === JSON.stringify(other[section]));
}

/** True of a save that was cut short, even to nothing, and false of a picture. */
export const mayBeJson = (text: string): boolean => /^\s*(\{|$)/.test(text);

/** Tells a save, however damaged further on, from a world or other data. */
export const startsAsSave = (text: string): boolean => /^\s*\{\s*"format":\s*\d+,\s*"world"/.test(text);

export function parseSave(json: string, label: string): unknown {
  try {
    // Worlds are read with their accents composed, and so must their ids be here.
    return JSON.parse(json.normalize());
  } catch {
    if (!mayBeJson(json)) throw notASave(label);
    throw refused(json.trim() ? messages.save_cut_short : messages.save_empty, label);
  }
}

export function checkHeader(data: unknown, label: string): SaveHeader {
  if (!isMap(data) || typeof data.format !== "number") throw refused(messages.save_lacks_format, label);
  if (data.format > saveFormat) {
    throw refused(messages.save_too_new, label, String(data.format));
  }
  if (data.format !== saveFormat) throw refused(messages.save_no_such_format, label, String(data.format));
  if (!isMap(data.world) || typeof data.world.id !== "string") throw refused(messages.save_lacks_world, label);
  return data as unknown as SaveHeader;
}

/** The ifid decides where both have one, so a world that has one may change its id. */
export function isSaveOf({ world: saved }: SaveHeader, { id, ifid }: World): boolean {
  return ifid && saved.ifid ? saved.ifid === ifid : saved.id.normalize() === id.normalize();
}

export function checkSave(unchecked: unknown, world: World, label: string): Save {
  const header = checkHeader(unchecked, label);
  if (!isSaveOf(header, world)) {
    const [theirs, ours] = [quoted(header.world.id), quoted(world.id)];
    const reason = theirs === ours ? messages.save_of_namesake : messages.save_of_other_world;
    throw new SaveError(reason, { name: label, word: ours, words: theirs });
  }
  const data: Record<string, unknown> = { ...header };
  for (const section of ["game", "vars", "events", "prose"]) checkValues(data[section], section, label);
  for (const section of ["things", "props"]) {
    for (const [id, values] of entriesOf(data[section], section, label)) checkValues(values, `${section}.${id}`, label);
  }
  return data as unknown as Save;
}
