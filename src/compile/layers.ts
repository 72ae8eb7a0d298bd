// A room or thing is built in layers: each of its kinds, then its own keys. A kind's layer is compiled once.
import { type DraftEntity, flagKeys, type GivenKeys, numberKeys } from "../model/entity.js";
import type { Clause, ClauseTable } from "../model/rule.js";
import { append, type Build, type Site, topLevel, within } from "./build.js";
import { compileClauses } from "./clauses.js";
import type { Declaration } from "./declare.js";
import type { DraftKind, Kinds } from "./kinds.js";
import { compileRoomKeys } from "./rooms.js";
import type { LayerData } from "./shapes/entities.js";
import { booleanIn } from "./shapes/scalars.js";
import { compileRule } from "./steps.js";
import { compileThingKeys } from "./things.js";
import { textAt } from "./written.js";
import { keyIn } from "./yaml/nodes.js";

/** Only the fields that its keys give. */
export type Layer = Partial<DraftEntity>;
export type DraftKeys = { -readonly [Key in keyof GivenKeys]: GivenKeys[Key] };

const builtInKeys: ReadonlySet<string> = new Set([...flagKeys, ...numberKeys]);
const textKeys = ["description", "darkDescription", "initial", "listing", "arrives", "leaves"] as const;
const ruleKeys = ["eachTurn", "arrive", "before", "after", "strikes", "dies"] as const;
const isOneOf = <Key extends string>(keys: readonly Key[], key: string): key is Key => keys.includes(key as Key);

export function compileLayers(build: Build, kinds: Kinds, declarations: readonly Declaration[]): void {
  // Each as its children see it, with its clauses already one level further off.
  const bequests = new Map<DraftKind | undefined, Layer>();
  for (const kind of kinds.values()) {
    if (!kind.data) continue;
    const site = { ...topLevel, path: `kinds.${kind.id}`, selves: kind.members };
    const layer = compileLayer(build, site, kind.data, bequests.get(kind.parent));
    bequests.set(kind, { ...layer, clauses: demoted(layer.clauses), asItem: demoted(layer.asItem) });
  }
  for (const { path, zone, data, kind, entities } of declarations) {
    const site = { path, zone, selves: entities, locals: topLevel.locals, answers: false };
    const layer = compileLayer(build, site, data, bequests.get(kind));
    if (layer.exits || layer.changed) {
      build.report.spend("expansions", (layer.exits ?? layer.changed ?? []).length * entities.length, data.node);
    }
    for (const entity of entities) Object.assign(entity, layer);
  }
}

function compileLayer(build: Build, site: Site, data: LayerData, parent: Layer | undefined): Layer {
  const layer: Layer = { ...parent };
  const keys: DraftKeys = { ...parent?.keys };
  for (const key in data) {
    const value = data[key as keyof LayerData];
    if (value === undefined) continue;
    if (typeof value !== "object" && builtInKeys.has(key)) (keys as Record<string, unknown>)[key] = value;
    else if (isOneOf(textKeys, key)) layer[key] = textAt(build, within(site, key), data[key]);
    else if (isOneOf(ruleKeys, key)) {
      layer[key] = compileRule(build, within(site, key, key === "before"), data[key] ?? [], keyIn(data.node, key));
    }
  }
  layer.keys = keys;
  compileNames(build, data, layer);
  if (data.verbs || data.near || data.far) {
    layer.clauses = joined(build, data, compileClauses(build, site, data, ["verbs", "near", "far"]), parent?.clauses);
  }
  if (data.asItem) layer.asItem = joined(build, data, compileClauses(build, site, data, ["asItem"]), parent?.asItem);
  compileRoomKeys(build, site, data, layer, keys);
  compileThingKeys(build, site, data, layer, keys);
  return layer;
}

export function oneLine(text: string): string {
  return (text.includes("\n") ? text.replaceAll("\n", " ") : text).trim();
}

function compileNames({ report }: Build, { name, aliases, article, plural, pronoun }: LayerData, layer: Layer): void {
  if (name) layer.name = oneLine(name.text);
  if (name && !layer.name)
    report.error(name, "empty-name", "a name cannot be empty", "Leave out `name` to use the id.");
  if (name?.text.includes("${")) {
    report.warn(
      name,
      "fixed-name",
      "a name is shown as written, so this `${…}` is not worked out",
      "Vary the `description` or `listing` instead.",
    );
  }
  if (aliases) layer.aliases = aliases.map(({ text }) => oneLine(text)).filter(Boolean);
  if (article) layer.article = oneLine(article.text);
  const isPlural = plural && booleanIn(plural);
  if (isPlural) layer.pronoun = "they";
  else if (plural && isPlural === undefined) layer.plural = oneLine(plural.text);
  if (pronoun) layer.pronoun = pronoun;
}

function demoted(table: ClauseTable = new Map()): ClauseTable {
  const demote = (clause: Clause) => ({ ...clause, level: clause.level + 1 });
  return new Map([...table].map(([verb, clauses]) => [verb, clauses.map(demote)]));
}

function joined(
  build: Build,
  data: LayerData,
  own: Map<string, Clause[]>,
  inherited: ClauseTable | undefined,
): ClauseTable {
  for (const [verb, clauses] of inherited ?? []) {
    build.report.spend("expansions", clauses.length, data.node);
    for (const clause of clauses) append(own, verb, clause);
  }
  return own;
}
