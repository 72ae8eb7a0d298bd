// The ways to say that one is going somewhere.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart } from "../../rewrites.js";
import { compass, either, whither, wordEnd } from "./pieces.js";

const verbs = either(
  "go|walk|run|head|move|wander|stroll|step|pop|nip|hop|dash|rush|hurry|sneak|creep|tiptoe|venture|march|travel|proceed",
  "continue|return|come|jog|sprint|race|slip|duck|trudge|mosey|amble|saunter|potter|toddle|traipse|trek|hike|trot",
  "scamper|scurry|hasten|scramble|clamber|climb|ascend|descend|cross|wade|steer|sail|enter|leave|exit|visit|revisit",
  "stride|plod|stomp|bound|skip(?= (?:off|over|along|down|up|to|into) )|follow|retreat|backtrack|bounce|zoom|leg it",
);
const idioms = either(
  "(?:make|find|work|pick|wend|feel) (?:my|our|your) way|retrace (?:my|our) steps|(?:lead|show) the way",
  "(?:take|get|bring|lead) (?:me|us)|lead (?:everyone|the (?:party|others))|(?:let|show|see|get|take) (?:myself|ourselves)|pay (?:\\S+ ){0,2}a visit|catch up",
  "(?:set|strike) (?:off|out)|(?:carry|press|push|keep) on(?! the )|(?:call|drop) (?:in|by|round|on)|next stop(?: is)?",
);
/** These are walks only by what follows them. */
const otherVerbs = either(
  `(?:get|set|strike|start|carry|press|push|keep|make|turn|bear|cut|be)(?= (?:${compass})${wordEnd})`,
  "be(?= off to )|get(?= off | out of | back (?:up|down|in|out|inside|outside))|(?:get|make)(?= (?:(?:back|over|up|down|out|across) )+(?:to|into|there)| to | for )",
  "start(?= (?:up|down|for|towards?) )|keep(?: on)?(?= \\S+ing)",
);
const leading = "lead|take|walk|guide|escort|bring";
const withSomeone = either(
  `(?:${leading}|get) (?:him|her|them|you)(?: \\S+ly)?(?= (?:${whither}|home|(?:all|the rest of) the way|to (?:the|his|her|my|that|\\S+$)|into)${wordEnd})`,
  "help (?:him|her)(?= (?:up|down|out|back|across) )",
);

export function going() {
  const verbless = `(?=(?:${whither}|to|into|all the way|all aboard)${wordEnd})`;
  return {
    going: new RegExp(`^(?:(?:${either(verbs, idioms, otherVerbs, withSomeone)})${wordEnd}|${verbless})`),
    leading: atStart(leading),
    visiting: atStart(
      either(
        "(?:(?:have|take|like|love|want|get) (?:a|another) (?:\\S+ )?)?(?:look|peek|poke|nose|nosy|gander|snoop|wander)",
        "see|check|try|explore|investigate|inspect|search|find|meet|visit|join|(?:take|use)(?= .+ (?:north|south|east|west))",
      ),
    ),
    viewing: atStart("(?:\\S+ ){0,4}(?:look|peek|gander) at|(?:see|check|inspect)(?! (?:out|in|inside) )"),
    yonder: anywhere("there|that way|to it"),
    goThere: "go there",
    utmost: anywhere(
      "all the way|right (?:up|down)|to the (?:very )?(?:top|bottom)|the rest of the (?:way|stairs|steps)",
    ),
    extremes: new Map(Object.entries({ top: "up", bottom: "down" })),
  } satisfies Partial<ClauseWording>;
}
