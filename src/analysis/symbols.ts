// What a world declares. It is read from the world's data, so that a mistake in one entry loses no other.
import type { Compiled } from "../compile/compile-world.js";
import { inZone } from "../compile/declare/ids.js";
import type { LayerData } from "../compile/shapes/entities.js";
import type { ZoneData } from "../compile/shapes/world.js";
import type { Entry, Scalar } from "../compile/yaml/nodes.js";
import type { IdSort } from "../model/source/reference.js";

export type Role = Exclude<IdSort, "name"> | "room" | "thing" | "var" | "table" | "zone";

export interface Declared {
  readonly sort: IdSort;
  readonly role: Role;
  readonly id: string;
  readonly key: Scalar;
  /** The keys of a room or a thing. */
  readonly data?: LayerData | undefined;
}

type SectionEntries = readonly Entry<unknown>[] | undefined;

const declared = (sort: IdSort, role: Role, entries: SectionEntries): Declared[] =>
  (entries ?? []).map(({ key }) => ({ sort, role, id: key.text, key }));

const within = (data: LayerData | undefined): Declared[] => [
  ...declared("prop", "prop", data?.props),
  ...declared("spot", "spot", data?.spots),
];

function inhabitantsOf(zone: string, { rooms = [], things = [] }: ZoneData): Declared[] {
  const each =
    (role: Role) =>
    ({ key, value }: Entry<LayerData | undefined>): Declared[] => [
      { sort: "name", role, id: inZone(zone, key.text), key, data: value },
      ...within(value),
    ];
  return [...rooms.flatMap(each("room")), ...things.flatMap(each("thing"))];
}

export function declarationsIn({ data }: Compiled): Declared[] {
  const { zones = [], kinds = [] } = data;
  return [
    ...inhabitantsOf("", data),
    ...declared("name", "zone", zones),
    ...zones.flatMap(({ key, value }) => (value && "node" in value ? inhabitantsOf(key.text, value) : [])),
    ...declared("kind", "kind", kinds),
    ...[data.player, ...kinds.map(({ value }) => value)].flatMap(within),
    ...declared("name", "var", data.vars),
    ...declared("name", "table", data.tables),
    ...declared("verb", "verb", data.verbs),
    ...declared("script", "script", data.scripts),
    ...declared("function", "function", data.functions),
    ...declared("menu", "menu", data.menus),
    ...declared("message", "message", data.messages),
  ];
}
