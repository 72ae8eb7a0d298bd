// Passing things between people.

import type { Behaviour } from "../../../engine/play.js";
import { move } from "../../../engine/space/movement.js";
import { barrierTo, isInHand } from "../../../engine/space/reach.js";
import { asCalled } from "../../../engine/text/naming.js";
import { refuse, tell } from "../../../engine/text/output.js";
import { nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isBlock, isOfPortableKind, isPerson, isSwitch, isSwitchable } from "../../../model/traits.js";
import { isHidden, isObliging, isPortable } from "../../../state/properties.js";
import { actorOf, isWithin, playerOf } from "../../../state/whereabouts.js";
import {
  actionFor,
  hasClauseFor,
  isLivingPerson,
  isOtherPerson,
  refuseIfDead,
  refuseToPartWith,
} from "../../acting.js";
import { refuseMove } from "../../capacity.js";
import { engineMessages } from "../../engine-messages.js";
import type { VerbFamily } from "../../verb-definition.js";
import { portable } from "../../verb-effects.js";
import { becoming, unlessAnswered } from "../stand-ins.js";
import { placingItem } from "../things/carrying.js";

const messages = defineMessages({
  given: "${You give} ${the item} to ${the target}.",
  gift_declined: "${The target: does} not want ${the item}.",
  handed_over: "${The target: hands} ${you} ${the item}.",
  request_declined: "${The target: will} not part with ${the item}.",
  request_absent: "${The target: does} not have ${the item}.",
});

const give: Behaviour = {
  forPeople: true,
  handles: (play, { target, item }) => isOtherPerson(play, target) && item !== nowhere,
  suits: (play, { target }) => isLivingPerson(play, target),
  refuses(play, { target, item }) {
    if (refuseIfDead(play, target) || refuseToPartWith(play, item)) return "refuse";
    const isWelcome = target === playerOf(play.state) || isObliging(play.state, target);
    return isWelcome ? refuseMove(play, item, target) : refuse(play, messages.gift_declined);
  },
  perform(play, { target, item }) {
    move(play, item, target);
    return tell(play, messages.given);
  },
};

const askFor: Behaviour = {
  becomes(play, action) {
    const { target, item } = action;
    if ((item.base !== "topic" && !target.obeys) || item === nowhere || hasClauseFor(play, action)) return undefined;
    if (item.base === "topic") return actionFor(play, "ask", { target, item, text: asCalled(play, item).name });
    // To someone who takes orders, a request is one.
    if (play.state.actor || (isObliging(play.state, target) && isWithin(play.state, item, target))) return undefined;
    const ordered = actionFor(play, "give", { target: playerOf(play.state), item });
    return actionFor(play, "order", { target, ordered });
  },
  forPeople: true,
  handles: (play, { target, item }) => isOtherPerson(play, target) && item !== nowhere,
  suits: (play, { target, item }) => isLivingPerson(play, target) && isWithin(play.state, item, target),
  perform(play, { target, item }) {
    const { state } = play;
    if (refuseIfDead(play, target)) return "refuse";
    if (!isWithin(state, item, target) || isHidden(state, item)) return refuse(play, messages.request_absent);
    if (!isObliging(state, target) || !isPortable(state, item)) return refuse(play, messages.request_declined);
    const holder = barrierTo(state, item);
    if (holder) return refuse(play, engineMessages.shut_in_the_way, { holder });
    if (refuseMove(play, item, actorOf(state))) return "refuse";
    move(play, item, actorOf(state));
    return tell(play, messages.handed_over);
  },
};

/** A lever is thrown by pulling it, or by whichever such verb it has a clause for. */
const throwing = becoming(
  unlessAnswered((play, { target, item }) => {
    if (target !== nowhere || item === nowhere || isPortable(play.state, item) || isPerson(item)) return undefined;
    const ways = ["pull", "toggle", "push"].map((id) => actionFor(play, id, { target: item }));
    const byClause = isBlock(item) ? undefined : ways.find((way) => hasClauseFor(play, way));
    return byClause ?? (isSwitch(item) ? ways[0] : isSwitchable(item) ? ways[1] : undefined);
  }),
);

const obligingPerson = { is: isPerson, has: { obliging: true } };

export const giving: VerbFamily = {
  messages,
  verbs: [
    {
      id: "give",
      patterns: [
        "give|hand|offer|pass|lend|deliver|donate|bring B to A",
        "give|hand|offer|pass|lend A B",
        "serve B to A",
      ],
      reply: "${You cannot} give things to ${the target}.",
      alone: "There ${:is} nobody ${:here|there} to give that to.",
      behaviour: give,
      effects: [
        {
          ...placingItem,
          target: obligingPerson,
          undoneBy: "ask_for",
          when: ({ state }, { target, item }) => isObliging(state, target) && isInHand(state, item),
          seldom: true,
        },
      ],
    },
    {
      id: "ask_for",
      patterns: ["ask|beg A for B", "ask|request|beg|borrow B from A", "ask for B from A"],
      mentionsItem: true,
      reply: "${You cannot} ask ${the target} for things.",
      alone: "There ${:is} nobody ${:here|there} to ask.",
      toPerson: "${The target: has} no such thing to give.",
      behaviour: askFor,
      effects: [
        {
          target: obligingPerson,
          item: { is: isOfPortableKind, has: portable, where: "in target" },
          changes: [{ moves: "item", to: "player" }],
          undoneBy: "give",
        },
      ],
    },
    {
      id: "show",
      patterns: ["show|present|display|reveal B to A", "show A B"],
      forPeople: true,
      reply: "${You can} only show things to someone.",
      alone: "There ${:is} nobody ${:here|there} to show that to.",
      toPerson: "${The target: glances} at ${if item == actor}${you}${else}${the item}${end}, unmoved.",
    },
    {
      id: "throw",
      patterns: [
        "throw|toss|hurl|fling|lob|chuck B at|to|into|in|on|onto|over|through|across|off|down|out|against A",
        "throw|toss|hurl B out of A",
        "throw|toss|hurl|fling B D",
      ],
      reply: "Throwing ${the item} at ${the target} would get ${you} nowhere.",
      alone: "Throwing ${the item} would get ${you} nowhere.",
      behaviour: throwing,
    },
  ],
};
