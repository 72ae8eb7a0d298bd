// What tells a deed from a question or a remark.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart } from "../../rewrites.js";
import { modal, wh, words } from "../wordy/fragments.js";
import { compass, determiner, either, finite, me, often, pause, someone, whither, wordEnd } from "./pieces.js";

const statesOfMind = either(
  "know|think|hope|remember|forget|forgot|understand|mind|bet|wonder|promise|guess|suppose|wish|agree|worry|hate|miss",
  "noticing|mean|like|love|want|need|pretend|cry|note|writ(?:e|ing) (?:that|it|this|those) (?:down on|on my)|make (?:a (?:mental )?note|sense|do|up)|(?:keep|bear) (?:\\S+ ){1,2}in mind",
  `see(?:$| [,.]| you| an? \\S+$| now| why| how| that (?:\\S+ ){1,3}(?:${finite})| what (?:happens|(?:${someone}) (?:can|mean|have|do|does|did)))`,
  "take (?:it that|(?:your|her|his) (?:word|advice)|that as|care)|(?:can )?hear me",
);
const seemings = either(
  "be(?! (?:off|going|on my way))|seem|(?:look|seem|sound|feel|smell)s? (?:more )?like|looks|seems|sounds",
  `feel(?! (?:${determiner}|it|around|in|inside|under|behind|for)${wordEnd})|work${pause}|works`,
);
const auxiliaries = either(
  "got|did|had|was|will|can(?! of)|have|done|been|gone|here|sort of|saw(?! (?:through|off|up))|time(?= for )",
  "do (?:it|that|so|my (?:best|job|duty)(?! to )|what|not|love|like|hope|think|want|wish|apologi[sz]e|beg)|do$|do i(?= [,.]|$)|put it there|follow (?:those|your|these) directions",
);
const puttingOff = either(
  "come back (?:for|to (?:that|it|this|you)|later|soon)|(?:be )?(?:right )?back (?:soon|in a)|give up on|get (?:round |around )?to that(?= [,.]|$)",
  "leave (?:\\S+ ){1,3}(?:for now|for later|alone|be|where (?:it|they)|(?:until|till) later)",
  `leave (?:it|that)(?: then)?${pause}|leave \\S+(?: \\S+)? (?:in peace|to it)|let (?:the )?\\S+(?: \\S+)? (?:sleep|be|rest|lie|get on)`,
  `(?:[^ ,.]+ ){1,6}(?:later|presently|in a (?:bit|while|moment|minute))(?: on)?${pause}`,
);
const promises = either(
  `help(?: you| him| her)?(?: out)?${pause}|leave it (?:to|with) me|(?:find|bring|get|fetch) you(?! to| back| home| the rest| all the way)`,
  "(?:fetch|get|find|bring) (?:it|that|one) for you",
  `coming(?:${pause}| for you)|stay (?:awake|warm|safe|calm)|keep (?:an eye|my eyes|warm|safe)|play along`,
);
const sayings = either(
  "look what i|pay (?:my|our) respects(?= to )|speak of the devil|hang on|(?:watch|mind) your \\S+|get some \\S+ going",
  "never mind|own up|(?:down|up|in|back) here already|ahoy(?= there)|forgive me|excuse me|standing (?:right |just )?(?:under|beside|next to|in front of)|suit yourself|well done|fingers crossed",
);

const utterances =
  "say|ask|tell|declare|announce|reply|answer|add|whisper|murmur|mutter|call(?: out)?|cry|exclaim|inquire|enquire|explain|report";

const bareWalks = either(
  `(?:(?:${whither}) )*(?:${compass})(?! (?:is|was|of) )`,
  `(?:(?:${whither}) )+(?:to|into|onto|towards?|${me} (?:go|climb|come|head)|it is)`,
  `(?:(?:${whither}) )*(?:${whither})(?=$| [,.]| and | then )`,
  "(?:(?:back|on|straight) )?(?:up|down|through|across|over|along|into|inside|to|out on(?:to)?|out of|out)" +
    `(?= (?:the|that|those|deck|it)${wordEnd})(?! (?:(?!to )\\S+ ){1,3}(?:${finite})${wordEnd})`,
  "all the way (?:back )?(?:up|down|to)|all aboard|next stop",
);
const deedNouns =
  "look|peek|peep|glance|word|chat|read|go|try|rummage|poke|nose|nosy|listen|sniff|taste|feel|seat|rest|dig|swim|pull|push|tug|search";
const wishes = either(
  `(?:like|love|want|fancy|have|get)(?= (?:a|an|another|one|some) (?:\\S+ ){0,2}(?:${deedNouns})${wordEnd})`,
  "(?:want|have)(?= (?:number|option|choice) )|want(?= (?:the|that|this|those) )|(?:an? (?:\\S+ )?|quick |one (?:more|last) )(?:look|peek|peep|glance) (?:at|in|inside|through)",
);

/** `what a day`, `how odd` */
const exclaiming = `what (?:a|an) |when (?:${someone}) |how (?!(?:${modal}|am|to|about|come|so)${wordEnd})\\S+(?: [,.]|$| (?:${someone}) )`;
const directQuestions = either(
  `(?!${exclaiming})(?:(?:and|so|but|to|for|in|on|with) )?(?:${wh})`,
  `(?:${modal}|am)(?: not)? (?:${someone}|any\\S*)|(?!do |have |had )(?:${modal})(?: not)? ${determiner}`,
  "(?:is|are|does|was|has) \\S+ \\S+|any\\S*|got any|you (?:ok|okay|good|all right|alright|coming|know|got|there|cold)",
);
const indirectQuestions = either(
  "(?:tell|remind|show) (?:me|us)",
  `you (?:still )?(?:did not|never|have not) (?:say|said|tell|told)(?: me)? (?:${wh})`,
  `(?:explain|list)(?: (?:to|for) me)? (?:${wh})`,
  `(?:${me} )?${often}(?:(?:would )?(?:like|love|want|need|have) to (?:know|hear|ask)|wonder|(?:am|was) (?:wondering|curious))`,
  `(?:${me} )?${often}(?:do not (?:know|understand|get)|am (?:stuck|lost|confused))`,
  `(?:see|check|find out)(?: (?:with|from) \\S+)? (?:${wh}|if|whether)(?! (?:\\S+ ){1,5}(?:fits?|works?|opens?|unlocks?))`,
);

export function moods() {
  return {
    yous: words("you your yourself"),
    you: "you",
    ourselves: words("me us"),
    thirdPersons: words("he she him her"),
    biddings: atStart(
      either(
        "(?:stay|wait|stand|keep) (?:right |just )?(?:there|put|where you are|here for me|still there)",
        "(?:stay|keep|stick) (?:close|near|with me|behind me)|(?:stay|wait) (?:right )?here|come (?:with (?:me|us)|along|on|here|back here)|follow me|keep (?:it|that) up",
      ),
    ),
    invitations: anywhere(
      "(?:(?:want|like|care) to come|^(?:are you |you )?coming|you come|join me)(?: along| too| with me)*$",
    ),
    speechTags: new RegExp(`^(?:.+ and )?(?:${utterances})(?: (?:to )?(?:the )?\\S+){0,2}(?: ,)?$`),
    dictations: atStart(`${utterances}|write|put|note|record|claim|admit`),
    favours: anywhere("for me$"),
    seekings: atStart("where"),
    thoughts: atStart(either(statesOfMind, seemings, auxiliaries, puttingOff, promises, sayings)),
    verbless: atStart(either(bareWalks, wishes)),
    pasts: atStart("i (?:actually |already |have )*read"),
    lightVerbs: atStart(
      "(?:have|having|do|doing|take|taking) (?:a bit of|a spot of|some|another|an?)(?: (?:little|quick|good|bit of a|proper|nice|nosy|long))*",
    ),
    isOngoing: (word) => /.{2}in[g']?$/.test(word),
    questions: atStart(either(directQuestions, indirectQuestions)),
    idleQuestions: atStart(
      either(
        `see (?:what|how) (?:happens|(?:${someone}) (?:can|mean|have|do|does|did|goes))`,
        `(?:i )?(?:do not know|understand)(?= [,.])|do i${pause}|do (?:it|that)(?: one| for me)?${pause}`,
      ),
    ),
    wonderings: atStart(
      either(
        `how (?:do|can|could|should|am|would|to)|why|what (?:now|next|else|should|do ${me}|about|to)`,
        "where (?:now|next|to|should|does .+ go)|is it \\S+ to|(?:i )?(?:wonder|do not|am)|see|find out|(?:is )?any(?:body|one) (?:home|in|there)|\\S+$",
      ),
    ),
    outcomes: atStart("see|check|find out"),
  } satisfies Partial<ClauseWording>;
}
