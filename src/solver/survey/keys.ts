// The keys that a thing may ever have.
import type { NounRequirement } from "../../library/verb-effects.js";
import { type Entity, type FlagKey, flagKeys } from "../../model/entity.js";
import type { World } from "../../model/world.js";
import { assignedNamesIn, propertyName } from "./syntax.js";

function startsWith({ base, keys }: Entity, key: FlagKey): boolean {
  if (key === "enterable") return keys.enterable ?? (base === "plate" || keys.vehicle === true);
  return keys[key] ?? key === "enabled";
}

/** Whether it starts with this key, or something sets the key of anything. */
export function mayEverBe(world: World, entity: Entity, key: FlagKey): boolean {
  return assignedNamesIn(world).has(propertyName({ name: key })) || startsWith(entity, key);
}

/** Whether it may come to have the keys that a verb asks of its noun. */
export function mayEverHave(world: World, entity: Entity, { has }: NounRequirement): boolean {
  return !has || flagKeys.every((key) => !has[key] || mayEverBe(world, entity, key));
}
