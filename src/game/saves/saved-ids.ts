// Finds the rooms and things that a save names, in a world that may have been edited since.
import type { Entity } from "../../model/entity.js";
import { addTo, remembered } from "../../model/lookups.js";
import type { World } from "../../model/world.js";
import type { Save } from "./save-format.js";

/** `coin` for the copy `coin#2`. */
export const withoutCopyNumber = (id: string): string => id.replace(/#\d+$/, "");

/** By each id that it has or had, a room, a thing, or all of a thing's copies. */
export const familiesOf = remembered((world: World): ReadonlyMap<string, readonly Entity[]> => {
  const [present, former] = [new Map<string, Entity[]>(), new Map<string, Entity[]>()];
  for (const entity of world.entitiesById.values()) {
    addTo(present, withoutCopyNumber(entity.id), entity);
    for (const id of entity.formerIds) addTo(former, withoutCopyNumber(id), entity);
  }
  return new Map([...former, ...present]);
});

export function savedHolderOf({ things }: Save, id: string): string | null | undefined {
  const holder = Object.hasOwn(things, id) ? things[id]?.holder : undefined;
  return typeof holder === "object" ? holder.ref : undefined;
}

/** Where there are fewer copies than there were, those that the player holds stay, and then those that were moved. */
function claimOf(save: Save, player: string, id: string): number {
  let holder = savedHolderOf(save, id);
  if (holder === undefined) return 0;
  for (const passed = new Set<string>(); holder && !passed.has(holder); holder = savedHolderOf(save, holder)) {
    if (holder === player) return 3;
    passed.add(holder);
  }
  return savedHolderOf(save, id) === null ? 1 : 2;
}

/** Gives the entity that a saved id now stands for, if there is one. */
export function entityFinderFor(world: World, save: Save): (id: string) => Entity | undefined {
  const player = (typeof save.game.player === "object" && save.game.player.ref) || world.hero.id;
  const familyOf = (id: string) => familiesOf(world).get(withoutCopyNumber(id)) ?? [];
  const namesakeOf = (id: string) => world.entitiesById.get(id) ?? familyOf(id)[Number(/#(\d+)$/.exec(id)?.[1]) - 1];

  const savedIds = new Map<string, string[]>();
  for (const id of new Set([...Object.keys(save.things), ...Object.keys(save.props)])) {
    addTo(savedIds, withoutCopyNumber(id), id);
  }
  const found = new Map<string, Entity | undefined>();
  for (const [stem, ids] of savedIds) {
    const family = familyOf(stem);
    const ranked = ids.toSorted((one, other) => claimOf(save, player, other) - claimOf(save, player, one));
    const taken = new Set(ranked.slice(0, family.length).map(namesakeOf));
    const spare = family.filter((entity) => !taken.has(entity)).reverse();
    for (const [rank, id] of ranked.entries()) {
      found.set(id, rank < family.length ? (namesakeOf(id) ?? spare.pop()) : undefined);
    }
  }
  return (id) => (found.has(id) ? found.get(id) : (namesakeOf(id) ?? familyOf(id)[0]));
}
