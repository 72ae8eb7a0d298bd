import { idPattern, reservedWords } from "../../expressions/words.js";
import type { Source } from "../../model/source/place.js";
import type { Build } from "../build.js";
import type { Scalar } from "../yaml/nodes.js";

export function checkId({ report, broken }: Build, id: Scalar): boolean {
  const { text } = id;
  if (/^[a-z_]\w*$/i.test(text) || new RegExp(`^${idPattern}$`, "u").test(text)) return true;
  const pieces = text
    .slice(0, 200)
    .split(/[^\p{L}\p{M}\p{N}_]+/u)
    .filter(Boolean);
  const mended = pieces.join("_").replace(/^\p{N}|^$/u, "_$&");
  for (const piece of [text, mended, ...pieces]) broken.add(piece);
  const help = /[\u00a0\u2000-\u200a\u3000]/.test(text)
    ? "It holds a special space, as text pasted from a web page often does. Type it again."
    : `An id is letters, digits and \`_\`, and starts with no digit. Try \`${mended}\`.`;
  report.error(id, "bad-id", `\`${text}\` cannot be an id`, help);
  return false;
}

/** For the ids that expressions use: rooms, things, vars, zones and loop names. */
export function checkName(build: Build, id: Scalar): boolean {
  if (!reservedWords.has(id.text)) return checkId(build, id);
  build.broken.add(id.text);
  const help =
    id.text === "player" || id.text === "hero"
      ? "The first character's keys go under the top-level `player`."
      : `Choose another id, such as \`the_${id.text}\`. A room or thing can still have \`name: ${id.text}\`.`;
  build.report.error(id, "reserved-word", `\`${id.text}\` is a word of the expression language`, help);
  return false;
}

export function inZone(zone: string, id: string): string {
  return zone ? `${zone}.${id}` : id;
}

/** A bare id means the same zone, else the top level. */
export function lookUp<Found>(table: ReadonlyMap<string, Found>, zone: string, id: string): Found | undefined {
  return (zone ? table.get(`${zone}.${id}`) : undefined) ?? table.get(id);
}

/** What an id means in this file. It differs only in a kit, where the world has taken that id for something else. */
export function meantIn({ kit }: Source, id: string): string {
  return kit?.renamed.get(id) ?? id;
}
