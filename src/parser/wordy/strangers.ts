// Words that name nothing, such as `that lady` of someone who has no such name.

import { meaningOf } from "../nouns/pronouns.js";
import { type Scope, seenThingsWith, thingsWithWord } from "../nouns/scope.js";
import { findRooms, findThings, findTopics } from "../words/lexicon.js";
import { type Chat, type WordList, wordyOf } from "./chat.js";

export function isInAnyName({ scope: { play } }: Chat, word: string): boolean {
  return [findThings, findRooms, findTopics].some((find) => find(play.world, [word]).length > 0);
}

/** Whether it is in the name of something that the player sees, or has seen. */
export function isKnownName(scope: Scope, word: string): boolean {
  return thingsWithWord(scope, word).length > 0 || seenThingsWith(scope.play, [word]).length > 0;
}

/** A pronoun takes the place of a word for just any man or woman, where it fits one person and names nobody. */
export function withPronouns(scope: Scope, words: WordList): WordList {
  const { articles, pronouns } = scope.locale.words;
  const personWords = wordyOf(scope.locale)?.personWords;
  const place = words.findIndex((word) => personWords?.has(word));
  const word = words[place] ?? "";
  const standIn = personWords?.get(word) ?? "";
  const pronoun = pronouns.get(standIn);
  if (!pronoun || isKnownName(scope, word) || meaningOf(scope, pronoun).length !== 1) return words;
  const start = articles.has(words[place - 1] ?? "") ? place - 1 : place;
  return words.toSpliced(start, place + 1 - start, standIn);
}
