// Tab completion. It offers only verbs, and the words of what the player can see or has visited.

import { peekQuietly } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Locale } from "../../model/language/locale.js";
import { isSeparator } from "../../parser/grammar/breaks.js";
import { declaredForms, verbWordsOf } from "../../parser/grammar/table.js";
import { scopeOf } from "../../parser/nouns/scope.js";
import { knownRoomWords } from "../../parser/travel/rooms.js";
import { knownDirections } from "../../parser/words/directions.js";
import { namesOf } from "../../parser/words/names.js";
import { tokenise, wordsOf } from "../../parser/words/tokens.js";
import { hasEnded, openPromptOf } from "../../state/progress.js";
import { playerOf } from "../../state/whereabouts.js";
import { gameCommands } from "../commands/game-commands.js";
import { gamebookWords } from "../input/intent.js";
import { singleWordsFor } from "../input/read-game-command.js";
import type { Session } from "../session.js";

function nounWords(play: Play): string[] {
  const { articles, connectives } = play.world.locale.words;
  const things = scopeOf(play).inSight.filter((thing) => thing !== playerOf(play.state));
  const words = things.flatMap((thing) => namesOf(asCalled(play, thing), play.world.locale).typed);
  return words.filter((word) => !connectives.has(word) && !articles.has(word));
}

function verbWords(play: Play): string[] {
  const isOver = hasEnded(play.state);
  const commands = gameCommands.filter(({ afterEnding }) => afterEnding || !isOver);
  const aboutGame = commands.flatMap((command) => singleWordsFor(play.world.locale, command));
  if (isOver) return aboutGame;
  if (!play.world.options.parser) return [...aboutGame, ...gamebookWords(play.world.locale)];
  // A world's verb that takes no noun may be a magic word, which is for the player to find.
  const isPublic = (word: string): boolean =>
    declaredForms(play.world, word).some(({ isOwn, parts }) => !isOwn || parts.some((part) => "slot" in part));
  return [...aboutGame, ...verbWordsOf(play.world).filter(isPublic), ...knownDirections(play)];
}

/** In order of likelihood. The first group that has a completion is the only one offered. */
function groupsAfter(play: Play, before: readonly string[]): (() => string[])[] {
  const { goWords, listWords } = play.world.locale.words;
  const start = before.findLastIndex((word) => isSeparator(play.world.locale, word)) + 1;
  const isOpen = play.world.options.parser && !hasEnded(play.state);
  const [verbs, nouns] = [() => verbWords(play), () => (isOpen ? nounWords(play) : [])];
  const verb = before[start];
  if (verb === undefined) return listWords.has(before.at(-1) ?? "") ? [nouns, verbs] : [verbs, nouns];
  const ways = () => (isOpen ? [...knownDirections(play), ...knownRoomWords(play), ...nounWords(play)] : []);
  return goWords.has(verb) ? [ways] : [nouns];
}

/** The words that could go on from `words`, in any of the answers. */
function nextWordsIn(locale: Locale, answers: readonly string[], words: readonly string[]): string[] {
  return answers
    .map((answer) => wordsOf(tokenise(locale, answer)))
    .flatMap((answer) =>
      words.every((word) => answer.includes(word)) ? answer.filter((word) => !words.includes(word)) : [],
    );
}

/** While a question is open, its `answers` come before all else. */
export function completionsFor({ play }: Session, line: string, answers: readonly string[] = []): string[] {
  const { locale } = play.world;
  const words = wordsOf(tokenise(locale, line));
  const stem = /(?:^|\s)$/.test(line) ? "" : (words.pop() ?? "");
  const answering = nextWordsIn(locale, answers, words).filter((word) => word.startsWith(stem));
  if (answering.length > 0 || openPromptOf(play.state)) return [...new Set(answering)];
  const found = peekQuietly(play, [], () => {
    for (const group of groupsAfter(play, words)) {
      const completions = group().filter((word) => word.startsWith(stem));
      if (completions.length > 0) return completions;
    }
    return [];
  });
  const all = new Set(found.sort());
  const isVerbDue = words.length === 0 || isSeparator(locale, words.at(-1) ?? "");
  const likeliest = isVerbDue ? [...locale.words.everydayWords].filter((word) => all.has(word)) : [];
  return [...new Set([...likeliest, ...all])];
}
