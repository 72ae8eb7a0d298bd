import type { Play } from "../../engine/play.js";
import { visibleThings } from "../../engine/sight.js";
import type { Entity } from "../../model/entity.js";

/** Every room has a floor, but only some worlds make a thing of it. */
export function floorInSight(play: Play): Entity | undefined {
  return visibleThings(play).find(({ name, aliases }) =>
    [name, ...aliases].some((words) => /\b(?:floor|ground)$/i.test(words)),
  );
}
