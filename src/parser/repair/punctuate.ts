// Puts in the punctuation and the repeated words that a player in a hurry leaves out.

import { isOtherPerson } from "../../library/acting.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { Locale } from "../../model/language/locale.js";
import { startsCommand } from "../grammar/breaks.js";
import { matchTable } from "../grammar/match.js";
import { longestName, namedInSight, type Scope } from "../nouns/scope.js";
import { type Complaint, type GameWords, isReading, type Understanding } from "../types.js";
import { directionIn } from "../words/directions.js";
import { numberIn } from "../words/numbers.js";
import { comma, stop, type Token, type Tokens, tokenFor, tokenise, wordAt, wordsOf } from "../words/tokens.js";
import { complain } from "./complaints.js";

/** `n.e.take lamp` */
function withSpacedStops(scope: Scope, tokens: Tokens, gameWords: GameWords): Tokens | undefined {
  const joinsCommands = ({ word }: Token): boolean =>
    word.includes(stop) &&
    word.split(stop).every((part, place) => place === 0 || startsCommand(scope, part, gameWords));
  if (!tokens.some(joinsCommands)) return undefined;
  return tokens.flatMap((token) =>
    joinsCommands(token) ? tokenise(scope.locale, ` ${token.word.replaceAll(stop, `${stop} `)}`) : token,
  );
}

/** `n e n` */
function withStopsBetweenDirections({ play }: Scope, tokens: Tokens): Tokens | undefined {
  const isWalk = tokens.length > 1 && tokens.every((token) => directionIn(play.world, [token]) !== undefined);
  return isWalk ? tokens.flatMap((token) => [token, tokenFor(stop)]) : undefined;
}

/** `butler open the door` */
function withCommaAfterName(scope: Scope, tokens: Tokens, gameWords: GameWords): Tokens | undefined {
  const words = wordsOf(tokens.slice(0, longestName));
  const isName = (end: number): boolean =>
    namedInSight(scope, words.slice(0, end)).things.some((thing) => isOtherPerson(scope.play, thing));
  const verb = words.findLastIndex(
    (word, place) => place > 0 && startsCommand(scope, word, gameWords) && isName(place),
  );
  return verb < 0 || words.includes(comma) ? undefined : tokens.toSpliced(verb, 0, tokenFor(comma));
}

/** `put the lamp in the box and the hat on the desk` */
function withVerbRepeated(scope: Scope, tokens: Tokens): Tokens | undefined {
  const isWhole = (command: Tokens): boolean => {
    const reading = matchTable(scope, command);
    return isReading(reading) && reading.item !== undefined && reading.form.missing.length === 0;
  };
  const verb = tokens.slice(0, 1);
  const place = tokens
    .slice(0, 2 * longestName)
    .findIndex(({ word }, index) => scope.locale.words.listWords.has(word) && isWhole(tokens.slice(0, index)));
  const next = [...verb, ...tokens.slice(place + 1)];
  return place > 0 && next.length <= 2 * longestName && isWhole(next)
    ? [...tokens.slice(0, place), tokenFor(stop), ...next]
    : undefined;
}

const mostRepetitions = 100;

/** Where the count at the end of a command starts, and what it comes to. */
function countAtEnd(locale: Locale, tokens: Tokens): { end: number; count: number } | undefined {
  const { repetitions, timesWords, waitWords } = locale.words;
  const last = wordAt(tokens, tokens.length - 1);
  const spelt = repetitions.get(last);
  if (spelt) return { end: tokens.length - 1, count: spelt };
  const hasUnit = timesWords.has(last);
  if (!hasUnit && !waitWords.has(wordAt(tokens, 0))) return undefined;
  for (let end = 1; end < (hasUnit ? Math.min(tokens.length, longestName + 1) : 2); end += 1) {
    const count = numberIn(locale, tokens.slice(end, hasUnit ? -1 : undefined));
    if (count !== undefined) return { end, count };
  }
  return undefined;
}

/** `wait 5`, `knock three times`, `go north twice` */
function withRepetitions(locale: Locale, tokens: Tokens): Tokens | Complaint | undefined {
  const { repetitions, timesWords } = locale.words;
  const { end = 0, count = 0 } = countAtEnd(locale, tokens) ?? {};
  const command = tokens.slice(0, end);
  // Repetitions do not multiply.
  const isCounted = (token: Token): boolean =>
    repetitions.has(token.word) || timesWords.has(token.word) || numberIn(locale, [token]) !== undefined;
  if (end < 1 || end > longestName || count < 1 || command.some(isCounted)) return undefined;
  if (count > mostRepetitions) return complain(messages.too_many_repetitions, { most: mostRepetitions }, "refused");
  return Array.from({ length: count }, () => [...command, tokenFor(stop)]).flat();
}

export function punctuated(scope: Scope, tokens: Tokens, gameWords: GameWords): Understanding | undefined {
  const result =
    withSpacedStops(scope, tokens, gameWords) ??
    withStopsBetweenDirections(scope, tokens) ??
    withCommaAfterName(scope, tokens, gameWords) ??
    withVerbRepeated(scope, tokens) ??
    withRepetitions(scope.locale, tokens);
  return !result || "message" in result ? result : { sort: "punctuated", tokens: result };
}
