// Commands that name the room that the player is in: `look at the room`, `search cabin`, `leave shop`.

import { listedChoices } from "../../engine/dialogue/choices.js";
import { hasLight } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import { hereOf } from "../../state/whereabouts.js";
import { choicesByPart } from "../grammar/choices.js";
import { matchTable } from "../grammar/match.js";
import { longestName, type Scope, seenThingsWith, thingsWithWord } from "../nouns/scope.js";
import { isReading, type Reading, type Trouble } from "../types.js";
import { namedNow, namesOf } from "../words/names.js";
import { type Tokens, tokenFor, wordsOf } from "../words/tokens.js";
import { readingOf } from "./places.js";
import { roomsNamed } from "./rooms.js";

/** What a verb comes to when its target is the room. */
const roomVerbs = new Map([
  ["examine", "look"],
  ["exit", "exit"],
  ["listen", "listen"],
  ["smell", "smell"],
]);

/** Part of a room's name is the weakest claim on a word, so a thing, another room or a choice comes first. */
function isClaimed(scope: Scope, words: readonly string[], command: Tokens): boolean {
  const { play } = scope;
  return (
    words.some((word) => thingsWithWord(scope, word).length > 0) ||
    namedNow(play, seenThingsWith(play, words), words).wholeLength > 0 ||
    roomsNamed(play, words).wholeLength > 0 ||
    choicesByPart(play, listedChoices(play), command).length > 0
  );
}

function namesThisRoom(scope: Scope, name: Tokens, command: Tokens): boolean {
  const { locale } = scope;
  const { articles, roomWords } = locale.words;
  const words = wordsOf(name).filter((word) => !articles.has(word));
  if (words.length === 1 && roomWords.has(words[0] ?? "")) return true;
  if (words.length > longestName) return false;
  const here = hereOf(scope.play.state);
  const { things, wholeLength } = namedNow(scope.play, [here], words);
  if (wholeLength > 0) return true;
  // The baker is not the baker's shop.
  const isOwner = namesOf(asCalled(scope.play, here), locale).typed.some(
    (word) => word !== words.at(-1) && locale.grammar.withoutPossessive(word) === words.at(-1),
  );
  return things.length > 0 && !isOwner && hasLight(scope.play) && !isClaimed(scope, words, command);
}

/** `examine the room` is `look`. */
export function readAboutThisRoom(scope: Scope, tokens: Tokens, trouble: Trouble): Reading | undefined {
  if (trouble.tokens.at(-1) !== tokens.at(-1) || !namesThisRoom(scope, trouble.tokens, tokens)) return undefined;
  const onSelf = matchTable(scope, [...tokens.slice(0, -trouble.tokens.length), tokenFor(scope.locale.words.selfWord)]);
  if (!isReading(onSelf)) return undefined;
  const { verb } = onSelf.form;
  const meant = roomVerbs.get(verb.id) ?? (verb.core?.id === "examine" ? "look" : undefined);
  return meant === undefined ? undefined : readingOf(scope, meant, tokens);
}

export function readThisRoomAlone(scope: Scope, tokens: Tokens): Reading | undefined {
  return namesThisRoom(scope, tokens, tokens) ? readingOf(scope, "look", tokens) : undefined;
}
