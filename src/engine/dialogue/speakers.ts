// A menu that a person opened is their talk, and ends when they can talk no more.
import { type Entity, nowhere } from "../../model/entity.js";
import type { Frame } from "../../model/expression.js";
import { isPerson } from "../../model/traits.js";
import { speakerOf } from "../../state/progress.js";
import { isDead, isHidden } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { hereOf, playerOf, roomOf } from "../../state/whereabouts.js";

function canTalk(state: State, person: Entity): boolean {
  if (!isPerson(person) || person === playerOf(state)) return false;
  return roomOf(state, person) === hereOf(state) && !isDead(state, person) && !isHidden(state, person);
}

/** For a menu that is opening. One that a choice opens carries on the same talk, unless the speaker has just gone. */
export function speakerIn(state: State, { self, action }: Frame): Entity {
  const candidates = [self, action.choice ? speakerOf(state) : action.target];
  return candidates.find((person) => canTalk(state, person)) ?? nowhere;
}

export function hasSpeakerGone(state: State): boolean {
  const speaker = speakerOf(state);
  return speaker !== nowhere && !canTalk(state, speaker);
}
