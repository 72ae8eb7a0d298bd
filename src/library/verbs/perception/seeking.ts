// Looking further, and looking for things.

import type { Behaviour } from "../../../engine/play.js";
import { apparentExits } from "../../../engine/space/exits.js";
import { tell } from "../../../engine/text/output.js";
import { defineMessages } from "../../../model/language/message.js";
import { hereOf } from "../../../state/whereabouts.js";
import { directionName } from "../../directions.js";
import type { VerbFamily } from "../../verb-definition.js";
import { nothingMore } from "../common-replies.js";
import { exitToward } from "../travel/going.js";

const messages = defineMessages({ way_seen: "There ${:is} a way on, if ${you go} ${way}." });

const lookToward: Behaviour = {
  handles(play, { direction }) {
    const exit = exitToward(hereOf(play.state), direction);
    return exit !== undefined && apparentExits(play).includes(exit);
  },
  perform: (play, { direction }) => tell(play, messages.way_seen, { way: directionName(play, direction) }),
};

export const seeking: VerbFamily = {
  messages,
  verbs: [
    {
      id: "look_toward",
      patterns: ["look|l|peer|face|turn|x|examine D", "look|l to|toward|towards D"],
      far: true,
      reply: "${You make} out nothing more in that direction.",
      behaviour: lookToward,
      effects: [],
    },
    {
      id: "look_through",
      patterns: ["look|l|peer|peek|gaze|see through|out|outside A", "look|l|peer|peek out of A"],
      like: "examine",
      far: true,
      reply: nothingMore,
    },
    { id: "watch", patterns: ["watch A"], like: "examine", far: true, inView: true, reply: nothingMore },
    {
      id: "find",
      patterns: [
        "find|locate|seek A",
        "find|locate|seek T",
        "look|search|hunt for T",
        "where is|are T",
        "search A for T",
      ],
      far: true,
      mentionsItem: true,
      tries: ["search"],
      reply:
        '${if text == ""}${The target: is} right ${:here|there}.${else}You will have to search for that yourself.${end}',
      alone: "You will have to look for that yourself.",
    },
    { id: "count", patterns: ["count A"], far: true, reply: "Counting ${:tells} ${you} nothing new." },
    {
      id: "measure",
      patterns: ["measure|weigh A"],
      reply: "${You take} the measure of ${the target}, and ${actor: are} none the wiser.",
    },
    {
      id: "consult",
      patterns: [
        "consult A about|on|for T",
        "look up T in A",
        "look B up in A",
        "read about T in A",
        "research T in A",
        "consult A",
      ],
      far: true,
      mentionsItem: true,
      tries: ["ask", "read"],
      reply: "${You learn} nothing about that from ${the target}.",
    },
    {
      id: "photograph",
      patterns: ["photograph|film A", "take picture|photo|photograph of A", "take a picture|photo|photograph of A"],
      far: true,
      reply: "${You will} have to rely on ${your} memory of ${the target}.",
    },
    {
      id: "examine_with",
      patterns: [
        "examine|x|inspect|read|search|scan A with B",
        "look|l at A with|through B",
        "examine|x|view|observe|watch|see A through B",
        "look|l|peer through B at A",
      ],
      far: true,
      tries: ["examine", "read", "search", "use"],
      reply: "${You learn} no more about ${the target} that way.",
    },
    {
      id: "compare",
      patterns: ["compare A to|with|and B"],
      far: true,
      mentionsItem: true,
      reply: "The comparison ${:tells} ${you} nothing new.",
    },
  ],
};
