// What is at hand in one room, and the ways to fill in a verb from it.

import type { Play } from "../../engine/play.js";
import { directionsLike, standardDirections } from "../../library/directions.js";
import { exitToward } from "../../library/verbs/travel/going.js";
import { type Action, actionOf } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Survey } from "../survey/survey.js";
import { constantsIn } from "../survey/uses.js";
import type { Usage, Verbs } from "./verbs.js";
import type { MoveWords } from "./words.js";

/**
 * Only `thorough` can prove anything. `broad` leaves out the odd ways to type an action and to let a turn go by, and
 * `brisk` also leaves out what seldom helps to win.
 */
export type Breadth = "brisk" | "broad" | "thorough";

export interface Scene {
  readonly survey: Survey;
  readonly verbs: Verbs;
  readonly words: MoveWords;
  readonly breadth: Breadth;
  readonly room: Entity;
  /** What is in sight, less the bystanders. */
  readonly things: readonly Entity[];
  readonly topics: readonly Entity[];
  readonly characters: readonly Entity[];
  offer(action: Action, when?: (play: Play, action: Action) => boolean): void;
  isFull(): boolean;
}

export const isThorough = ({ breadth }: Scene): boolean => breadth === "thorough";

export interface MoveParts {
  readonly targets: readonly Entity[];
  readonly items?: readonly Entity[];
  readonly directions?: readonly string[];
  readonly texts?: readonly string[];
  readonly numbers?: readonly (number | undefined)[];
}

/** The library asks only whether a direction is an exit, up, down or out. One other stands for all that no rule names. */
function directionsFor(scene: Scene): readonly string[] {
  const { words, room, survey } = scene;
  const use = survey.uses.get("direction");
  const named = constantsIn(use).map(String);
  if (!isThorough(scene)) return [...room.exits.map((exit) => exit.direction), ...named];
  const special = new Set([...named, "up", "down", ...directionsLike("out")]);
  const standsOut = (word: string): boolean => use === "any" || special.has(word) || !!exitToward(room, word);
  const other = words.directions.find((word) => standardDirections.has(word) && !standsOut(word));
  return words.directions.filter((word) => !other || word === other || standsOut(word));
}

/** Offers each combination, varying too the parts that some rule reads. */
export function offerEach(scene: Scene, { verb, slots, reads }: Usage, parts: MoveParts): void {
  const { words, things } = scene;
  const isRead = (slot: "text" | "number" | "direction") => reads.has(slot) && slots.has(slot);
  const { targets, items = [nowhere] } = parts;
  const tools = reads.has("tool") || slots.has("tool") ? [nowhere, ...things] : [nowhere];
  const texts = parts.texts ?? (isRead("text") ? ["", words.otherText, ...words.texts] : [""]);
  const numbers = parts.numbers ?? (isRead("number") ? [undefined, ...words.numbersFor(verb)] : [undefined]);
  const ways = parts.directions ?? (isRead("direction") ? ["", ...directionsFor(scene)] : [""]);
  for (const target of targets) {
    for (const item of items) {
      const isMentioned = item !== nowhere && verb.mentionsItem && slots.has("text");
      const names = (isRead("text") && item.changingName?.forms) || [item.name];
      for (const text of isMentioned ? texts.flatMap((typed) => typed || names) : texts) {
        for (const tool of tools) {
          if (scene.isFull()) return;
          for (const number of numbers) {
            for (const direction of ways) scene.offer(actionOf(verb, { target, item, tool, text, number, direction }));
          }
        }
      }
    }
  }
}

export function itemsFor({ things, topics, survey }: Scene, { verb, slots }: Usage): Entity[] {
  return [...new Set([...things, ...topics, ...(verb.mentionsItem && slots.has("text") ? survey.subjects : [])])];
}

export function offerWithAnything(
  scene: Scene,
  usage: Usage,
  targets: readonly Entity[],
  items: readonly Entity[],
): void {
  const { words } = scene;
  offerEach(scene, usage, { targets, items });
  if (usage.slots.has("text")) offerEach(scene, usage, { targets, texts: [words.otherText, ...words.texts] });
  if (usage.slots.has("number")) offerEach(scene, usage, { targets, numbers: words.numbersFor(usage.verb) });
}
