import type { Behaviour } from "../../../engine/play.js";
import { move, spill } from "../../../engine/space/movement.js";
import { sees } from "../../../engine/space/sight.js";
import { refuse, tell } from "../../../engine/text/output.js";
import { nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isEdible } from "../../../state/properties.js";
import { actorOf, contentsOf, isWithin } from "../../../state/whereabouts.js";
import { needToHold, ownerOf } from "../../acting.js";
import { listOf } from "../../describe/listing.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";

const messages = defineMessages({
  eaten: "${You eat} ${the target}.",
  eaten_leaving: "${You eat} ${the target}, leaving ${things}.",
});

const eat: Behaviour = {
  handles: ({ state }, { target }) => isEdible(state, target) && target !== actorOf(state),
  suits: ({ state }, { target }) => isEdible(state, target),
  needs: (play, { target }) => needToHold(play, target),
  perform(play, { target }) {
    const { state } = play;
    if (isWithin(state, actorOf(state), target)) return refuse(play, engineMessages.get_out_first, { holder: target });
    if (needToHold(play, target) || ownerOf(play, target))
      return refuse(play, engineMessages.not_holding, { thing: target });
    const contents = [...contentsOf(state, target)];
    spill(play, target);
    move(play, target, nowhere);
    const left = play.silent ? [] : contents.filter((thing) => sees(play, thing));
    return left.length > 0 ? tell(play, messages.eaten_leaving, listOf(play, left)) : tell(play, messages.eaten);
  },
};

export const eating: VerbFamily = {
  messages,
  verbs: [
    {
      id: "eat",
      patterns: ["eat|devour|consume|swallow|munch|gobble A"],
      reply: "${The target: is} not for eating.",
      behaviour: eat,
      effects: [
        { target: { has: { edible: true } }, changes: ["spill", { moves: "target", to: "nowhere" }], seldom: true },
      ],
    },
    {
      id: "drink",
      patterns: ["drink|sip|quaff|gulp|swig|imbibe A", "drink|sip from A", "drink out of A"],
      reply: "${You cannot} drink ${the target}.",
    },
  ],
};
