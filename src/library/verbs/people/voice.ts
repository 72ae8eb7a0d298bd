// Single words, songs and shouts.
import { actionFor, hasClauseFor } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { becoming, unlessAnswered } from "../stand-ins.js";
import { findListener, wordSpokenBy } from "./conversation.js";

/** Whoever listens for a word with `say` hears it when it is typed alone, or shouted. */
const spoken = becoming(
  unlessAnswered((play, { verb, target, text }) => {
    const speech = findListener(play, actionFor(play, "say", { target, text: text || wordSpokenBy(play, verb.id) }));
    return hasClauseFor(play, speech) ? speech : undefined;
  }),
);

const noMagic = "If that word ${:has} any power, it ${:has} none ${:here|there}.";

export const voice: VerbFamily = {
  verbs: [
    {
      id: "yes",
      patterns: ["yes|y|yeah|yep|agree", "yes A", "accept|ok|okay"],
      far: true,
      reply: "${You sound} sure of it.",
      behaviour: spoken,
    },
    {
      id: "no",
      patterns: ["no|nope|disagree|refuse", "no A", "shake head", "shake my head", "decline"],
      far: true,
      reply: "${You sound} firmly against it.",
      behaviour: spoken,
    },
    {
      id: "sorry",
      patterns: ["sorry|apologise|apologize", "apologise|apologize|sorry to A", "say sorry to A"],
      far: true,
      reply: "No harm done.",
      toPerson: "${You make} ${your} apologies to ${the target}.",
      behaviour: spoken,
    },
    {
      id: "shout",
      patterns: [
        "shout|yell|scream|holler|roar|howl|shriek|call",
        "shout|yell|scream at|to A",
        "shout|yell|scream T",
        "shout|yell|scream T at|to A",
        "call|cry out",
      ],
      far: true,
      reply: "${You raise} ${your} voice, and nothing ${:comes} of it.",
      behaviour: spoken,
    },
    {
      id: "sing",
      patterns: ["sing|hum|chant", "sing|hum to|with|for A", "sing|hum T"],
      far: true,
      reply: "${You sing} a few bars.",
    },
    {
      id: "whistle",
      patterns: ["whistle", "whistle at|to|for A", "whistle T"],
      far: true,
      tries: ["sing"],
      reply: "${You whistle} a few notes.",
    },
    {
      id: "swear",
      patterns: ["swear|curse|damn|darn|drat|bother|shit|fuck", "swear|curse at A", "curse|damn A"],
      far: true,
      reply: "It ${:relieves} ${your} feelings, at least.",
    },
    {
      id: "call",
      patterns: ["call|phone|telephone|summon|hail A", "call to|for A", "call|phone|telephone|summon T"],
      far: true,
      tries: ["talk"],
      reply: "${Your} call ${:goes} unanswered.",
    },
    {
      id: "cast",
      patterns: ["cast|invoke T", "cast T on|at A"],
      far: true,
      reply: "No magic ${:comes} of it.",
      behaviour: spoken,
    },
    {
      id: "growl",
      patterns: ["growl|bark|hiss|meow|purr|honk|quack|moo|squeak", "growl|bark|roar|hiss|honk at A"],
      far: true,
      reply: "It ${:is} a fair imitation, and ${:changes} nothing.",
    },
    { id: "xyzzy", patterns: ["xyzzy"], far: true, reply: noMagic, behaviour: spoken },
    { id: "plugh", patterns: ["plugh"], far: true, reply: noMagic, behaviour: spoken },
    { id: "abracadabra", patterns: ["abracadabra"], far: true, reply: noMagic, behaviour: spoken },
  ],
};
