// Tells a command about the game from one within it.

import { againWords, articles, fillers, oopsWords, selfWords } from "../../locales/en/words.js";
import { matchTable } from "../../parser/grammar/match.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { type GameWords, isReading } from "../../parser/types.js";
import { comma, phraseLengthAt, type Token, type Tokens, textOf, wordAt } from "../../parser/words/tokens.js";
import { type GameCommand, gameCommands } from "../commands/game-commands.js";

export const gameWords: GameWords = new Map([
  ...[...againWords, ...oopsWords].map((word) => [word, true] as const),
  ...gameCommands.flatMap(({ words, correctable }) =>
    words.filter((phrase) => !phrase.includes(" ")).map((word) => [word, correctable] as const),
  ),
]);

const firstWords = new Set(gameCommands.flatMap(({ words }) => words.map((phrase) => phrase.split(" ")[0])));

/** `load gun` is no saved game, if there is a gun here and the world has given loading a meaning. */
function isMeantForWorld(scope: Scope, tokens: Tokens, nameStart: number): boolean {
  const reading = matchTable(scope, tokens);
  if (!isReading(reading) || !(reading.target ?? reading.item)) return false;
  const { form, target, item } = reading;
  if (form.isOwn || (target && item) || articles.has(wordAt(tokens, nameStart))) return true;
  return target?.mentions[0]?.options.some(({ clauses }) => clauses.has(form.verb.id)) ?? false;
}

/** `help me, please` */
function isIdle({ word }: Token): boolean {
  return fillers.has(word) || selfWords.has(word) || word === comma;
}

export interface GameCommandCall {
  readonly command: GameCommand;
  readonly name: string;
}

export function readGameCommand(scope: Scope, tokens: Tokens): GameCommandCall | undefined {
  if (!firstWords.has(wordAt(tokens, 0))) return undefined;
  const calls = gameCommands.map((command) => ({ command, length: phraseLengthAt(tokens, 0, command.words) }));
  const fitting = calls.filter(({ command, length }) => {
    return length > 0 && (command.takesName || tokens.slice(length).every(isIdle));
  });
  const [best] = fitting.sort((one, other) => other.length - one.length);
  if (!best) return undefined;
  const name = best.command.takesName ? textOf(tokens.slice(best.length)) : "";
  return name && isMeantForWorld(scope, tokens, best.length) ? undefined : { command: best.command, name };
}
