// Renames an id everywhere, so that the game reads as before and older saves still load.
import { entryIn, keyOf, type Node } from "../compile/yaml/nodes.js";
import { idPattern, isReservedFunction, reservedWords } from "../expressions/words.js";
import { standardVerbs } from "../library/catalog.js";
import { InputError } from "../model/source/diagnostic.js";
import { type Analysis, alike, type Occurrence, savedLocationOf } from "./analyse.js";
import { type Edit, locationOf, rangeOn } from "./ranges.js";
import type { Declared } from "./symbols.js";

function refusalOf(analysis: Analysis, { sort, id }: Occurrence, all: readonly Occurrence[], word: string) {
  if (!analysis.world) return "Mend the world's errors first, or some uses of the id could be missed.";
  const isOwn = all.some(({ declares }) => declares) && sort !== "message";
  if (!isOwn || (sort === "verb" && standardVerbs.some((verb) => verb.id === id)))
    return `\`${id}\` is lampwick's own, and cannot be renamed.`;
  if (all.some(({ place }) => place.source.kit)) return `\`${id}\` belongs to a kit, and cannot be renamed.`;
  if (!new RegExp(`^${idPattern}$`, "u").test(word))
    return "An id is letters, digits and `_`, and starts with no digit.";
  const { kinds, verbs } = analysis.world;
  const isTaken =
    (sort === "name" && reservedWords.has(word)) ||
    (sort === "function" && isReservedFunction(word)) ||
    (sort === "verb" && verbs.has(word)) ||
    (sort === "kind" && kinds.has(word)) ||
    (sort === "name" && analysis.compiled?.build.localNames.has(word)) ||
    // One of another zone could be hidden by it, or hide it.
    [...analysis.occurrences.values()].some((each) => each.some((other) => other.sort === sort && other.word === word));
  return isTaken ? `\`${word}\` is taken already.` : undefined;
}

/** Where the text after a key's colon starts. */
function afterColon(analysis: Analysis, key: Declared["key"]) {
  const { file, range } = savedLocationOf(analysis, { place: key, word: key.text });
  const { line, character } = range.end;
  const text = analysis.lines.get(file)?.[line] ?? "";
  const [colon = "", rest = ""] = /^["']?\s*:(?=(.*))/.exec(text.slice(character)) ?? [];
  return { file, line, character: character + colon.length, rest };
}

/** Adds keys to the map that `key` has, in the style that it is written in. */
function addingKeys(analysis: Analysis, key: Declared["key"], node: Node | undefined, added: [string, string][]): Edit {
  const { source } = key;
  const name = (each: string) => (/\.json$/i.test(source.name) ? JSON.stringify(each) : each);
  const pairs = added.map(([each, value]) => `${name(each)}: ${value}`);
  const first = node?.form === "map" ? node.pairs[0] : undefined;
  if (!first || node?.form !== "map") {
    const { file, line, character, rest } = afterColon(analysis, key);
    const empty = /^\s*(?:\{\s*\}|null|~)/.exec(rest)?.[0] ?? "";
    return { file, range: rangeOn(line, character, empty.length), newText: ` {${pairs.join(", ")}}` };
  }
  const firstKey = keyOf(source, first);
  const offset = firstKey.offset - (/["']/.test(source.text.charAt(firstKey.offset - 1)) ? 1 : 0);
  const { file, range } = locationOf({ source, offset }, 0);
  const lineBreak = source.text.includes("\r\n") ? "\r\n" : "\n";
  const gap = node.isFlow ? ", " : lineBreak + " ".repeat(range.start.character);
  return { file, range, newText: pairs.map((pair) => pair + gap).join("") };
}

/** Gives a room or thing its former id, and the name that it took from that id. */
function keeping(analysis: Analysis, { id, key, data }: Declared, keepsWord: boolean): Edit[] {
  const { entities } = analysis.compiled?.build ?? {};
  const shown = (entities?.get(id) ?? entities?.get(`${id}#1`))?.name;
  const isDerived = !keepsWord && !data?.name && shown === key.text.replaceAll("_", " ").trim();
  const former = /\.json$/i.test(key.source.name) ? JSON.stringify(id) : id;
  const was = data && entryIn(data.node, "was");
  const added: [string, string][] = isDerived ? [["name", JSON.stringify(shown)]] : [];
  if (!was) added.push(["was", former]);
  const edits = added.length > 0 ? [addingKeys(analysis, key, data?.node, added)] : [];
  return was ? [...edits, addingItem(analysis, was.key, was.value, former)] : edits;
}

function addingItem(analysis: Analysis, key: Declared["key"], list: Node, item: string): Edit {
  const { file, line, character, rest } = afterColon(analysis, key);
  const first = list.form === "list" ? list.items[0] : undefined;
  if (first && list.form === "list" && !list.isFlow) {
    const { range } = locationOf(first, 0);
    const indent = analysis.lines.get(file)?.[range.start.line]?.search(/\S/) ?? 0;
    return { file, range: rangeOn(range.start.line, indent, 0), newText: `- ${item}\n${" ".repeat(indent)}` };
  }
  const [written = "", bracket, only = ""] = /^\s*(?:(\[)|([^\s,}#]*))/.exec(rest) ?? [];
  const newText = bracket ? ` [${item}${first ? ", " : ""}` : ` [${[item, only].filter(Boolean).join(", ")}]`;
  return { file, range: rangeOn(line, character, written.length), newText };
}

/** A spot with no name is called after its id. */
function keepingSpotName(analysis: Analysis, { key }: Declared): Edit[] {
  const spots = analysis.symbols.flatMap(({ data }) => data?.spots ?? []);
  const value = spots.find((spot) => spot.key === key)?.value;
  const isNamed = value && ("node" in value ? value.name : value.text);
  const name = JSON.stringify(`the ${key.text.replaceAll("_", " ")}`);
  return isNamed
    ? []
    : [addingKeys(analysis, key, value && "node" in value ? value.node : undefined, [["name", name]])];
}

/** Throws an `InputError` that says why, if it cannot be done. */
export function renameEdits(analysis: Analysis, chosen: Occurrence, word: string): Edit[] {
  const { sort, id } = chosen;
  if (word === chosen.word) return [];
  const all = alike(analysis, chosen);
  const refusal = refusalOf(analysis, chosen, all, word);
  if (refusal) throw new InputError(refusal);
  const kept = analysis.symbols.flatMap((symbol) => {
    const isInZone = sort === "name" && symbol.id.startsWith(`${id}.`);
    if (symbol.sort !== sort || (symbol.id !== id && !isInZone)) return [];
    if (symbol.role === "spot") return keepingSpotName(analysis, symbol);
    return symbol.role === "room" || symbol.role === "thing" ? keeping(analysis, symbol, isInZone) : [];
  });
  return [...all.map((each) => ({ ...savedLocationOf(analysis, each), newText: word })), ...kept];
}
