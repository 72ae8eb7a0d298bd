import { type BuiltInKind, builtInKinds, type Entity, type Kind } from "../../model/entity.js";
import type { Build } from "../build.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import { limits, pastLimit } from "../limits.js";
import { anyThingFields, type LayerData, roomFields } from "../shapes/entities.js";
import type { Entries } from "../shapes/shape.js";
import { type Entry, keyIn, type Scalar } from "../yaml/nodes.js";
import { checkId } from "./ids.js";

export interface DraftKind extends Kind {
  readonly ancestors: readonly DraftKind[];
  readonly members: Entity[];
  readonly base: BuiltInKind;
  /** Its own keys, if it is the world's. */
  readonly data: LayerData | undefined;
}

export interface Kinds {
  readonly named: Map<string, DraftKind>;
  /** One for each list such as `[treasure, container]`, so that things of the same kinds share their keys. */
  readonly mixed: Map<string, DraftKind>;
}

/** All that a kind takes its keys from, ending with itself. A later one wins. */
export const lineageOf = (kind: DraftKind): DraftKind[] => [...kind.ancestors, kind];

export function newKind(id: string, parent: DraftKind, data?: LayerData): DraftKind {
  return { id, ancestors: lineageOf(parent).filter(({ id }) => id), members: [], base: parent.base, data };
}

/** Parents come before their children. */
export function declareKinds(build: Build, declared: Entries<LayerData>): Kinds {
  const kinds: Kinds = { named: new Map(), mixed: new Map() };
  const { named } = kinds;
  for (const id of builtInKinds) {
    const parent = id === "room" || id === "thing" ? undefined : named.get(id === "plate" ? "supporter" : "thing");
    named.set(id, { id, ancestors: parent ? lineageOf(parent) : [], members: [], base: id, data: undefined });
  }
  const waiting = new Map<string, Entry<LayerData>>();
  for (const { key, value = { node: key } } of declared) {
    checkId(build, key);
    if (!named.has(key.text)) waiting.set(key.text, { key, value });
    else {
      const help = `Give yours another id, and \`kind: ${key.text}\` as its parent.`;
      build.report.error(key, "duplicate-id", `\`${key.text}\` is a built-in kind`, help);
    }
  }
  const line = new Set<Entry<LayerData>>();

  function declare(entry: Entry<LayerData>): void {
    const { key, value } = entry;
    if (named.has(key.text)) return;
    if (line.add(entry).size > limits.kindDepth.most) throw build.report.refusal(key, pastLimit("kindDepth"));
    for (const id of value.kind ?? []) {
      const parent = waiting.get(id.text);
      if (parent && line.has(parent)) reportCycle(build, parent, line);
      else if (parent) declare(parent);
    }
    line.delete(entry);
    const kind = newKind(key.text, kindNamed(build, kinds, value.kind, "thing", waiting), value);
    checkDepth(build, kind, key);
    if (value.kind?.some(({ text }) => !named.has(text))) build.broken.add(key.text);
    named.set(key.text, kind);
    checkKeys(build, kind, value);
  }

  for (const entry of waiting.values()) declare(entry);
  for (const kind of named.values()) build.kinds.set(kind.id, kind);
  return kinds;
}

function reportCycle(build: Build, { key, value }: Entry<LayerData>, line: ReadonlySet<Entry<LayerData>>): void {
  const message = `the kind \`${key.text}\` descends from itself`;
  build.report.error(value.kind?.[0] ?? key, "kind-cycle", message, "`kind` names a kind's parent.");
  for (const other of line) build.broken.add(other.key.text);
}

function checkDepth({ report }: Build, kind: DraftKind, at: Scalar): void {
  const depth = lineageOf(kind).filter(({ data }) => data).length;
  if (depth > limits.kindDepth.most) throw report.refusal(at, pastLimit("kindDepth"));
}

/** What a `kind` key names: one kind, or a nameless one that descends from each in the list. */
export function kindNamed(
  build: Build,
  kinds: Kinds,
  ids: readonly Scalar[] | undefined,
  fallback: BuiltInKind,
  coming?: ReadonlyMap<string, unknown>,
): DraftKind {
  if (!ids || ids.length < 2) return oneKindNamed(build, kinds, ids?.[0], fallback, coming);
  const name = `${fallback} ${ids.map(({ text }) => text)}`;
  const known = ids.every(({ text }) => kinds.named.has(text)) ? kinds.mixed.get(name) : undefined;
  for (const id of known ? ids : []) build.report.refer("kind", id.text, id);
  const kind =
    known ?? mixture(build, new Map(ids.map((id) => [id, oneKindNamed(build, kinds, id, fallback, coming)])));
  kinds.mixed.set(name, kind);
  return kind;
}

/** What two of them share is laid down once, before both. */
function mixture(build: Build, parents: ReadonlyMap<Scalar, DraftKind>): DraftKind {
  const lineage = new Set<DraftKind>();
  let leader: DraftKind | undefined;
  for (const [id, parent] of parents) {
    if (leader && !goTogether(leader.base, parent.base)) {
      reportClash(build, id, leader, parent);
      continue;
    }
    if (!leader || leader.base === "thing") leader = parent;
    if (parent.data) lineage.delete(parent);
    for (const kind of lineageOf(parent)) lineage.add(kind);
    checkDepth(build, { ...parent, ancestors: [...lineage], data: undefined }, id);
  }
  return { id: "", ancestors: [...lineage], members: [], base: leader?.base ?? "thing", data: undefined };
}

function goTogether(first: BuiltInKind, second: BuiltInKind): boolean {
  return first === second || ([first, second].includes("thing") && ![first, second].includes("room"));
}

function reportClash({ report, broken }: Build, at: Scalar, first: DraftKind, second: DraftKind): void {
  if (broken.has(first.id) || broken.has(second.id) || second.id !== at.text) return;
  const sortOf = ({ id, base }: DraftKind) => (id === base ? `a \`${base}\`` : `a \`${base}\` (through \`${id}\`)`);
  const help = [first.base, second.base].includes("room")
    ? "A room's kinds each need `kind: room`, and a thing's must not have it."
    : "Keep one of them. For something that does both, make two things, one within the other.";
  report.error(at, "wrong-kind", `nothing can be both ${sortOf(first)} and ${sortOf(second)}`, help);
}

/** For an unknown kind, gives the likeliest, so that what depends on it is not reported too. */
function oneKindNamed(
  build: Build,
  { named }: Kinds,
  id: Scalar | undefined,
  fallback: BuiltInKind,
  coming?: ReadonlyMap<string, unknown>,
): DraftKind {
  let kind = named.get(id?.text ?? fallback);
  if (id) build.report.refer("kind", id.text, id);
  if (id && !kind) {
    const nearby = concat(named.keys(), coming?.keys() ?? []);
    if (!id.text.includes(",")) reportUnknown(build, { sort: "kind", word: id.text, zone: "", at: id, nearby });
    else
      build.report.error(id, "unknown-kind", "this is one id, commas and all", `For several, write \`[${id.text}]\`.`);
    kind = named.get(build.report.speller.nearest(id.text, named.keys()) ?? fallback);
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

/** The value of this key that wins among a kind and its ancestors. */
export function inherited<Key extends keyof LayerData>(kind: DraftKind, key: Key): LayerData[Key] | undefined {
  return kind.data?.[key] ?? kind.ancestors.findLast(({ data }) => data?.[key] !== undefined)?.data?.[key];
}
