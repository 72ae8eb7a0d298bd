// The ways in which one phrase may name somewhere to go.

import { apparentExits } from "../../../engine/space/exits.js";
import type { Entity } from "../../../model/entity.js";
import { memoryIn, roomIn, thingIn } from "../../../parser/clauses/names.js";
import type { Phrase } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { findRooms } from "../../../parser/words/lexicon.js";
import { namedNow } from "../../../parser/words/names.js";
import { tokensFor } from "../../../parser/wordy/chat.js";
import { isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { isCompass, onwardTo, otherGoalsIn, toRoom, whereLastSeen } from "./destinations.js";
import type { Hearing } from "./hearing.js";
import { toDescribed } from "./told-ways.js";

export type Journey = (hearing: Hearing, phrase: Phrase) => NextCommand | undefined;

/** `the chapel` is not the chapel yard, if the chapel lies just beyond. */
export const toGoal: Journey = (hearing, phrase) => {
  const { chat } = hearing;
  const { play } = chat.scope;
  const goals = otherGoalsIn(hearing, phrase);
  const journey = toRoom(hearing, goals);
  const name = roomIn(chat, phrase);
  if (!journey || !name || name.isWhole) return journey;
  const { things, wholeLength } = namedNow(play, findRooms(play.world, name.words), name.words);
  const isBeyond =
    wholeLength > 0 && goals.some(({ exits }) => exits.some(({ to, door }) => !door && things.includes(to)));
  return isBeyond ? { ...journey, rest: onwardTo(hearing, name.words) } : journey;
};

/** A building that was only seen from afar is gone on to from there. */
export const toLastSeen: Journey = (hearing, phrase) => {
  const { chat } = hearing;
  const journey = toRoom(hearing, whereLastSeen(hearing, phrase));
  const isAfar =
    journey &&
    !roomIn(chat, phrase)?.things.includes(hereOf(chat.scope.play.state)) &&
    memoryIn(chat, phrase)?.things.every(({ leads }) => leads);
  return isAfar ? { ...journey, rest: onwardTo(hearing, phrase.noun) } : journey;
};

export const toNextDoor: Journey = (hearing, phrase) => {
  const isNextDoor = (room: Entity): boolean => apparentExits(hearing.chat.scope.play).some(({ to }) => to === room);
  return toRoom(hearing, otherGoalsIn(hearing, phrase).filter(isNextDoor));
};

/** Something that is seen from afar, and has its own answer to being walked towards. */
export const toLandmark: Journey = ({ chat, plainly }, phrase) => {
  const name = thingIn(chat, phrase);
  const isWay = name?.things.every((thing) => isScenery(chat.scope.play.state, thing) && thing.clauses.has("approach"));
  return name && isWay ? plainly(tokensFor(chat, [wordFor(chat.scope.locale, "approach"), ...name.words])) : undefined;
};

export const toTold: Journey = (hearing, phrase) => {
  const { play } = hearing.chat.scope;
  const isAtHand = thingIn(hearing.chat, phrase)?.things.some((thing) => !isScenery(play.state, thing));
  return isAtHand || phrase.noun.length === 0 ? undefined : toDescribed(hearing, phrase.noun);
};

/** The first of these journeys that any of the phrases allows. */
export function toAny(hearing: Hearing, phrases: readonly Phrase[], ...journeys: Journey[]): NextCommand | undefined {
  for (const journey of journeys) {
    for (const phrase of phrases) {
      const next = journey(hearing, phrase);
      if (next) return next;
    }
  }
  return undefined;
}

/** Whether the phrases name nothing that the player knows of. */
export function areVague({ chat }: Hearing, phrases: readonly Phrase[]): boolean {
  return phrases.every(
    (each) => !isCompass(each.direction) && !thingIn(chat, each) && !roomIn(chat, each) && !memoryIn(chat, each),
  );
}
