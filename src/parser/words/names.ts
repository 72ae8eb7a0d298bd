// The words by which a room or thing can be named.
import { grammar as englishGrammar } from "../../locales/en/grammar.js";
import { articles, connectives, plainLetters, possessive } from "../../locales/en/words.js";
import type { Entity } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { isPunctuation, loosened, quotation, tokenise, wordsOf } from "./tokens.js";

interface Names {
  /** The words as they are written. `words` adds other ways to spell them. */
  readonly typed: readonly string[];
  readonly words: ReadonlySet<string>;
  /** Each whole name, as `keyOf` gives it. */
  readonly wholes: readonly string[];
}

export interface Named {
  readonly things: readonly Entity[];
  readonly isPlural: boolean;
  /** How many words the name has, if it is a whole one; else 0. */
  readonly wholeLength: number;
}

export const nothingNamed: Named = { things: [], isPlural: false, wholeLength: 0 };

/** An article can end a name, as in `vitamin A`. */
function isTelling(word: string, index: number, words: readonly string[]): boolean {
  return !isPunctuation(word) && (index === words.length - 1 || !articles.has(word));
}

function keyOf(words: readonly string[]): string {
  return words.filter(isTelling).join(" ");
}

function plainSpellingOf(word: string): string {
  return word.replace(/['.-]/g, "").replace(/\P{ASCII}/gu, (letter) => plainLetters.get(letter) ?? letter) || word;
}

function spellingsOf(name: string): string[][] {
  if (/^[a-z ]+$/.test(name)) return [name.split(" ")];
  const tokens = tokenise(name);
  const typed = wordsOf(tokens).filter((word) => word !== quotation);
  return [typed, wordsOf(loosened(tokens)), typed.map(plainSpellingOf)];
}

function namesFrom(names: readonly string[]): Names {
  const each = names.map(spellingsOf);
  const spellings = each.flat();
  const words = spellings.flat();
  const typed = each.flatMap(([written = []]) => written);
  return {
    typed,
    words: new Set([...words, ...words.map((word) => word.replace(possessive, ""))]),
    wholes: spellings.map(keyOf),
  };
}

export const namesOf = remembered((entity: Entity) => namesFrom([entity.name, ...entity.aliases]));

/** Its words include the singular ones. Its whole names do not. */
const pluralNamesOf = remembered((entity: Entity): Names => {
  const { typed, words, wholes } = namesFrom([
    englishGrammar.pluralNameOf(entity),
    ...entity.aliases.map((alias) => englishGrammar.pluralOf(alias)),
  ]);
  return { typed, words: new Set([...namesOf(entity).words, ...words]), wholes };
});

/** Every word that it answers to. "Seat" is a word for the seats, but no whole name, so it hides no verb or other thing. */
export const looseNamesOf = remembered((entity: Entity): Names => {
  const names = pluralNamesOf(entity);
  const singulars = englishGrammar.singularNamesOf(entity);
  if (singulars.length === 0) return names;
  return { typed: names.typed, words: new Set([...names.words, ...namesFrom(singulars).words]), wholes: [] };
});

function bestFits(things: readonly Entity[], words: readonly string[], namesFor: (thing: Entity) => Names): Named {
  const isPlural = namesFor === pluralNamesOf;
  const needed = words.filter(isTelling);
  const fits = things.filter((thing) => {
    const known = namesFor(thing).words;
    return needed.every((word) => known.has(word));
  });
  if (fits.length === 0 || needed.length === 0) return nothingNamed;
  const key = needed.join(" ");
  const wholes = fits.filter((thing) => namesFor(thing).wholes.includes(key));
  // "Keys" are all the keys, not only those whose whole name is "key".
  if (wholes.length > 0) return { things: isPlural ? fits : wholes, isPlural, wholeLength: needed.length };
  const isRagged = connectives.has(needed[0] ?? "") || connectives.has(needed.at(-1) ?? "");
  return isRagged ? nothingNamed : { things: fits, isPlural, wholeLength: 0 };
}

/** Those of the things that the words name. A whole name beats part of one, and either beats a plural. */
export function namedAmong(things: readonly Entity[], words: readonly string[]): Named {
  for (const namesFor of [namesOf, pluralNamesOf, looseNamesOf]) {
    const named = bestFits(things, words, namesFor);
    if (named.things.length > 0) return named;
  }
  return nothingNamed;
}

export function answersToWord(thing: Entity, word: string): boolean {
  return looseNamesOf(thing).words.has(word);
}

export function firstTellingWord(words: readonly string[]): string {
  return words.find(isTelling) ?? "";
}
