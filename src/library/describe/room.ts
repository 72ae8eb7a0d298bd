import type { Play } from "../../engine/play.js";
import { noteLight } from "../../engine/space/light-changes.js";
import { hasLight, horizonOf, shownWithin } from "../../engine/space/sight.js";
import { shownName } from "../../engine/text/naming.js";
import { emit, phrase, print, tell } from "../../engine/text/output.js";
import type { Entity } from "../../model/entity.js";
import { defineMessages } from "../../model/language/message.js";
import { withoutMarks } from "../../model/text/passage.js";
import { capitalise, joined } from "../../model/text/text.js";
import { isPerson, isSurface } from "../../model/traits.js";
import { visitsOf } from "../../state/knowledge.js";
import { hasMoved, isEnabled, isOpen } from "../../state/properties.js";
import { hereOf, holderOf, isWithin, playerOf, spotOf } from "../../state/whereabouts.js";
import { phraseDirection } from "../directions.js";
import { contentsSentences, listedIn, listOf } from "./listing.js";

export const roomMessages = defineMessages({
  heading_dark: "Darkness",
  heading_in: "${name} (in ${the holder})",
  heading_on: "${name} (on ${the holder})",
  dark: "It ${:is} too dark to see anything.",
  things_here: "${You can} see ${things} ${:here|there}.",
  things_at_spot: "By ${name} ${you can} see ${things}.",
  people_here: "${things} ${amount: is} ${:here|there}.",
  door_is_open: "${The thing} ${way} ${thing: stands} open.",
  door_is_shut: "${The thing} ${way} ${thing: is} shut.",
  is_disabled: "${The thing: is} disabled.",
});

export function headingOf(play: Play): string {
  const { state } = play;
  const room = hereOf(state);
  const holder = holderOf(state, playerOf(state));
  const name = hasLight(play) ? capitalise(shownName(play, room)) : phrase(play, roomMessages.heading_dark);
  if (holder === room) return name;
  const message = isSurface(holder) ? roomMessages.heading_on : roomMessages.heading_in;
  return withoutMarks(phrase(play, message, { name, holder }));
}

/** Prints the paragraphs that things have of their own, and returns those things. */
function printOwnParagraphs(play: Play, things: readonly Entity[]): Set<Entity> | undefined {
  let told: Set<Entity> | undefined;
  for (const thing of things) {
    const text = thing.initial && !hasMoved(play.state, thing) ? thing.initial : thing.listing;
    if (!text || isPerson(holderOf(play.state, thing))) continue;
    print(play, text, thing);
    told ??= new Set();
    told.add(thing);
  }
  return told;
}

function doorSentences(play: Play, room: Entity, doors: readonly Entity[]): string[] {
  const { door_is_open, door_is_shut, is_disabled } = roomMessages;
  const sentences: string[] = [];
  for (const thing of doors) {
    const way = phraseDirection(play, room.exits.find((exit) => exit.door === thing)?.direction ?? "");
    sentences.push(phrase(play, isOpen(play.state, thing) ? door_is_open : door_is_shut, { thing, way }));
    if (!isEnabled(play.state, thing)) sentences.push(phrase(play, is_disabled, { thing }));
  }
  return sentences;
}

function floorSentences(play: Play, room: Entity, things: readonly Entity[]): string[] {
  const atSpot = (id: string): Entity[] => things.filter((thing) => spotOf(play.state, thing) === id);
  const loose = room.spots.size > 0 ? atSpot("") : things;
  const objects = loose.filter((thing) => !isPerson(thing));
  const people = loose.filter(isPerson);
  const sentences = objects.length > 0 ? [phrase(play, roomMessages.things_here, listOf(play, objects))] : [];
  for (const { id, name } of room.spots.values()) {
    const there = atSpot(id);
    if (there.length > 0) sentences.push(phrase(play, roomMessages.things_at_spot, { name, ...listOf(play, there) }));
  }
  if (people.length > 0) sentences.push(capitalise(phrase(play, roomMessages.people_here, listOf(play, people))));
  return sentences;
}

function listRoom(play: Play, room: Entity): void {
  const { state } = play;
  const player = playerOf(state);
  const inSight = shownWithin(state, room, player);
  const told = printOwnParagraphs(play, inSight);
  const doors: Entity[] = [];
  const onFloor: Entity[] = [];
  for (const thing of listedIn(play, room)) {
    if (told?.has(thing)) continue;
    if (thing.base === "door" && thing.standsIn.includes(room)) doors.push(thing);
    else if (!isWithin(state, player, thing)) onFloor.push(thing);
  }
  const sentences = floorSentences(play, room, onFloor);
  for (const sentence of contentsSentences(play, inSight, told)) sentences.push(sentence);
  for (const sentence of doorSentences(play, room, doors)) sentences.push(sentence);
  emit(play, "prose", joined(sentences, " "));
}

export function describeRoom(play: Play): void {
  if (play.silent) return;
  const room = hereOf(play.state);
  const horizon = horizonOf(play.state);
  noteLight(play);
  emit(play, "room", headingOf(play));
  if (play.unprompted && visitsOf(play.state, room) > 1 && play.action.direction) return;
  if (!hasLight(play)) {
    if (room.darkDescription && horizon === room) print(play, room.darkDescription, room);
    else tell(play, roomMessages.dark);
  } else if (horizon !== room) {
    emit(play, "prose", contentsSentences(play, [horizon]).join(" "));
  } else {
    const isOldNews = play.isBrief && play.action.direction !== "" && visitsOf(play.state, room) > 1;
    if (room.description && !isOldNews) print(play, room.description, room);
    if (room.picture && !isOldNews) print(play, room.picture, room);
    listRoom(play, room);
  }
  if (room.sound) print(play, room.sound, room);
}
