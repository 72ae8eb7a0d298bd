// A chatty line as plain words: spelt out in full, with its small slips mended.

import type { Locale } from "../../model/language/locale.js";
import type { Rewrite, Wordy } from "../../model/language/wordy.js";
import { remembered } from "../../model/lookups.js";
import { isVerbWord } from "../grammar/table.js";
import { namedInSight, type Scope, thingsWithWord } from "../nouns/scope.js";
import { roomsNamed } from "../travel/rooms.js";
import { knownDirections } from "../words/directions.js";
import { isUsedByWorld } from "../words/lexicon.js";
import { comma, quotation, stop, type Tokens, tokenFor } from "../words/tokens.js";

export type WordList = readonly string[];

export interface Chat {
  readonly scope: Scope;
  readonly wordy: Wordy;
  readonly typed: Tokens;
  readonly words: WordList;
  /** Each slip that was mended, and what it was read as. */
  readonly slips: readonly (readonly [typed: string, word: string])[];
  /** It is made of sentences, so a word before a name need not be known to be taken for an adjective. */
  readonly isProse?: boolean;
}

/** Nobody chats at such length, and it keeps any line quick to read. */
export const longestChat = 48;

const built = remembered((build: () => Wordy) => build());

export function wordyOf({ wordy }: Locale): Wordy | undefined {
  return wordy && built(wordy);
}

export const split = (text: string): string[] => text.split(" ").filter(Boolean);

export function rewritten(words: WordList, [pattern, replacement]: Rewrite): WordList {
  const text = words.join(" ");
  const result = text.replace(pattern, replacement);
  return result === text ? words : split(result);
}

export const fits = (pattern: RegExp, words: WordList = []): boolean => pattern.test(words.join(" "));

/** How many words a pattern for the start of a phrase takes up at this place. */
export function lengthAt(words: WordList, place: number, pattern: RegExp): number {
  return split(pattern.exec(words.slice(place).join(" "))?.[0] ?? "").length;
}

/** The verb that a word is a form of. */
export function verbIn({ scope, wordy }: Pick<Chat, "scope" | "wordy">, word: string): string | undefined {
  const { goWords } = scope.locale.words;
  return wordy.basesOf(word).find((base) => isVerbWord(scope.play.world, base) || goWords.has(base));
}

export function isChatWord({ leadIns, emptyWords, adjectives, shortForms, negations }: Wordy, word: string): boolean {
  return [leadIns, emptyWords, adjectives, shortForms, negations].some((words) => words.has(word));
}

/** Whether a command could hold it. */
function isCommandWord(scope: Scope, word: string): boolean {
  const { articles, connectives, particles, pronouns } = scope.locale.words;
  return (
    [articles, connectives, particles, pronouns].some((words) => words.has(word)) ||
    isVerbWord(scope.play.world, word) ||
    thingsWithWord(scope, word).length > 0 ||
    (word.length > 1 && knownDirections(scope.play).includes(word))
  );
}

const longestShortWord = 4;
const longestJoined = 24;
const letters = [..."abcdefghijklmnopqrstuvwxyz"];

/** A short word has many neighbours, so it is mended only where letters are swapped, or a word that cannot be said lacks one. */
function shortSlips(word: string): string[] {
  const places = [...word].map((_, place) => place);
  const swaps = places
    .slice(1)
    .map((at) => word.slice(0, at - 1) + word.charAt(at) + word.charAt(at - 1) + word.slice(at + 1));
  const isClipped = word.length === 3 && !/^[^aeiou]+[aeiouy]+[^aeiou]+$|[aeiou]{2}/.test(word);
  const fuller = isClipped
    ? places.slice(1).flatMap((at) => letters.map((letter) => word.slice(0, at) + letter + word.slice(at)))
    : [];
  return [...swaps, ...fuller];
}

function mended(scope: Scope, wordy: Wordy, word: string, mayBeVerb: boolean): string | undefined {
  const isKnown = (each: string): boolean => isCommandWord(scope, each);
  if (
    word.length < 2 ||
    word.length > longestJoined ||
    isKnown(word) ||
    isChatWord(wordy, word) ||
    wordy.reasons.test(word) ||
    word.search(wordy.adverbs) === 0
  )
    return undefined;
  if (wordy.basesOf(word).some(isKnown) || wordy.thesaurus.some((words) => words.includes(word))) return undefined;
  // An everyday verb may lack its last letter, too.
  const verbs = mayBeVerb ? [...scope.locale.words.everydayWords].filter((verb) => verb.slice(0, -1) === word) : [];
  const near =
    word.length > longestShortWord ? [] : verbs.length > 0 ? verbs : [...new Set(shortSlips(word))].filter(isKnown);
  const pairs = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]).slice(2, -1);
  const isOnlyVerb = (each: string): boolean =>
    isVerbWord(scope.play.world, each) &&
    thingsWithWord(scope, each).length === 0 &&
    !scope.locale.words.connectives.has(each);
  if (!mayBeVerb && near.some(isOnlyVerb)) return undefined;
  const [only, other] =
    near.length > 0 ? near : pairs.filter((pair) => pair.every(isKnown)).map((pair) => pair.join(" "));
  return other || isUsedByWorld(scope.play.world, word) ? undefined : only;
}

/** What a short form stands for. The `its` of `on its side` is none. */
export function longFormOf(scope: Scope, wordy: Wordy, before: string, word: string, next: string): string | undefined {
  const { articles, connectives } = scope.locale.words;
  const isNamed = (each: string): boolean => thingsWithWord(scope, each).length > 0;
  const isLinked = connectives.has(before) && !scope.locale.words.listWords.has(before) && before !== stop;
  const isArticle = articles.has(word) && (isLinked || (isNamed(next) && !connectives.has(next)));
  return isNamed(word) || isArticle ? undefined : wordy.shortForms.get(word);
}

export function chatOf(scope: Scope, wordy: Wordy, typed: Tokens): Chat {
  const { articles, aboutWord } = scope.locale.words;
  const words: string[] = [];
  const slips: [string, string][] = [];
  for (let place = 0; place < typed.length; place += 1) {
    const [word = "", next = ""] = typed.slice(place, place + 2).map((token) => token.word);
    const isSplit =
      next !== "" &&
      (thingsWithWord(scope, word + next).length + roomsNamed(scope.play, [word + next]).things.length > 0 ||
        (place === 0 && isVerbWord(scope.play.world, word + next))) &&
      namedInSight(scope, [word, next]).things.length === 0 &&
      !(isCommandWord(scope, word) && isCommandWord(scope, next) && place === 0);
    const before = words.at(-1) ?? comma;
    const long = longFormOf(scope, wordy, before, word, next);
    const mayBeVerb = wordy.leadIns.has(before) && !articles.has(before) && before !== aboutWord;
    const meant = isSplit ? word + next : long !== undefined ? undefined : mended(scope, wordy, word, mayBeVerb);
    if (meant) slips.push([isSplit ? `${word} ${next}` : word, meant]);
    if (isSplit) place += 1;
    words.push(...split(meant ?? long ?? (word === stop || /^[-–—]+$/.test(word) ? comma : word)));
  }
  return { scope, wordy, typed, words: wordy.spellings.reduce(rewritten, words), slips };
}

/** Words that were typed keep their spelling, which matters in speech and in complaints. */
export function tokensFor({ typed }: Chat, words: WordList): Tokens {
  const quotations = typed.filter(({ word }) => word === quotation);
  return words.map((word) => {
    const token = word === quotation ? quotations.shift() : typed.find((each) => each.word === word);
    return { ...(token ?? tokenFor(word)), gap: word === comma ? "" : " " };
  });
}
