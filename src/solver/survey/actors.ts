import type { Entity } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { isRoom } from "../../model/traits.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";

/** All that `actor` may be besides the player: whoever obeys, walks or is made to act. */
export const othersWhoActIn = remembered(({ rules, entities }: World): readonly Entity[] => {
  const trees = [...stepsUnder(rules)].flatMap((step) => ("who" in step && step.who ? step.who.tree : []));
  const named = new Set(trees.map((tree) => (tree.node === "literal" ? tree.value : undefined)));
  return entities.filter((each) => each.obeys || named.has(each) || (named.has(undefined) && !isRoom(each)));
});
