// The phrases of a deed, and what each names once its spare words are set aside.

import type { Entity } from "../../model/entity.js";
import type { ClauseWording } from "../../model/language/clauses.js";
import { isPerson } from "../../model/traits.js";
import { meaningOf } from "../nouns/pronouns.js";
import { namedInSight, seenThingsWith, thingsWithWord } from "../nouns/scope.js";
import { roomsHeardOf, roomsNamed } from "../travel/rooms.js";
import { directionIn } from "../words/directions.js";
import { type Named, namedNow } from "../words/names.js";
import { comma, tokenFor } from "../words/tokens.js";
import { type Chat, isChatWord, lengthAt, split, type WordList } from "./chat.js";
import { deedIn } from "./clauses.js";
import { isInAnyName } from "./strangers.js";

/** `into the old barn`. One at the end may be nothing but links, and one that is a direction has no noun. */
export interface Phrase {
  readonly links: WordList;
  readonly article: string;
  readonly noun: WordList;
  readonly direction?: string;
}

export interface Name {
  /** Those of the phrase's words that make the name. */
  readonly words: WordList;
  readonly things: readonly Entity[];
  readonly isWhole: boolean;
}

function withoutManner({ scope, wordy }: Chat, wording: ClauseWording, words: WordList): WordList {
  const isName = (word: string): boolean => thingsWithWord(scope, word).length > 0;
  const text = words.join(" ").replace(wordy.adverbs, (adverb) => (isName(adverb) ? adverb : ""));
  return split(text).filter((word) => isName(word) || wording.links.has(word) || !scope.locale.words.fillers.has(word));
}

/** `to see the view` is a purpose, and `to the well` a place. */
function startsPurpose({ scope, wordy }: Chat, [word, verb = "", next = ""]: WordList): boolean {
  const { purpose, articles } = scope.locale.words;
  const isName = thingsWithWord(scope, verb).length + roomsNamed(scope.play, [verb]).things.length > 0;
  const isVerb = deedIn(scope, wordy, verb) === verb && !isName;
  const takesObject = articles.has(next) && !articles.has(verb) && !scope.locale.words.pronouns.has(verb) && !isName;
  return word === purpose.link && (isVerb || takesObject);
}

/** `round` is no link in `take round balloon`, if anything is so called. */
function isAdjective(chat: Chat, [word = "", next = ""]: WordList): boolean {
  const { connectives } = chat.scope.locale.words;
  return !connectives.has(word) && isInAnyName(chat, word) && thingsWithWord(chat.scope, next).length > 0;
}

/** `words` are those after the verb. */
export function phrasesIn(chat: Chat, wording: ClauseWording, typed: WordList): Phrase[] {
  const { play, locale } = chat.scope;
  const { articles, pronouns, listWords } = locale.words;
  const words = withoutManner(chat, wording, typed);
  const phrases: Phrase[] = [];
  let [links, article, noun] = [[] as string[], "", [] as string[]];
  const close = (direction?: string): void => {
    const isPronoun = noun.length === 0 && pronouns.has(article);
    if (isPronoun) phrases.push({ links, article: "", noun: [article] });
    else if (links.length > 0 || noun.length > 0 || direction) phrases.push({ links, article, noun, direction });
    [links, article, noun] = [[], "", []];
  };
  const isOpen = (): boolean => noun.length > 0 || article !== "";
  for (let place = 0; place < words.length; place += 1) {
    const word = words[place] ?? "";
    if (startsPurpose(chat, words.slice(place))) break;
    const isName = thingsWithWord(chat.scope, word).length > 0 && word !== locale.words.partitive;
    const direction = word.length > 1 && !isName && directionIn(play.world, [tokenFor(word)]);
    const amount = isOpen() ? 0 : lengthAt(words, place, wording.amounts);
    if (amount > 0) place += amount - 1;
    else if ((isOpen() || links.length > 0) && !isName && lengthAt(words, place, wording.afterName) > 0) {
      // `give the key I found to the man` takes up again at its link.
      const next = words.findIndex(
        (each, at) => at > place && (wording.toolLinks.has(each) || each === locale.words.purpose.link),
      );
      if (next < 0) break;
      place = next - 1;
    } else if (wording.links.has(word) && !(noun.length === 0 && isName) && !isAdjective(chat, words.slice(place))) {
      if (isOpen()) close();
      links.push(word);
    } else if (direction) {
      if (noun.length > 0 || pronouns.has(article)) close();
      close(direction);
    } else if (articles.has(word) && !listWords.has(noun.at(-1) ?? "")) {
      if (isOpen()) close();
      article = word;
    } else if (!articles.has(word) && (word !== comma || noun.length > 0)) {
      if (noun.length === 1 && pronouns.has(noun[0] ?? "") && !listWords.has(word)) close();
      noun.push(word);
    }
  }
  close();
  return phrases;
}

/** To leave out any other word would show, by when that fails, what things the world has. */
function isSpare(chat: Chat, word: string, isBefore: boolean): boolean {
  const { wordy } = chat;
  const isChatter =
    isChatWord(wordy, word) || (isBefore && wordy.adjectiveShape.test(word)) || !!wordy.clauses?.noises.test(word);
  return isChatter && !wordy.limiters.has(word) && !wordy.negations.has(word) && !isInAnyName(chat, word);
}

/** `the goat's key` and `the harbour steps` only say whose or where it is. */
function isOwner({ scope: { play, locale } }: Chat, word: string): boolean {
  const name = [locale.grammar.withoutPossessive(word)];
  return name[0] !== word || seenThingsWith(play, name).some(isPerson) || roomsNamed(play, name).wholeLength > 0;
}

/** The longest run of the words that is a name, if the others can be spared. */
function nameAmong(chat: Chat, words: WordList, find: (run: WordList) => Named): Name | undefined {
  const { roomWords, standIns } = chat.scope.locale.words;
  for (let length = words.length; length > 0; length -= 1) {
    for (let start = words.length - length; start >= 0; start -= 1) {
      const [run, after] = [words.slice(start, start + length), words.slice(start + length)];
      const { things, wholeLength } = find(run);
      if (
        things.length === 0 ||
        !words.slice(0, start).every((word) => isSpare(chat, word, true) || isOwner(chat, word))
      )
        continue;
      // The parser knows `the brass one` for what it is.
      if (after.length === 1 && standIns.has(after[0] ?? ""))
        return { words: [...run, ...after], things, isWhole: false };
      if (after.every((word) => isSpare(chat, word, false) || roomWords.has(word)))
        return { words: run, things, isWhole: wholeLength > 0 };
    }
  }
  return undefined;
}

export function thingIn(chat: Chat, { noun }: Phrase): Name | undefined {
  const { scope } = chat;
  const { pronouns, listWords } = scope.locale.words;
  const pronoun = noun.length === 1 ? pronouns.get(noun[0] ?? "") : undefined;
  if (pronoun) {
    const things = meaningOf(scope, pronoun);
    return things.length > 0 ? { words: noun, things, isWhole: true } : undefined;
  }
  const listed = noun
    .map((word) => (listWords.has(word) ? comma : word))
    .join(" ")
    .split(comma)
    .map(split);
  const names = listed
    .filter((words) => words.length > 0)
    .map((words) => nameAmong(chat, words, (run) => namedInSight(scope, run)));
  const found = names.filter((name) => name !== undefined);
  if (found.length === 0 || found.length < names.length) return undefined;
  return {
    words: found.flatMap(({ words }, place) => (place > 0 ? [comma, ...words] : words)),
    things: found.flatMap(({ things }) => things),
    isWhole: found.every(({ isWhole }) => isWhole),
  };
}

/** A room that the player has been in, or has been told of next to one. A whole name beats part of another. */
export function roomIn(chat: Chat, { noun }: Phrase): Name | undefined {
  const { play, locale } = chat.scope;
  return nameAmong(chat, noun, (run) => {
    const known = roomsNamed(play, run);
    const heardOf = known.wholeLength > 0 ? known : namedNow(play, roomsHeardOf(play, run), run);
    const isVague = run.every((word) => locale.words.roomWords.has(word));
    return isVague ? { ...known, things: [] } : heardOf.wholeLength > 0 || known.things.length === 0 ? heardOf : known;
  });
}

/** Something that has been seen, and is out of sight now. */
export function memoryIn(chat: Chat, { noun }: Phrase): Name | undefined {
  const { play, inSight } = chat.scope;
  const isAbsent = (thing: Entity): boolean => !inSight.includes(thing);
  return nameAmong(chat, noun, (run) => namedNow(play, seenThingsWith(play, run).filter(isAbsent), run));
}
