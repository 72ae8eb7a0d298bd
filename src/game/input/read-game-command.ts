// Tells a command about the game from one within it.

import type { Locale } from "../../model/locale.js";
import { remembered } from "../../model/lookups.js";
import { matchTable } from "../../parser/grammar/match.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { type GameWords, isReading } from "../../parser/types.js";
import { comma, phraseLengthAt, type Token, type Tokens, textOf, wordAt } from "../../parser/words/tokens.js";
import { type GameCommand, gameCommands } from "../commands/game-commands.js";

/** The phrases for a command that are one word each. */
export function singleWordsFor(locale: Locale, { id }: GameCommand): string[] {
  return locale.commands[id].filter((phrase) => !phrase.includes(" "));
}

export const gameWordsOf = remembered((locale: Locale): GameWords => {
  const { againWords, oopsWords } = locale.words;
  return new Map([
    ...[...againWords, ...oopsWords].map((word) => [word, true] as const),
    ...gameCommands.flatMap((command) =>
      singleWordsFor(locale, command).map((word) => [word, command.correctable] as const),
    ),
  ]);
});

const firstWordsOf = remembered(
  (locale: Locale) =>
    new Set(Object.values(locale.commands).flatMap((phrases) => phrases.map((phrase) => phrase.split(" ")[0]))),
);

/** `load gun` is no saved game, if there is a gun here and the world has given loading a meaning. */
function isMeantForWorld(scope: Scope, tokens: Tokens, nameStart: number): boolean {
  const reading = matchTable(scope, tokens);
  if (!isReading(reading) || !(reading.target ?? reading.item)) return false;
  const { form, target, item } = reading;
  if (form.isOwn || (target && item) || scope.locale.words.articles.has(wordAt(tokens, nameStart))) return true;
  return target?.mentions[0]?.options.some(({ clauses }) => clauses.has(form.verb.id)) ?? false;
}

/** `help me, please` */
function isIdle(locale: Locale, { word }: Token): boolean {
  const { fillers, selfWords } = locale.words;
  return fillers.has(word) || selfWords.has(word) || word === comma;
}

export interface GameCommandCall {
  readonly command: GameCommand;
  readonly name: string;
}

export function readGameCommand(scope: Scope, tokens: Tokens): GameCommandCall | undefined {
  if (!firstWordsOf(scope.locale).has(wordAt(tokens, 0))) return undefined;
  const calls = gameCommands.map((command) => ({
    command,
    length: phraseLengthAt(tokens, 0, scope.locale.commands[command.id]),
  }));
  const fitting = calls.filter(({ command, length }) => {
    return length > 0 && (command.takesName || tokens.slice(length).every((token) => isIdle(scope.locale, token)));
  });
  const [best] = fitting.sort((one, other) => other.length - one.length);
  if (!best) return undefined;
  const name = best.command.takesName ? textOf(tokens.slice(best.length)) : "";
  return name && isMeantForWorld(scope, tokens, best.length) ? undefined : { command: best.command, name };
}
