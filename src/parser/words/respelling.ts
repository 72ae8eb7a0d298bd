// Lets a language put its words in the form that the patterns have, before a line is read.
import type { Play } from "../../engine/play.js";
import type { Vocabulary } from "../../model/language/locale.js";
import { endOfSentence } from "../grammar/breaks.js";
import { isVerbWord } from "../grammar/table.js";
import { hasExit } from "./directions.js";
import { findRooms, findThings } from "./lexicon.js";
import { type Token, type Tokens, textOf, wordsOf } from "./tokens.js";

/** Only the first sentence is respelt, up to this many words. The rest of a line has its turn later. */
const mostRespelt = 64;

/** What was typed stays in the `text` of the first of the new tokens, so free text and echoes are as they were. */
export function respelt(play: Play, tokens: Tokens): Tokens {
  const { world } = play;
  const { grammar, commands, words } = world.locale;
  if (!grammar.respell) return tokens;
  const vocabulary: Vocabulary = {
    isVerb: (word) => isVerbWord(world, word),
    isName: (word) =>
      !words.connectives.has(word) && findThings(world, [word]).length + findRooms(world, [word]).length > 0,
    isGameWord: (word) =>
      words.againWords.has(word) || Object.values(commands).some((phrases) => phrases.includes(word)),
    hasExit: (direction) => hasExit(play, direction),
  };
  const start = tokens.slice(0, mostRespelt);
  const line = wordsOf(start.slice(0, endOfSentence(world.locale, start, 0)));
  const result: Token[] = [];
  let place = 0;
  while (place < line.length) {
    const found = tokens[place]?.isRespelt ? undefined : grammar.respell(line, place, vocabulary);
    const typed = tokens.slice(place, place + (found?.length ?? 1));
    const [text, gap] = [textOf(typed), typed[0]?.gap ?? ""];
    const others = found?.words.map((word, index) => ({
      word,
      text: index ? "" : text,
      gap: index ? "" : gap,
      isRespelt: true,
    }));
    result.push(...(others ?? typed));
    place += typed.length;
  }
  return [...result, ...tokens.slice(place)];
}
