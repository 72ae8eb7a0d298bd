// The bare bones of a deed: the things that it names, their links, and what would be lost by keeping only those.

import { asCalled } from "../../../engine/text/naming.js";
import { isPerson } from "../../../model/traits.js";
import { type Name, thingIn } from "../../../parser/clauses/names.js";
import type { Phrase } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { namedInSight } from "../../../parser/nouns/scope.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { isNumberWord } from "../../../parser/words/numbers.js";
import type { WordList } from "../../../parser/wordy/chat.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import type { Hearing } from "./hearing.js";

/** A phrase that names something here, or is a number. */
export interface Keyword extends Phrase {
  readonly name: Name;
}

export interface Bones {
  readonly keywords: readonly [Keyword, ...Keyword[]];
  /** The phrases after the first keyword. */
  readonly onward: readonly Phrase[];
  /** The phrases whose nouns name nothing here. */
  readonly strays: readonly Phrase[];
  /** One of those was the verb's own object, as in `play a tune on it`. */
  readonly hasLostObject: boolean;
  /** The particles that may end the command, those nearest to what was typed first. */
  readonly endings: readonly WordList[];
}

const mostKeywords = 3;

/** `onto my shoulder` and `with me` name nothing that a command would. */
function isOwnPerson({ chat, wording }: Hearing, { links, noun }: Phrase): boolean {
  const word = noun.at(-1) ?? "";
  return links.length > 0 && (chat.scope.locale.words.selfWords.has(word) || wording.limbs.has(word));
}

function keywordIn(hearing: Hearing, phrase: Phrase): Keyword | undefined {
  const { scope } = hearing.chat;
  const { play, locale } = scope;
  const number = phrase.noun.find((word) => /^\d/.test(word) && isNumberWord(locale, word));
  const name = thingIn(hearing.chat, phrase) ?? (number ? { words: [number], things: [], isWhole: true } : undefined);
  if (!name || isOwnPerson(hearing, phrase)) return undefined;
  const [only, other] = name.things;
  if (!only || other || isPerson(only) || !locale.words.pronouns.has(phrase.noun[0] ?? "")) return { ...phrase, name };
  // A name fits more patterns than a pronoun does.
  const words = wordsInProse(locale, asCalled(play, only).name);
  return { ...phrase, name: namedInSight(scope, words).things.length === 1 ? { ...name, words } : name };
}

/** Whether a phrase that names nothing here is still wanted, so that to go on without it would be to do something else. */
function isMissed(hearing: Hearing, phrase: Phrase, next: Phrase | undefined, isObject: boolean): boolean {
  const { chat, wording } = hearing;
  const { trueArticles, indefiniteArticles, partitive, pronouns } = chat.scope.locale.words;
  const { links, article, noun } = phrase;
  if (isOwnPerson(hearing, phrase)) return false;
  const isThing = noun.some((word) => isInAnyName(chat, word));
  if (links.some((link) => wording.toolLinks.has(link))) return isThing || trueArticles.has(article) || !article;
  // In `bring Ann her hat`, it is the second that is brought.
  if (!isObject || (next?.links.length === 0 && next.noun.length > 0)) return false;
  // `play a tune on it` and `the pockets of the coat` still name their thing, but `the mould on the loaf` is no loaf.
  const isVague = next?.links.includes(partitive) || !article || indefiniteArticles.has(article);
  return isThing || pronouns.has(noun[0] ?? "") || !isVague;
}

function endingsOf({ wording }: Hearing, last: Phrase | undefined): WordList[] {
  const ending = last?.noun.length === 0 && !last.direction ? last.links : [];
  const isVital = ending.some((word) => wording.switchWords.has(word));
  return [ending, ...ending.map((word) => [word]), ...(isVital ? [] : [[]])];
}

/** `the crank` may be only another name for the clock that has just been named. */
function isRepeated({ name: { things } }: Keyword, earlier: readonly Keyword[]): boolean {
  return earlier.some(
    ({ name }) => name.things.length === things.length && name.things.every((each) => things.includes(each)),
  );
}

/** Undefined if the phrases name nothing here, or want something that is not. */
export function bonesOf(hearing: Hearing, verb: string, phrases: readonly Phrase[]): Bones | undefined {
  const found = phrases.map((phrase) => keywordIn(hearing, phrase));
  const object = phrases.findIndex(({ noun }) => noun.length > 0);
  // Whatever is read in a book, it is the book that is read.
  const isLookedUp = verb === wordFor(hearing.chat.scope.locale, "read") && !!found[object + 1];
  const strays = phrases.filter(({ noun }, at) => noun.length > 0 && !found[at]);
  const isWanted = (stray: Phrase): boolean =>
    isMissed(hearing, stray, phrases[phrases.indexOf(stray) + 1], stray === phrases[object] && !isLookedUp);
  const [head, ...others] = found
    .filter((each) => each !== undefined)
    .filter((each, at, all) => !isRepeated(each, all.slice(0, at)))
    .slice(0, mostKeywords);
  if (!head || strays.some(isWanted)) return undefined;
  return {
    keywords: [head, ...others],
    onward: phrases.slice(found.indexOf(head) + 1),
    strays: strays.filter((stray) => !isOwnPerson(hearing, stray)),
    hasLostObject: !found[object] && phrases[object]?.links.length === 0 && head.links.length > 0,
    endings: endingsOf(hearing, phrases.at(-1)),
  };
}

function linkings({ wording }: Hearing, { links }: Phrase, isFirst: boolean): WordList[] {
  const singles = links.toReversed().flatMap((link) => [link, ...(wording.links.get(link) ?? [])]);
  const all = [links, ...singles.map((link) => [link]), ...(isFirst ? [[]] : [])];
  return [...new Map(all.map((each) => [each.join(), each])).values()];
}

/** Every way to link the keywords, those nearest to what was typed first. */
export function* bodiesOf(
  hearing: Hearing,
  [first, ...others]: readonly Keyword[],
  isFirst = true,
): Generator<WordList> {
  if (!first) return yield [];
  for (const links of linkings(hearing, first, isFirst))
    for (const body of bodiesOf(hearing, others, false)) yield [...links, ...first.name.words, ...body];
}
