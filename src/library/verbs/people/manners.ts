// Dealings with people, short of conversation.

import { visiblePeople } from "../../../engine/space/sight.js";
import { nowhere } from "../../../model/entity.js";
import { actionFor, hasClauseFor, isLivingPerson } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { noAnswer } from "../common-replies.js";
import { becoming, unlessAnswered } from "../stand-ins.js";
import { findListener, wordSpokenBy } from "./conversation.js";

/** A bare `hello` is for whoever listens for the word, else for the only person here. */
const greeting = becoming(
  unlessAnswered((play, action) => {
    const speech = findListener(
      play,
      actionFor(play, "say", { target: action.target, text: wordSpokenBy(play, "greet", "hello") }),
    );
    if (speech.verb.id === "say" && hasClauseFor(play, speech)) return speech;
    const [person, another] = visiblePeople(play, (thing) => isLivingPerson(play, thing));
    return action.target === nowhere && person && !another ? { ...action, target: person } : undefined;
  }),
);

export const manners: VerbFamily = {
  verbs: [
    {
      id: "greet",
      patterns: [
        "hello|hi|hey|greetings",
        "good morning|afternoon|evening|day",
        "greet|hello|hi|welcome A",
        "say hello|hi to A",
        "shake hands with A",
        "who|how are you",
        "introduce myself|me to A",
        "meet A",
      ],
      like: "talk",
      far: true,
      reply: noAnswer,
      alone: "${Your} greeting ${:goes} unanswered.",
      toPerson: "${You greet} ${the target}.",
      behaviour: greeting,
    },
    {
      id: "goodbye",
      patterns: ["goodbye|bye|farewell", "goodbye|bye A", "say goodbye|bye|farewell to A"],
      far: true,
      reply: "${You say} ${your} goodbyes.",
    },
    {
      id: "thank",
      patterns: ["thanks", "thank you", "thank|thanks A", "say thanks to A"],
      far: true,
      reply: "${Your} thanks ${:do} no harm.",
    },
    {
      id: "reply",
      patterns: ["reply|respond to A"],
      far: true,
      tries: ["talk"],
      reply: "You will have to say what your answer is.",
    },
    {
      id: "kiss",
      patterns: ["kiss|smooch A"],
      forPeople: true,
      reply: "${You think} better of kissing ${the target}.",
      alone: "There ${:is} nobody ${:here|there} to kiss.",
    },
    {
      id: "hug",
      patterns: ["hug|embrace|cuddle A"],
      forPeople: true,
      reply: "${You think} better of hugging ${the target}.",
      alone: "There ${:is} nobody ${:here|there} to hug.",
    },
    {
      id: "flirt",
      patterns: ["flirt with A", "seduce|woo|marry|love|charm A", "propose to A"],
      far: true,
      forPeople: true,
      reply: "This ${:is} no time for romance.",
    },
    {
      id: "praise",
      patterns: ["praise|compliment|flatter|congratulate A"],
      far: true,
      forPeople: true,
      reply: "Kind words ${:change} nothing just ${:now|then}.",
    },
    {
      id: "comfort",
      patterns: ["comfort|console|calm|soothe|reassure|forgive A"],
      far: true,
      forPeople: true,
      reply: "${You do} what ${you can}, which ${:is} not much.",
    },
    {
      id: "insult",
      patterns: ["insult|taunt|mock|tease|provoke|annoy A"],
      far: true,
      forPeople: true,
      reply: "${You hold} ${your} tongue.",
    },
    {
      id: "scold",
      patterns: ["scold|discipline|punish|rebuke|reprimand A"],
      far: true,
      forPeople: true,
      reply: "A scolding would do no good.",
    },
    {
      id: "threaten",
      patterns: ["threaten|scare|frighten|intimidate|shoo A", "threaten|scare A with B"],
      far: true,
      forPeople: true,
      reply: "Threats would get ${you} nowhere.",
    },
    {
      id: "accuse",
      patterns: ["accuse|blame|arrest|confront A", "accuse|blame|confront A of|for|about T"],
      far: true,
      forPeople: true,
      mentionsItem: true,
      reply: "${You would} need more to go on.",
    },
    {
      id: "persuade",
      patterns: ["persuade|convince|distract A", "argue|plead|reason with A"],
      far: true,
      forPeople: true,
      reply: "You will have to say how.",
    },
    {
      id: "assist",
      patterns: ["assist|aid|rescue|protect A", "help A", "help A D"],
      far: true,
      forPeople: true,
      reply: "You will have to say how to help.",
    },
    { id: "heal", patterns: ["heal|cure|treat|bandage|revive A"], reply: "${You see} no way to treat ${the target}." },
    {
      id: "feed",
      patterns: ["feed B to A", "feed A", "feed A B", "feed A with B"],
      means: "give",
      reply: "${You cannot} feed ${the target}.",
      toPerson: "You will have to say what to give ${the target}.",
    },
    {
      id: "teach",
      patterns: ["teach|train A", "teach A about|to T"],
      far: true,
      forPeople: true,
      mentionsItem: true,
      reply: "This ${:is} no time for lessons.",
    },
    {
      id: "lead",
      patterns: ["lead|guide|escort A", "lead|guide|escort A D"],
      far: true,
      forPeople: true,
      reply: "${You cannot} make ${the target} come along.",
    },
    { id: "ignore", patterns: ["ignore A"], far: true, reply: "${You turn} ${your} mind to other things." },
  ],
};
