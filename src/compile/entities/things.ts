import { compileExpression } from "../../expressions/expressions.js";
import { builtInProperties } from "../../expressions/words.js";
import type { Entity } from "../../model/entity.js";
import type { Property } from "../../model/expression.js";
import { type Build, type Site, within } from "../build.js";
import { directionAt, entityAt, thingOrKindAt } from "../declare/references.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import { compileRule } from "../rules/steps.js";
import { conditionAt, writtenAt } from "../rules/written.js";
import type { LayerData } from "../shapes/entities.js";
import { numberIn, whole } from "../shapes/scalars.js";
import { keyIn, type Scalar } from "../yaml/nodes.js";
import { type Layer, withKey } from "./layer.js";

export function compileThingKeys(build: Build, site: Site, data: LayerData, layer: Layer): void {
  const { zone } = site;
  if (data.in) compileHolders(build, zone, data.in, layer);
  if (data.spot) {
    layer.startsAt = data.spot.text;
    build.report.refer("spot", data.spot.text, data.spot);
  }
  if (data.places) layer.places = [...new Set(data.places)];
  if (data.place) {
    layer.startsPlaced = data.place;
    const at = keyIn(data.node, "place");
    layer.finding = data.place === "part" ? undefined : compileRule(build, within(site, "place"), [], at);
  }
  if (data.key) layer.key = entityAt(build, zone, data.key, "thing");
  if (data.leads) layer.leads = directionAt(build, data.leads);
  if (data.obeys) {
    const condition = conditionAt(build, site, data.obeys);
    layer.obeys = condition && { condition, rule: compileRule(build, within(site, "obeys"), [], data.obeys) };
  }
  if (data.activeWhen) layer.activeWhen = conditionAt(build, site, data.activeWhen);
  if (data.changed) layer.changed = compileChanged(build, site, data.changed);
  if (data.accepts) layer.accepts = data.accepts.flatMap((id) => acceptedAt(build, zone, id));
  if (!data.damage) return;
  const isNumber = numberIn(data.damage) !== undefined;
  layer.damageFormula = isNumber ? undefined : compileExpression(writtenAt(build, site, data.damage, true), "number");
  layer.keys = withKey(layer.keys, "damage", isNumber ? whole().read(data.damage, build.report) : undefined);
}

function compileHolders(build: Build, zone: string, ids: readonly Scalar[], layer: Layer): void {
  const only = ids.length === 1 ? ids[0] : undefined;
  const holder = only && entityAt(build, zone, only);
  layer.startsIn = holder?.base === "nowhere" ? undefined : holder;
  if (ids.length > 1) layer.standsIn = [...new Set(ids.flatMap((id) => entityAt(build, zone, id, "room") ?? []))];
}

function acceptedAt(build: Build, zone: string, id: Scalar): readonly Entity[] {
  const found = thingOrKindAt(build, zone, id);
  const things = !found ? [] : "members" in found ? found.members : [found];
  build.report.spend("expansions", things.length, id);
  return things;
}

/** A key or prop that at least one of `owners` has. */
export function propertyAt(
  build: Build,
  owners: readonly Entity[],
  name: Scalar,
  nearby: string[] = [],
): Property | undefined {
  const prop = build.props.get(name.text);
  const builtIn = builtInProperties.get(name.text);
  build.report.refer("prop", prop?.name, name);
  if (prop && (prop.key || owners.some(({ props }) => props.has(prop.name)))) return prop;
  if (builtIn || (prop && owners.length === 0)) return builtIn ?? prop;
  if (!prop) {
    const known = [...nearby, ...builtInProperties.keys()];
    return reportUnknown(build, { sort: "property", word: name.text, zone: "", at: name, nearby: known });
  }
  const help = `Give it one, as in \`props: {${name.text}: …}\`.`;
  return build.report.error(name, "missing-prop", `\`${owners[0]?.id}\` has no prop \`${name.text}\``, help);
}

function compileChanged(build: Build, site: Site, entries: NonNullable<LayerData["changed"]>) {
  return entries.flatMap(({ key, value }) => {
    const property = key.text === "holder" ? ("holder" as const) : propertyAt(build, site.selves, key, ["holder"]);
    const rule = compileRule(build, within(site, `changed.${key.text}`), value ?? [], key);
    return property ? [{ property, rule }] : [];
  });
}
