// Reads a world's files, and merges them into one document.

import { InputError } from "../model/source/diagnostic.js";
import type { KitOrigin } from "../model/source/place.js";
import type { Walkthrough } from "../model/world.js";
import type { Report } from "./diagnostics/report.js";
import type { WorldFiles } from "./files.js";
import { findKit } from "./kits/find-kit.js";
import { checkKitKeys, type Kit, layKits } from "./kits/lay-kits.js";
import { numberIn } from "./shapes/scalars.js";
import type { Shape } from "./shapes/shape.js";
import { joinedKeys, mapKeys, type WorldData, world, zone } from "./shapes/world.js";
import { type Entry, entryIn, isEmpty, type Node, type Scalar } from "./yaml/nodes.js";
import { reportRepeat } from "./yaml/pairs.js";
import { readYaml } from "./yaml/read-yaml.js";

interface DocumentReader {
  readonly files: WorldFiles;
  readonly report: Report;
  readonly seen: Set<string>;
  /** Where paths start from: "" for the world's own folder, or a kit's. */
  readonly folder: string;
  readonly kit?: KitOrigin;
}

const listKeys: readonly string[] = [...mapKeys, ...joinedKeys];
const worldFileName = /^[^.].*(?<!\.schema)\.(ya?ml|json)$/i;

/** Undefined, with the cause reported, if the main file is no world at all. */
export function readDocuments(files: WorldFiles, report: Report): WorldData | undefined {
  const root = readYaml(files.label(files.main), files.read(files.main), report);
  if (!root || !isWorld(root, report)) return undefined;
  const main = world.read(root, report);
  if (!main) return undefined;
  const reader = { files, report, seen: new Set([files.main.normalize()]), folder: "" };
  const own = withIncluded(reader, main);
  if (!own.use) return own;
  const renamed = new Map<string, string>();
  const kits: Kit[] = [];
  readKits(reader, own.use, { kits, names: new Set(), renamed });
  return layKits(own, kits, renamed, report);
}

export function readWalkthrough(files: WorldFiles, report: Report, place: Scalar): Walkthrough | undefined {
  const reader = { files, report, seen: new Set<string>(), folder: "" };
  const path = pathWithin(reader, place);
  if (path === undefined) return undefined;
  return attemptAt(reader, place, () => ({ path, label: files.label(path), text: files.read(path), place }));
}

/** Each kit is read once, and listed after those that it uses. */
function readKits(
  { files, report }: DocumentReader,
  used: readonly Scalar[],
  found: { kits: Kit[]; names: Set<string>; renamed: Map<string, string> },
): void {
  for (const name of used) {
    if (found.names.has(name.text)) continue;
    found.names.add(name.text);
    report.spend("kits", 1, name);
    const { folder, main } = findKit(files, name, report) ?? {};
    const kit = { name: name.text, renamed: found.renamed };
    const reader = { files, report, seen: new Set<string>(), folder: folder ?? "", kit };
    const path = main === undefined ? undefined : pathWithin(reader, { ...name, text: main });
    const document = path === undefined ? undefined : readFile(reader, path, name, world);
    report.hasGaps ||= !document;
    if (!document) continue;
    const data = withIncluded(reader, document);
    readKits(reader, data.use ?? [], found);
    found.kits.push({ name, data, uses: (data.use ?? []).map(({ text }) => text) });
  }
}

function withIncluded(reader: DocumentReader, main: WorldData): WorldData {
  const documents: WorldData[] = [];
  const pending = [main];
  for (let document = pending.pop(); document; document = pending.pop()) {
    if (reader.kit) checkKitKeys(document, reader.report);
    documents.push(withZoneFiles(reader, document));
    for (const included of (document.include ?? []).flatMap((path) => readIncluded(reader, path)).reverse()) {
      pending.push(included);
    }
  }
  const [only, second] = documents;
  return only && !second ? only : merged(main.node, documents, reader.report);
}

function isWorld(root: Node, report: Report): boolean {
  if (root.form !== "map") {
    const message = isEmpty(root) ? "this file is empty" : "this is not a world, which is a map of keys";
    const help = "A world needs a `title` and `rooms`. `lampwick init DIR` writes one, as does New game in the editor.";
    report.error(root, "not-a-world", message, help);
    return false;
  }
  checkFormat(root, report);
  return true;
}

function checkFormat(root: Node, report: Report): void {
  const format = entryIn(root, "format")?.value;
  if (format?.form !== "scalar" || (numberIn(format) ?? 1) <= 1) return;
  const message = `this ${root.source.kit ? "kit" : "world"} is in format ${format.text}, made for a newer lampwick`;
  throw report.refusal(format, { code: "newer-format", message, help: "This lampwick reads format 1. Update it." });
}

export function pathWithin(
  { report, folder, kit }: Pick<DocumentReader, "report" | "folder" | "kit">,
  written: Scalar,
): string | undefined {
  const parts: string[] = [];
  let isOutside = /^[\\/~]/.test(written.text);
  for (const part of written.text.split(/[\\/]/)) {
    if (part === "..") isOutside ||= parts.pop() === undefined;
    else if (part && part !== ".") parts.push(part);
  }
  // A drive, or the folder of the kits.
  isOutside ||= /^\w+:/.test(parts[0] ?? "");
  if (!isOutside) return (folder ? [folder, ...parts] : parts).join("/");
  report.hasGaps = true;
  const help = "Move the file beside the main one, or into a folder there, and give its path from there.";
  const message = `\`${written.text}\` is outside ${kit ? `the kit \`${kit.name}\`` : "the world's folder"}`;
  return report.error(written, "outside-folder", message, help);
}

/** Turns a failure to read into a mistake at the place that names the file. */
export function attemptAt<Result>(
  { report, kit }: Pick<DocumentReader, "report" | "kit">,
  at: Scalar,
  read: () => Result,
): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report.hasGaps = true;
    const help = `Paths start from the folder of the ${kit ? "kit's package.json" : "world's main file"}.`;
    return report.error(at, "unreadable-file", error.message, help);
  }
}

function readFile<Data>(reader: DocumentReader, path: string, at: Scalar, shape: Shape<Data>): Data | undefined {
  const { files, report, seen, kit } = reader;
  seen.add(path.normalize());
  const text = attemptAt(reader, at, () => files.read(path));
  const root = text === undefined ? undefined : readYaml(files.label(path), text, report, kit);
  if (root && kit) checkFormat(root, report);
  return root && shape.read(root, report);
}

function withZoneFiles(reader: DocumentReader, document: WorldData): WorldData {
  const zones = document.zones?.map(({ key, value }) => {
    if (!value || "node" in value) return { key, value };
    const path = pathWithin(reader, value);
    return { key, value: path === undefined ? undefined : readFile(reader, path, value, zone) };
  });
  return zones ? { ...document, zones } : document;
}

/** A file that is already part of the world is passed over, so that a folder may hold it too. */
function readIncluded(reader: DocumentReader, written: Scalar): WorldData[] {
  const path = pathWithin(reader, written);
  if (path === undefined) return [];
  const paths = attemptAt(reader, written, () => {
    const names = reader.files.list(path)?.filter((name) => worldFileName.test(name));
    return names?.sort().map((name) => (path ? `${path}/${name}` : name)) ?? [path];
  });
  return (paths ?? []).flatMap((file) =>
    reader.seen.has(file.normalize()) ? [] : (readFile(reader, file, written, world) ?? []),
  );
}

function merged(root: Node, documents: readonly WorldData[], report: Report): WorldData {
  const whole: Record<string, unknown> = { node: root };
  const givenAt = new Map<string, Scalar>();
  for (const document of documents) {
    for (const [name, value] of Object.entries(document)) {
      if (name === "node" || listKeys.includes(name)) continue;
      const key = entryIn(document.node, name)?.key;
      const first = givenAt.get(name);
      if (key && first && !["include", "use", "format", "$schema"].includes(name)) reportRepeat(key, first, report);
      else if (key) givenAt.set(name, key);
      whole[name] ??= value;
    }
  }
  for (const name of [...listKeys, "use"]) {
    const lists = documents.map((document) => document[name as keyof WorldData]).filter(Array.isArray);
    if (lists.length > 0) whole[name] = lists.flat();
  }
  for (const name of mapKeys) whole[name] = withoutRepeats((whole[name] ?? []) as Entry<unknown>[], report);
  return whole as WorldData;
}

function withoutRepeats(entries: readonly Entry<unknown>[], report: Report): Entry<unknown>[] {
  const byKey = new Map<string, Entry<unknown>>();
  for (const entry of entries) {
    const first = byKey.get(entry.key.text);
    if (first) reportRepeat(entry.key, first.key, report);
    else byKey.set(entry.key.text, entry);
  }
  return [...byKey.values()];
}
