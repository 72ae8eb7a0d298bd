// What may stand between the start of a clause and a verb that is to be done.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart } from "../../rewrites.js";
import { wh } from "../wordy/fragments.js";
import { determiner, either, me, often, someone, wordEnd } from "./pieces.js";

const beforeMe = `(?= ${me} )`;

const opinions = either(
  `${me} ${often}(?:think|guess|suppose|reckon|believe|figure|expect|bet|mean|meant|said|(?:am|was) (?:sure|afraid|thinking(?: of| about)?))(?: that${beforeMe}| to)?`,
  `(?:think|guess|suppose|reckon|do you (?:think|suppose|reckon))${beforeMe}|do not you think|pretty sure`,
  "(?:what|all) i (?:want|wanted|meant|would like|am trying)(?: to do)? (?:is|was)(?: to)?",
);
const wonderings = either(
  `(?:i (?:am |was )?)?wonder(?:ing)? (?:if|whether)${beforeMe}|(?:see|check) (?:if|whether)(?: you can|(?= ${me} can ))`,
  `(?:what (?:happens|would happen|will happen) |(?:see|wonder) what happens |what )(?:if|when)${beforeMe}`,
  `(?:what )?(?:do|does|will|would) (?:i|it|${determiner}) (?:[^ ,.]+ ){1,8}?(?:if|when)(?= i (?!am |was |were |have |had |do |can ))`,
  `do i(?= (?!have|need|know|get|look|see|want|still|even|really)\\S+ (?:${determiner}|it|\\S+'s) )`,
);
const suggestions = either(
  `(?:how|what) about(?= ${me} | \\S+ing )|why not|why do not ${me}|(?:(?:i )?suggest(?: that)?|what do you say)(?= we )`,
  `it (?:would|will|might|could|is|seems|seemed|may)(?: be| only| not)*(?: (?!(?:to|going|about|likely|starting|beginning) )\\S+){1,3} (?:to|if${beforeMe})(?! the )`,
  `(?:it is )?(?:high |about )?time (?:(?:for (?:me|us) )?to|(?:that )?${me})|let (?:us|me)(?! in$| out$)|(?:might|may) as well`,
);
const askingLeave = either(
  `(?:(?:do|would) you mind|(?:is it|would it be) (?:\\S+ ){1,4}?|(?:\\S+ ){1,2}?(?:will|would) not mind) ?(?:if${beforeMe}|to)`,
  `(?:\\S+ ){0,6}?(?:mind|object|forgive me|excuse me|miss it|notice) if${beforeMe}`,
  `(?:i )?(?:hope|trust) (?:\\S+ ){1,5}?(?:to|for|if i)(?= \\S+ (?:at|in|inside|${determiner}) )`,
  "am i (?:allowed|able) to|(?:may|do) i have (?:your )?(?:permission|leave) to|is there (?:a|any) way (?:to|i can|of)|(?:excuse|pardon) me (?:a \\S+ )?while|(?:allow|permit) me to",
);
const likings = either(
  "i (?:can (?:not|never) (?:resist|help)|feel like|fancy|would not mind)(?= \\S+ing)|i can not resist(?= an? )|i always (?:like|love) to",
  `(?:${me} (?:would|should|will|shall) be|i am) (?:\\S+ )?(?:glad|happy|pleased|delighted|keen|eager|curious|willing|inclined) to`,
);
const requests = either(
  "(?:(?:will|would|can|could) you|are you) be (?:willing|able|(?:kind|good) enough) to",
  "(?:can|could|would|will) you(?: please| mind| possibly| kindly| be so (?:kind|good) as to)*",
  "i (?:need|want|would like) you to|be (?:an?|my) (?:\\S+ ){1,3}and",
  "you(?= (?:stay|wait|keep|hold|go|come) )|you(?: had better| should| ought to| can| must| just)",
  "do(?= (?:please|stay|come|put|take|be|tell|sit|have a) )",
);
const modals = either(
  `${me} ${often}(?:will|shall|should|would|could|can|might|may|must|had)(?: as well| better| best)?`,
  `(?:can|can not|could|may|shall|should|might|dare) ${me}|ought ${me} to`,
  `(?:should|must)(?= \\S+ly | (?!(?:${someone}) )\\S+ (?:${determiner}|it|up|on|off|back) )`,
);
const intentions = either(
  `(?:${me} ${often})?(?:am |are |was |do |did |have )?${often}` +
    "(?:want|wanted|wish|wished|need|have|got|ought|going|like|love|prefer|decide|try|trying|attempt|plan|intend|hope|hoping|about|able|ready|tempted) to(?! the )",
  "(?:i am|we are) off(?: to(?! the ))?|were(?= going| off)",
);
/** What is left at the start of a clause that has been parted from the one before. */
const sequels = either(
  `to(?! (?:${wh}) )(?= \\S+ (?:${determiner}|it|them|up|in|on|for|around|at|with|\\d+)${wordEnd})|to(?= (?:show|tell|ask|thank) [^,.])`,
  "while(?= i (?!am |stand |wait |sit )\\S+ )|where(?= i (?:(?:should|would) like|will|shall) )|by(?= \\S+ing )",
);
const settingAbout = either(
  "(?:try|come|go ahead|go over|go) and|(?:see|set) about(?= \\S+ing)|get(?= (?!going|moving|\\S*thing)\\S*[aeiou]\\S*ing )|(?:try|(?:start|begin)(?: by| to)?|have (?:a|another) (?:go|try|crack) at)(?= \\S+ing)",
  "(?:do|try) my best to",
  "go(?= (?:see|have) )",
);
const adverbs = either(
  "better|best|very much|all(?= go )|both|the two of us|you and (?:me|i)|afterwards|maybe|perhaps|please|really|still|rather|then|now(?! that )",
  "(?!fly|apply|reply|supply)\\S{3,}ly",
);

export function frames() {
  const longer = [opinions, wonderings, askingLeave, likings, suggestions, requests];
  return {
    frames: atStart(either(...longer, modals, intentions, sequels, settingAbout, `${me}(?: am| are)?`, adverbs)),
    aims: anywhere(
      `^to|let us go (?:and )?see|(?:need|have|got) to|must|time|${me} will(?= (?:find|see|come|bring|get|fetch|try|do|have to)$)`,
    ),
    plans: anywhere("can|could|may|might|maybe|perhaps|should|shall|ought|best|better"),
    requests: anywhere(
      either(
        "(?:can|could|would|will) you(?! think| mind if)|^you|you (?:to|should|ought|had better|must)",
        "^do(?: please)?$|be (?:an?|my) (?:\\S+ ){1,3}and",
      ),
    ),
    doubts: anywhere("(?:is it|would it be) (?:\\S+ )?(?:safe|dangerous|risky)"),
    possibilities: anywhere("is there (?:a|any) way|(?:is it|would it be) possible"),
    regrets: anywhere("^i meant(?: to)?$"),
    proposals: anywhere("(?:shall|should|can) we|let us|time we|suggest|what do you say"),
    wants: anywhere(
      `(?:i (?:would|will|shall)|(?:can|could|may) i|let (?:me|us)) ${often}(?:like|have) (?:${determiner}|it|them|one)$|(?:and|then|help|resist) hav(?:e|ing) (?:a|an|another)$|i am having (?:that|this|the)$`,
    ),
    subjunctives: anywhere(`(?:if|time|time that) ${me}(?: just)?$`),
  } satisfies Partial<ClauseWording>;
}
