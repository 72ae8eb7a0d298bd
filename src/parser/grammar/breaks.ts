// Where one command of a line ends and the next begins.
import { asCalled } from "../../engine/text/naming.js";
import type { Locale } from "../../model/language/locale.js";
import { isNounWord, type Scope, thingsWithWord, topicsWith } from "../nouns/scope.js";
import type { GameWords } from "../types.js";
import { startsDirection } from "../words/directions.js";
import { namesOf } from "../words/names.js";
import { phraseLengthAt, stop, type Tokens, wordAt } from "../words/tokens.js";
import { declaredForms, isVerbWord } from "./table.js";

const mostEnds = 6;

export function isSeparator(locale: Locale, word: string): boolean {
  const { listWords, thenWords } = locale.words;
  return word === stop || listWords.has(word) || thenWords.has(word);
}

export function startsCommand(scope: Scope, word: string, gameWords: GameWords): boolean {
  const { play, locale } = scope;
  const isVerb = (each: string): boolean => isVerbWord(play.world, each);
  if (isVerb(word) || gameWords.has(word) || startsDirection(play, word) || isTravelWord(locale, word)) return true;
  // A verb may have another word joined to it.
  return isVerb(locale.grammar.spellOut(word, 0, isVerb)?.split(" ")[0] ?? "");
}

function isTravelWord(locale: Locale, word: string): boolean {
  const { backPhrases, goWords } = locale.words;
  return goWords.has(word) || backPhrases.includes(word);
}

/** Whether some name has this word with the one before it, as `Dr. West` has its full stop. */
export function isInsideName(scope: Scope, tokens: Tokens, place: number): boolean {
  const [before, word] = [wordAt(tokens, place - 1), wordAt(tokens, place)];
  const things = [...thingsWithWord(scope, word), ...topicsWith(scope.play, [before])];
  return things.some(
    (thing) =>
      namesOf(asCalled(scope.play, thing), scope.locale).words.has(word) &&
      namesOf(asCalled(scope.play, thing), scope.locale).words.has(before),
  );
}

export function followsTitle(locale: Locale, tokens: Tokens, place: number): boolean {
  return wordAt(tokens, place) === stop && locale.words.titles.has(wordAt(tokens, place - 1));
}

/** In `ask about salt and water`, the last word is a verb, but one that would need a noun. */
export function precedesLoneVerb({ play, locale }: Scope, tokens: Tokens, place: number): boolean {
  const isLast = place + 2 === tokens.length || isSeparator(locale, wordAt(tokens, place + 2));
  const forms =
    isLast && locale.words.listWords.has(wordAt(tokens, place))
      ? declaredForms(play.world, wordAt(tokens, place + 1))
      : [];
  return forms.length > 0 && forms.every(({ parts }) => parts.length > 1);
}

/** `maybe` where the words could also be one name or one list. */
function breakAt(scope: Scope, tokens: Tokens, place: number, gameWords: GameWords): "yes" | "maybe" | "no" {
  const { locale } = scope;
  const { listWords, openers, thenWords } = locale.words;
  const word = wordAt(tokens, place);
  if (!isSeparator(locale, word)) return "no";
  const next = wordAt(tokens, place + 1);
  if (next === "") return "yes";
  if (!listWords.has(word)) {
    return followsTitle(locale, tokens, place) || isInsideName(scope, tokens, place) ? "maybe" : "yes";
  }
  let start = place + 1;
  while (start - place < 3 && listWords.has(wordAt(tokens, start))) start += 1;
  const first = wordAt(tokens, start);
  if (first === stop || thenWords.has(first)) return "yes";
  const hasOpener = phraseLengthAt(tokens, start, openers) > 0 && start + 1 < tokens.length;
  const isNextChoice = place === 1 && /^\d+$/.test(wordAt(tokens, 0) + first);
  if (!hasOpener && !isNextChoice && !startsCommand(scope, first, gameWords)) return "no";
  return isNounWord(scope, first) || precedesLoneVerb(scope, tokens, place) ? "maybe" : "yes";
}

/** The places where the first command could end, in order. It runs no further than the last. */
export function endsOfCommand(scope: Scope, tokens: Tokens, gameWords: GameWords): number[] {
  const ends: number[] = [];
  for (let place = 1; place < tokens.length; place += 1) {
    const found = breakAt(scope, tokens, place, gameWords);
    if (found === "yes") return [...ends, place];
    if (found === "maybe" && ends.length < mostEnds) ends.push(place);
  }
  return ends.length === 0 ? [tokens.length] : [...ends, tokens.length];
}

/** An order runs to the end of its sentence. */
export function endOfSentence(locale: Locale, tokens: Tokens, from: number): number {
  const end = tokens.findIndex(
    (token, place) => place > from && token.word === stop && !followsTitle(locale, tokens, place),
  );
  return end < 0 ? tokens.length : end;
}

export function withoutSeparators(locale: Locale, tokens: Tokens, from: number): Tokens {
  let start = from;
  while (start < tokens.length && isSeparator(locale, wordAt(tokens, start))) start += 1;
  return start === 0 ? tokens : tokens.slice(start);
}
