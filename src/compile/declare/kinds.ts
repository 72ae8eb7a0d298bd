import { type BuiltInKind, builtInKinds, type Entity, type Kind } from "../../model/entity.js";
import type { Build } from "../build.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import { limits, pastLimit } from "../limits.js";
import { anyThingFields, type LayerData, roomFields } from "../shapes/entities.js";
import type { Entries } from "../shapes/shape.js";
import { type Entry, keyIn, type Scalar } from "../yaml/nodes.js";
import { checkId } from "./ids.js";

export interface DraftKind extends Kind {
  readonly parent: DraftKind | undefined;
  readonly members: Entity[];
  readonly base: BuiltInKind;
  readonly depth: number;
  /** Its own keys, if it is the world's. */
  readonly data: LayerData | undefined;
}

export type Kinds = Map<string, DraftKind>;

export function newKind(id: string, parent: DraftKind, data?: LayerData): DraftKind {
  return { id, parent, members: [], base: parent.base, depth: parent.depth + 1, data };
}

/** Parents come before their children. */
export function declareKinds(build: Build, declared: Entries<LayerData>): Kinds {
  const kinds: Kinds = new Map();
  for (const id of builtInKinds) {
    const parent = id === "room" || id === "thing" ? undefined : kinds.get(id === "plate" ? "supporter" : "thing");
    kinds.set(id, { id, parent, members: [], base: id, depth: 0, data: undefined });
  }
  const waiting = new Map<string, Entry<LayerData>>();
  for (const { key, value = { node: key } } of declared) {
    checkId(build, key);
    if (!kinds.has(key.text)) waiting.set(key.text, { key, value });
    else {
      const help = `Give yours another id, and \`kind: ${key.text}\` as its parent.`;
      build.report.error(key, "duplicate-id", `\`${key.text}\` is a built-in kind`, help);
    }
  }
  for (const entry of waiting.values()) declareWithParents(build, entry, waiting, kinds);
  for (const kind of kinds.values()) build.kinds.set(kind.id, kind);
  return kinds;
}

function declareWithParents(
  build: Build,
  first: Entry<LayerData>,
  waiting: Map<string, Entry<LayerData>>,
  kinds: Kinds,
) {
  const line = new Set<Entry<LayerData>>();
  for (let entry: typeof first | undefined = first; entry && !kinds.has(entry.key.text); ) {
    if (line.has(entry)) {
      const message = `the kind \`${entry.key.text}\` descends from itself`;
      build.report.error(entry.value.kind ?? entry.key, "kind-cycle", message, "`kind` names a kind's parent.");
      for (const { key } of line) build.broken.add(key.text);
      break;
    }
    line.add(entry);
    entry = waiting.get(entry.value.kind?.text ?? "");
  }
  for (const { key, value } of [...line].reverse()) {
    const kind = newKind(key.text, kindNamed(build, kinds, value.kind, "thing", waiting.keys()), value);
    if (kind.depth > limits.kindDepth.most) throw build.report.refusal(key, pastLimit("kindDepth"));
    if (value.kind && !kinds.has(value.kind.text)) build.broken.add(key.text);
    kinds.set(key.text, kind);
    checkKeys(build, kind, value);
  }
}

/** For an unknown kind, gives the likeliest, so that what depends on it is not reported too. */
export function kindNamed(
  build: Build,
  kinds: Kinds,
  id: Scalar | undefined,
  fallback: BuiltInKind,
  coming: Iterable<string> = [],
): DraftKind {
  let kind = kinds.get(id?.text ?? fallback);
  if (id && !kind) {
    reportUnknown(build, { sort: "kind", word: id.text, zone: "", at: id, nearby: concat(kinds.keys(), coming) });
    kind = kinds.get(build.report.speller.nearest(id.text, kinds.keys()) ?? fallback);
  }
  if (!kind) throw new Error(`The built-in kind ${fallback} is missing.`);
  return kind;
}

function* concat(...groups: Iterable<string>[]): Iterable<string> {
  for (const group of groups) yield* group;
}

function checkKeys({ report, broken }: Build, { id, base }: DraftKind, data: LayerData): void {
  const stray = Object.keys(data).find((key) => Object.hasOwn(base === "room" ? anyThingFields : roomFields, key));
  if (!stray || broken.has(id)) return;
  broken.add(id);
  const message = `\`${id}\` is a kind of ${base === "room" ? "room" : "thing"}, which has no key \`${stray}\``;
  const help = base === "room" ? "That is a key of things." : "For a kind of room, add `kind: room`.";
  report.error(keyIn(data.node, stray), "unknown-key", message, help);
}

/** The nearest of a kind and its ancestors that gives this key. */
export function inherited<Key extends keyof LayerData>(kind: DraftKind, key: Key): LayerData[Key] | undefined {
  for (let other: DraftKind | undefined = kind; other; other = other.parent) {
    if (other.data?.[key] !== undefined) return other.data[key];
  }
  return undefined;
}
