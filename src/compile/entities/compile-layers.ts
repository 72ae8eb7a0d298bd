// A room or thing is built in layers: each of its kinds, then its own keys. A kind's layer is compiled once.

import { flagKeys, type Key, numberKeys } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { type Build, type Site, topLevel, within } from "../build.js";
import type { Declaration } from "../declare/declare.js";
import { type DraftKind, type Kinds, lineageOf } from "../declare/kinds.js";
import { mediaAt } from "../media.js";
import { compileClauses } from "../rules/clauses.js";
import { compileRule } from "../rules/steps.js";
import { textAt } from "../rules/written.js";
import type { LayerData } from "../shapes/entities.js";
import type { StepsData } from "../shapes/steps.js";
import { keyIn, type Scalar } from "../yaml/nodes.js";
import { demoted, type Layer, mergedFields, withKey } from "./layer.js";
import { borrowNames, compileNames } from "./names.js";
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
  const ownLayers = new Map<DraftKind, Layer>();
  for (const kind of kinds.named.values()) {
    const site = { ...topLevel, path: `kinds.${kind.id}`, selves: kind.members };
    if (kind.data) ownLayers.set(kind, compileLayer(build, site, kind.data, {}));
  }
  const bequestOf = remembered((kind: DraftKind) => {
    let bequest: Layer = {};
    for (const ancestor of lineageOf(kind)) {
      const own = ownLayers.get(ancestor);
      if (!own || !ancestor.data) continue;
      bequest = demoted({ ...bequest, ...own, ...mergedFields(bequest, own) });
      build.report.spend("expansions", sizeOf(bequest, bequest), ancestor.data.node);
    }
    return bequest;
  });
  for (const { path, zone, data, kind, entities } of declarations) {
    const site = { ...topLevel, path, zone, selves: entities };
    const only = entities.length === 1 && !kind.data && kind.id ? entities[0] : undefined;
    // Most things have a built-in kind and no copies, and writing straight to them saves a copy.
    const own = compileLayer(build, site, data, only ?? {});
    const bequest = only ? undefined : bequestOf(kind);
    const layer = bequest ? { ...bequest, ...own, ...mergedFields(bequest, own) } : own;
    const size = (layer.exits?.length ?? 0) + (layer.changed?.length ?? 0);
    build.report.spend("expansions", size * entities.length + (bequest ? sizeOf(bequest, own) : 0), data.node);
    if (!only) for (const entity of entities) Object.assign(entity, layer);
  }
  for (const { data, entities } of declarations) for (const entity of entities) borrowNames(build, entity, data.node);
}

/** How much of `lower` is copied to lay `upper` over it. */
function sizeOf(lower: Layer, upper: Layer): number {
  const tables = [upper.clauses && lower.clauses, upper.asItem && lower.asItem];
  const clauses = tables.flatMap((table) => [...(table?.values() ?? [])]).reduce((sum, { length }) => sum + length, 0);
  return clauses + ((upper.spots && lower.spots?.size) ?? 0) + ((upper.exits && lower.exits?.length) ?? 0);
}

/** Fills the layer in with the fields that these keys give. */
function compileLayer(build: Build, site: Site, data: LayerData, layer: Layer): Layer {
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
  compileNames(build, site, data, layer);
  if (data.picture) layer.picture = mediaAt(build, within(site, "picture"), "picture", data.picture);
  if (data.sound) layer.sound = mediaAt(build, within(site, "sound"), "sound", data.sound);
  if (data.verbs || data.near || data.far) layer.clauses = compileClauses(build, site, data, ["verbs", "near", "far"]);
  if (data.asItem) layer.asItem = compileClauses(build, site, data, ["asItem"]);
  compileRoomKeys(build, site, data, layer);
  compileThingKeys(build, site, data, layer);
  return layer;
}
