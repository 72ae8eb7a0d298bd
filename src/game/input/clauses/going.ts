// A deed of going, which may name a room, a direction, a way or someone to be found, in any order.

import { apparentExits } from "../../../engine/space/exits.js";
import { directionName } from "../../../library/directions.js";
import { wayThrough } from "../../../library/verbs/travel/entering.js";
import { exitToward } from "../../../library/verbs/travel/going.js";
import type { Entity } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { memoryIn, roomIn, thingIn } from "../../../parser/clauses/names.js";
import { type Phrase, phrasesIn } from "../../../parser/clauses/phrases.js";
import { bind } from "../../../parser/grammar/bind.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { nounFor } from "../../../parser/nouns/nouns.js";
import { readingOf } from "../../../parser/travel/places.js";
import { knownRoute, roomsNamed } from "../../../parser/travel/rooms.js";
import { directionIn, hasExit } from "../../../parser/words/directions.js";
import { findRooms, wordsInProse } from "../../../parser/words/lexicon.js";
import { namedNow } from "../../../parser/words/names.js";
import { stop, tokenFor } from "../../../parser/words/tokens.js";
import { lengthAt, split, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { visitsOf } from "../../../state/knowledge.js";
import { isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import { lastSeen } from "../../memory/last-seen.js";
import type { NextCommand } from "../next-command.js";
import type { Hearing } from "./hearing.js";

export function toRoom({ chat }: Hearing, rooms: readonly Entity[]): NextCommand | undefined {
  const { scope } = chat;
  const reading = readingOf(scope, "go", [tokenFor(wordFor(scope.locale, "go"))], nounFor(rooms));
  return reading && { intent: bind(scope.play, reading), tokens: undefined, rest: [] };
}

export function wordsForWay({ chat: { scope } }: Hearing, direction: string): WordList {
  return split(scope.locale.grammar.fold(directionName(scope.play, direction)));
}

function toward(hearing: Hearing, direction: string): NextCommand {
  const { chat } = hearing;
  return hearing.plainly(tokensFor(chat, [wordFor(chat.scope.locale, "go"), ...wordsForWay(hearing, direction)]));
}

/** The rooms that a phrase names, to which the player knows a way. */
export function goalsIn({ chat }: Hearing, phrase: Phrase): Entity[] {
  const { play } = chat.scope;
  const room = roomIn(chat, phrase);
  const thing = thingIn(chat, phrase);
  // The bell is not the bell tower, but a building that is seen from outside is.
  const isThing = thing?.things.some((each) => !isScenery(play.state, each)) || (thing?.isWhole && !room?.isWhole);
  return isThing ? [] : (room?.things.filter((each) => knownRoute(play, each)) ?? []);
}

/** `up` and `out` are links as often as directions, so they count only where there is such a way. */
export function directionsIn({ chat: { scope } }: Hearing, phrases: readonly Phrase[]): string[] {
  const { play } = scope;
  const linked = phrases.flatMap(({ links }) =>
    links.flatMap((link) => directionIn(play.world, [tokenFor(link)]) ?? []),
  );
  const named = phrases.flatMap(({ direction }) => direction ?? []);
  return [
    ...named.filter((each) => !["in", "out"].includes(each) || hasExit(play, each)),
    ...linked.filter((each) => hasExit(play, each)),
  ];
}

/** As far as the player has been that way, and then one step more. */
function toTheEnd(hearing: Hearing, direction: string): NextCommand {
  const { play, locale } = hearing.chat.scope;
  const rooms = new Set([hereOf(play.state)]);
  for (const room of rooms) {
    const exit = visitsOf(play.state, room) > 0 && exitToward(room, direction);
    if (exit && exit.to.base === "room") rooms.add(exit.to);
  }
  const step = [stop, wordFor(locale, "go"), ...wordsForWay(hearing, direction)];
  const further = [...rooms].slice(2).flatMap(() => step);
  return { ...toward(hearing, direction), rest: tokensFor(hearing.chat, further) };
}

export function whereLastSeen({ chat }: Hearing, phrase: Phrase): Entity[] {
  const { play } = chat.scope;
  const things = thingIn(chat, phrase) ? [] : (memoryIn(chat, phrase)?.things ?? []);
  const memories = things.flatMap((thing) => lastSeen(play, thing) ?? []);
  const rooms = memories.flatMap(({ room, isGone }) => (isGone || room === hereOf(play.state) ? [] : room));
  return new Set(rooms).size === 1 ? rooms.slice(0, 1) : [];
}

/** `take me there`: the room that has been named last. */
function roomsJustNamed(hearing: Hearing, remarks: readonly string[]): Entity[] {
  const { locale, play } = hearing.chat.scope;
  const runs = [...remarks, ...hearing.recentTexts()].flatMap((text) => {
    const words = wordsInProse(locale, text);
    return words.flatMap((_, end) => [3, 2, 1].map((length) => words.slice(Math.max(0, end + 1 - length), end + 1)));
  });
  const isElsewhere = (room: Entity): boolean => room !== hereOf(play.state) && !!knownRoute(play, room);
  const named = runs.map((run) => roomsNamed(play, run)).filter(({ wholeLength }) => wholeLength > 0);
  return named.map(({ things }) => things.filter(isElsewhere)).find((rooms) => rooms.length > 0) ?? [];
}

/** A building that is seen from afar is a step away by its own way, and may be more beyond that. */
function toBuilding(hearing: Hearing, phrase: Phrase): NextCommand | undefined {
  const { chat } = hearing;
  const { play, locale } = chat.scope;
  const name = thingIn(chat, phrase);
  const [thing, other] = name?.things ?? [];
  const exit = thing && !other && thing.base !== "door" && exitToward(hereOf(play.state), wayThrough(play, thing));
  if (!name || !exit) return undefined;
  const { things } = namedNow(play, findRooms(play.world, name.words), name.words);
  const isBeyond =
    !things.includes(exit.to) && exit.to.exits.some(({ to }) => things.includes(to) && to !== hereOf(play.state));
  const onward = isBeyond ? [stop, wordFor(locale, "go"), locale.words.purpose.link, ...name.words] : [];
  return { ...toward(hearing, exit.direction), rest: tokensFor(chat, onward) };
}

const elsewhere = (hearing: Hearing, phrase: Phrase): Entity[] =>
  goalsIn(hearing, phrase).filter((room) => room !== hereOf(hearing.chat.scope.play.state));

function firstOf<Each>(phrases: readonly Phrase[], read: (phrase: Phrase) => Each | undefined): Each | undefined {
  for (const phrase of phrases) {
    const found = read(phrase);
    if (found) return found;
  }
  return undefined;
}

function toAny(hearing: Hearing, phrases: readonly Phrase[], roomsOf: (hearing: Hearing, phrase: Phrase) => Entity[]) {
  return firstOf(phrases, (phrase) => {
    const rooms = roomsOf(hearing, phrase);
    return rooms.length > 0 ? toRoom(hearing, rooms) : undefined;
  });
}

export const isGoal = ({ wording }: Hearing, { links }: Phrase): boolean =>
  links.length === 0 || wording.goalLinks.has(links.at(-1) ?? "");

/** `try the barn` and `see Ann at the mill` go there. A look at a building from outside does not. */
function readVisit(hearing: Hearing, words: WordList, isSentOff: boolean): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const length = lengthAt(words, 0, wording.visiting);
  const phrases = length > 0 ? phrasesIn(chat, wording, words.slice(length)) : [];
  const [first] = phrases;
  if (!first) return undefined;
  const seen = thingIn(chat, first)?.things;
  const places = seen ? [first] : phrases.filter((each) => each === first || isGoal(hearing, each));
  const isFromOutside = !isSentOff && wording.viewing.test(words.join(" "));
  const isPath = phrases.length > 1 && !seen?.some((thing) => !isScenery(play.state, thing));
  const way = isPath && phrases.find(({ direction }) => direction && hasExit(play, direction))?.direction;
  const isThingSeen = isFromOutside && seen;
  return (
    (isThingSeen
      ? undefined
      : (toAny(hearing, places, elsewhere) ?? firstOf(places, (each) => toBuilding(hearing, each)))) ??
    (isSentOff ? toAny(hearing, [first], whereLastSeen) : undefined) ??
    (way ? toward(hearing, way) : undefined)
  );
}

function readWalk(hearing: Hearing, words: WordList, remarks: readonly string[]): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play, locale } = chat.scope;
  const text = words.join(" ");
  const length = lengthAt(words, 0, wording.going);
  const phrases = phrasesIn(chat, wording, words.slice(length));
  // `go back to where the hat was` is for the memory to answer.
  if (words.some((word, place) => locale.words.questionWords.has(word) && wording.links.has(words[place - 1] ?? "")))
    return undefined;
  const isCompassed = phrases.some(({ direction }) => direction && !["in", "out"].includes(direction));
  // In `out to see the garden`, the seeing is only more of the going.
  const visit = words.findIndex(
    (word, place) => words[place - 1] === locale.words.purpose.link && wording.visiting.test(word),
  );
  const sought = visit < 0 || isCompassed ? [] : phrasesIn(chat, wording, words.slice(visit + 1)).slice(0, 1);
  const goals = [...phrases.filter((each) => isGoal(hearing, each)).toReversed(), ...sought];
  const [direction] = directionsIn(hearing, phrases);
  const there = wording.yonder.test(text) ? roomsJustNamed(hearing, remarks) : [];
  const journey =
    toAny(hearing, goals, elsewhere) ??
    (isCompassed ? undefined : firstOf(goals, (each) => toBuilding(hearing, each))) ??
    (direction ? undefined : toAny(hearing, goals, whereLastSeen)) ??
    (there.length > 0 && !isCompassed ? toRoom(hearing, there) : undefined);
  // `go back to the shed for the spade` fetches it.
  const wanted = phrases.find((each) => each.links.at(-1) === wording.fetchLink && memoryIn(chat, each));
  const fetching = wanted ? tokensFor(chat, [stop, wordFor(locale, "take"), ...wanted.noun]) : [];
  if (wanted && phrases.length === 1) return undefined;
  if (journey) return { ...journey, rest: [...journey.rest, ...fetching] };

  const things = phrases.flatMap((phrase) => thingIn(chat, phrase)?.things ?? []);
  const through = things.map((thing) => wayThrough(play, thing)).find(Boolean);
  const isAboutThing = things.some((thing) => !isScenery(play.state, thing) && !isPerson(thing));
  const way = isCompassed ? direction : (through ?? (isAboutThing ? undefined : direction));
  // `go down zorch` is no way down.
  const isAstray =
    !hearing.isChatty && phrases.some((each) => each.noun.length > 0 && !thingIn(chat, each) && !roomIn(chat, each));
  if (isAstray) return undefined;
  if (way) return wording.utmost.test(text) ? toTheEnd(hearing, way) : toward(hearing, way);
  const isNextDoor = (room: Entity): boolean => apparentExits(play).some(({ to }) => to === room);
  return toAny(hearing, phrases, (_, phrase) => elsewhere(hearing, phrase).filter(isNextDoor));
}

/** `isSentOff` says that the words follow a `go and`. `remarks` are what the line has said on the way. */
export function readGoing(hearing: Hearing, words: WordList, isSentOff: boolean, remarks: readonly string[] = []) {
  const isWalk = hearing.wording.going.test(words.join(" "));
  return isWalk ? readWalk(hearing, words, remarks) : readVisit(hearing, words, isSentOff);
}
