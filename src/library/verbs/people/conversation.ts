import type { Play } from "../../../engine/play.js";
import { viewHolding } from "../../../engine/space/reach.js";
import { visiblePeople } from "../../../engine/space/sight.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { actionFor, hasClauseFor, isLivingPerson } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { noAnswer } from "../common-replies.js";
import { becoming } from "../stand-ins.js";

/** Speech is heard by the one addressed, else by the room, else by anyone here who listens for it. */
export function findListener(play: Play, action: Action): Action {
  const { target, text } = action;
  const aloud = { ...action, target: nowhere };
  const listens = (person: Entity): boolean => hasClauseFor(play, { ...action, target: person });
  const otherWays =
    target === nowhere
      ? visiblePeople(
          play,
          (person) => listens(person) && isLivingPerson(play, person) && !viewHolding(play.state, person),
        ).map((person) => ({ ...action, target: person }))
      : ["tell", "order"].map((id) => actionFor(play, id, { target, text }));
  return [action, aloud, ...otherWays].find((way) => hasClauseFor(play, way)) ?? aloud;
}

export const conversation: VerbFamily = {
  verbs: [
    {
      id: "talk",
      patterns: [
        "talk|speak|chat|converse to|with A",
        "talk|speak|chat to|with A about T",
        "talk|address A",
        "discuss T with A",
      ],
      far: true,
      mentionsItem: true,
      forPeople: true,
      reply: noAnswer,
      alone: "There ${:is} nobody ${:here|there} to talk to.",
      toPerson: "${The target: has} nothing to say just ${:now|then}.",
    },
    {
      id: "ask",
      patterns: ["ask|question|interrogate|quiz|query A about T", "ask|question|interrogate|interview A"],
      far: true,
      mentionsItem: true,
      forPeople: true,
      reply: noAnswer,
      alone: "There ${:is} nobody ${:here|there} to ask.",
      toPerson: "${The target: has} nothing to say about that.",
    },
    {
      id: "tell",
      patterns: [
        "tell|inform|warn|remind A about|of T",
        "explain|mention|confess T to A",
        "tell|warn A",
        "tell A that T",
        "tell A T",
        "report T to A",
      ],
      far: true,
      mentionsItem: true,
      forPeople: true,
      reply: noAnswer,
      alone: "There ${:is} nobody ${:here|there} to tell.",
      toPerson: "${The target: hears} ${you} out, and ${target: makes} no comment.",
    },
    {
      id: "say",
      patterns: ["say|utter|answer|reply|speak|whisper|recite|chant T", "say|answer|reply|whisper T to A"],
      far: true,
      reply: "${Your} words ${:go} unanswered.",
      behaviour: becoming(findListener),
    },
  ],
};

/** What is said by a verb such as `yes`: its name in the game's language. */
export function wordSpokenBy({ world }: Play, verbId: string, inEnglish = verbId): string {
  return world.locale.phrasings.get(verbId)?.[0]?.replace(/[ |].*/, "") ?? inEnglish;
}
