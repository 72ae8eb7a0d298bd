// What a remark may offer or imply.

import type { ClauseWording } from "../../../model/language/clauses.js";
import type { Rewrite } from "../../../model/language/wordy.js";
import { anywhere, atStart, whole } from "../../rewrites.js";
import { words } from "../wordy/fragments.js";
import { compass, either, me, whither } from "./pieces.js";

const handovers = either(
  "here (?:you (?:go|are)|is|it is|i|have|take)|(?:got|have) it (?:right )?here|look (?:at this|what)",
  "(?:is|are|be) yours|(?:this|that|it) (?:is )?your|(?:is|are) (?:this|these|it) (?:your|yours)|for you",
  "(?:you|she|he) (?:\\S+ ){0,3}(?:have|take|read|see|like|want|keep|look at) (?:it|this|these|that|a|the|your|some)",
  `${me} (?:have )?(?:just )?(?:found|brought|got|dug up) (?:you|your|this|his|her|a|an|the|it|something)`,
  "(?:care for|would you like|fancy|you want) (?:a|an|the|this|some|your|my)|give (?:you (?:this|these|the|your)|it to you)",
  "want\\S* \\S+ to have|swap|trade|exchange|have (?:a|this|some|the)|take (?:this|it|your|the)|put (?:it on|your)",
);

const bad =
  "shame|pity|mistake|bad idea|waste|crime|sin|wrong|rude|stupid|silly|foolish|mad|cruel|dangerous|risky|unwise|pointless";
const dissuasions = either(
  `(?:afraid|scared|frightened|terrified|reluctant|loath|hate|too \\S+) (?:to|of)(?! the )|dare not|${me} wish (?:${me} could|i had)`,
  `(?<!(?:would|will) it )(?:be|is|was|seems?|sounds?) (?:(?:a|an|so|very|too|rather|really|terrible|terribly) )*(?:${bad})`,
  `${me} (?:nearly|almost)|^(?:nobody|no one)(?! (?:will|would) (?:mind|miss|object|notice) )|hold off|(?:might|may) (?:have|need) to \\S+$|^leave (?:the|my) \\S+ on$|give up on`,
  "^(?:\\S+ ){1,6}(?<!see you |until )later(?: on)?$|^i (?:like|love|hate) (?:the|that|this)|on (?:my|the) way back|yesterday|tomorrow|some other time",
);

const thing = "((?:the|my|this|that|a) \\S+(?: \\S+)??)";
const might = "(?:would|will|could|might|can|does)";
const stairs = "(stairs|steps|ladder)";

const claims = [
  `((?:the|this|that|those) \\S+(?: \\S+)??|that|it|this) (?:is|are) (?:coming|going to come) (?:with (?:me|us)|too|along)`,
  "(?:.+ )?(?:nobody|no one|anybody|anyone) (?:would|will) (?:miss|mind) (.+?) if i (?:took|take|borrow(?:ed)?) it",
];

const whereToGo = (): Rewrite[] => [
  whole(`(?:\\S+ )?${stairs}(?: here ${me} go|(?: ,)? here ${me} come)`, "climb $1"),
  whole(`for (?:the|those|these) (?:\\S+ )?${stairs}`, "climb $1"),
  whole("((?:the )?\\S+(?: \\S+)?) (?:next|time|it is)", "go to $1"),
  whole("(?:.+ )?(?:see|check|find out) what is (?:at the top of|up) ((?:the|that|those) .+|there)", "go up $1"),
  whole("(?:.+ )?(?:see|check|find out) what is (?:at the bottom of|down) ((?:the|that|those) .+|there)", "go down $1"),
  whole("(?:that|there) is where i (?:want|need|would like) to go", "go there"),
];

const whatToLookAt = (): Rewrite[] => [
  whole(
    "(?:i )?(?:am )?(?:also |very |so |a bit )*(?:(?:curious|nosy) about|intrigued by|interested in) (?:what )?((?:the|that|this) .+?)(?: says)?",
    "examine $1",
  ),
  whole(
    `(?:maybe|perhaps|(?:i )?wonder (?:if|whether)) ${thing}(?: (?:by|on|in) the \\S+)? (?:will|can|has|might|could|holds|says) ` +
      ".*(?:clue|hint|answer|tell|explain|something).*",
    "examine $1",
  ),
  whole(
    "(?:(?:can|could|will|would) you )?(?:please )?(?:show me|explain|summari[sz]e|describe|give me (?:an?|the) (?:\\S+ )?(?:summary|description|rundown|gist) of) ((?:the|this|that) .+?)(?: (?:to|for) me)?(?: in .+ terms| again)?",
    "examine $1",
  ),
  whole("(?:.+ )?(?:see|check|find out) what (?:else )?is (?:in|inside) ((?:the|that|this|his|her) .+)", "look in $1"),
  ...["it", "$1"].map((noun) => whole("what (\\S+) (?:is|are) (?:\\S+ )?on (?:it|that)", `examine ${noun}`)),
  whole("(?:.+ )?(?:see|check|find out|know) what \\S+ (?:wrote|has written) (?:in|on) (the .+)", "read $1"),
  whole("what (?:did|has) \\S+ (?:write|written)(?: .+)?", "read it"),
  whole("(?:i wonder )?how (?:much does|much|heavy is) (.+?)(?: weighs?)?", "weigh $1"),
];

const whatToUse = (): Rewrite[] => [
  whole(`(?:would|will|could|might) ${thing} (?:work|do|help)(?: it| here| then)?`, "use $1"),
  whole(`${might} ${thing} (?:work|do|help|be any good|be (?:good|strong) enough) (?:to|for) (.+)`, "$2 with $1"),
  whole(`${might} ${thing} (?:fit|unlock|open)(?: in)? (.+)`, "unlock $2 with $1"),
  whole(
    `(?:perhaps|maybe) (?:the \\S+ of )?${thing} (?:would|will|could|might) (?:(?:serve|do|help) to )?(.+)`,
    "$2 with $1",
  ),
  whole(`(?:let us |let me |i will )?see what ${thing} does`, "use $1"),
  whole("(?:does|will|would) (\\d{2,}) (?:open|work|fit).*", "enter $1"),
  whole("(?:.+ )?try (\\d{2,})", "enter $1"),
  whole("(?:\\S+ ){0,5}?(?:is|be|was) (\\d{2,})(?: then| right| (?:from|like|on|off) .+)?", "enter $1"),
];

const whereThingsGo = (): Rewrite[] => [
  whole("((?:the )?\\S+) (in|into) (the \\S+)", "put $1 $2 $3"),
  whole("in goes (the .+)", "put $1 in it"),
  whole("in goes (the .+)", "put in $1"),
  whole("(in|on) it goes", "put it $1"),
  whole("(in|into|on|onto) (the .+) it goes", "put it $1 $2"),
  whole(
    "(?:no |i think |maybe |(?:\\S+ ){1,2}(?:said|says) (?:that )?)?((?:the )?\\S+(?: \\S+)??) " +
      "(?:goes|go|belongs|(?:should|must|needs to|has to) go) (in|into|on|onto) (the .+?)(?: ,.*| right| then)?",
    "put $1 $2 $3",
  ),
];

const otherDeeds = (): Rewrite[] => [
  whole("(?:(?:the|my) )?(\\S+) (?:back )?(on|off)(?: please| again| now)*", "turn $2 $1"),
  whole("(on|off) with ((?:the|my) .+)", "turn $1 $2"),
  whole("it (?:is|was) ((?:the|that) .+?) (?:that |which )?i (?:wanted|wished|meant|want|wish) to (.+)", "$2 $1"),
  ...claims.map((source) => whole(source, "take $1")),
  whole("(?:does|would|will) (\\S+ing (?:the|this|that) \\S+) .+", "$1"),
  whole(
    "(?:.+ )?(?:option|number|choice) (\\d)(?: (?:sounds|is|seems|looks|it is|for me|please|then|best|better).*)?",
    "choose $1",
  ),
  whole("(?:.+ )?(?<!not |never |to )undo(?: that| it)?", "undo"),
  whole(`(?:i can not resist )?a (?:\\S+ )?(?:tune|song|go) on (the .+)`, "play $1"),
  whole("give me ((?:the|that|this) .+)", "take $1"),
  whole("(?:.+ )?(?:get|fetch|take|grab) .+ (?:from|out|out of) (the .+)", "open $1"),
  whole("(?:.+ )?(?:can you hear me|(?:are )?you (?:up|in|out) there)", "shout"),
];

export function remarks() {
  return {
    suppositions: anywhere(
      either(
        "^(?:if|unless|suppose|supposing|imagine|what if)(?! (?:i (?:may|can|remember|recall)|you|that is))",
        `(?:${me} (?:will|would|shall|should|had better)|better|rather) not$`,
        `would be (?:\\S+ )?(?:${bad})|^(?:when|once|after) (?:${me}|you)|note to self|for later|always (?:said|says)|^(?:and|or) you \\S+$`,
      ),
    ),
    dissuasions: anywhere(dissuasions),
    secondThoughts: atStart(
      "(?:no+|nope|nah|never)(?: (?:thanks|thank you|way|chance))?(?: ,.*)?$|over my dead body|as if$",
    ),
    alternatives: words("or nor"),
    copulas: words("is are was were has had got does did looks seems sounds feels smells wants needs likes"),
    reports: anywhere(
      either(
        "already|never|not|^(?:he|she|they|it|that|there|the)",
        `${me} (?:just |have )*(?:\\S+ed|did|got|had|saw|seen|took|found|made|went|read)`,
      ),
    ),
    additions: anywhere("^(?:\\S+ )?(?:now|next|then|also|plus)|(?:too|as well|also|next)(?: please)?$"),
    consents: anywhere(
      "(?:do (?:that|so)(?: one| for me)?|put it (?:there|in)|in it goes)$|^(?:let (?:me|us)|i will) (?:try|see|find out|have a (?:go|try)|give it a (?:go|try|shot))$",
    ),
    claims: new RegExp(`^(?:${either(...claims, "in goes the .+")})$`),
    risks: anywhere("(?:(?:risk|chance|try|do) it|try|have a go|find out|go)(?: anyway)?$"),
    linkedIt: anywhere("(?:in|inside|on|under|behind|with|from) it$"),
    presentings: atStart("here (?:is|are) your"),
    handovers: anywhere(handovers),
    headings: anywhere(
      either(
        `(?:(?:it|that|next|way) (?:is|was|(?:should|must|has to|will) be)|said|says|means) (?:to (?:go|the) |just |due )?((?:${compass})(?: to .+)?)`,
        `(${compass}|up|down) it is`,
        `it is ((?:all the way )?(?:(?:${whither}) )+(?:\\S+ ){0,3}to the .+?)(?: (?:with|for) (?:me|us))?$`,
      ),
    ),
    implications: [otherDeeds, whereToGo, whatToLookAt, whatToUse, whereThingsGo].flatMap((list) => list()),
  } satisfies Partial<ClauseWording>;
}
