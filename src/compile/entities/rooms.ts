import { canonicalDirection } from "../../library/directions.js";
import { type Entity, type Exit, nowhere, type RoomView, type Spot } from "../../model/entity.js";
import { formatPlace } from "../../model/source/place.js";
import { type Build, type Site, within } from "../build.js";
import { checkId } from "../declare/ids.js";
import { entityAt } from "../declare/references.js";
import { limits, pastLimit } from "../limits.js";
import { compileChoices } from "../rules/choices.js";
import { compileRule } from "../rules/steps.js";
import { conditionAt, textAt } from "../rules/written.js";
import type { exitFields, LayerData } from "../shapes/entities.js";
import type { DataOf } from "../shapes/record.js";
import { booleanIn, flag, oldBooleanIn } from "../shapes/scalars.js";
import { keyIn, placeOf, type Scalar } from "../yaml/nodes.js";
import { type Layer, withKey } from "./layer.js";

const noAliases: readonly string[] = [];

export function compileRoomKeys(build: Build, site: Site, data: LayerData, layer: Layer): void {
  if (data.exits) layer.exits = compileExits(build, site, data.exits);
  if (data.spots) layer.spots = compileSpots(build, site, data.spots);
  if (data.view) layer.view = compileView(build, site, data.view);
  if (data.choices) layer.choices = compileChoices(build, within(site, "choices"), data.choices);
  if (!data.dark) return;
  const isFlag =
    (booleanIn(data.dark) ?? oldBooleanIn(data.dark)) !== undefined && !build.variables.has(data.dark.text);
  layer.darkWhen = isFlag ? undefined : conditionAt(build, site, data.dark);
  layer.keys = withKey(layer.keys, "dark", isFlag ? flag.read(data.dark, build.report) : undefined);
}

function compileExits(build: Build, site: Site, entries: NonNullable<LayerData["exits"]>) {
  const exits = new Map<string, Exit>();
  for (const { key, value } of entries) {
    const direction = canonicalDirection(key.text);
    const first = exits.get(direction);
    if (first) {
      const help = `The other is at ${formatPlace(first.place)}.`;
      build.report.error(key, "duplicate-key", `this room has two exits \`${direction}\``, help);
    } else if (!direction.trim()) build.report.error(key, "missing-key", "an exit needs a direction");
    if (value)
      exits.set(
        direction,
        compileExit(build, site, key, direction, "node" in value ? value : { node: key, to: value }),
      );
  }
  return Array.from(exits.values());
}

function compileExit(build: Build, site: Site, key: Scalar, direction: string, data: DataOf<typeof exitFields>): Exit {
  const isBlind = !data.to || data.to.text === "nowhere";
  const aliases = data.aliases?.map(({ text }) => canonicalDirection(text)) ?? noAliases;
  for (const alias of aliases) build.directions.add(alias);
  return {
    direction,
    aliases,
    hidden: data.hidden ?? false,
    to: (isBlind ? undefined : data.to && entityAt(build, site.zone, data.to, "room")) ?? nowhere,
    door: data.door && doorAt(build, site, data.door),
    condition: conditionAt(build, site, data.if),
    refuse: data.refuse && textAt(build, within(site, `exits.${direction}.refuse`), data.refuse),
    say: data.say && textAt(build, within(site, `exits.${direction}.say`), data.say),
    rule: data.do && compileRule(build, within(site, `exits.${direction}.do`), data.do, keyIn(data.node, "do")),
    place: placeOf(key),
  };
}

function doorAt(build: Build, site: Site, id: Scalar): Entity | undefined {
  const door = entityAt(build, site.zone, id, "thing");
  if (!door || door.base === "door" || build.broken.has(door.id)) return door;
  build.broken.add(door.id);
  return build.report.error(id, "wrong-kind", `\`${id.text}\` is not a door`, "Give it `kind: door`.");
}

function compileSpots(build: Build, site: Site, entries: NonNullable<LayerData["spots"]>) {
  const spots = new Map<string, Spot>();
  for (const { key, value } of entries) {
    checkId(build, key);
    const data = value && "node" in value ? value : { name: value, if: undefined, refuse: undefined };
    spots.set(key.text, {
      id: key.text,
      name: data.name?.text.replaceAll("\n", " ") || `the ${key.text.replaceAll("_", " ")}`,
      condition: conditionAt(build, site, data.if),
      refuse: textAt(build, within(site, `spots.${key.text}.refuse`), data.refuse),
    });
  }
  return spots;
}

function compileView(build: Build, site: Site, entries: NonNullable<LayerData["view"]>): RoomView[] {
  return entries.flatMap((entry, index) => {
    const data = "node" in entry ? entry : { room: entry, if: undefined };
    if (!data.room) return [];
    if (index >= limits.views.most) throw build.report.refusal(data.room, pastLimit("views"));
    const room = entityAt(build, site.zone, data.room, "room");
    const condition = conditionAt(build, site, data.if);
    if (room && site.selves.length === 1 && site.selves[0] === room && !site.path.startsWith("kinds.")) {
      const help = "`view` lists the other rooms that can be seen from here.";
      build.report.error(data.room, "misplaced", `\`${room.id}\` cannot have a view of itself`, help);
    }
    const rule = compileRule(build, within(site, `view.${data.room.text}`), [], data.room);
    return room ? { room, condition, rule } : [];
  });
}
