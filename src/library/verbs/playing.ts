// Passing time, taking a choice and changing character.

import { takeChoice } from "../../engine/dialogue/choices.js";
import { settle } from "../../engine/mechanisms/settle.js";
import type { Behaviour, Play } from "../../engine/play.js";
import { confirm, refuse, tell } from "../../engine/text/output.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { defineMessages } from "../../model/language/message.js";
import { isPerson } from "../../model/traits.js";
import { countVisit, visitsOf } from "../../state/knowledge.js";
import { closeAllMenus, hasEnded } from "../../state/progress.js";
import { isPlayable } from "../../state/properties.js";
import { playerOf, roomOf, setPlayer } from "../../state/whereabouts.js";
import { refuseIfDead } from "../acting.js";
import { describeRoom } from "../describe/room.js";
import type { VerbFamily } from "../verb-definition.js";

const messages = defineMessages({
  waited: "Time ${:passes}.",
  become_already: "That ${:is} who ${you are}.",
  became: "${You are} now ${the target}.",
});

/** Such a person can be named from anywhere, for `become`. */
export function canBePlayed({ state, world }: Play, person: Entity): boolean {
  return isPerson(person) && (person === world.hero || isPlayable(state, person)) && roomOf(state, person) !== nowhere;
}

const become: Behaviour = {
  handles: (play, { target }) => canBePlayed(play, target) && !play.state.actor,
  suits: (play, { target }) => canBePlayed(play, target) && target !== playerOf(play.state),
  perform(play, { target }) {
    const { state } = play;
    if (target === playerOf(state)) return refuse(play, messages.become_already);
    if (refuseIfDead(play, target)) return "refuse";
    tell(play, messages.became);
    const room = roomOf(state, target);
    setPlayer(state, target);
    closeAllMenus(state);
    if (visitsOf(state, room) === 0) countVisit(state, room);
    settle(play);
    if (!hasEnded(state)) describeRoom(play);
    return "next";
  },
};

export const playing: VerbFamily = {
  messages,
  verbs: [
    {
      id: "wait",
      patterns: ["wait|z|pause|linger|stay", "wait here|around", "wait a while|moment|bit|minute", "do nothing"],
      far: true,
      reply: "Nothing ${:comes} of waiting.",
      behaviour: { perform: (play) => confirm(play, messages.waited) },
      effects: [],
    },
    {
      id: "choose",
      patterns: [],
      far: true,
      reply: "There is no such choice.",
      behaviour: {
        handles: (_, { choice }) => choice !== undefined,
        perform: (play, { choice }) => (choice ? takeChoice(play, choice) : "next"),
      },
      effects: [],
    },
    {
      id: "become",
      patterns: ["become|be A", "play as A", "switch to A"],
      far: true,
      inView: true,
      reply: "${You cannot} become ${the target}.",
      behaviour: become,
      effects: [
        { target: { is: ({ id }) => id === "hero", where: "any room" }, changes: ["player"], undoneBy: "become" },
        {
          target: { is: isPerson, has: { playable: true }, where: "any room" },
          changes: ["player"],
          undoneBy: "become",
        },
      ],
    },
  ],
};
