// A room or thing is built in layers: each of its kinds, then its own keys. A kind's layer is compiled once.
import { flagKeys, type Key, numberKeys } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import type { Clause, ClauseTable } from "../../model/rule.js";
import { type Build, type Site, topLevel, within } from "../build.js";
import type { Declaration } from "../declare/declare.js";
import type { DraftKind, Kinds } from "../declare/kinds.js";
import { compileClauses } from "../rules/clauses.js";
import { compileRule } from "../rules/steps.js";
import { textAt } from "../rules/written.js";
import type { LayerData } from "../shapes/entities.js";
import { booleanIn } from "../shapes/scalars.js";
import type { StepsData } from "../shapes/steps.js";
import { keyIn, type Scalar } from "../yaml/nodes.js";
import { type Layer, withKey } from "./layer.js";
import { compileRoomKeys } from "./rooms.js";
import { compileThingKeys } from "./things.js";

const textKeys = ["description", "darkDescription", "initial", "listing", "arrives", "leaves"] as const;
const ruleKeys = ["eachTurn", "arrive", "before", "after", "strikes", "dies"] as const;
type TextKey = (typeof textKeys)[number];
type RuleKey = (typeof ruleKeys)[number];

/** The keys that need no code of their own. */
const roles = new Map<string, "text" | "rule" | "value">([
  ...textKeys.map((key) => [key, "text"] as const),
  ...ruleKeys.map((key) => [key, "rule"] as const),
  ...[...flagKeys, ...numberKeys].map((key) => [key, "value"] as const),
]);

export function compileLayers(build: Build, kinds: Kinds, declarations: readonly Declaration[]): void {
  // Each as its children see it, with its clauses already one level further off.
  const bequests = new Map<DraftKind | undefined, Layer>();
  for (const kind of kinds.values()) {
    if (!kind.data) continue;
    const site = { ...topLevel, path: `kinds.${kind.id}`, selves: kind.members };
    const layer = { ...bequests.get(kind.parent) };
    compileLayer(build, site, kind.data, layer);
    bequests.set(kind, { ...layer, clauses: demoted(layer.clauses), asItem: demoted(layer.asItem) });
  }
  for (const { path, zone, data, kind, entities } of declarations) {
    const site = { path, zone, selves: entities, locals: topLevel.locals, answers: false };
    const only = entities.length === 1 ? entities[0] : undefined;
    const bequest = bequests.get(kind);
    // Most things are one of a kind, and writing straight to them saves a copy.
    const layer: Layer = only ? Object.assign(only, bequest) : { ...bequest };
    compileLayer(build, site, data, layer);
    const size = (layer.exits?.length ?? 0) + (layer.changed?.length ?? 0);
    if (size > 0) build.report.spend("expansions", size * entities.length, data.node);
    if (layer !== only) for (const entity of entities) Object.assign(entity, layer);
  }
}

/** Lays these keys over what the layer has inherited. */
function compileLayer(build: Build, site: Site, data: LayerData, layer: Layer): void {
  for (const key in data) {
    const role = roles.get(key);
    const value = role && data[key as keyof LayerData];
    if (value === undefined) continue;
    if (role === "text") layer[key as TextKey] = textAt(build, within(site, key), value as Scalar);
    else if (role === "rule") {
      const at = keyIn(data.node, key);
      layer[key as RuleKey] = compileRule(build, within(site, key, key === "before"), value as StepsData, at);
    } else if (typeof value !== "object") layer.keys = withKey(layer.keys, key as Key, value as boolean | number);
  }
  compileNames(build, data, layer);
  if (data.verbs || data.near || data.far) {
    layer.clauses = joined(build, data, compileClauses(build, site, data, ["verbs", "near", "far"]), layer.clauses);
  }
  if (data.asItem) layer.asItem = joined(build, data, compileClauses(build, site, data, ["asItem"]), layer.asItem);
  compileRoomKeys(build, site, data, layer);
  compileThingKeys(build, site, data, layer);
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
  const alias = aliases?.length === 1 ? aliases[0] : undefined;
  if (alias?.isPlain && alias.text.includes(",")) {
    report.warn(alias, "one-alias", "this is one alias, commas and all", `For several, write \`[${alias.text}]\`.`);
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
    for (const clause of clauses) addTo(own, verb, clause);
  }
  return own;
}
