import type { DraftEntity, GivenKeys, Key } from "../../model/entity.js";
import type { Clause, ClauseTable } from "../../model/rule.js";

/** The fields that a kind's or a thing's keys give. */
export type Layer = Partial<DraftEntity>;

/** A copy, since a kind's keys are shared. With no value, the key is taken away. */
export function withKey(keys: GivenKeys | undefined, key: Key, value: boolean | number | undefined): GivenKeys {
  const copy: Partial<Record<Key, boolean | number>> = { ...keys };
  if (value === undefined) delete copy[key];
  else copy[key] = value;
  return copy as GivenKeys;
}

/** Each kind's clauses stand one level further off than those of what is laid over it. */
export function demoted(layer: Layer): Layer {
  const demote = (clause: Clause) => ({ ...clause, level: clause.level + 1 });
  const table = (old: ClauseTable = new Map()) => new Map([...old].map(([verb, list]) => [verb, list.map(demote)]));
  return { ...layer, clauses: table(layer.clauses), asItem: table(layer.asItem) };
}

/** The fields that do not simply replace what is under them, as they are once `upper` is laid over `lower`. */
export function mergedFields(lower: Layer, upper: Layer): Layer {
  const merged: Layer = {};
  if (lower.keys) {
    let keys = upper.keys ? { ...lower.keys, ...upper.keys } : lower.keys;
    if (upper.darkWhen) keys = withKey(keys, "dark", undefined);
    if (upper.damageFormula) keys = withKey(keys, "damage", undefined);
    merged.keys = keys;
  }
  if (lower.standsIn && "startsIn" in upper) merged.standsIn = upper.standsIn ?? [];
  if (lower.spots && upper.spots) merged.spots = new Map([...lower.spots, ...upper.spots]);
  if (lower.exits && upper.exits) merged.exits = replaced(lower.exits, upper.exits, ({ direction }) => direction);
  if (lower.changed && upper.changed)
    merged.changed = replaced(lower.changed, upper.changed, ({ property }) => property);
  if (lower.clauses && upper.clauses) merged.clauses = stacked(lower.clauses, upper.clauses);
  if (lower.asItem && upper.asItem) merged.asItem = stacked(lower.asItem, upper.asItem);
  return merged;
}

function replaced<Item>(lower: readonly Item[], upper: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const given = new Set(upper.map(keyOf));
  return [...lower.filter((item) => !given.has(keyOf(item))), ...upper];
}

function stacked(lower: ClauseTable, upper: ClauseTable): ClauseTable {
  const table = new Map(upper);
  for (const [verb, clauses] of lower) table.set(verb, [...(upper.get(verb) ?? []), ...clauses]);
  return table;
}
