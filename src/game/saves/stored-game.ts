// A save as it lies in a store: with a note about it, and perhaps damaged or another world's.
import { InputError } from "../../model/source/diagnostic.js";
import { withoutControls } from "../../model/text/text.js";
import type { World } from "../../model/world.js";
import { descendsFrom, type Lineage } from "../playthrough.js";
import { checkHeader, checkSave, isMap, isSaveOf, parseSave, type Save } from "./save-format.js";
import type { SaveStore } from "./save-store.js";
import { familiesOf, withoutCopyNumber } from "./saved-ids.js";

export interface About {
  readonly title: string;
  readonly room: string;
  readonly score: number;
  readonly turns: number;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly lineage: Lineage;
  /** The autosave wrote it, and not the player. */
  readonly isAutomatic: boolean;
  /** It was reached by `undo` alone, from a later point of the same game. */
  readonly isUndone: boolean;
  /** The next line ended the game. */
  readonly isFinished: boolean;
}

export type StoredSave = Save & { readonly about: About };

const isStamp = (stamp: unknown) =>
  Array.isArray(stamp) && typeof stamp[0] === "string" && typeof stamp[1] === "number";

/** Undefined for a save that has no such note, or one that makes no sense. The game loads without it. */
export function aboutOf(data: unknown): About | undefined {
  const about = isMap(data) && data.about;
  if (!isMap(about)) return undefined;
  const { title, room, score, turns, time, lineage } = about;
  if (typeof title !== "string" || typeof room !== "string") return undefined;
  if (typeof score !== "number" || typeof turns !== "number" || typeof time !== "number") return undefined;
  if (!Array.isArray(lineage) || !lineage.every(isStamp)) return undefined;
  const flags = { isAutomatic: !!about.isAutomatic, isUndone: !!about.isUndone, isFinished: !!about.isFinished };
  return { title: withoutControls(title), room: withoutControls(room), score, turns, time, lineage, ...flags };
}

/** Whether a game grew out of an earlier one, and is at least as far on. Only then is nothing lost with the earlier. */
export function supersedes(later: About | undefined, earlier: About | undefined): boolean {
  return !!later && !!earlier && later.turns >= earlier.turns && descendsFrom(later.lineage, earlier.lineage);
}

/**
 * Two worlds may share an id, or an ifid that was copied, and one world may be retitled or lose some things. So the less
 * that the title and the ifid vouch for a save, the more of its rooms and things the world must have.
 */
function seemsOf(world: World, save: Save, about: About | undefined): boolean {
  const [hasIfid, hasTitle] = [!!save.world.ifid && !!world.ifid, !about || about.title === world.title];
  if (hasIfid && hasTitle) return true;
  const ids = [...new Set(Object.keys(save.things).map(withoutCopyNumber))].filter((id) => id !== world.hero.id);
  const missing = ids.filter((id) => !familiesOf(world).has(id));
  return missing.length <= (hasIfid || hasTitle ? ids.length / 2 : 0);
}

export type StoredGame = {
  readonly name: string;
  readonly label: string;
  /** Undefined if it could not even be read. */
  readonly json?: string;
  readonly about?: About;
} & (
  | { readonly sort: "own"; readonly json: string; readonly save: Save }
  | { readonly sort: "foreign"; readonly json: string; readonly worldName: string }
  | { readonly sort: "broken"; readonly problem: InputError }
);

/** Undefined if there is no such save. */
export function inspectSave(saveStore: SaveStore, world: World, name: string): StoredGame | undefined {
  let [label, json]: [string, string?] = [name];
  try {
    label = saveStore.describe(name);
    json = saveStore.read(name);
    if (json === undefined) return undefined;
    const data = checkHeader(parseSave(json, label), label);
    const about = aboutOf(data);
    const save = isSaveOf(data, world) && checkSave(data, world, label);
    if (save && seemsOf(world, save, about)) return { name, label, json, about, sort: "own", save };
    return { name, label, json, about, sort: "foreign", worldName: about?.title ?? withoutControls(data.world.id) };
  } catch (problem) {
    if (!(problem instanceof InputError)) throw problem;
    return { name, label, json, sort: "broken", problem };
  }
}
