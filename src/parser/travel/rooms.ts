// The rooms that the player can name, and the ways to them that the player knows.

import type { Play } from "../../engine/play.js";
import { apparentExits, isApparent, meetsCondition, routeBetween, shutDoorOf } from "../../engine/space/exits.js";
import { wasSeenLit } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Entity, Exit } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { visitsOf } from "../../state/knowledge.js";
import { isLocked, isMaze } from "../../state/properties.js";
import { hereOf } from "../../state/whereabouts.js";
import { longestName, seenThingsWith } from "../nouns/scope.js";
import { findRooms } from "../words/lexicon.js";
import { type Named, namedNow, namesOf } from "../words/names.js";
import { constantProseOf, proseInSight } from "../words/prose.js";

function roomsNextDoor(play: Play): Entity[] {
  return apparentExits(play).map((exit) => exit.to);
}

export function roomsNamed(play: Play, words: readonly string[]): Named {
  const nextDoor = roomsNextDoor(play);
  const known = findRooms(play.world, words).filter(
    (room) => visitsOf(play.state, room) > 0 || nextDoor.includes(room),
  );
  const named = namedNow(play, known, words);
  // `the captain` is not the captain's cabin, once he has been met.
  const isInPart = named.wholeLength === 0 && named.things.length > 0;
  const people = isInPart && namedNow(play, seenThingsWith(play, words).filter(isPerson), words);
  if (people && people.wholeLength > 0) return { ...named, things: [] };
  // Of rooms that share a whole name, the one next door is meant.
  const near = named.wholeLength > 0 ? named.things.filter((room) => nextDoor.includes(room)) : [];
  return near.length > 0 ? { ...named, things: near } : named;
}

/** Rooms not yet visited, which the description of a visited neighbour has called by these words. */
export function roomsHeardOf(play: Play, words: readonly string[]): Entity[] {
  const { state, world } = play;
  const name = words.filter((word) => !world.locale.words.articles.has(word)).join(" ");
  const tellsOf = (neighbour: Entity, room: Entity): boolean =>
    visitsOf(state, neighbour) > 0 &&
    wasSeenLit(state, neighbour) &&
    !isMaze(state, neighbour) &&
    neighbour.exits.some((exit) => exit.to === room && isApparent(play, neighbour, exit)) &&
    [" ", "'"].some((end) => ` ${constantProseOf(play, neighbour).join(" ")} `.includes(` ${name}${end}`));
  const rooms = findRooms(world, words).filter(
    (room) => visitsOf(state, room) === 0 && room.exits.some(({ to }) => tellsOf(to, room)),
  );
  return [...namedNow(play, rooms, words).things];
}

/** The way to the room next door that has this name, or a name that ends so: `pond` for the mill pond. */
export function exitToRoomNamed(play: Play, words: readonly string[]): Exit | undefined {
  const { locale } = play.world;
  const here = hereOf(play.state);
  const last = words.at(-1) ?? "";
  if (words.length > longestName || isMaze(play.state, here)) return undefined;
  const exits = apparentExits(play).filter((exit) => exit.to !== here);
  const { things, wholeLength } = namedNow(play, [...new Set(exits.map(({ to }) => to))], words);
  const [room] = things;
  if (!room || things.length > 1) return undefined;
  const isHead =
    !locale.words.roomWords.has(last) &&
    namesOf(asCalled(play, room), locale).wholes.some((name) => name.endsWith(` ${last}`));
  return wholeLength > 0 || isHead ? exits.find(({ to }) => to === room) : undefined;
}

/** The words of the rooms visited, and of those next door as far as the prose has told of them. */
export function knownRoomWords(play: Play): string[] {
  const prose = new Set(proseInSight(play));
  const heardOf = roomsNextDoor(play).flatMap((room) =>
    namesOf(asCalled(play, room), play.world.locale).typed.filter((word) => prose.has(word)),
  );
  const rooms = new Set([hereOf(play.state)]);
  for (const room of rooms) for (const { to } of room.exits) if (visitsOf(play.state, to) > 0) rooms.add(to);
  return [...heardOf, ...[...rooms].flatMap((room) => namesOf(asCalled(play, room), play.world.locale).typed)];
}

/** A way that is clear as far as the player can tell, or else one that may be barred. Never through a maze. */
export function knownRoute(play: Play, goal: Entity): Exit[] | undefined {
  const { state } = play;
  const here = hereOf(state);
  const isKnown = (room: Entity, exit: Exit): boolean => {
    const leadsSomewhereKnown = visitsOf(state, exit.to) > 0 || exit.to === goal;
    return leadsSomewhereKnown && !isMaze(state, room) && isApparent(play, room, exit);
  };
  const isClear = (room: Entity, exit: Exit): boolean => {
    const door = shutDoorOf(state, room, exit);
    return isKnown(room, exit) && !(door && isLocked(state, door)) && meetsCondition(play, room, exit);
  };
  return routeBetween(play, here, goal, isClear) ?? routeBetween(play, here, goal, isKnown);
}
