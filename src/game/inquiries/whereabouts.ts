// Questions of where things are, and journeys to where they were last seen.

import type { Play } from "../../engine/play.js";
import { apparentExits, shutDoorOf } from "../../engine/space/exits.js";
import { wasSeenLit } from "../../engine/space/sight.js";
import { phrase } from "../../engine/text/output.js";
import { listOf } from "../../library/describe/listing.js";
import { joinPhrases, nameOf } from "../../library/describe/names.js";
import { thingMessages } from "../../library/describe/thing.js";
import { directionName, phraseDirection } from "../../library/directions.js";
import { exitToward } from "../../library/verbs/travel/going.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import { parserMessages } from "../../locales/messages/parser.js";
import type { Entity, Exit } from "../../model/entity.js";
import { canHoldThings, isPerson, isRoom, isSurface } from "../../model/traits.js";
import { bind } from "../../parser/grammar/bind.js";
import { isVerbWord, wordFor } from "../../parser/grammar/table.js";
import type { Phrase } from "../../parser/inquiries/match.js";
import { firstSubjectIn, isFound, type Subjects, subjectsOf } from "../../parser/inquiries/subjects.js";
import { distinct } from "../../parser/nouns/choose.js";
import { nounFor } from "../../parser/nouns/nouns.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { echo } from "../../parser/repair/complaints.js";
import { explainNoun } from "../../parser/repair/explain-noun.js";
import { waysInProse } from "../../parser/travel/described-ways.js";
import { readingOf } from "../../parser/travel/places.js";
import { knownRoute, roomsHeardOf, roomsNamed } from "../../parser/travel/rooms.js";
import { directionIn } from "../../parser/words/directions.js";
import { proseInSight } from "../../parser/words/prose.js";
import { tokenFor } from "../../parser/words/tokens.js";
import { previousRoomOf, visitsOf } from "../../state/knowledge.js";
import { isMaze, isScenery, isWorn, placeOf } from "../../state/properties.js";
import { hereOf, holderOf, playerOf } from "../../state/whereabouts.js";
import { lastSeen } from "../memory/last-seen.js";
import { type Answerer, type InquiryAnswer, lastResort, mostSubjects, saying, sayingOfEach } from "./answer.js";
import { looking } from "./looks.js";

/** For a thing in sight. */
export function whereItIs(play: Play, thing: Entity): string {
  const { state } = play;
  const [holder, place, here] = [holderOf(state, thing), placeOf(state, thing), hereOf(state)];
  if (place)
    return phrase(play, place === "part" ? thingMessages.is_part : messages[`answer_${place}`], { thing, holder });
  if (holder === playerOf(state)) {
    const things = nameOf(play, thing, "the");
    return phrase(play, isWorn(state, thing) ? messages.answer_worn : messages.answer_held, { things });
  }
  const exit = apparentExits(play).find(({ door }) => door === thing);
  if (exit) return phrase(play, messages.answer_that_way, { thing, way: phraseDirection(play, exit.direction) });
  if (holder === here)
    return phrase(play, isScenery(state, thing) ? messages.answer_about : messages.answer_here, { thing });
  const message = isPerson(holder)
    ? messages.answer_carried
    : isSurface(holder)
      ? messages.answer_on
      : messages.answer_in;
  return phrase(play, message, { thing, holder });
}

export function whereItWas(play: Play, thing: Entity): string {
  const memory = lastSeen(play, thing);
  if (!memory || !wasSeenLit(play.state, memory.room)) return phrase(play, messages.memory_vague, { thing });
  const { holder, room, isGone } = memory;
  if (isGone)
    return phrase(play, holder === playerOf(play.state) ? messages.memory_lost : messages.memory_gone, { thing });
  const within = !canHoldThings(holder)
    ? messages.memory_by
    : isSurface(holder)
      ? messages.memory_on
      : messages.memory_in;
  return phrase(play, holder === room ? messages.memory_room : within, { thing, holder, room });
}

export function whereTheyAre(play: Play, { inSight, remembered }: Subjects): string[] {
  const held = inSight.filter((thing) => thing.copyOf && holderOf(play.state, thing) === playerOf(play.state));
  return [
    ...(held.length > 0 ? [phrase(play, messages.answer_held, listOf(play, held))] : []),
    ...distinct(
      play,
      inSight.filter((thing) => !held.includes(thing)),
    ).map((thing) => whereItIs(play, thing)),
    ...distinct(play, remembered).map((thing) => whereItWas(play, thing)),
  ].slice(0, mostSubjects);
}

/** Less any article, for a message that quotes them. */
export function bareWords({ locale }: Scope, words: Phrase): string {
  const { articles, anyWords } = locale.words;
  const start = words.findIndex((word) => !articles.has(word) && !anyWords.has(word));
  return echo(words.slice(Math.max(start, 0)).join(" "));
}

/** It is the same whether or not the world has such a thing. */
export function unseen(scope: Scope, words: Phrase): InquiryAnswer {
  const word = words.join(" ");
  if (scope.locale.words.pronouns.has(word))
    return lastResort((play) => phrase(play, parserMessages.pronoun_unset, { word }));
  // The player has come across it, if only in the prose.
  if (proseInSight(scope.play).includes(words.at(-1) ?? "")) {
    const tokens = words.map(tokenFor);
    const intent = explainNoun(scope, { expected: "target", tokens }, tokens);
    if (intent.sort === "complaint") return { intent, isLastResort: true };
  }
  return lastResort((play) => phrase(play, messages.memory_unseen, { words: bareWords(scope, words) }));
}

function wayTo(play: Play, room: Entity): string {
  const route = isMaze(play.state, hereOf(play.state)) ? undefined : knownRoute(play, room);
  if (!route?.length) return phrase(play, route ? parserMessages.travel_already_there : parserMessages.travel_no_way);
  const ways = route.map(({ direction }) => directionName(play, direction));
  const steps = ways.reduce((words, way) => phrase(play, messages.answer_route_step, { words, way }));
  return phrase(play, messages.answer_route, { room, words: steps });
}

function roomsOf(play: Play, things: readonly Entity[]): Entity[] {
  const memories = things.flatMap((thing) => lastSeen(play, thing) ?? []);
  const rooms = memories.flatMap(({ room, isGone }) => (isGone || room === hereOf(play.state) ? [] : room));
  return [...new Set(rooms)];
}

export const whereIs: Answerer = (scope, { kind, thing: words }) => {
  const subjects = subjectsOf(scope, words);
  const rooms = roomsNamed(scope.play, words);
  const isRoomMeant = rooms.wholeLength > 0 || (rooms.things.length > 0 && !isFound(subjects));
  if (isRoomMeant) return sayingOfEach(rooms.things, wayTo);
  if (!isFound(subjects)) {
    const heardOf = roomsHeardOf(scope.play, words);
    return heardOf.length > 0 ? sayingOfEach(heardOf, wayTo) : unseen(scope, words);
  }
  // Whoever asks the way to something in plain sight is at a loss.
  if (kind === "route" && subjects.remembered.length === 0) return undefined;
  const goals = kind === "route" ? roomsOf(scope.play, subjects.remembered).slice(0, 1) : [];
  return saying((play) => [...whereTheyAre(play, subjects), ...goals.map((room) => wayTo(play, room))]);
};

const isKnownRoom = ({ state }: Play, room: Entity): boolean =>
  isRoom(room) && visitsOf(state, room) > 0 && wasSeenLit(state, room);

function whereItLeads(play: Play, exit: Exit): string[] {
  const { state } = play;
  const door = shutDoorOf(state, hereOf(state), exit);
  const isKnown = isKnownRoom(play, exit.to) && !isMaze(state, exit.to);
  const values = { way: directionName(play, exit.direction), room: exit.to };
  return [
    phrase(play, isKnown ? messages.answer_way_to : messages.answer_way_untried, values),
    ...(door && wasSeenLit(state, hereOf(state)) ? [phrase(play, thingMessages.is_shut, { thing: door })] : []),
  ];
}

export const whatLiesThatWay: Answerer = ({ play }, { words }) => {
  const direction = directionIn(play.world, words.map(tokenFor));
  if (direction === undefined) return undefined;
  const exit = exitToward(hereOf(play.state), direction);
  if (exit && apparentExits(play).includes(exit)) return saying(() => whereItLeads(play, exit));
  return saying(() => [phrase(play, messages.answer_no_way, { way: phraseDirection(play, direction) })]);
};

export const whereDoesItLead: Answerer = (scope, { thing: words }) => {
  const { play, locale } = scope;
  const { inSight } = subjectsOf(scope, words);
  const isStairs = inSight.length === 0 && locale.words.stairWords.has(words.at(-1) ?? "");
  const own = apparentExits(play).filter(
    ({ door, direction }) =>
      inSight.some((thing) => thing === door || thing.leads === direction) ||
      (isStairs && (direction === "up" || direction === "down")),
  );
  const exits =
    own.length > 0 || inSight.some((thing) => !isScenery(play.state, thing)) ? own : waysInProse(play, words.slice(-1));
  return exits.length > 0 ? saying(() => exits.flatMap((exit) => whereItLeads(play, exit))) : undefined;
};

export const whereHaveIBeen: Answerer = () =>
  saying((play) => {
    const rooms = play.world.entities.filter((room) => isKnownRoom(play, room));
    const names = new Set(rooms.map((room) => nameOf(play, room, "the")));
    return [phrase(play, messages.answer_visited, { things: joinPhrases(play, [...names]) })];
  });

/** Goes to the nearest room where one of them was last seen, and there gives the command, if there is one. */
function journey(scope: Scope, subjects: Subjects, command: Phrase): InquiryAnswer | undefined {
  const { play, locale } = scope;
  const sequel = command.map(tokenFor);
  if (!play.world.options.parser || !isFound(subjects)) return undefined;
  if (subjects.inSight.length > 0)
    return sequel.length > 0 ? { intent: { sort: "punctuated", tokens: sequel } } : undefined;
  const previous = previousRoomOf(play.state, playerOf(play.state));
  const distanceTo = (room: Entity): number =>
    room === previous ? 0 : (knownRoute(play, room)?.length ?? Number.MAX_SAFE_INTEGER);
  const rooms = roomsOf(play, subjects.remembered).slice(0, mostSubjects);
  const [room] = rooms.sort((one, other) => distanceTo(one) - distanceTo(other));
  const reading = room && readingOf(scope, "go", [tokenFor(wordFor(locale, "go"))], nounFor([room]));
  return reading ? { intent: bind(play, reading), sequel } : saying(() => whereTheyAre(play, subjects));
}

export const goToThing: Answerer = (scope, { thing: words }) =>
  roomsNamed(scope.play, words).wholeLength > 0 ? undefined : journey(scope, subjectsOf(scope, words), []);

export const fetchThing: Answerer = (scope, { thing: words, holder }) => {
  const subjects = subjectsOf(scope, words);
  // `get the lamp from the garden` is a journey only if it names a room.
  if (holder.length > 0 && (subjects.inSight.length > 0 || roomsNamed(scope.play, holder).things.length === 0))
    return undefined;
  const isSomeone = [...subjects.inSight, ...subjects.remembered].every(isPerson);
  if (!isFound(subjects)) return unseen(scope, words);
  return journey(scope, subjects, isSomeone ? [] : [wordFor(scope.locale, "take"), ...words]);
};

/** `go back and read the plaque` */
export const runErrand: Answerer = (scope, { words }) => {
  const [verb = "", ...rest] = words;
  const { goWords, towardWords } = scope.locale.words;
  const isCommand = isVerbWord(scope.play.world, verb) && !goWords.has(verb) && !towardWords.has(verb);
  return isCommand && directionIn(scope.play.world, [tokenFor(verb)]) === undefined
    ? journey(scope, firstSubjectIn(scope, rest), words)
    : undefined;
};

export const whatIsTucked: Answerer = (scope, inquiry) => {
  const { kind, thing: words } = inquiry;
  const subjects = subjectsOf(scope, words);
  const beyond = subjects.inSight.some(({ base }) => base === "door") && whereDoesItLead(scope, inquiry);
  if (beyond) return beyond;
  if (subjects.inSight.length > 0) return looking(scope, `look_${kind}`, subjects.inSight);
  return isFound(subjects) ? saying((play) => whereTheyAre(play, subjects)) : unseen(scope, words);
};
