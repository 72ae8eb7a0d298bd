import { addTo } from "../../model/lookups.js";

/** Disjoint sets, which start with one item each. A group is the same array for as long as nothing joins it. */
export function createGroups<Item>(items: readonly Item[]) {
  const groups = new Map(items.map((item) => [item, [item]]));
  const groupOf = (item: Item): Item[] => groups.get(item) ?? [item];
  return {
    groupOf,
    join(one: Item, other: Item): void {
      const [small, large] = groupOf(one).length < groupOf(other).length ? [one, other] : [other, one];
      const [leaving, staying] = [groupOf(small), groupOf(large)];
      if (leaving === staying) return;
      for (const item of leaving) {
        staying.push(item);
        groups.set(item, staying);
      }
    },
    /** Every group, and the items in each, in the order first given. */
    all(): Item[][] {
      const sorted = new Map<Item[], Item[]>();
      for (const item of items) addTo(sorted, groupOf(item), item);
      return [...sorted.values()];
    },
  };
}
