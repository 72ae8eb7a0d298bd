// Commands that give a direction by what lies that way: `go up the ladder`, `push the crate into the shed`.

import { hasAnswer } from "../../engine/answers.js";
import { directionName } from "../../library/directions.js";
import { sketchOf } from "../grammar/bind.js";
import { matchTable } from "../grammar/match.js";
import { isVerbWord } from "../grammar/table.js";
import { longestName, type Scope } from "../nouns/scope.js";
import { isReading, type Reading } from "../types.js";
import { directionIn, hasExit } from "../words/directions.js";
import { proseInSight } from "../words/prose.js";
import { type Tokens, tokenise, wordAt, wordsOf } from "../words/tokens.js";
import { exitToRoomNamed } from "./rooms.js";

/** `go up the ladder` is `go up`, if the ladder is only a word in the room's description. */
export function readWayByScenery(scope: Scope, tokens: Tokens): Reading | undefined {
  const { articles, stairWords } = scope.locale.words;
  const last = wordAt(tokens, tokens.length - 1);
  // In some languages the verb is itself the direction, and `up the ladder` needs none.
  const standsFirst = isVerbWord(scope.play.world, wordAt(tokens, 0)) || articles.has(wordAt(tokens, 1));
  const isWay = (end: number) => hasExit(scope.play, directionIn(scope.play.world, tokens.slice(end - 1, end)));
  const end = [2, 1].find((each) => each < tokens.length && isWay(each) && (each > 1 || standsFirst));
  if (!end) return undefined;
  const reading = matchTable(scope, tokens.slice(0, end));
  const isGoing = isReading(reading) && reading.form.verb.id === "go";
  const isProse = !articles.has(last) && (stairWords.has(last) || proseInSight(scope.play).includes(last));
  return isGoing && isProse && tokens.length <= 5 ? reading : undefined;
}

/** Stairs that run both ways cannot tell `climb up the stairs` from `climb down the stairs`, so it is read as going. */
export function readWayByStairs(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  const { play } = scope;
  if (!rival?.target || rival.form.isOwn || !scope.locale.words.stairWords.has(wordAt(tokens, tokens.length - 1)))
    return undefined;
  const runsBothWays = hasExit(play, "up") && hasExit(play, "down");
  const isClimbing = rival.form.verb.id === "climb" || rival.form.verb.id === "enter";
  return runsBothWays && isClimbing ? readWayByScenery(scope, tokens) : undefined;
}

/** `push the crate into the shed` is `push the crate north`, if the shed is the room that way. */
export function readTowardRoom(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  const { towardWords } = scope.locale.words;
  const { play } = scope;
  if (tokens.length > longestName || (rival && (rival.form.isOwn || rival.form.verb.id !== "push_to")))
    return undefined;
  const link = tokens.findIndex(({ word }, place) => place > 1 && towardWords.has(word));
  const start = tokens.findIndex(({ word }, place) => place > link && !towardWords.has(word));
  const exit = link > 0 && start > 0 ? exitToRoomNamed(play, wordsOf(tokens.slice(start))) : undefined;
  if (!exit || (rival && hasAnswer(play, sketchOf(rival)))) return undefined;
  const reading = matchTable(scope, [
    ...tokens.slice(0, link),
    ...tokenise(scope.locale, directionName(play, exit.direction)),
  ]);
  const isWhole = isReading(reading) && reading.form.missing.length === 0;
  return isWhole && reading.target && reading.direction !== undefined ? reading : undefined;
}
