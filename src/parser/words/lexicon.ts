// The words of the whole world. An ordinary turn needs none of these indexes, so each is built when first asked.

import { everyLikenessOf } from "../../engine/text/naming.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Part } from "../../model/expression.js";
import type { Locale } from "../../model/language/locale.js";
import { addTo, remembered } from "../../model/lookups.js";
import { isRoom } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { firstTellingWord, looseNamesOf } from "./names.js";

type EntityLookup = (world: World, words: readonly string[]) => readonly Entity[];

/** A lookup gives those that can have the name's first word, whether or not the player knows of them. */
function lookupAmong(entitiesOf: (world: World) => readonly Entity[]): EntityLookup {
  const indexOf = remembered((world: World) => {
    const index = new Map<string, Entity[]>();
    for (const entity of entitiesOf(world)) {
      for (const likeness of everyLikenessOf(entity)) {
        for (const word of looseNamesOf(likeness, world.locale).words) {
          if (index.get(word)?.at(-1) !== entity) addTo(index, word, entity);
        }
      }
    }
    return index;
  });
  return (world, words) => indexOf(world).get(firstTellingWord(world.locale, words)) ?? [];
}

export const findTopics = lookupAmong((world) => world.kinds.get("topic")?.members ?? []);
export const findRooms = lookupAmong((world) => world.entities.filter(isRoom));
export const findThings = lookupAmong((world) => world.entities.filter((each) => each !== nowhere && !isRoom(each)));

export function wordsInProse(locale: Locale, text: string): string[] {
  return locale.grammar.fold(text).match(/[\p{L}\p{N}\p{M}]+(?:'\p{L}+)?/gu) ?? [];
}

function proseIn(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return part;
    if (part.part === "if") return part.branches.flatMap((branch) => proseIn(branch.parts));
    return part.part === "variation" ? part.entries.flatMap(proseIn) : [];
  });
}

const proseWordsOf = remembered((world: World): ReadonlySet<string> => {
  const words = new Set(world.directions);
  const spots = world.entities.flatMap((room) => [...room.spots.values()].map((spot) => spot.name));
  for (const text of [...spots, ...world.texts.flatMap(({ parts }) => proseIn(parts))]) {
    for (const word of wordsInProse(world.locale, text))
      words.add(word).add(world.locale.grammar.withoutPossessive(word));
  }
  return words;
});

export function isUsedByWorld(world: World, word: string): boolean {
  const prose = proseWordsOf(world);
  return (
    prose.has(word) ||
    prose.has(world.locale.grammar.pluralOf(word)) ||
    findThings(world, [word]).length + findRooms(world, [word]).length > 0
  );
}
