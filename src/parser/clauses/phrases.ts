// The phrases that follow the verb of a deed.

import type { ClauseWording } from "../../model/language/clauses.js";
import { roomsNamed } from "../travel/rooms.js";
import { directionIn } from "../words/directions.js";
import { comma, tokenFor } from "../words/tokens.js";
import { type Chat, lengthAt, split, type WordList } from "../wordy/chat.js";
import { isInAnyName } from "../wordy/strangers.js";
import { deedIn, isInSight } from "./line.js";

/** `into the old barn`. One at the end may be nothing but links, and one that is a direction has no noun. */
export interface Phrase {
  readonly links: WordList;
  readonly article: string;
  readonly noun: WordList;
  readonly direction?: string;
}

function withoutManner({ scope, wordy }: Chat, wording: ClauseWording, words: WordList): WordList {
  const isName = (word: string): boolean => isInSight(scope, word);
  const text = words.join(" ").replace(wordy.adverbs, (adverb) => (isName(adverb) ? adverb : ""));
  return split(text).filter((word) => isName(word) || wording.links.has(word) || !scope.locale.words.fillers.has(word));
}

/** `to see the view` is a purpose, and `to the well` a place. */
function startsPurpose({ scope, wordy }: Chat, [word, verb = "", next = ""]: WordList): boolean {
  const { purpose, articles } = scope.locale.words;
  const isName = isInSight(scope, verb) || roomsNamed(scope.play, [verb]).things.length > 0;
  const isVerb = deedIn(scope, wordy, verb) === verb && !isName;
  const takesObject = articles.has(next) && !articles.has(verb) && !scope.locale.words.pronouns.has(verb) && !isName;
  return word === purpose.link && (isVerb || takesObject);
}

/** `round` is no link in `take round balloon`, if anything is so called. */
function isAdjective(chat: Chat, [word = "", next = ""]: WordList): boolean {
  const { connectives } = chat.scope.locale.words;
  return !connectives.has(word) && isInAnyName(chat, word) && isInSight(chat.scope, next);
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
    const isName = isInSight(chat.scope, word) && word !== locale.words.partitive;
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
