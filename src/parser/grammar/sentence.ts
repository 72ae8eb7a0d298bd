// Reads the words of one command: by the table, as travel, as speech, or as a noun alone.

import { effectiveAction, hasAnswer } from "../../engine/answers.js";
import { actionOf } from "../../model/action.js";
import { hereOf } from "../../state/whereabouts.js";
import { nounIn } from "../nouns/nouns.js";
import { longestName, type Scope, thingsWithWord } from "../nouns/scope.js";
import { readingOf, readRoomAlone, readTravel } from "../travel/places.js";
import { readAboutThisRoom, readThisRoomAlone } from "../travel/this-room.js";
import { readTowardRoom, readWayByScenery, readWayByStairs } from "../travel/ways.js";
import { type Attempt, isReading, type Reading } from "../types.js";
import { wordsInProse } from "../words/lexicon.js";
import { quotation, type Tokens, textOf, wordAt } from "../words/tokens.js";
import { sketchOf } from "./bind.js";
import { matchOwnDerived, matchTable } from "./match.js";
import { Sense, senseOf } from "./sense.js";
import { formFor } from "./table.js";

/** `iron key` names a key, though `iron` is a verb. `push button` pushes, though that is the button's name. */
function outranksNoun({ play }: Scope, { form, target, item, text }: Reading): boolean {
  if (form.missing.length > 0 || text) return false;
  const options = item ? [] : target?.mentions[0]?.options;
  if (!options || form.isOwn) return true;
  return options.some((thing) => senseOf(play, actionOf(form.verb, { target: thing }), "target") > Sense.none);
}

function nounAlone(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  if (rival && rival.form.missing.length === 0 && tokens.length === 1) return undefined;
  if (rival && (tokens.length > longestName || thingsWithWord(scope, wordAt(tokens, 0)).length === 0)) return undefined;
  const noun = nounIn(scope, tokens);
  if ("unplaced" in noun || noun.mentions.some(({ quantity }) => quantity === "all")) return undefined;
  if (rival && (noun.wholeLength === 0 || outranksNoun(scope, rival))) return undefined;
  return readingOf(scope, "examine", tokens, noun);
}

function saying(scope: Scope, tokens: Tokens): Reading | undefined {
  const form = formFor(scope.play.world, "say");
  return form && { form, tokens, text: tokens };
}

function speech(scope: Scope, tokens: Tokens): Reading | undefined {
  return tokens.length === 1 && wordAt(tokens, 0) === quotation ? saying(scope, tokens) : undefined;
}

/** Whoever types the very words that this room listens for has meant to say them. */
function magicWords(scope: Scope, tokens: Tokens): Reading | undefined {
  const clauses = hereOf(scope.play.state).clauses.get("say");
  if (!clauses) return undefined;
  const typed = wordsInProse(scope.locale, textOf(tokens)).join(" ");
  const isHeard = clauses.some(
    ({ matcher }) => matcher.match === "words" && wordsInProse(scope.locale, matcher.words).join(" ") === typed,
  );
  return isHeard ? saying(scope, tokens) : undefined;
}

/** `polish lamp` is the world's `polish A with B`, if the lamp has a clause for that. */
function ownShorter(scope: Scope, tokens: Tokens): Reading | undefined {
  const reading = matchOwnDerived(scope, tokens);
  const things = (reading?.target ?? reading?.item)?.mentions[0]?.options ?? [];
  const id = reading?.form.verb.id ?? "";
  return things.some(({ clauses, asItem }) => clauses.has(id) || asItem.has(id)) ? reading : undefined;
}

/** What the world has prepared for beats a library verb that would only ask a question or give its default reply. */
function preparedFor(scope: Scope, tokens: Tokens, rival: Reading | undefined): Reading | undefined {
  if (rival?.form.isOwn) return undefined;
  const reading = magicWords(scope, tokens) ?? (rival && ownShorter(scope, tokens));
  if (!reading || !rival || rival.form.missing.length > 0) return reading;
  const sketch = sketchOf(rival);
  return hasAnswer(scope.play, effectiveAction(scope.play, sketch)) ? undefined : reading;
}

export function readSentence(scope: Scope, tokens: Tokens): Attempt {
  const matched = matchTable(scope, tokens);
  const reading = isReading(matched) ? matched : undefined;
  const better =
    readTravel(scope, tokens, reading) ??
    readTowardRoom(scope, tokens, reading) ??
    readWayByStairs(scope, tokens, reading) ??
    nounAlone(scope, tokens, reading) ??
    preparedFor(scope, tokens, reading);
  if (better || reading) return better ?? reading;
  const other = matched && "expected" in matched ? readAboutThisRoom(scope, tokens, matched) : speech(scope, tokens);
  return (
    other ??
    readThisRoomAlone(scope, tokens) ??
    readRoomAlone(scope, tokens) ??
    readWayByScenery(scope, tokens) ??
    matched
  );
}
