// A deed of going, which may name a room, a direction, a way or someone to be found, in any order.

import { wayThrough } from "../../../library/verbs/travel/entering.js";
import { exitToward } from "../../../library/verbs/travel/going.js";
import { isPerson } from "../../../model/traits.js";
import { deedIn } from "../../../parser/clauses/line.js";
import { memoryIn, roomIn, thingIn } from "../../../parser/clauses/names.js";
import { type Phrase, phrasesIn } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { seenThingsWith } from "../../../parser/nouns/scope.js";
import { exitToRoomNamed } from "../../../parser/travel/rooms.js";
import { hasExit } from "../../../parser/words/directions.js";
import { stop } from "../../../parser/words/tokens.js";
import { fits, isChatWord, lengthAt, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { isPortable, isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import {
  directionsIn,
  foundFrom,
  goalsIn,
  inward,
  isCompass,
  isGoal,
  straightTo,
  toBuilding,
  toTheEnd,
  toward,
} from "./destinations.js";
import { actionIn, type Hearing } from "./hearing.js";
import { areVague, type Journey, toAny, toGoal, toLastSeen, toNextDoor, toTold } from "./journeys.js";
import { toLastNamed } from "./told-ways.js";
import { readVisit } from "./visits.js";

const hasBearing = (phrases: readonly Phrase[]): boolean => phrases.some(({ direction }) => isCompass(direction));

/** The phrases that say where a walk is to end, the likeliest first. */
function goalsOf(hearing: Hearing, words: WordList, phrases: readonly Phrase[]): Phrase[] {
  const { chat, wording } = hearing;
  const { purpose } = chat.scope.locale.words;
  // In `out to see the garden`, the seeing is only more of the going.
  const visit = words.findIndex((word, place) => words[place - 1] === purpose.link && wording.visiting.test(word));
  const isAimed = hasBearing(phrases);
  const sought = visit < 0 || isAimed ? [] : phrasesIn(chat, wording, words.slice(visit + 1)).slice(0, 1);
  const goals = phrases.filter((each) => isGoal(hearing, each)).toReversed();
  // In `to the store at the mill`, the mill only says where the store is.
  const isMain = ({ links }: Phrase): boolean => links.includes(purpose.link);
  const [last, before] = goals;
  const isWithin = last && before && !isMain(last) && isMain(before) && goalsIn(hearing, before).length > 0;
  return [...(isWithin ? goals.slice(1) : goals), ...sought];
}

/** A walk that names no goal goes by its direction, or by the way that it names. */
function byWay(hearing: Hearing, words: WordList, phrases: readonly Phrase[]): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const things = phrases.flatMap((phrase) => thingIn(chat, phrase)?.things ?? []);
  const through = things.map((thing) => wayThrough(play, thing)).find(Boolean);
  const isAboutThing = things.some((thing) => !isScenery(play.state, thing) && !isPerson(thing));
  const extreme = words.map((word) => wording.extremes.get(word)).find((each) => hasExit(play, each));
  const [direction = extreme] = directionsIn(hearing, phrases);
  const isAimed = hasBearing(phrases);
  const way = isAimed ? direction : (through ?? (isAboutThing ? undefined : direction));
  if (!way) return toAny(hearing, phrases, toNextDoor);
  return fits(wording.utmost, words) ? toTheEnd(hearing, way) : toward(hearing, way);
}

/** `go home` says where, though the game may not know the place. */
function isBareName({ chat: { scope, wordy } }: Hearing, { links, article, noun: [word, other] }: Phrase): boolean {
  if (!word || other || article || links.length > 0) return false;
  return !isChatWord(wordy, word) && !scope.locale.words.pronouns.has(word) && !deedIn(scope, wordy, word);
}

function readWalk(hearing: Hearing, words: WordList, said: string): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { locale } = chat.scope;
  // `go back to where the hat was` is for the memory to answer.
  const isRecalled = (word: string, place: number): boolean =>
    locale.words.questionWords.has(word) && wording.links.has(words[place - 1] ?? "");
  if (words.some(isRecalled)) return undefined;
  const isCarried = ({ links }: Phrase): boolean => links.some((link) => wording.toolLinks.has(link));
  const phrases = phrasesIn(chat, wording, words.slice(lengthAt(words, 0, wording.going))).filter(
    (each) => !hearing.isChatty || !isCarried(each),
  );
  // `go back to the shed for the spade` fetches it.
  const wanted = phrases.find(
    (each) =>
      each.links.at(-1) === wording.fetchLink &&
      memoryIn(chat, each)?.things.some((thing) => isPortable(chat.scope.play.state, thing)),
  );
  if (wanted && phrases.length === 1) return undefined;
  const fetching = wanted ? tokensFor(chat, [stop, wordFor(locale, "take"), ...wanted.noun]) : [];

  const goals = goalsOf(hearing, words, phrases);
  const isAimed = hasBearing(phrases);
  const [way] = directionsIn(hearing, phrases);
  const hasWay = way !== undefined;
  // `out to the yard` is the yard that is out there, though another may have the better claim to the name.
  const near = goals[0] && exitToRoomNamed(chat.scope.play, goals[0].noun);
  const isNear =
    near && (isAimed || !hearing.isChatty ? hasWay && near === exitToward(hereOf(chat.scope.play.state), way) : true);
  if (isNear && !wanted && !(goals[0] && thingIn(chat, goals[0]))) return toward(hearing, near.direction);
  const toBuildingAhead: Journey = (_, phrase) => {
    const next = toBuilding(hearing, phrase);
    return next && actionIn(next)?.direction === way ? next : undefined;
  };
  const journeys = [toGoal, isAimed ? toBuildingAhead : toBuilding];
  const journey =
    toAny(hearing, goals.slice(0, 1), ...journeys) ??
    toAny(hearing, goals, ...journeys, ...(hasWay ? [] : [toLastSeen, toTold]));
  const ahead = journey ?? (way && goals[0] ? straightTo(hearing, way, goals[0]) : undefined);
  const within = phrases.length > 1 && ahead?.rest.length === 0 ? foundFrom(hearing, phrases[0]) : [];
  if (ahead) return { ...ahead, rest: [...ahead.rest, ...within, ...fetching] };
  const isInward =
    !hasWay &&
    !exitToward(hereOf(chat.scope.play.state), "in") &&
    phrases.some(({ direction, links, noun }) =>
      inward.includes(direction ?? (noun.length === 0 ? links.at(-1) : undefined)),
    );
  const isYonder = fits(wording.yonder, words);
  const isPointed = isYonder || (isInward && hearing.isChatty);
  const pointed =
    (isPointed || !(hasWay || phrases.some((each) => isBareName(hearing, each)))) &&
    !fits(wording.utmost, words) &&
    (isYonder || !wording.thirdPersons.has(words[1] ?? "")) &&
    areVague(hearing, phrases) &&
    toLastNamed(hearing, said, isPointed);
  // `go down zorch` is no way down.
  const isAstray =
    !hearing.isChatty && phrases.some((each) => each.noun.length > 0 && !thingIn(chat, each) && !roomIn(chat, each));
  return pointed || (isAstray ? undefined : byWay(hearing, words, phrases));
}

/** `isSentOff` says that the words follow a `go and`. `said` is what the line has said on the way. */
export function readGoing(hearing: Hearing, words: WordList, isSentOff: boolean, said = ""): NextCommand | undefined {
  const { chat, wording } = hearing;
  // `take Ann to the barn` is a walk, as `take her to the barn` is.
  const [verb = "", name = "", ...others] = words;
  const isLed = hearing.isChatty && seenThingsWith(chat.scope.play, [name]).some(isPerson);
  const led =
    isLed &&
    wording.leading.test(verb) &&
    others.length > 1 &&
    readWalk(hearing, [wordFor(chat.scope.locale, "go"), ...others], said);
  if (led) return led;
  const isWalk = fits(wording.going, words);
  return isWalk ? readWalk(hearing, words, said) : readVisit(hearing, words, isSentOff, said);
}
