// Tells a command about the game from one within it.
import { againWords, articles, oopsWords } from "../library/words.js";
import { matchTable } from "../parser/match.js";
import { remembered } from "../parser/remember.js";
import { withoutFillers } from "../parser/rephrase.js";
import type { Scope } from "../parser/scope.js";
import { isReading } from "../parser/sentence.js";
import { phraseLengthAt, type Tokens, textOf, wordAt } from "../parser/tokens.js";
import type { GameWords } from "../parser/types.js";
import { type GameCommand, gameCommands } from "./game-commands.js";

const firstWordsOf = remembered((commands: readonly GameCommand[]): GameWords => {
  const words = new Map([...againWords, ...oopsWords].map((word) => [word, true]));
  for (const { words: phrases, correctable } of commands) {
    for (const [first = ""] of phrases.map((phrase) => phrase.split(" "))) {
      words.set(first, correctable && words.get(first) !== false);
    }
  }
  return words;
});

export const gameWords = (): GameWords => firstWordsOf(gameCommands);

/** `load gun` is no saved game, if there is a gun here and the world has given loading a meaning. */
function isMeantForWorld(scope: Scope, tokens: Tokens, nameStart: number): boolean {
  const reading = matchTable(scope, tokens);
  if (!isReading(reading) || !(reading.target ?? reading.item)) return false;
  const { form, target, item } = reading;
  if (form.isOwn || (target && item) || articles.has(wordAt(tokens, nameStart))) return true;
  return target?.mentions[0]?.options.some(({ clauses }) => clauses.has(form.verb.id)) ?? false;
}

export interface GameCommandCall {
  readonly command: GameCommand;
  readonly name: string;
}

export function readGameCommand(scope: Scope, tokens: Tokens): GameCommandCall | undefined {
  if (!gameWords().has(wordAt(tokens, 0))) return undefined;
  const calls = gameCommands.flatMap((command) =>
    command.words.map((phrase) => ({ command, length: phraseLengthAt(tokens, 0, [phrase]) })),
  );
  const fitting = calls.filter(({ command, length }) => {
    return length > 0 && (command.takesName || withoutFillers(tokens).length <= length);
  });
  const [best] = fitting.sort((one, other) => other.length - one.length);
  if (!best) return undefined;
  const name = best.command.takesName ? textOf(tokens.slice(best.length)) : "";
  return name && isMeantForWorld(scope, tokens, best.length) ? undefined : { command: best.command, name };
}
