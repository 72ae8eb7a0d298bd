// Lays a world over its kits. What the world gives wins, and then what a later kit does.
import type { Report } from "../diagnostics/report.js";
import { booleanIn, numberIn, type ValueData } from "../shapes/scalars.js";
import { joinedKeys, mapKeys, type VerbData, type WorldData } from "../shapes/world.js";
import { type Entry, entryIn, type Scalar } from "../yaml/nodes.js";

export interface Kit {
  /** Where it is first used. */
  readonly name: Scalar;
  readonly data: WorldData;
  /** The names of the kits that it builds on. */
  readonly uses: readonly string[];
}

type MapKey = (typeof mapKeys)[number];
type AnyEntry = Entry<unknown>;

/** They tell of the kit itself, and not of a world that uses it. */
const headingKeys = ["node", "title", "blurb", "author", "version", "format", "include", "use", "$schema"];
const worldOnlyKeys = ["id", "ifid", "intro", "start", "player", "rooms", "zones", "walkthrough"];
/** The maps whose keys share one set of ids. */
const idKeys: readonly string[] = ["vars", "tables", "rooms", "things", "zones"];

const entriesOf = (data: WorldData, key: MapKey): readonly AnyEntry[] => data[key] ?? [];

export function checkKitKeys({ node }: WorldData, report: Report): void {
  for (const name of worldOnlyKeys) {
    const key = entryIn(node, name)?.key;
    if (key) report.error(key, "unknown-key", `a kit cannot give \`${name}\``, "That is for the world that uses it.");
  }
}

/** `renamed` is filled in with the ids that the kits go by where the world has taken theirs. */
export function layKits(
  world: WorldData,
  kits: readonly Kit[],
  renamed: Map<string, string>,
  report: Report,
): WorldData {
  const whole: Record<string, unknown> = { ...world };
  const ownIds = new Map(idKeys.flatMap((key) => idsIn(world, key)));
  // A table may not have a kind's id either.
  const ownIdsAndKinds = new Map([...idsIn(world, "kinds"), ...ownIds]);
  for (const key of mapKeys) {
    const own = entriesOf(world, key);
    const given = entriesOfKits(kits, key, own, report);
    const kept = idKeys.includes(key)
      ? given.flatMap((entry) => beside(entry, key, key === "tables" ? ownIdsAndKinds : ownIds, renamed))
      : notHidden(given, own, key);
    // A verb is extended after it is made. Elsewhere the world's come first, so that a kit never changes their order.
    whole[key] = key === "verbs" ? [...kept, ...own] : [...own, ...kept];
  }
  for (const key of joinedKeys) {
    const lists = [world, ...kits.map(({ data }) => data)]
      .map((data) => data[key])
      .filter((list) => list !== undefined);
    if (lists.length > 0) whole[key] = lists.flat();
  }
  for (const { data } of kits.toReversed()) {
    if (data.options) whole.options = { ...data.options, ...(whole.options as object | undefined) };
    for (const [key, value] of Object.entries(data)) {
      if (!headingKeys.includes(key) && !worldOnlyKeys.includes(key)) whole[key] ??= value;
    }
  }
  return whole as WorldData;
}

function idsIn(world: WorldData, key: string): [string, { key: string; value: unknown }][] {
  return entriesOf(world, key as MapKey).map((entry) => [entry.key.text, { key, value: entry.value }]);
}

function extendsVerb({ value }: AnyEntry, key: MapKey): boolean {
  return key === "verbs" && (value as VerbData | undefined)?.extend === true;
}

function notHidden(lower: readonly AnyEntry[], upper: readonly AnyEntry[], key: MapKey): AnyEntry[] {
  const hiding = new Set(upper.filter((entry) => !extendsVerb(entry, key)).map((entry) => entry.key.text));
  return lower.filter((entry) => !hiding.has(entry.key.text));
}

function entriesOfKits(kits: readonly Kit[], key: MapKey, own: readonly AnyEntry[], report: Report): AnyEntry[] {
  let entries: AnyEntry[] = [];
  for (const { name, data, uses } of worldOnlyKeys.includes(key) ? [] : kits) {
    const kept = notHidden(entries, entriesOf(data, key), key);
    const isKept = new Set(kept);
    for (const lost of notHidden(entries, own, key)) {
      const loser = lost.key.source.kit?.name ?? "";
      if (isKept.has(lost) || key === "messages" || uses.includes(loser)) continue;
      const message = `\`${name.text}\` replaces \`${key}.${lost.key.text}\` of the kit \`${loser}\``;
      report.warn(name, "kit-clash", message, "The later kit wins. To settle it yourself, give your own.");
    }
    entries = [...kept, ...entriesOf(data, key)];
  }
  return entries;
}

function typeWritten(value: ValueData | undefined): string {
  if (!value || "node" in value) return "reference";
  return typeof (numberIn(value) ?? booleanIn(value) ?? "");
}

/** The world's own var or thing stands in for a kit's. If the id means something of another sort, the kit keeps its own. */
function beside(
  entry: AnyEntry,
  key: MapKey,
  ownIds: ReadonlyMap<string, { key: string; value: unknown }>,
  renamed: Map<string, string>,
): AnyEntry[] {
  const id = entry.key.text;
  const own = ownIds.get(id);
  if (!own) return [entry];
  const types =
    key === "vars" && own.key === key ? [own.value, entry.value].map((each) => typeWritten(each as ValueData)) : [];
  if (own.key === key && types[0] === types[1]) return [];
  let free = `kit_${id}`;
  while (ownIds.has(free)) free = `kit_${free}`;
  renamed.set(id, free);
  const name = { ...entry.key, text: id.replaceAll("_", " ") };
  return [
    { key: { ...entry.key, text: free }, value: key === "things" ? { name, ...(entry.value as object) } : entry.value },
  ];
}
