// A deed of going, which may name a room, a direction, a way or someone to be found, in any order.

import { apparentExits } from "../../../engine/space/exits.js";
import { wayThrough } from "../../../library/verbs/travel/entering.js";
import { exitToward } from "../../../library/verbs/travel/going.js";
import type { Entity } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { memoryIn, roomIn, thingIn } from "../../../parser/clauses/names.js";
import { type Phrase, phrasesIn } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { exitToRoomNamed } from "../../../parser/travel/rooms.js";
import { hasExit } from "../../../parser/words/directions.js";
import { stop } from "../../../parser/words/tokens.js";
import { isChatWord, lengthAt, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { isPortable, isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import {
  directionsIn,
  isCompass,
  isGoal,
  otherGoalsIn,
  straightTo,
  toBuilding,
  toRoom,
  toTheEnd,
  toward,
  whereLastSeen,
} from "./destinations.js";
import { actionIn, type Hearing } from "./hearing.js";
import { toDescribed, toLastNamed } from "./told-ways.js";

type Journey = (hearing: Hearing, phrase: Phrase) => NextCommand | undefined;

const toGoal: Journey = (hearing, phrase) => toRoom(hearing, otherGoalsIn(hearing, phrase));
/** A building that was only seen from afar is gone on to from there. */
const toLastSeen: Journey = (hearing, phrase) => {
  const { chat } = hearing;
  const { locale } = chat.scope;
  const journey = toRoom(hearing, whereLastSeen(hearing, phrase));
  const isAfar =
    journey &&
    !roomIn(chat, phrase)?.things.includes(hereOf(chat.scope.play.state)) &&
    memoryIn(chat, phrase)?.things.every(({ leads }) => leads);
  const onward = [stop, wordFor(locale, "go"), locale.words.purpose.link, ...phrase.noun];
  return isAfar ? { ...journey, rest: tokensFor(chat, onward) } : journey;
};

const toNextDoor: Journey = (hearing, phrase) => {
  const isNextDoor = (room: Entity): boolean => apparentExits(hearing.chat.scope.play).some(({ to }) => to === room);
  return toRoom(hearing, otherGoalsIn(hearing, phrase).filter(isNextDoor));
};

const toTold: Journey = (hearing, phrase) => {
  const { play } = hearing.chat.scope;
  const isAtHand = thingIn(hearing.chat, phrase)?.things.some((thing) => !isScenery(play.state, thing));
  return isAtHand || phrase.noun.length === 0 ? undefined : toDescribed(hearing, phrase.noun);
};

/** The first of these journeys that any of the phrases allows. */
function toAny(hearing: Hearing, phrases: readonly Phrase[], ...journeys: Journey[]): NextCommand | undefined {
  for (const journey of journeys) {
    for (const phrase of phrases) {
      const next = journey(hearing, phrase);
      if (next) return next;
    }
  }
  return undefined;
}

/** Whether the phrases name nothing that the player knows of. */
function areVague({ chat }: Hearing, phrases: readonly Phrase[]): boolean {
  return phrases.every(
    (each) => !isCompass(each.direction) && !thingIn(chat, each) && !roomIn(chat, each) && !memoryIn(chat, each),
  );
}

/** `try the barn` and `see Ann at the mill` go there. A look at a building from outside does not. */
function readVisit(hearing: Hearing, words: WordList, isSentOff: boolean, said: string): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const text = words.join(" ");
  const length = lengthAt(words, 0, wording.visiting);
  if (length === 0) return undefined;
  const phrases = phrasesIn(chat, wording, words.slice(length));
  const isPointed = wording.yonder.test(text) || (isSentOff && phrases.length > 0);
  const pointed =
    isPointed &&
    areVague(hearing, phrases) &&
    toLastNamed(
      hearing,
      said,
      isSentOff && phrases.every(({ noun }) => noun.every((word) => isChatWord(chat.wordy, word))),
    );
  const [first] = phrases;
  if (pointed || !first) return pointed || undefined;
  const seen = thingIn(chat, first)?.things;
  const places = seen && !isSentOff ? [first] : phrases.filter((each) => each === first || isGoal(hearing, each));
  const isFromOutside = !!seen && !isSentOff && wording.viewing.test(text);
  const isPath = phrases.length > 1 && !seen?.some((thing) => !isScenery(play.state, thing));
  const way = isPath && phrases.find(({ direction }) => direction && hasExit(play, direction))?.direction;
  return (
    (isFromOutside ? undefined : toAny(hearing, places, toGoal, toBuilding)) ??
    (isSentOff ? toAny(hearing, [first], toLastSeen, toTold) : undefined) ??
    (way ? toward(hearing, way) : undefined)
  );
}

/** The phrases that say where a walk is to end, the likeliest first. */
function goalsOf(hearing: Hearing, words: WordList, phrases: readonly Phrase[]): Phrase[] {
  const { chat, wording } = hearing;
  const { purpose } = chat.scope.locale.words;
  // In `out to see the garden`, the seeing is only more of the going.
  const visit = words.findIndex((word, place) => words[place - 1] === purpose.link && wording.visiting.test(word));
  const isAimed = phrases.some(({ direction }) => isCompass(direction));
  const sought = visit < 0 || isAimed ? [] : phrasesIn(chat, wording, words.slice(visit + 1)).slice(0, 1);
  return [...phrases.filter((each) => isGoal(hearing, each)).toReversed(), ...sought];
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
  const isAimed = phrases.some((each) => isCompass(each.direction));
  const way = isAimed ? direction : (through ?? (isAboutThing ? undefined : direction));
  if (!way) return toAny(hearing, phrases, toNextDoor);
  return wording.utmost.test(words.join(" ")) ? toTheEnd(hearing, way) : toward(hearing, way);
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
  const isAimed = phrases.some(({ direction }) => isCompass(direction));
  const [way] = directionsIn(hearing, phrases);
  const hasWay = way !== undefined;
  // `out to the yard` is the yard that is out there, though another may have the better claim to the name.
  const near = goals[0] && exitToRoomNamed(chat.scope.play, goals[0].noun);
  if (near && hasWay && near === exitToward(hereOf(chat.scope.play.state), way) && !wanted) return toward(hearing, way);
  const toBuildingAhead: Journey = (_, phrase) => {
    const next = toBuilding(hearing, phrase);
    return next && actionIn(next)?.direction === way ? next : undefined;
  };
  const journey = toAny(
    hearing,
    goals,
    toGoal,
    isAimed ? toBuildingAhead : toBuilding,
    ...(hasWay ? [] : [toLastSeen, toTold]),
  );
  const ahead = journey ?? (way && goals[0] && straightTo(hearing, way, goals[0]));
  if (ahead) return { ...ahead, rest: [...ahead.rest, ...fetching] };
  const isPointed = wording.yonder.test(words.join(" "));
  const pointed = (isPointed || !hasWay) && areVague(hearing, phrases) && toLastNamed(hearing, said, isPointed);
  // `go down zorch` is no way down.
  const isAstray =
    !hearing.isChatty && phrases.some((each) => each.noun.length > 0 && !thingIn(chat, each) && !roomIn(chat, each));
  return pointed || (isAstray ? undefined : byWay(hearing, words, phrases));
}

/** `isSentOff` says that the words follow a `go and`. `said` is what the line has said on the way. */
export function readGoing(hearing: Hearing, words: WordList, isSentOff: boolean, said = ""): NextCommand | undefined {
  const isWalk = hearing.wording.going.test(words.join(" "));
  return isWalk ? readWalk(hearing, words, said) : readVisit(hearing, words, isSentOff, said);
}

/** Where a deed is to be done, and its words without that. No journey is needed if the player is there. */
export interface Scene {
  readonly journey: NextCommand | undefined;
  readonly words: WordList;
}

/** `report to the cook in the galley`, `fetch the hat from upstairs` */
export function sceneOf(hearing: Hearing, words: WordList): Scene | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const start = words.findLastIndex((word, place) => place > 0 && wording.placeLinks.has(word));
  const [scene, other] = start < 0 ? [] : phrasesIn(chat, wording, words.slice(start));
  if (!scene || other || wording.going.test(words.join(" "))) return undefined;
  const isHere = roomIn(chat, scene)?.things.includes(hereOf(play.state));
  const way = isCompass(scene.direction) && hasExit(play, scene.direction) && scene.direction;
  const journey = isHere ? undefined : way ? toward(hearing, way) : toAny(hearing, [scene], toGoal, toBuilding);
  return isHere || journey ? { journey, words: words.slice(0, start) } : undefined;
}
