// Tells a world, a save or a transcript by what it holds, since a name or a link can say anything.

import { readFileSync, realpathSync } from "node:fs";
import { worldFields } from "../compile/shapes/world.js";
import { startsAsSave } from "../game/saves/save-format.js";
import { decoderFor } from "../model/text/encoding.js";

/** What is being written. A save may replace a save, and a transcript a transcript; nothing replaces a world. */
export type FileKind = "save" | "transcript" | "other";

/** No file that lampwick reads is larger. */
const mostBytes = 256 * 1024 * 1024;

/** The first key of a YAML or JSON file, or of a transcript's header. */
function firstKeyOf(text: string): string {
  const bare = text.replace(/#.*|^%.*|^---|^```.*/gm, "");
  return /^[\s{?]*(?:[&!]\S*[\s{]+)*["']?([\w$<]+)["']?\s*:/.exec(bare)?.[1] ?? "";
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A save that was cut short still starts as one. */
function isSave(text: string): boolean {
  return startsAsSave(text) || ["format", "world"].every((key) => key in Object(parsed(text)));
}

/** What the file holds, in words, if it would be wrong to replace it with `contents`. */
export function contentsInTheWay(path: string, size: number, contents: FileKind): string | undefined {
  if (size === 0 || size > mostBytes) return undefined;
  const bytes = readFileSync(path);
  const text = decoderFor(bytes).decode(bytes);
  if (isSave(text)) return contents === "save" ? undefined : "a saved game";
  const key = firstKeyOf(text);
  if (/^(world|seed|debug|confirm)$/i.test(key)) return contents === "transcript" ? undefined : "a transcript";
  const names = [path, realpathSync(path)];
  const isWorld = key === "<<" || (Object.hasOwn(worldFields, key) && (key !== "format" || /title|rooms/.test(text)));
  if (isWorld || names.some((name) => /\.ya?ml$/i.test(name))) return "a world";
  // Under a save's name, what is not JSON is a damaged save.
  const isData = contents === "save" ? parsed(text) instanceof Object : names.some((name) => /\.json$/i.test(name));
  return isData ? "a file of other data" : undefined;
}
