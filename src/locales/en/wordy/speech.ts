// The marks of a line that is said to somebody.

import type { Wordy } from "../../../model/language/wordy.js";
import { anywhere, atStart } from "../../rewrites.js";
import { lead, modal, wh, words } from "./fragments.js";
import { pleasantries } from "./pleasantries.js";

// A question that has lost its `are you` or `have you`.
const clipped = "(?:(?:feeling|having)(?! (?:a|the) )|enjoying|been|ever)(?= )(?!.* (?:so|,)(?![^ ]))";

export function speech() {
  return {
    speech: anywhere(
      "(?:do|did|have|are|were|had) (?:not )?you(?! (?:mind|think i))|you (?:know|seen|heard|got|have|look|seem|are|ever|must)|your|yourself|" +
        "(?:tell|told|ask) (?:me|you)|(?:about|to|with|for|help|meet|thank|see) you|knows? (?:about|anything|where|who|what|if)|" +
        `(?:want|like|need) to (?:buy|book|rent|hire|order)|^${clipped}|spare (?:me )?(?:a|any|some)|` +
        "i (?:have )?(?:heard|hear|lost|saw)|(?:looking|searching|here) for|curious about|wondering about|^(?:ask|tell|say|mention|inquire|enquire|bring up|(?:(?:let us|can we) )?(?:talk|speak|chat) about|about|regarding)|(?:can|could|will|would) you (?:\\S+ ){1,2}me",
    ),
    question: atStart(
      `${lead}(?:${wh}|(?:${modal})(?= (?:you|i|we|he|she|it|they|there|the|this|that|my|your|any\\S*) )|any\\S*|got any|seen|heard|know|${clipped})`,
    ),
    statements: new RegExp(
      `^${lead}(?:(?:i|we|he|she|it|they) |(?:my|our|his|her|their) \\S+ \\S|(?:\\S+ ){1,6}(?:is|are|was|were) |\\S+ \\S+ me$)`,
    ),
    requests: anywhere(
      "you|your|yours|please|need|needs|want|wanted|would (?:like|love)|could (?:do with|use)|fancy|wish|hoping|(?:looking|searching|here) for|" +
        "wonder|wondering|curious|interested|ask|tell|know|hear|heard|hearing|can|i will|(?:going|heading|travell?ing|off) to|(?:worried|concerned) about(?! my)|(?:am|are) after|(?:short|out) of|low on",
    ),
    favours: atStart(
      `(?:good|clever|there is a good) ,|${lead}(?:(?:can|could|would|will|do) you(?: think you could| be able to| like to| be so kind as to| mind| please| possibly| maybe| just| kindly)*|` +
        "i (?:need|want|would like) you to|how about you|why do not you|be a dear and|do me a favou?r and)",
    ),
    offers: new RegExp(
      `^${lead}(?:(?:(?:come )?here(?: you (?:go|are))?|there you go)(?: [^ ,]+(?= ,))?(?: ,)* (?:is |are |take |have |eat |drink |try )|(?:you (?:can|may|should) )?have |(?:you (?:can|may) )(?:take|keep) |` +
        "(?:would you like|(?:do you )?(?:want|fancy)|care for) |i (?:have )?(?:brought|got|found) you )(.+?)(?: for you)?(?: ,)?(?: please)?$|" +
        `^${lead}(.+?) (?:is|are) (?:for you|yours)$`,
    ),
    showings: new RegExp(
      `^${lead}(?:look|see)(?: ,)+ (?:look )?(?:(?:i|we) (?:have |just )*(?:found|got|have|brought|dug up)|at|it is|here is) (.+?)(?: ,)?$`,
    ),
    causatives: atStart("get|have|make|like|want|need|persuade|convince|urge|coax|encourage"),
    address: new RegExp(
      `^${lead}(?:(?:good )?(?:morning|afternoon|evening|night|day) |(?:(?:come )?here|there)(?: you (?:go|are))? (?:, )?|(?:thank you|cheers|bye|goodbye|hiya|howdy|listen|pardon me) (?:, )?|(?:look|see) (?:, )?(?=(?:[^ ,]+ ){1,2},))?(?:(?:(?:i|will|want|would|like|to|let|us|me|can) )*(?:ask|tell|question|thank|greet|(?:say|talk|speak|chat|apologi[sz]e|mention|explain)(?: \\S+){0,2}? (?:to|with)) )?`,
    ),
    pleasantries: pleasantries(),
    speechVerbs: words(
      "ask tell say talk speak chat mention inquire enquire question answer reply offer explain discuss request suggest agree " +
        "admit claim insist promise complain bring know hear think wonder find remember wish " +
        "compliment praise flatter admire report warn inform beg plead confess",
    ),
  } satisfies Partial<Wordy>;
}
