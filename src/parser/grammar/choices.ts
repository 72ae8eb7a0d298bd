// Reads a listed choice, by its number, its whole text or a part of it.

import { textOfChoice } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import type { ListedChoice } from "../../model/action.js";
import type { Locale } from "../../model/language/locale.js";
import { longestName } from "../nouns/scope.js";
import { wordsInProse } from "../words/lexicon.js";
import { numberIn } from "../words/numbers.js";
import { loosened, type Tokens, textOf, wordAt } from "../words/tokens.js";
import { isSeparator } from "./breaks.js";
import { declaredForms } from "./table.js";

/** `2`, `two`, `2)` or `choose 2`. */
export function choiceNumberIn(locale: Locale, tokens: Tokens): number | undefined {
  const rest = tokens.length > 1 && locale.words.chooseWords.has(wordAt(tokens, 0)) ? tokens.slice(1) : tokens;
  return numberIn(locale, rest) ?? (rest.length === 1 ? numberIn(locale, loosened(locale, rest)) : undefined);
}

/** The form in which a line is compared with the text of a choice. */
export function lettersOf(locale: Locale, text: string, keepsArticles: boolean): string {
  const words = wordsInProse(locale, text).filter((word) => keepsArticles || !locale.words.articles.has(word));
  // `write 1` spells `Write "One"`.
  return words
    .map((word) => locale.words.smallNumbers.get(word) ?? word)
    .join("")
    .replaceAll("'", "");
}

/** How many tokens spell out the text, up to the end of a command; 0 if they do not. */
function lengthOfText(locale: Locale, tokens: Tokens, text: string, keepsArticles: boolean): number {
  const wanted = lettersOf(locale, text, keepsArticles);
  if (!wanted) return tokens.length === 1 && tokens[0]?.text === text ? 1 : 0;
  let typed = "";
  for (const [place, token] of tokens.entries()) {
    typed += lettersOf(locale, token.text, keepsArticles);
    if (!wanted.startsWith(typed)) return 0;
    if (typed === wanted && (place === tokens.length - 1 || isSeparator(locale, wordAt(tokens, place + 1))))
      return place + 1;
  }
  return 0;
}

/** Alone, `2` is the second choice, and does not spell one that reads "Two". */
function isPlaceInList(locale: Locale, tokens: Tokens, text: string): boolean {
  const isNumber = tokens.length === 1 && numberIn(locale, tokens) !== undefined;
  return isNumber && !wordsInProse(locale, text).includes(wordAt(tokens, 0));
}

interface ChoiceByText {
  readonly choice: ListedChoice;
  readonly length: number;
}

/** Punctuation does not count, and articles count only to tell two choices apart. */
export function choiceByText(play: Play, listed: readonly ListedChoice[], tokens: Tokens): ChoiceByText | undefined {
  const { locale } = play.world;
  const texts = listed.map((choice) => ({ choice, text: textOfChoice(play, choice) }));
  const matches = [true, false].flatMap((keepsArticles) =>
    texts.flatMap(({ choice, text }) => {
      const length = lengthOfText(locale, tokens, text, keepsArticles);
      return length > 0 && !isPlaceInList(locale, tokens.slice(0, length), text) ? { choice, length } : [];
    }),
  );
  return matches.sort((one, other) => other.length - one.length)[0];
}

/** The other words for a verb: `get` for `take`. Only a verb's first pattern is sure to list true synonyms. */
function synonymsOf({ world }: Play, word: string): string[] {
  const lists = declaredForms(world, word).map(({ verb }) => {
    const [verbs = "", next = ""] = verb.patterns[0]?.text.split(" ") ?? [];
    // `run` and `push` are alike only before `past`.
    return /^\p{Ll}/u.test(next) ? [] : verbs.split("|");
  });
  return lists.filter((words) => words.includes(word)).flat();
}

/** `church` will do for the churchyard, but `lad` not for the ladder. */
const shortestStart = 5;

/** The choices whose text has every telling word that was typed. */
export function choicesByPart(play: Play, listed: readonly ListedChoice[], tokens: Tokens): ListedChoice[] {
  const { locale } = play.world;
  const { articles, connectives } = locale.words;
  const typed = wordsInProse(locale, textOf(tokens)).filter((word) => !articles.has(word) && !connectives.has(word));
  if (typed.length === 0 || typed.length > longestName) return [];
  const texts = listed.map((choice) => {
    const words = wordsInProse(locale, textOfChoice(play, choice));
    return { choice, words: new Set([...words, ...words.map((word) => locale.grammar.withoutPossessive(word))]) };
  });
  const [first = "", ...rest] = typed;
  const fitting = (verbs: readonly string[]): ListedChoice[] =>
    texts
      .filter(({ words }) => verbs.some((verb) => words.has(verb)) && rest.every((word) => words.has(word)))
      .map(({ choice }) => choice);
  const exact = fitting([first]);
  if (exact.length > 0) return exact;
  const alike = rest.length > 0 ? fitting(synonymsOf(play, first)) : [];
  if (alike.length > 0) return alike;
  const starts = (start: string, word: string): boolean =>
    word === start || (start.length >= shortestStart && word.startsWith(start));
  return texts
    .filter(({ words }) => typed.every((start) => [...words].some((word) => starts(start, word))))
    .map(({ choice }) => choice);
}
