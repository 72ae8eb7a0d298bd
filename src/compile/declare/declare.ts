// The first pass: everything gets its id, so that any rule can then name anything.

import { canonicalDirection } from "../../library/directions.js";
import { type DraftEntity, draftEntity, nowhere } from "../../model/entity.js";
import { formatPlace, type Place } from "../../model/source/place.js";
import type { Build } from "../build.js";
import type { LayerData } from "../shapes/entities.js";
import type { WorldData, ZoneData } from "../shapes/world.js";
import { keyIn, type Node, placeOf, type Scalar } from "../yaml/nodes.js";
import { checkName, inZone } from "./ids.js";
import { type DraftKind, inherited, type Kinds, kindNamed, newKind } from "./kinds.js";

/** One entry under `rooms` or `things`, or the player. With `copies` it stands for several things. */
export interface Declaration {
  readonly path: string;
  readonly zone: string;
  readonly data: LayerData;
  /** The kind that it takes its other keys from. */
  readonly kind: DraftKind;
  readonly entities: DraftEntity[];
}

interface Declaring {
  readonly build: Build;
  readonly kinds: Kinds;
  /** The ids that are no entity's: vars, tables, zones and sets of copies. */
  readonly taken: Map<string, Scalar>;
  readonly declarations: Declaration[];
}

/** The hero comes first. */
export function declareEntities(build: Build, kinds: Kinds, world: WorldData): Declaration[] {
  const declaring: Declaring = { build, kinds, taken: new Map(), declarations: [] };
  build.entities.set("nowhere", nowhere);
  declareHero(declaring, world.player ?? { node: world.node }, world.node);
  for (const { key } of [...(world.vars ?? []), ...(world.tables ?? [])])
    if (isFree(declaring, key.text, key)) declaring.taken.set(key.text, key);
  declareZone(declaring, "", world);
  for (const { key, value } of world.zones ?? []) {
    if (isFree(declaring, key.text, key)) declaring.taken.set(key.text, key);
    build.zones.add(key.text);
    if (value && "node" in value) declareZone(declaring, key.text, value);
  }
  const written = new Set<string>();
  for (const { data } of [...kinds.named.values(), ...declaring.declarations]) {
    if (data?.exits) for (const { key } of data.exits) written.add(key.text);
  }
  for (const word of written) build.directions.add(canonicalDirection(word));
  return declaring.declarations;
}

function isFree({ build, taken }: Declaring, id: string, key: Scalar): boolean {
  if (!checkName(build, key)) return !build.entities.has(id);
  const first = build.entities.get(id)?.place ?? taken.get(id);
  if (first) {
    const help = `The other is at ${formatPlace(first)}. Rooms, things, vars, tables and zones share one set of ids.`;
    build.report.error(key, "duplicate-id", `the id \`${key.text}\` is given twice`, help);
    build.broken.add(key.text);
  }
  return !first;
}

function declareHero(declaring: Declaring, data: LayerData, world: Node): void {
  const { build, kinds } = declaring;
  let kind = kindNamed(build, kinds, data.kind, "person");
  if (kind.base !== "person") {
    build.report.error(keyIn(data.node, "kind"), "wrong-kind", "the player's kind must be a kind of `person`");
    kind = kindNamed(build, kinds, undefined, "person");
  }
  if (data.copies) build.report.error(keyIn(data.node, "copies"), "unknown-key", "the player cannot have `copies`");
  const hero = addEntity(build, "hero", "", kind, keyIn(world, "player"));
  hero.name = build.locale.words.unnamedHero;
  declaring.declarations.push({ path: "player", zone: "", data, kind, entities: [hero] });
}

function declareZone(declaring: Declaring, zone: string, { rooms = [], things = [] }: ZoneData): void {
  for (const { key, value } of rooms) declareEntity(declaring, zone, "room", key, value ?? { node: key });
  for (const { key, value } of things) declareEntity(declaring, zone, "thing", key, value ?? { node: key });
}

function declareEntity(declaring: Declaring, zone: string, root: "room" | "thing", key: Scalar, data: LayerData): void {
  const { build } = declaring;
  const id = inZone(zone, key.text);
  if (!isFree(declaring, id, key)) return;
  const kind = kindOf(declaring, root, id, data);
  const copies = data.copies ?? inherited(kind, "copies");
  build.report.spend("entities", copies ?? 1, copies ? keyIn(data.node, "copies") : key);
  const entities = copies
    ? addCopies(build, id, zone, newKind(id, kind), copies, key)
    : [addEntity(build, id, zone, kind, key)];
  if (copies) declaring.taken.set(id, key);
  for (const entity of entities) {
    if (!data.name) entity.name = key.text.replaceAll("_", " ").trim() || key.text;
    if (data.was) entity.formerIds = data.was.map(({ text }) => text + entity.id.slice(id.length));
  }
  const path = (zone ? `zones.${zone}.` : "") + (root === "room" ? "rooms." : "things.") + key.text;
  declaring.declarations.push({ path, zone, data, kind, entities });
}

function kindOf({ build, kinds }: Declaring, root: "room" | "thing", id: string, data: LayerData): DraftKind {
  const kind = kindNamed(build, kinds, data.kind, root);
  const [first] = data.kind ?? [];
  if (!first) return kind;
  const isSound = data.kind?.every(({ text }) => kinds.named.has(text) && !build.broken.has(text));
  const fits = (kind.base === "room") === (root === "room");
  if (!isSound || !fits) build.broken.add(id);
  if (fits) return kind;
  const help = root === "room" ? "Give that kind `kind: room`." : "Move this under `rooms`.";
  if (isSound) build.report.error(first, "wrong-kind", `\`${first.text}\` is not a kind of ${root}`, help);
  return kindNamed(build, kinds, undefined, root);
}

/** Copies named after their own kind, as in `block: {kind: block}`, leave the id to that kind, which includes them. */
function addCopies(build: Build, id: string, zone: string, kind: DraftKind, count: number, key: Scalar): DraftEntity[] {
  const namesake = build.kinds.get(id);
  if (!namesake) build.kinds.set(id, kind);
  else if (!kind.ancestors.some((ancestor) => ancestor === namesake)) {
    const message = `\`copies\` makes \`${id}\` a kind, and there is one of that id already`;
    build.report.error(key, "duplicate-id", message, "Rename one of them.");
  }
  return Array.from({ length: count }, (_, index) => {
    const copy = addEntity(build, `${id}#${index + 1}`, zone, kind, key);
    copy.copyOf = kind;
    return copy;
  });
}

function addEntity({ entities }: Build, id: string, zone: string, kind: DraftKind, at: Place): DraftEntity {
  const entity = draftEntity(entities.size, id, kind.base, kind, placeOf(at));
  entity.zone = zone;
  entities.set(id, entity);
  kind.members.push(entity);
  for (const ancestor of kind.ancestors) ancestor.members.push(entity);
  return entity;
}
