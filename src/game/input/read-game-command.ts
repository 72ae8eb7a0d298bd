// Tells a command about the game from one within it.

import type { Locale } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { matchTable } from "../../parser/grammar/match.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { type GameWords, isReading } from "../../parser/types.js";
import {
  comma,
  phraseLengthAt,
  quotation,
  type Token,
  type Tokens,
  textOf,
  wordAt,
  wordsOf,
} from "../../parser/words/tokens.js";
import { wordyOf } from "../../parser/wordy/chat.js";
import { hasEnded } from "../../state/progress.js";
import { type GameCommand, gameCommands } from "../commands/game-commands.js";
import { fitsOwnPattern } from "./yielding.js";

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

export function startsGameCommand(locale: Locale, tokens: Tokens): boolean {
  return firstWordsOf(locale).has(wordAt(tokens, 0));
}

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

/**
 * Worlds were first written around these commands, which therefore yield only to a world's own pattern. Any other
 * command is tentative: it yields to whatever in the world answers its words. So new phrases need a new id.
 */
const firmCommands = new Set("undo restart quit load save saves score status help hint map exits".split(" "));
/** The usual word for each of these yields to nothing, so that a player can always keep, mend or leave a game. */
export const lifelines = new Set("undo restart quit load save".split(" "));

export interface GameCommandCall {
  readonly command: GameCommand;
  readonly name: string;
  readonly isTentative: boolean;
}

function isLifeline({ commands }: Locale, { id }: GameCommand, tokens: Tokens): boolean {
  const words = wordsOf(tokens).filter((word) => word !== quotation);
  return lifelines.has(id) && words.join(" ") === commands[id][0];
}

/** `save my game just in case` gives no name. */
function nameIn(locale: Locale, tokens: Tokens): string {
  const isThisGame = tokens.length > 2 && wordyOf(locale)?.thisGame.test(wordsOf(tokens).join(" "));
  return isThisGame ? "" : textOf(tokens);
}

export function readGameCommand(scope: Scope, tokens: Tokens): GameCommandCall | undefined {
  const { locale } = scope;
  if (!startsGameCommand(locale, tokens)) return undefined;
  const calls = gameCommands.map((command) => ({
    command,
    length: phraseLengthAt(tokens, 0, locale.commands[command.id]),
  }));
  const fitting = calls.filter(({ command, length }) => {
    return length > 0 && (command.takesName || tokens.slice(length).every((token) => isIdle(locale, token)));
  });
  const [best] = fitting.sort((one, other) => other.length - one.length);
  if (!best) return undefined;
  const { command, length } = best;
  const name = command.takesName ? nameIn(locale, tokens.slice(length)) : "";
  if (name && isMeantForWorld(scope, tokens, length)) return undefined;
  const isTentative = !firmCommands.has(command.id);
  const yields = !hasEnded(scope.play.state) && !isLifeline(locale, command, tokens) && fitsOwnPattern(scope, tokens);
  return yields ? undefined : { command, name, isTentative };
}
