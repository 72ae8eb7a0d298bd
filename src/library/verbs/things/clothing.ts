import type { Behaviour, Play } from "../../../engine/play.js";
import { move } from "../../../engine/space/movement.js";
import { isInHand } from "../../../engine/space/reach.js";
import { refuse, tell } from "../../../engine/text/output.js";
import type { Entity } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isWearable } from "../../../model/traits.js";
import { isWorn, setKey } from "../../../state/properties.js";
import { actorOf, holderOf } from "../../../state/whereabouts.js";
import { actionFor, hasClauseFor, needToHold, refuseIfPart } from "../../acting.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";

const messages = defineMessages({
  worn: "${You put} on ${the target}.",
  wear_already: "${You are} already wearing ${the target}.",
  taken_off: "${You take} off ${the target}.",
});

function isWearing({ state }: Play, thing: Entity): boolean {
  return isWorn(state, thing) && holderOf(state, thing) === actorOf(state);
}

const wear: Behaviour = {
  handles: (_, { target }) => isWearable(target),
  suits: ({ state }, { target }) => isWearable(target) && !isWorn(state, target),
  needs: (play, { target }) => needToHold(play, target),
  perform(play, { target }) {
    const { state } = play;
    if (isWearing(play, target)) return refuse(play, messages.wear_already);
    if (!isInHand(state, target)) return refuse(play, engineMessages.not_holding, { thing: target });
    if (refuseIfPart(play, target)) return "refuse";
    move(play, target, actorOf(state));
    setKey(state, target, "worn", true);
    return tell(play, messages.worn);
  },
};

const takeOff: Behaviour = {
  // "Remove the lid" is about taking.
  becomes(play, action) {
    const { target } = action;
    const meansTake = !isWearable(target) && holderOf(play.state, target) !== actorOf(play.state);
    return meansTake && !hasClauseFor(play, action) ? actionFor(play, "take", action) : undefined;
  },
  handles: (play, { target }) => isWearing(play, target),
  suits: (play, { target }) => isWearing(play, target),
  perform(play, { target }) {
    setKey(play.state, target, "worn", false);
    return tell(play, messages.taken_off);
  },
};

export const clothing: VerbFamily = {
  messages,
  verbs: [
    {
      id: "wear",
      patterns: ["wear|don A", "put|try|slip|strap on A", "put|try|slip|strap A on", "dress in A", "change into A"],
      reply: "${You cannot} wear ${the target}.",
      behaviour: wear,
      effects: [
        {
          target: { is: isWearable, where: "in hand" },
          changes: [
            { moves: "target", to: "player" },
            { sets: "worn", to: true },
          ],
          undoneBy: "take_off",
        },
      ],
    },
    {
      id: "take_off",
      patterns: ["remove|doff|shed A", "take|slip|pull off A", "take|slip|pull A off"],
      reply: "${You are} not wearing ${the target}.",
      behaviour: takeOff,
      effects: [
        {
          target: { has: { worn: true } },
          changes: [{ sets: "worn", to: false }],
          undoneBy: "wear",
          seldom: true,
        },
      ],
    },
  ],
};
