// Commands that name a place: `go to the garden`, `enter study`, `back`, `look at the room`.
import { parserMessages as messages } from "../library/parser-messages.js";
import * as english from "../library/words.js";
import { nowhere } from "../model/entity.js";
import { previousRoomOf } from "../state/knowledge.js";
import { hereOf, playerOf, spotOf } from "../state/whereabouts.js";
import { complain } from "./complaints.js";
import { wordsInProse } from "./lexicon.js";
import { namedAmong } from "./names.js";
import { nounFor, nounIn } from "./nouns.js";
import { roomsNamed } from "./rooms.js";
import { longestName, type Scope } from "./scope.js";
import { formFor } from "./table.js";
import { phraseLengthAt, type Tokens, wordAt, wordsOf } from "./tokens.js";
import type { Complaint, Noun, Reading } from "./types.js";

export function readingOf(scope: Scope, verbId: string, tokens: Tokens, target?: Noun): Reading | undefined {
  const form = formFor(scope.play.world, verbId, { words: [verbId] }, { slot: "target" });
  return form && { form, tokens, target };
}

function goingBack(scope: Scope, tokens: Tokens): Reading | Complaint | undefined {
  const { state } = scope.play;
  const room = previousRoomOf(state, playerOf(state));
  if (room === nowhere) return complain(messages.travel_no_way_back, {}, "refused");
  return readingOf(scope, "go", tokens, nounFor([room]));
}

/** Going to a spot is going to something that stands there. */
function toSpot(scope: Scope, tokens: Tokens, words: readonly string[]): Reading | undefined {
  const { state } = scope.play;
  const spot = [...hereOf(state).spots.values()].find(({ name }) => {
    const own = wordsInProse(name);
    return words.every((word) => own.includes(word) || english.articles.has(word)) && words.at(-1) === own.at(-1);
  });
  const thing = spot && scope.inSight.find((each) => each !== playerOf(state) && spotOf(state, each) === spot.id);
  return thing && readingOf(scope, "approach", tokens, nounFor([thing]));
}

function goingTo(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  const isEntering = english.enterWords.has(wordAt(tokens, 0));
  const rivalLength = rival?.target?.wholeLength;
  if (isEntering && rivalLength) return undefined;
  let start = 1;
  while (start < tokens.length - 1 && english.towardWords.has(wordAt(tokens, start))) start += 1;
  const name = tokens.slice(start);
  const rooms = roomsNamed(scope.play, wordsOf(name));
  const isBeaten =
    rivalLength !== undefined && (rooms.wholeLength === 0 || rooms.things[0] === hereOf(scope.play.state));
  if (rooms.things.length > 0 && !isBeaten) return readingOf(scope, "go", tokens, nounFor(rooms.things));
  if (rival || isEntering) return undefined;
  const noun = nounIn(scope, name);
  if ("unplaced" in noun) return toSpot(scope, tokens, wordsOf(name));
  const isWayOut = noun.mentions.every(({ options }) => options.every((each) => each.base === "door" || each.leads));
  return readingOf(scope, isWayOut ? "enter" : "approach", tokens, noun);
}

/** `rival` is what the table made of the same words. An exit or a pattern of the world's own beats travel. */
export function readTravel(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | Complaint | undefined {
  const { exits } = hereOf(scope.play.state);
  if (tokens.length > longestName || rival?.form.isOwn) return undefined;
  if (rival?.direction !== undefined && exits.some((exit) => exit.direction === rival.direction)) return undefined;
  if (phraseLengthAt(tokens, 0, english.backPhrases) === tokens.length) return goingBack(scope, tokens);
  const first = wordAt(tokens, 0);
  if (tokens.length === 1 || !(english.goWords.has(first) || english.enterWords.has(first))) return undefined;
  const isComplete = rival?.form.missing.length === 0;
  if (isComplete && !rival.target && roomsNamed(scope.play, wordsOf(tokens.slice(1))).wholeLength === 0)
    return undefined;
  return goingTo(scope, tokens, isComplete ? rival : undefined);
}

export function namesThisRoom({ play }: Scope, tokens: Tokens): boolean {
  const words = wordsOf(tokens).filter((word) => !english.articles.has(word));
  if (words.length === 1 && english.roomWords.has(words[0] ?? "")) return true;
  return words.length <= longestName && namedAmong([hereOf(play.state)], words).wholeLength > 0;
}

/** A room's name alone goes there, or looks around if that is here. */
export function readRoomAlone(scope: Scope, tokens: Tokens): Reading | undefined {
  if (namesThisRoom(scope, tokens)) return readingOf(scope, "look", tokens);
  const rooms = tokens.length > longestName ? undefined : roomsNamed(scope.play, wordsOf(tokens));
  return rooms?.wholeLength ? readingOf(scope, "go", tokens, nounFor(rooms.things)) : undefined;
}
