// What a phrase names, once its spare words are set aside.

import type { Entity } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { meaningOf } from "../nouns/pronouns.js";
import { namedInSight, seenThingsWith } from "../nouns/scope.js";
import { roomsHeardOf, roomsNamed } from "../travel/rooms.js";
import { type Named, namedNow } from "../words/names.js";
import { comma } from "../words/tokens.js";
import { type Chat, isChatWord, split, type WordList } from "../wordy/chat.js";
import { isInAnyName } from "../wordy/strangers.js";

import type { Phrase } from "./phrases.js";

export interface Name {
  /** Those of the phrase's words that make the name. */
  readonly words: WordList;
  readonly things: readonly Entity[];
  readonly isWhole: boolean;
}

/** To leave out any other word would show, by when that fails, what things the world has. */
function isSpare(chat: Chat, word: string, isBefore: boolean): boolean {
  const { wordy } = chat;
  const isChatter =
    isChatWord(wordy, word) ||
    (isBefore && (chat.isProse || wordy.adjectiveShape.test(word))) ||
    !!wordy.clauses?.noises.test(word);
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

/** `the keeper` is no name for the keeper's house. */
function unlessOwner(named: Named, run: WordList): Named {
  const isOwned = ({ name, aliases }: Entity): boolean =>
    [name, ...aliases].some((each) => each.toLowerCase().startsWith(`${run.join(" ")}'`));
  return named.wholeLength === 0 && named.things.some(isOwned) ? { ...named, things: [] } : named;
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
    .map((words) => nameAmong(chat, words, (run) => unlessOwner(namedInSight(scope, run), run)));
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
    const known = unlessOwner(roomsNamed(play, run), run);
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
