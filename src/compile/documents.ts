// Reads a world's files, and merges them into one document.
import { InputError } from "../model/diagnostic.js";
import type { Report } from "./diagnostics/report.js";
import type { WorldFiles } from "./files.js";
import { numberIn } from "./shapes/scalars.js";
import type { Shape } from "./shapes/shape.js";
import { type WorldData, world, zone } from "./shapes/world.js";
import { type Entry, entryIn, isEmpty, type Node, type Scalar } from "./yaml/nodes.js";
import { reportRepeat } from "./yaml/pairs.js";
import { readYaml } from "./yaml/read-yaml.js";

interface DocumentReader {
  readonly files: WorldFiles;
  readonly report: Report;
  readonly seen: Set<string>;
}

const mapKeys = [
  "vars",
  "points",
  "rooms",
  "things",
  "kinds",
  "zones",
  "verbs",
  "scripts",
  "menus",
  "messages",
] as const;
const listKeys: readonly string[] = [...mapKeys, "hints", "before", "after", "eachTurn"];
const worldFileName = /^[^.].*(?<!\.schema)\.(ya?ml|json)$/i;

/** Undefined, with the cause reported, if the main file is no world at all. */
export function readDocuments(files: WorldFiles, report: Report): WorldData | undefined {
  const root = readYaml(files.label(files.main), files.read(files.main), report);
  if (!root || !isWorld(root, report)) return undefined;
  const main = world.read(root, report);
  if (!main) return undefined;
  const reader = { files, report, seen: new Set([files.main.normalize()]) };
  const documents: WorldData[] = [];
  const pending = [main];
  for (let document = pending.pop(); document; document = pending.pop()) {
    documents.push(withZoneFiles(reader, document));
    for (const included of (document.include ?? []).flatMap((path) => readIncluded(reader, path)).reverse()) {
      pending.push(included);
    }
  }
  return documents.length === 1 ? documents[0] : merged(root, documents, report);
}

function isWorld(root: Node, report: Report): boolean {
  if (root.form !== "map") {
    const message = isEmpty(root) ? "this file is empty" : "this is not a world, which is a map of keys";
    report.error(root, "not-a-world", message, "A world needs a `title` and `rooms`. `lampwick init DIR` writes one.");
    return false;
  }
  const format = entryIn(root, "format")?.value;
  if (format?.form !== "scalar" || (numberIn(format) ?? 1) <= 1) return true;
  const message = `this world is in format ${format.text}, made for a newer lampwick`;
  throw report.refusal(format, { code: "newer-format", message, help: "This lampwick reads format 1. Update it." });
}

function pathWithin({ report }: DocumentReader, written: Scalar): string | undefined {
  const parts: string[] = [];
  let isOutside = /^([\\/~]|\w+:)/.test(written.text);
  for (const part of written.text.split(/[\\/]/)) {
    if (part === "..") isOutside ||= parts.pop() === undefined;
    else if (part && part !== ".") parts.push(part);
  }
  if (!isOutside) return parts.join("/");
  report.hasGaps = true;
  const help = "Move the file beside the main one, or into a folder there, and give its path from there.";
  return report.error(written, "outside-folder", `\`${written.text}\` is outside the world's folder`, help);
}

/** Turns a failure to read into a mistake at the place that names the file. */
function attemptAt<Result>({ report }: DocumentReader, at: Scalar, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report.hasGaps = true;
    return report.error(at, "unreadable-file", error.message, "Paths start from the folder of the world's main file.");
  }
}

function readFile<Data>(reader: DocumentReader, path: string, at: Scalar, shape: Shape<Data>): Data | undefined {
  const { files, report, seen } = reader;
  seen.add(path.normalize());
  const text = attemptAt(reader, at, () => files.read(path));
  const root = text === undefined ? undefined : readYaml(files.label(path), text, report);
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
      if (key && first && !["include", "format", "$schema"].includes(name)) reportRepeat(key, first, report);
      else if (key) givenAt.set(name, key);
      whole[name] ??= value;
    }
  }
  for (const name of listKeys) {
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
