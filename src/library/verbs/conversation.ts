import type { VerbFamily } from "../verb-definition.js";

const noAnswer = "${The target} ${target: does|do} not answer.";

export const conversation: VerbFamily = {
  verbs: [
    {
      id: "talk",
      patterns: ["talk|speak|chat to|with A", "talk|speak|chat to|with A about T", "talk A"],
      far: true,
      mentionsItem: true,
      forPeople: true,
      reply: noAnswer,
      alone: "There is nobody here to talk to.",
      toPerson: "${The target} ${target: has|have} nothing to say just now.",
    },
    {
      id: "ask",
      patterns: ["ask|question A about T", "ask|question A"],
      far: true,
      mentionsItem: true,
      forPeople: true,
      reply: noAnswer,
      alone: "There is nobody here to ask.",
      toPerson: "${The target} ${target: has|have} nothing to say about that.",
    },
    {
      id: "tell",
      patterns: ["tell|inform A about|of T", "tell A"],
      far: true,
      mentionsItem: true,
      forPeople: true,
      reply: noAnswer,
      alone: "There is nobody here to tell.",
      toPerson: "${The target} ${target: hears|hear} you out, and ${target: makes|make} no comment.",
    },
    { id: "say", patterns: ["say|utter|answer|reply T"], far: true, reply: "Your words go unanswered." },
    {
      id: "order",
      patterns: ["tell|order|ask|command A to T"],
      far: true,
      forPeople: true,
      reply: "${The target} ${target: takes|take} no orders.",
      alone: "There is nobody here to take orders.",
      toPerson: "${The target} ${target: declines|decline}.",
    },
  ],
};
