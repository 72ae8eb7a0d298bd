// What may stand before a command, or in place of one.

import type { Wordy } from "../../../model/language/wordy.js";
import { anywhere, atStart } from "../../rewrites.js";
import { feelings, interjections, lead, modal, wh, words } from "./fragments.js";

const verdicts =
  "awful|terrible|horrible|dreadful|sad|tragic|a shame|a pity|a relief|great|good|nice|cool|amazing|wonderful|beautiful|sweet|cute|" +
  "funny|fun|clever|easy|right|better|handy|lucky|silly|rude";

// What calls a player away from the game.
const errands =
  "now|soon|and|to|for|a|my|some|bit|while|eat|have|make|cook|breakfast|lunch|dinner|supper|bed|sleep|work|school";

// What may open a correction, and the words that make one.
const regret = "(?:(?:no+|nope|nah|oh|oops|whoops|sorry|ugh|argh|wait|er|um|actually|my bad|wrong one|,) )";
const meaning = "(?:i (?:meant|mean|said)|make that)";
const instead = "(?: ,)?(?: (?:instead|please|silly|of course|obviously|i mean|i meant))?";

export function leadIns() {
  return {
    leadIns: words(
      `${interjections} , and but also just first next finally lastly again maybe perhaps probably possibly definitely really ` +
        "i we you me us my am will would shall should could can may might must ought need needs want wants wanted wish like love " +
        "quite prefer hope plan intend mean meant decide decided choose try trying attempt going go got have had to do let think thinking " +
        "guess suppose reckon believe figure feel better best rather gotta time start begin proceed continue keep ahead as " +
        "kindly help come on wait instead still simply totally kind sort of about be able for that if possible",
    ),
    leadPhrases: atStart(
      `(?:(?:(?:feeling|getting|so|too|very) )*(?:${feelings.replaceAll(" ", "|")})|(?:bit|a bit|too|very|pretty) \\S+|(?:long|rough|busy) (?:day|night))(?: (?:in|out|up|down) here)?(?= ,)|` +
        "(?:get|have) (?:some|a little|a bit of) (?:\\S+ going|music|light|air|heat|warmth|rest|peace|quiet|fun|answers)(?: in here)?(?= ,)|" +
        "why(?= ,)|of course|no (?:problem|worries)|(?:hang|hold) on(?= ,|$)|(?:sorry|my bad)(?=(?: ,)? i meant )|meant? to say|(?:my )?(?:plan|idea|next move) is to|(?:i am|we are) off to|may as well|first things first|have a (?:go|try|crack|shot) at|now that (?:i|it|we|the \\S+) \\S+(?: the \\S+| it| open| here)?|(?:how|what) about|why not|why do not (?:i|we|you)|what (?:happens|would happen|will happen) (?:if|when)|what if|" +
        "(?:is it|would it be|it is|it would be|it might be) (?:an? )?(?:\\S+ ){1,2}?(?:to|if)|it is time|(?:i am|we are) (?:(?!off )\\S+ )?(?:to|going)|" +
        "would it (?:help|hurt|work) (?:to|if)|(?:do|would) you (?:mind|think)|(?:is there (?:a|any) way|am i (?:allowed|able|supposed|meant)) to|" +
        "(?:see|check) (?:if|whether)|see what happens (?:if|when)|wonder(?:ing)? (?:if|whether)|wonder(?:ing)?|in that case|after that|first of all|" +
        "before (?:i go|i leave|that|anything else)|while i am (?:here|at it)|on second thoughts?|never mind|all right|you know what|" +
        "(?:screw|sod|forget|scratch) (?:it|that)|(?:next|first) (?:thing|step)(?: is)?|here goes|one more thing|any chance|tempted to|we are",
    ),
    hedges: words("can could may might maybe perhaps should shall"),
    musings: anywhere(
      "if|whether|^suppose|supposing|imagine|might(?! as well)|wonder|wondering|thinking|tempted|(?:should|shall|dare|do|ought) (?:i|we)|is it|would it|is there|am i|do you think|what happens",
    ),
    remarks: atStart(
      `i|my|we|you|he|she|they|it|there|${wh}|${modal}|if|since|because|as|before|after|while|not|never|nothing|nobody|something|` +
        "(?:this|that|these|those|my|the|everything)(?: \\S+){0,3} (?:is|are|was|were|looks?|seems?|sounds?|feels?|smells?|might|must|could|will|would|has|hurts?)|" +
        "(?:looks|seems|sounds)(?= )|(?:feeling|getting) (?:\\S+ ){1,3}(?:so|,)|see (?:what|if|whether|how|where|who)|find out|hope|hoping|hopefully|just in case|maybe|too|very|so|such",
    ),
    clauseWords: words(", so and but then"),
    negations: words("not never without nor neither avoid refuse refrain"),
    refusals: atStart(
      `${lead}(?:(?:i|we|you|let us|maybe|just|think|guess|would|had|am|are|really|definitely|probably|do|will|shall|should|must|better|best|rather|whatever) )*` +
        "(?:(?<!(?:am|are) )not(?! (?:know|get|understand|see|have|like|remember|care|sure|happen|mind|suppose))|not (?:going|gonna|about|\\S+ing)|never(?! mind)|no need|no way|avoid|refuse to|refrain)",
    ),
    opinions: atStart(
      `${lead}(?:what an?|such an?|(?:nice|cool|lovely|cute|pretty|poor|stupid|creepy|weird|ugly)(?= \\S+$)|i (?:\\S+ly |do |just |quite )?(?:like|love|hate|adore|dislike|detest|miss|hope)(?! to )|` +
        "(?:the|that|this|those|these)(?: \\S+){1,2} (?:is|are|looks?|seems?|smells?|sounds?|feels?) (?:so |very |really |a bit |kind of )?\\S+$)",
    ),
    exclamations: new RegExp(
      `^${lead}(?:(?:woo+(?:hoo+)?|hooray|hurray|hurrah|yippee|yay+|wow|phew|bingo|finally|at last|damn|oh no|oh dear|uh oh|` +
        "(?:i|we) (?:did|made|have done) it|(?:it|that) worked|got it|i see|i knew it|(?:of course )?i will (?:help(?: you)?|do it|do my best)|leave it to me|(?:that |this )?makes sense|fair enough|good to know|poor \\S+|" +
        `(?:(?:that|this|it) (?:is|was)|how)(?: so| very| really| quite| pretty| already| a bit| not)* (?:${feelings.replaceAll(" ", "|")}|${verdicts})(?: is not it)?)(?: ,)?(?: |$))+$`,
    ),
    motives: atStart(
      `${lead}(?:(?:(?:i|we) )?(?:have |am )?(?:(?:have|got|need|going) to|must|should|had better) (?:go|run|dash|leave|stop|head off)(?: (?:${errands}))*(?= , (?!then )(?:[^ ,]+ ){0,4}(?:save|quit)(?: (?:my|the|this) (?:game|progress|place))?(?: please| now| first| for me)*(?: ,)?$)|` +
        `(?:let us|time to|i (?:want|need|have) to) (?:go (?:and |to )?)?(?:see|find|visit|meet|look for|rescue) [^,]+(?= , ${lead}(?<!then )(?:go|head|walk|north|south|east|west|up|down)(?![^ ]))|` +
        "\\d{2,} , (?:got it|of course|i see|right|ok|okay)(?= ,))",
    ),
    aims: atStart(
      `${lead}(?:(?:i|we) (?:(?:also|still|just|really|now|will) )*(?:need|have to|have got to|must|see what|forgot|(?:have )?already (?:have|got)|have (?:got )?one)|(?:it is )?time to)`,
    ),
    ellipsis: new RegExp(
      `^${lead}(?:(?:(?:do )?(?:the )?same (?:thing )?(?:with|for|to)|(?:what|how) about|likewise|ditto|also|plus|do not forget) (.+?)(?: too| as well)?|(.+?)(?: ,)? (?:too|as well|also|next))(?: please)?$|^${lead}(?<=now )(.+)$`,
    ),
    corrections: [
      `${regret}*not (?<wrong>[^,]+) (?:, |but )+(?:${meaning} )?(?<right>[^,]+?)`,
      `${regret}*not (?<wrong>the \\S+) (?<right>the [^,]+?)`,
      `${regret}*(?:${meaning} )?(?<right>[^,]+?)(?: ,)? not (?<wrong>[^,]+?)`,
      `${regret}*${meaning} (?<right>[^,]+?)`,
      `${regret}*(?:no+|nope|nah|sorry|oops|wrong one)(?: ,)? (?<right>(?:the|my|that) [^,]+?|him|her)`,
    ].map((source) => new RegExp(`^${source}${instead}$`)),
    onward:
      /(?:^| )(?:(?:carry|press|push|move|walk) on|onwards?|keep (?:on )?(?:going|walking|moving|climbing)|continue(?: on)?)(?: (?:the same|this|that) way| straight(?: on| ahead)?| ahead| along)?(?: then| please| now)?$/,
    assent: new RegExp(
      "^(?:(?:oh|well|um|hell|heck) )?(?:(?:y+e+s+|ye+a*h*|yh|ya+s+|mhm|uh huh|bet|kk?|ya+h?|yep|yup|aye|obvs?|obvi|obviously|duh|lol|totally|most|quite|positive|please|sure|ok|okay|alright|all right|fine|absolutely|definitely|certainly|" +
        "of course|go on|go ahead|go for it|why not|(?:let'?s )?do it|i (?:(?:most )?certainly |really |definitely )?do|i want to|i am|i'?m sure|i am sure|i guess(?: so)?|i suppose(?: so)?|" +
        "that'?s (?:right|what i meant|what i said)|correct|exactly|indeed|thing|then)(?: |$))+$",
    ),
    yeses: atStart(
      "(?:(?:oh|well|um) )?(?:y+e+s+|ye+a+h*|ya+h?|yep|yup|aye|of course|absolutely|definitely|certainly)",
    ),
    reservations: anywhere(
      "^(?:ok|okay|alright|all right|fine|well|then)|no|(?<=^(?:\\S+ ){0,2}|(?:please|course|do) )(?:not|\\S+n't|dont|cant|wont|didnt)(?! (?:it|i|you|he|she|they|we)(?![^ ]))|not (?:yet|now|that)|never|but|wait|instead|first$|before|rather|later|actually|unless|if(?! you)|" +
        "(?<!(?:that'?s|is|just|\\S+ly) )(?:what|why|how)",
    ),
    dissent: new RegExp(
      "^(?:(?:oh|um|er|god|hell|heck|actually|wait|oops|sorry) )*(?:(?:no+|nope|nah|(?:absolutely|definitely|certainly|of course|better|maybe|i'?d rather) not|" +
        "not (?:yet|that|at all)|(?:i )?(?:don'?t|do not)(?: want to| do (?:it|that))?|leave it|forget it|never mind|way|i (?:have )?changed my mind)(?: |$))+$",
    ),
  } satisfies Partial<Wordy>;
}
