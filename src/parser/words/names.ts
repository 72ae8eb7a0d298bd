// The words by which a room or thing can be named.

import type { Play } from "../../engine/play.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Entity } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { interned, joined } from "../../model/text/text.js";
import { changesNames } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { isPunctuation, loosened, quotation, tokenise, wordsOf } from "./tokens.js";

interface Names {
  /** The words as they are written. `words` adds other ways to spell them. */
  readonly typed: readonly string[];
  readonly words: ReadonlySet<string>;
  /** Each whole name, as its telling words with spaces between. */
  readonly wholes: readonly string[];
  /** "Boat", where "boat hook" is only a way to spell the boathook. It names nothing alone. */
  readonly fragments?: readonly string[];
}

export interface Named {
  readonly things: readonly Entity[];
  readonly isPlural: boolean;
  /** How many words the name has, if it is a whole one; else 0. */
  readonly wholeLength: number;
}

export const nothingNamed: Named = { things: [], isPlural: false, wholeLength: 0 };

/** An article can end a name, as in `vitamin A`. */
function isTelling(locale: Locale, word: string, isLast: boolean): boolean {
  return !isPunctuation(word) && (isLast || !locale.words.articles.has(word));
}

function tellingWords(locale: Locale, words: readonly string[]): string[] {
  return words.filter((word, index) => isTelling(locale, word, index === words.length - 1));
}

function plainSpellingOf(locale: Locale, word: string): string {
  return (
    word.replace(/['.-]/g, "").replace(/\P{ASCII}/gu, (letter) => locale.words.plainLetters.get(letter) ?? letter) ||
    word
  );
}

function spellingsOf(locale: Locale, name: string): string[][] {
  if (/^[a-z ]+$/.test(name)) return [name.split(" ")];
  const tokens = tokenise(locale, name);
  const typed = wordsOf(tokens).filter((word) => word !== quotation);
  return [typed, wordsOf(loosened(locale, tokens)), typed.map((word) => plainSpellingOf(locale, word))];
}

function namesFrom(locale: Locale, names: readonly string[]): Names {
  const each = names.map((name) => spellingsOf(locale, name));
  const spellings = each.flat();
  const words = spellings.flat();
  const typed = each.flatMap(([written = []]) => written);
  const isHalf = (word: string) => (spelling: readonly string[]) =>
    !spelling.includes(word) || (spelling.length === 2 && spelling[0] === word && words.includes(spelling.join("")));
  const isSplit = ([written = []]: string[][]): boolean => written.length === 2 && words.includes(written.join(""));
  return {
    typed,
    fragments: each
      .filter(isSplit)
      .flatMap(([written = []]) => written.slice(0, 1).filter((word) => spellings.every(isHalf(word)))),
    words: new Set([...words, ...words.map((word) => locale.grammar.withoutPossessive(word))].map(interned)),
    wholes: spellings.map((spelling) => tellingWords(locale, spelling).join(" ")),
  };
}

export const namesOf = remembered((entity: Entity, locale: Locale) =>
  namesFrom(locale, [entity.name, ...entity.aliases]),
);

/** Its words include the singular ones. Its whole names do not. */
const pluralNamesOf = remembered((entity: Entity, locale: Locale): Names => {
  const { typed, words, wholes } = namesFrom(locale, [
    locale.grammar.pluralNameOf(entity),
    ...entity.aliases.map((alias) => locale.grammar.pluralOf(alias)),
  ]);
  return { typed, words: new Set([...namesOf(entity, locale).words, ...words]), wholes };
});

/** Every word that it answers to. "Seat" is a word for the seats, but no whole name, so it hides no verb or other thing. */
export const looseNamesOf = remembered((entity: Entity, locale: Locale): Names => {
  const names = pluralNamesOf(entity, locale);
  const singulars = locale.grammar.singularNamesOf(entity);
  if (singulars.length === 0) return names;
  return { typed: names.typed, words: new Set([...names.words, ...namesFrom(locale, singulars).words]), wholes: [] };
});

function hasEach(known: ReadonlySet<string>, words: readonly string[]): boolean {
  for (const word of words) if (!known.has(word)) return false;
  return true;
}

/** `needed` are the telling words, of which there is at least one. */
function bestFits(
  locale: Locale,
  things: readonly Entity[],
  needed: readonly string[],
  namesFor: (thing: Entity, locale: Locale) => Names,
): Named {
  const { connectives } = locale.words;
  const isPlural = namesFor === pluralNamesOf;
  const key = joined(needed, " ");
  const fits: Entity[] = [];
  const wholes: Entity[] = [];
  for (const thing of things) {
    const names = namesFor(thing, locale);
    if (!hasEach(names.words, needed)) continue;
    if (needed.length === 1 && namesOf(thing, locale).fragments?.includes(key)) continue;
    fits.push(thing);
    if (names.wholes.includes(key)) wholes.push(thing);
  }
  if (fits.length === 0) return nothingNamed;
  // "Keys" are all the keys, not only those whose whole name is "key".
  if (wholes.length > 0) return { things: isPlural ? fits : wholes, isPlural, wholeLength: needed.length };
  const isRagged = connectives.has(needed[0] ?? "") || connectives.has(needed.at(-1) ?? "");
  return isRagged ? nothingNamed : { things: fits, isPlural, wholeLength: 0 };
}

/** Those of the things that the words name. A whole name beats part of one, and either beats a plural. */
export function namedAmong(locale: Locale, things: readonly Entity[], words: readonly string[]): Named {
  const needed = tellingWords(locale, words);
  if (needed.length === 0) return nothingNamed;
  for (const namesFor of [namesOf, pluralNamesOf, looseNamesOf]) {
    const named = bestFits(locale, things, needed, namesFor);
    if (named.things.length > 0) return named;
  }
  return nothingNamed;
}

/** The same, by the names that the things have as the game stands. */
export function namedNow(play: Play, things: readonly Entity[], words: readonly string[]): Named {
  const { locale, entities } = play.world;
  if (!things.some(changesNames)) return namedAmong(locale, things, words);
  const named = namedAmong(
    locale,
    things.map((thing) => asCalled(play, thing)),
    words,
  );
  return { ...named, things: named.things.flatMap(({ index }) => entities[index] ?? []) };
}

export function answersToWord(play: Play, thing: Entity, word: string): boolean {
  return looseNamesOf(asCalled(play, thing), play.world.locale).words.has(word);
}

/** Which things have each word. A thing is added when it is first asked about, so that no turn scans the world. */
const wordIndexOf = remembered(({ entities }: World) => ({
  isAdded: new Uint8Array(entities.length),
  byWord: new Map<string, Set<Entity>>(),
}));

/** Those of the things that `answersToWord`, without looking the word up for each. */
export function thingsAnswering(play: Play, things: readonly Entity[], word: string): Entity[] {
  const { isAdded, byWord } = wordIndexOf(play.world);
  for (const thing of things) {
    if (isAdded[thing.index] || changesNames(thing)) continue;
    isAdded[thing.index] = 1;
    for (const each of looseNamesOf(thing, play.world.locale).words)
      byWord.set(each, (byWord.get(each) ?? new Set()).add(thing));
  }
  const owners = byWord.get(word);
  return things.filter((thing) => (isAdded[thing.index] ? owners?.has(thing) : answersToWord(play, thing, word)));
}

export function firstTellingWord(locale: Locale, words: readonly string[]): string {
  return words.find((word, index) => isTelling(locale, word, index === words.length - 1)) ?? "";
}
