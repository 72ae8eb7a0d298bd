// Commands that name a place: `go to the garden`, `enter study`, `back`.

import { hasAnswer } from "../../engine/answers.js";
import { hasClauseFor } from "../../library/acting.js";
import { directionsLike } from "../../library/directions.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { actionOf } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { previousRoomOf, visitsOf } from "../../state/knowledge.js";
import { isScenery } from "../../state/properties.js";
import { hereOf, playerOf, spotOf } from "../../state/whereabouts.js";
import { sketchOf } from "../grammar/bind.js";
import { likelyTargets } from "../grammar/nounless.js";
import { formFor, wordFor } from "../grammar/table.js";
import { nounFor, nounIn } from "../nouns/nouns.js";
import { longestName, type Scope } from "../nouns/scope.js";
import { complain } from "../repair/complaints.js";
import type { Complaint, Noun, Reading } from "../types.js";
import { hasExit, startsDirection } from "../words/directions.js";
import { wordsInProse } from "../words/lexicon.js";
import type { Named } from "../words/names.js";
import { phraseLengthAt, type Tokens, wordAt, wordsOf } from "../words/tokens.js";
import { roomsHeardOf, roomsNamed } from "./rooms.js";

export function readingOf(scope: Scope, verbId: string, tokens: Tokens, target?: Noun): Reading | undefined {
  const form = formFor(scope.play.world, verbId, { words: [wordFor(scope.locale, verbId)] }, { slot: "target" });
  return form && { form, tokens, target };
}

export function goingBack(scope: Scope, tokens: Tokens): Reading | Complaint | undefined {
  const { state } = scope.play;
  const room = previousRoomOf(state, playerOf(state));
  if (room === nowhere) return complain(messages.travel_no_way_back, {}, "refused");
  return readingOf(scope, "go", tokens, nounFor([room]));
}

/** Going to a spot is going to something that stands there. */
function toSpot(scope: Scope, tokens: Tokens, words: readonly string[]): Reading | undefined {
  const { state } = scope.play;
  const spot = [...hereOf(state).spots.values()].find(({ name }) => {
    const own = wordsInProse(scope.locale, name);
    return (
      words.every((word) => own.includes(word) || scope.locale.words.articles.has(word)) && words.at(-1) === own.at(-1)
    );
  });
  const thing = spot && scope.inSight.find((each) => each !== playerOf(state) && spotOf(state, each) === spot.id);
  return thing && readingOf(scope, "approach", tokens, nounFor([thing]));
}

/** What follows `go back up to`. A name may start with one of those words, so the longest is tried first. */
function namesAfterVerb({ play, locale }: Scope, tokens: Tokens): Tokens[] {
  const isLead = (word: string): boolean => locale.words.towardWords.has(word) || startsDirection(play, word);
  const names = [tokens.slice(1)];
  for (let start = 1; start < tokens.length - 1 && isLead(wordAt(tokens, start)); start += 1)
    names.push(tokens.slice(start + 1));
  return names;
}

/** Whether the command would come to nothing, since all that it names is a backdrop. */
function namesBackdrop({ play }: Scope, { form, target }: Reading): boolean {
  const isBackdrop = (thing: Entity): boolean => {
    if (!isScenery(play.state, thing) || thing.clauses.has(form.verb.id)) return false;
    return form.verb.id === "enter"
      ? !hasAnswer(play, actionOf(form.verb, { target: thing }))
      : spotOf(play.state, thing) === "";
  };
  return target?.mentions[0]?.options.every(isBackdrop) === true;
}

/** A room's whole name beats a thing's, unless the thing has a clause for this. Part of it beats a backdrop. */
function beatsRooms(scope: Scope, rival: Reading, rooms: Named): boolean {
  const { state } = scope.play;
  const { form, target } = rival;
  if (rooms.things.includes(hereOf(state))) return target !== undefined;
  if (rooms.wholeLength === 0) {
    const isVisited = rooms.things.some((room) => visitsOf(state, room) > 0);
    return target !== undefined && !(isVisited && namesBackdrop(scope, rival));
  }
  const hasClause = target?.mentions[0]?.options.some((thing) => thing.clauses.has(form.verb.id));
  return Boolean(target?.wholeLength && hasClause);
}

function isWayOut(thing: Entity): boolean {
  return thing.base === "door" || thing.leads !== "" || thing.clauses.has("enter");
}

function goingTo(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  if (rival?.target?.wholeLength && rival.form.verb.id === "enter" && !namesBackdrop(scope, rival)) return undefined;
  const names = namesAfterVerb(scope, tokens);
  const rooms = names.map((name) => roomsNamed(scope.play, wordsOf(name))).find(({ things }) => things.length > 0);
  if (rooms && !(rival && beatsRooms(scope, rival, rooms)))
    return readingOf(scope, "go", tokens, nounFor(rooms.things));
  if (rival || scope.locale.words.enterWords.has(wordAt(tokens, 0))) return undefined;
  for (const name of names) {
    const noun = nounIn(scope, name);
    if ("unplaced" in noun) continue;
    return readingOf(
      scope,
      noun.mentions.every(({ options }) => options.every(isWayOut)) ? "enter" : "approach",
      tokens,
      noun,
    );
  }
  const spot = names.map((name) => toSpot(scope, tokens, wordsOf(name))).find(Boolean);
  const heardOf = names.map((name) => roomsHeardOf(scope.play, wordsOf(name))).find((found) => found.length > 0);
  return spot ?? (heardOf && readingOf(scope, "go", tokens, nounFor(heardOf)));
}

/** A bare `enter` takes the way in, unless there is something here to get into. */
function goingIn({ play }: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  const direction = directionsLike("in").find((word) => hasExit(play, word));
  if (!direction || !rival || hasClauseFor(play, sketchOf(rival))) return undefined;
  const form = likelyTargets(play, sketchOf(rival)).length === 0 && formFor(play.world, "go", { slot: "direction" });
  return form ? { form, tokens, direction } : undefined;
}

/** `rival` is what the table made of the same words. An exit or a pattern of the world's own beats travel. */
export function readTravel(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | Complaint | undefined {
  const { backPhrases, enterWords, goWords } = scope.locale.words;
  if (tokens.length > longestName || rival?.form.isOwn) return undefined;
  if (rival?.direction !== undefined && hasExit(scope.play, rival.direction)) return undefined;
  if (phraseLengthAt(tokens, 0, backPhrases) === tokens.length) return goingBack(scope, tokens);
  const first = wordAt(tokens, 0);
  if (tokens.length === 1 && enterWords.has(first)) return goingIn(scope, tokens, rival);
  if (tokens.length === 1 || !(goWords.has(first) || enterWords.has(first))) return undefined;
  const isComplete = rival?.form.missing.length === 0;
  // `go north` and `enter 42` are whole as they are, unless the words are also a room's name.
  const isNounless = isComplete && !rival.target;
  if (isNounless && roomsNamed(scope.play, wordsOf(tokens.slice(1))).wholeLength === 0) return undefined;
  return goingTo(scope, tokens, isComplete ? rival : undefined);
}

/** A room's name alone goes there. */
export function readRoomAlone(scope: Scope, tokens: Tokens): Reading | undefined {
  const rooms = tokens.length > longestName ? undefined : roomsNamed(scope.play, wordsOf(tokens));
  return rooms?.wholeLength ? readingOf(scope, "go", tokens, nounFor(rooms.things)) : undefined;
}
