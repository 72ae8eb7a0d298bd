import type { Play } from "../../engine/play.js";
import { visibleThings } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Entity } from "../../model/entity.js";

/** Every room has a floor, but only some worlds make a thing of it. */
export function floorInSight(play: Play): Entity | undefined {
  const { grammar, words } = play.world.locale;
  const isFloor = (name: string): boolean => words.floorWords.has(grammar.fold(name).split(/[\s-]/).at(-1) ?? "");
  return visibleThings(play).find((thing) => {
    const { name, aliases } = asCalled(play, thing);
    return [name, ...aliases].some(isFloor);
  });
}
