// The places and ways that a deed may name, and the commands that lead there.

import { apparentExits, isApparent } from "../../../engine/space/exits.js";
import { directionName } from "../../../library/directions.js";
import { wayThrough } from "../../../library/verbs/travel/entering.js";
import { exitToward } from "../../../library/verbs/travel/going.js";
import type { Entity, Exit } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { memoryIn, roomIn, thingIn } from "../../../parser/clauses/names.js";
import type { Phrase } from "../../../parser/clauses/phrases.js";
import { bind } from "../../../parser/grammar/bind.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { nounFor } from "../../../parser/nouns/nouns.js";
import { seenThingsWith } from "../../../parser/nouns/scope.js";
import { readingOf } from "../../../parser/travel/places.js";
import { knownRoute } from "../../../parser/travel/rooms.js";
import { directionIn, hasExit } from "../../../parser/words/directions.js";
import { findRooms } from "../../../parser/words/lexicon.js";
import { namedNow } from "../../../parser/words/names.js";
import { stop, type Tokens, tokenFor } from "../../../parser/words/tokens.js";
import { split, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import { lastSeen } from "../../memory/last-seen.js";
import type { NextCommand } from "../next-command.js";
import type { Hearing } from "./hearing.js";

/** Undefined for no rooms. */
export function toRoom({ chat: { scope } }: Hearing, rooms: readonly Entity[]): NextCommand | undefined {
  const reading = rooms.length > 0 && readingOf(scope, "go", [tokenFor(wordFor(scope.locale, "go"))], nounFor(rooms));
  return reading ? { intent: bind(scope.play, reading), tokens: undefined, rest: [] } : undefined;
}

export function wordsForWay({ chat: { scope } }: Hearing, direction: string): WordList {
  return split(scope.locale.grammar.fold(directionName(scope.play, direction)));
}

export function toward(hearing: Hearing, direction: string): NextCommand {
  const { chat } = hearing;
  return hearing.plainly(tokensFor(chat, [wordFor(chat.scope.locale, "go"), ...wordsForWay(hearing, direction)]));
}

/** Step by step, for as long as that way plainly goes on. */
export function toTheEnd(hearing: Hearing, direction: string): NextCommand {
  const { play, locale } = hearing.chat.scope;
  const rooms = new Set([hereOf(play.state)]);
  for (const room of rooms) {
    const exit = exitToward(room, direction);
    if (exit?.to.base === "room" && isApparent(play, room, exit)) rooms.add(exit.to);
  }
  const step = [stop, wordFor(locale, "go"), ...wordsForWay(hearing, direction)];
  const further = [...rooms].slice(2).flatMap(() => step);
  return { ...toward(hearing, direction), rest: tokensFor(hearing.chat, further) };
}

export const isGoal = ({ wording }: Hearing, { links }: Phrase): boolean =>
  links.length === 0 || wording.goalLinks.has(links.at(-1) ?? "");

/** The rooms that a phrase names, to which the player knows a way. */
export function goalsIn({ chat }: Hearing, phrase: Phrase): Entity[] {
  const { play } = chat.scope;
  const room = roomIn(chat, phrase);
  const thing = thingIn(chat, phrase);
  // The bell is not the bell tower, but a building that is seen from outside is.
  const isLoose = thing?.things.some((each) => !isScenery(play.state, each) && (thing.isWhole || !isPerson(each)));
  const isThing = isLoose || (thing?.isWhole && !room?.isWhole);
  return isThing ? [] : (room?.things.filter((each) => knownRoute(play, each)) ?? []);
}

export const otherGoalsIn = (hearing: Hearing, phrase: Phrase): Entity[] =>
  goalsIn(hearing, phrase).filter((room) => room !== hereOf(hearing.chat.scope.play.state));

/** `up` and `out` are links as often as directions, so they count only where there is such a way. */
export function directionsIn({ chat: { scope } }: Hearing, phrases: readonly Phrase[]): string[] {
  const { play } = scope;
  const linked = phrases.flatMap(({ links }) =>
    links.flatMap((link) => directionIn(play.world, [tokenFor(link)]) ?? []),
  );
  const named = phrases.flatMap(({ direction }) => direction ?? []);
  return [
    ...named.filter((each) => isCompass(each) || hasExit(play, each)),
    ...linked.filter((each) => hasExit(play, each)),
  ];
}

export const inward: readonly (string | undefined)[] = ["in", "inside"];

export const isCompass = (direction: string | undefined): boolean =>
  !!direction && ![...inward, "out", "outside"].includes(direction);

function onlyRoomOf(
  { chat: { scope } }: Hearing,
  things: readonly Entity[],
  allows: (room: Entity) => boolean,
): Entity[] {
  const memories = things.flatMap((thing) => lastSeen(scope.play, thing) ?? []);
  const rooms = memories.flatMap(({ room, isGone }) =>
    isGone || room === hereOf(scope.play.state) || !allows(room) ? [] : room,
  );
  return new Set(rooms).size === 1 ? rooms.slice(0, 1) : [];
}

/** The one room where what the phrase names was last seen, if it is out of sight. */
export function whereLastSeen(hearing: Hearing, phrase: Phrase): Entity[] {
  const { chat } = hearing;
  return onlyRoomOf(hearing, thingIn(chat, phrase) ? [] : (memoryIn(chat, phrase)?.things ?? []), () => true);
}

/** The room next door where something of that name was seen, though something further off may be called just that. */
export function whereSeenNearby(hearing: Hearing, { noun }: Phrase): Entity[] {
  const { play } = hearing.chat.scope;
  return onlyRoomOf(hearing, seenThingsWith(play, noun), (room) => apparentExits(play).some(({ to }) => to === room));
}

/** The words that take a walk on to the place so named. */
export function onwardTo({ chat }: Hearing, name: WordList): Tokens {
  const { locale } = chat.scope;
  return tokensFor(chat, [stop, wordFor(locale, "go"), locale.words.purpose.link, ...name]);
}

/** `the shop on Net Street`, where only the street is known, is looked for from there. */
export function foundFrom(hearing: Hearing, phrase: Phrase | undefined): Tokens {
  const { chat } = hearing;
  const isUnknown = phrase && isGoal(hearing, phrase) && !thingIn(chat, phrase) && !roomIn(chat, phrase);
  return isUnknown && findRooms(chat.scope.play.world, phrase.noun).length > 0 ? onwardTo(hearing, phrase.noun) : [];
}

/** A step by this exit, and one more if the room so named lies just beyond. */
export function byExitTo(hearing: Hearing, exit: Exit, name: WordList): NextCommand {
  const { play } = hearing.chat.scope;
  const { things } = namedNow(play, findRooms(play.world, name), name);
  const isBeyond =
    !things.includes(exit.to) && exit.to.exits.some(({ to }) => things.includes(to) && to !== hereOf(play.state));
  return { ...toward(hearing, exit.direction), rest: isBeyond ? onwardTo(hearing, name) : [] };
}

/** A building that is seen from afar is a step away by its own way, and may be more beyond that. */
export function toBuilding(hearing: Hearing, phrase: Phrase): NextCommand | undefined {
  const { chat } = hearing;
  const { play } = chat.scope;
  const name = thingIn(chat, phrase);
  const [thing, other] = name?.things ?? [];
  const exit = thing && !other && thing.base !== "door" && exitToward(hereOf(play.state), wayThrough(play, thing));
  return name && exit ? byExitTo(hearing, exit, name.words) : undefined;
}

/** `east to the mill` is two steps, if the mill lies straight on beyond the next room. */
export function straightTo(hearing: Hearing, direction: string, { noun }: Phrase): NextCommand | undefined {
  const { play, locale } = hearing.chat.scope;
  const next = exitToward(hereOf(play.state), direction)?.to;
  const beyond = next && exitToward(next, direction)?.to;
  const { things, wholeLength } = namedNow(play, findRooms(play.world, noun), noun);
  if (!beyond || wholeLength === 0 || !things.includes(beyond)) return undefined;
  const onward = [stop, wordFor(locale, "go"), ...wordsForWay(hearing, direction)];
  return { ...toward(hearing, direction), rest: tokensFor(hearing.chat, onward) };
}
