// Where the clauses of an English line start and end, and what each is for.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart, start, whole, within } from "../../rewrites.js";
import { interjections, modal, wh, words } from "./fragments.js";
import { kindred, links } from "./kindred.js";

const anyOf = (list: string): string => list.replaceAll(" ", "|");

const cries = anyOf(
  `${interjections} ow ouch oof whoops woops blimey crikey heavens golly gee bruh bro dude man bet ez ngl tbh btw lowkey idk ik nvm duh ` +
    "brb ayy ayyy yikes sick sweet neat awesome perfect brilliant lovely excellent wonderful splendid marvellous marvelous fantastic hooray hurrah bingo " +
    "damn darn drat bother whatever ya obvs nope neither indeed true aye alas pity finally lastly next first firstly secondly also plus " +
    "meanwhile and but or & just kindly basically seriously literally obviously clearly hopefully luckily sadly apparently",
);
const drawnOut =
  "o{2,}h*|a+h+|a+w+|h+m+|u+m+|u+h+|u+g+h+|o+h+|y+e+s{2,}|n+o{2,}|ya+y+|(?:ha)+h?|(?:he){2,}|lo+l|lma+o+|omg+|w+o{2,}(?:ho+)?|ok+";
const endearments =
  "(?:my )?(?:dear|love|darling|friend|good (?:man|woman|sir|fellow))|young (?:lady|man)|old (?:fellow|chap|boy|girl|man|friend)|little one|" +
  "sir|madam|ma'am|mate|buddy|pal|kid|kiddo|sweetheart|sweetie";
const pause = "(?= ,| \\.|$)";

const me = "(?:i|we)";
const often =
  "(?:(?:just|only|really|also|still|now|then|first|even|rather|quite|so|all|both|kind of|sort of|\\S{3,}ly) )*";
const finite = `${modal}|am|had|must|looks?|seems?|sounds?|smells?|feels?|needs?|wants?|goes|belongs?|says?|said|likes?|works?|did|went`;
const someone =
  "i|we|you|he|she|it|they|there|that|this|those|these|one|someone|somebody|anyone|anybody|anything|something";
const determiner = "(?:the|a|an|some|any|that|this|those|these|my|your|his|her|its|their|our|another)";
const compass =
  "(?:north|south|east|west)(?:[- ]?(?:east|west))?(?:wards?)?|upstairs|downstairs|upwards?|downwards?|onwards?";
const whither = `${compass}|up|down|back|in|out|inside|outside|over|on|off|through|across|along|straight`;

const walking =
  "go|walk|run|head|move|wander|stroll|step|pop|nip|hop|dash|rush|hurry|sneak|creep|tiptoe|venture|march|travel|proceed|continue|" +
  "return|come|jog|sprint|race|slip|duck|trudge|mosey|amble|saunter|potter|toddle|traipse|trek|hike|trot|scamper|scurry|hasten|" +
  "scramble|clamber|climb|ascend|descend|cross|wade|steer|sail|enter|leave|exit|visit|revisit|follow|retreat|backtrack|bounce|zoom|leg it|" +
  `(?:make|find|work|pick|wend|feel) (?:my|our|your) way|retrace (?:my|our) steps|(?:take|get|bring|lead) (?:me|us)|(?:let|show|see) (?:myself|ourselves)|` +
  `(?:get|set|strike|start|carry|press|push|keep|make|turn|bear|cut|be)(?= (?:${compass})(?![^ ]))|get(?= off | out of )|(?:get|make)(?= (?:(?:back|over|up|down|out|across) )+(?:to|into|there)| to | for )|` +
  "(?:set|strike) (?:off|out)|(?:carry|press|push|keep) on(?! the )|start(?= (?:up|down|for|towards?) )|keep(?: on)?(?= \\S+ing)|(?:call|drop) (?:in|by|round|on)|" +
  `pay (?:\\S+ ){0,2}a visit|catch up|(?:lead|take|walk|guide|escort|bring|get) (?:him|her|them|you)(?: \\S+ly)?(?= (?:${whither}|home|to|into)(?![^ ]))|next stop(?: is)?|(?:lead|show) the way|help (?:him|her)(?= (?:up|down|out|back|across) )`;

export function clauses(): ClauseWording {
  return {
    letters: new Map(Object.entries({ u: "you", w: "with", n: "and" })),
    firstWords: new Map([["ya", "yeah"]]),
    noises: atStart(
      `(?:oh|good|thank) (?:no|dear|well|god|gosh|goodness|heavens|lord|grief|my|right|yes)(?: (?:me|god|goodness))?|(?:dear|goodness|silly) me|very well|all right|right then|` +
        "(?:fair|true) enough|of course|in (?:that|any) case|by the way|for now|first of all|first things first|after (?:that|all)|at last|as i said|you know|that said|" +
        `(?:with|by) your (?:permission|leave)|there we go|here (?:we go|goes(?: nothing)?|i come)|if (?:you (?:do not mind|please|will)|i (?:may|can)|possible|(?:that|it) is (?:ok|okay|all right|alright))(?: (?:my|me) asking)?${pause}|` +
        `(?:wait|hang on|hold on|come on|look|listen|say|tell me|quick|here|there|never mind|got it|i see|i get it|sort of|excuse me|pardon me|one more thing|no problem|no worries)(?: then| a (?:sec|second|minute|moment))?(?= ,| \\.)|` +
        `(?:wait|hang on|hold on|come on|never mind|like)(?= (?:so|${wh}|${me}|that|it is|there|he|she|they|let|is|do|did|can)(?![^ ]))|what(?= no | \\. \\S)|` +
        `(?:${endearments})${pause}|(?:${modal}) (?:not (?:${someone})|(?:${someone}) not)${pause}|i (?:think|guess|suppose|wonder|hope|mean)${pause}|do you think${pause}|` +
        `onwards?(?= and upwards?)|heave ho|safe and sound|all aboard(?= \\.)|there we are|why(?= ,)|(?:so )?close(?= \\. \\S)|good gracious|first (?:try|time)$|i do not know(?= (?:just|maybe|let|\\S+ (?:the|it|that))(?![^ ]))(?! (?:${wh}|if|about) )|(?:come on|here)(?= (?:then )?\\S+ ,)|${drawnOut}|(?!now that )(?!(?:good|well|great|nice|next|first) (?:morning|afternoon|evening|night|day|done|job|work|girl|stop|one)(?![^ ]))(?:${cries})`,
    ),
    frames: atStart(
      `${me} ${often}(?:think|guess|suppose|reckon|believe|figure|expect|bet|mean|meant|said|(?:am|was) (?:sure|afraid|thinking(?: of| about)?))(?: that(?= ${me} )| to)?|(?:think|guess|suppose|reckon)(?= ${me} )|pretty sure|` +
        `(?:i (?:am |was )?)?wonder(?:ing)? (?:if|whether)(?= ${me} )|(?:see|check) (?:if|whether)(?= ${me} can )|do you think(?= ${me} )|` +
        `(?:what (?:happens|would happen|will happen) |see what happens |what )(?:if|when)(?= ${me} )|(?:how|what) about(?= ${me} | \\S+ing )|why not|why do not ${me}|` +
        `(?:(?:do|would) you mind|(?:is it|would it be) (?:\\S+ ){1,2}?|(?:\\S+ ){1,2}?(?:will|would) not mind) ?(?:if(?= ${me} )|to)|am i (?:allowed|able) to|is there (?:a|any) way (?:to|i can)|` +
        `i (?:can not (?:resist|help)|feel like|fancy|would not mind)(?= \\S+ing)|i can not resist(?= an? )|(?:excuse|pardon) me (?:a \\S+ )?while|(?:see|wonder) what happens (?:if|when)(?= ${me} )|` +
        `it (?:would|will|might|could|is|seems|seemed|may)(?: be| only| not)*(?: (?!(?:to|going|about|likely|starting|beginning) )\\S+){1,3} (?:to|if(?= ${me} ))(?! the )|(?:${me} (?:would|should|will|shall) be|i am) (?:\\S+ )?(?:glad|happy|pleased|delighted|keen|eager|curious|willing|inclined) to|` +
        `(?:\\S+ ){0,6}?(?:mind|object|forgive me|excuse me|miss it|notice) if(?= ${me} )|(?:(?:will|would|can|could) you|are you) be (?:willing|able|kind enough) to|while(?= i (?!am )\\S+ )|` +
        `${me} ${often}(?:will|shall|should|would|could|can|might|may|must|had)(?: as well| better| best)?|(?:can|could|may|shall|should|might|dare) ${me}|ought ${me} to|` +
        `(?:${me} ${often})?(?:am |are |was |do |have )?${often}(?:want|wanted|wish|wished|need|have|got|ought|going|like|love|prefer|decide|try|trying|attempt|plan|intend|hope|hoping|about|able|ready|tempted) to(?! the )|` +
        `(?:it is )?(?:high |about )?time (?:to|${me})|(?:i am|we are) off(?: to(?! the ))?|to(?! (?:${wh}) )(?= \\S+ (?:${determiner}|it|them|up|in|on)(?![^ ]))|to(?= (?:show|tell|ask|thank) [^,.])|let (?:us|me)(?! in$| out$)|(?:might|may) as well|better|best|` +
        "(?:can|could|would|will) you(?: please| mind| possibly| kindly| be so (?:kind|good) as to)*|i (?:need|want|would like) you to|be an? (?:\\S+ ){1,3}and|" +
        "(?:try|come|go ahead|go over|go) and|try(?= \\S+ing)|(?:start|begin)(?: by| to)?(?= \\S+ing)|have (?:a|another) (?:go|try|crack) at(?= \\S+ing)|" +
        `go(?= (?:see|find|get|look|check|talk|ask|have|take|grab|fetch|give|show|tell|meet|visit|try|put|open|light|read|explore) )|` +
        `(?:allow|permit) me to|(?:what|all) i (?:want|wanted|meant|would like|am trying)(?: to do)? (?:is|was)(?: to)?|what (?:do|will|would) i (?:find|see|get) (?:if|when)(?= i )|do i(?= (?!have|need|know|get|look|see|want|still|even|really)\\S+ (?:${determiner}|it|\\S+'s) )|do not you think|i (?:always|do|would quite) (?:like|love) to|(?:i )?(?:hope|trust) (?:\\S+ ){1,5}?(?:to|for|if i)(?= \\S+ (?:at|in|inside|${determiner}) )|` +
        `(?:(?:i )?suggest(?: that)?|what do you say)(?= we )|were(?= going| off)|all(?= go )|afterwards|by(?= \\S+ing )|where(?= i (?:(?:should|would) like|will|shall) )|(?:should|must)(?= \\S+ly | (?!(?:${someone}) )\\S+ (?:${determiner}|it|up|on|off|back) )|very much|can not ${me}|you(?= (?:stay|wait|keep|hold|go|come) )|you(?: had better| should| ought to| can| must| just)|do(?= (?:please|stay|come|put|take|be|tell|sit|have a) )|${me}(?: am| are)?|maybe|perhaps|please|really|still|rather|then|now(?! that )|(?!fly|apply|reply|supply)\\S{3,}ly`,
    ),
    aims: anywhere(
      `^to|let us go (?:and )?see|(?:need|have|got) to|must|time|${me} will(?= (?:find|see|come|bring|get|fetch|try|do|have to)$)`,
    ),
    plans: anywhere("can|could|may|might|maybe|perhaps|should|shall|ought|best|better"),
    requests: anywhere(
      "(?:can|could|would|will) you(?! think| mind if)|you to|^you|you (?:should|ought|had better|must)|^do(?: please)?$|be an? (?:\\S+ ){1,3}and",
    ),
    proposals: anywhere("(?:shall|should|can) we|let us|time we|suggest|what do you say"),
    yous: words("you your yourself"),
    you: "you",
    thirdPersons: words("he she him her"),
    biddings: atStart(
      "(?:stay|wait|stand|keep) (?:right |just )?(?:there|put|where you are|here for me|still there)|(?:stay|wait) (?:right )?here|come (?:with (?:me|us)|along|on|here|back here)|follow me|keep (?:it|that) up",
    ),
    thoughts: atStart(
      "be(?! (?:off|going|on my way))|seem|time(?= for )|know|think|hope|remember|forget|forgot|understand|mind|bet|wonder|promise|guess|suppose|wish|agree|worry|hate|miss|" +
        "mean|got|did|had|was|will|can(?! of)|love(?! an? (?:\\S+ )?(?:look|word|go))|(?:look|looks|seem|seems|sound|sounds|feel|feels|smell|smells) like|looks|seems|sounds|" +
        `feel(?! (?:${determiner}|it|around|in|inside|under|behind|for)(?![^ ]))|see(?:$| [,.]| you| now| why| how| that \\S+ \\S+| what (?:happens|(?:${someone}) (?:can|mean|have|do|does|did)))|` +
        "help(?: you| him| her)?(?: out)?(?:$| [,.])|do (?:it|that|so|my best|what|not|love|like|hope|think|want|wish|apologi[sz]e|beg)|do$|come back (?:for|to (?:that|it|this|you)|later|soon)|(?:be )?(?:right )?back (?:soon|in a)|" +
        "leave (?:\\S+ ){1,3}(?:for now|for later|alone|be|where (?:it|they)|(?:until|till) later)|(?:keep|bear) (?:\\S+ ){1,2}in mind|make (?:a (?:mental )?note|sense|do|up)|note|" +
        "let (?:the )?\\S+ (?:sleep|be|rest|lie|get on)|look (?:more )?like|look what i|leave (?:it|that)(?: then)?(?=$| [,.])|leave \\S+ (?:in peace|to it)|put it there|do my (?:job|duty|best)|(?:[^ ,.]+ ){1,4}(?:later|presently|in a (?:bit|while))(?: on)?(?=$| [,.])|play along|pay (?:my|our) respects(?= to )|speak of the devil|leave it (?:to|with) me|like|have|want|sort of|pretend|done|been|gone|here|saw(?! (?:through|off|up))|hang on|(?:can )?hear me|coming(?:$| [,.]| for you)|(?:watch|mind) your \\S+|love|get some \\S+ going|ahoy(?= there)|take (?:it that|your word|that as|care)|forgive me|excuse me|suit yourself|well done|cry|give up on|" +
        "(?:find|bring|get|fetch) you(?! to| back| home)|work(?:$| [,.])|works|need|stay (?:awake|warm|safe|calm)|keep (?:an eye|my eyes|warm|safe)|fingers crossed",
    ),
    verbless: atStart(
      `(?:(?:${whither}) )*(?:${compass})(?! (?:is|was|of) )|(?:(?:${whither}) )+(?:(?:to|into|onto|towards?) |(?:${me} (?:go|climb|come|head)|it is)(?![^ ])|(?=[,.]|$))|` +
        `(?:(?:${whither}) )*(?:${whither})(?=$| [,.]| and | then )|(?:(?:back|on|straight) )?(?:up|down|through|across|over|along|into|to|out on(?:to)?|out of|out)(?= (?:the|that|those|deck)(?![^ ]))(?! (?:\\S+ ){1,3}(?:${finite})(?![^ ]))|all the way (?:back )?(?:up|down|to)|all aboard|` +
        `(?:(?:${whither}) )+(?:to|into|onto|towards?)|(?:like|love|want|fancy|have|get)(?= (?:a|an|another|one|some) (?:\\S+ ){0,2}(?:look|peek|peep|glance|word|chat|read|go|try|rummage|poke|nose|nosy|listen|sniff|taste|feel|seat|rest)(?![^ ]))|` +
        `want(?= (?:the|that|this|those) )|next stop|an? (?:\\S+ )?(?:look|peek|peep|glance) (?:at|in|inside|through)`,
    ),
    wants: anywhere(
      `(?:i (?:would|will|shall)|(?:can|could|may) i|let (?:me|us)) ${often}(?:like|have) ${determiner}$`,
    ),
    subjunctives: anywhere(`(?:if|time) ${me}(?: just)?$`),
    pasts: atStart("i read"),
    lightVerbs: atStart(
      "(?:have|do|take) (?:a bit of|a spot of|some|another|an?)(?: (?:little|quick|good|bit of a|proper))?",
    ),
    plainer: [
      start(`((?:(?:${whither}) )+(?:.+? )??)${me} (?:go|come|climb|head)`, "go $1"),
      within("what(?:ever)? (?:\\S+ ){1,3}(?:in|on)(?= (?:the|his|her|this|that) )", ""),
      start("(?:have|take|get|like|want) (?:a|another) (?:\\S+ )?(?:look|peek|peep|glance)", "look"),
      within("(north|south) (east|west)", "$1$2"),
      within("with (?:me|us)$", ""),
      within("(?:painted|written|carved|printed) on \\S+$", ""),
      whole("get (.+) (shut|open)", "$2 $1"),
      within("with (?:my|the) (?:very )?best \\S+", ""),
      within("what it says(?: about .+)?", "it"),
      within("anywhere|somehow", ""),
      within("(?:that|last|this) (?:night|day|morning|evening)$", ""),
    ],
    isOngoing: (word) => /.{2}in[g']?$/.test(word),
    questions: atStart(
      `(?!what (?:a|an) |when (?:${someone}) |how (?!(?:${modal}|am|to|about|come|so)(?![^ ]))\\S+(?: [,.]|$| (?:${someone}) ))(?:(?:and|so|but|to|for|in|on|with) )?(?:${wh})|(?:${modal}|am)(?: not)? (?:${someone}|any\\S*)|(?!do |have |had )(?:${modal})(?: not)? ${determiner}|(?:is|are|does|was|has) \\S+ \\S+|any\\S*|got any|` +
        `(?:tell|remind|show) (?:me|us)|(?:${me} )?${often}(?:(?:would )?(?:like|love|want|need) to (?:know|hear|ask)|wonder|(?:am|was) (?:wondering|curious)|do not (?:know|understand|get)|am (?:stuck|lost|confused))|` +
        `(?:see|check|find out) (?:${wh}|if|whether)(?! (?:\\S+ ){1,5}(?:fits?|works?|opens?|unlocks?))|you (?:ok|okay|good|all right|alright|coming|know|got|there|cold)`,
    ),
    idleQuestions: atStart(
      `see (?:what|how) (?:happens|(?:${someone}) (?:can|mean|have|do|does|did|goes))|(?:i )?(?:do not know|understand)(?= ,| \\.)|do (?:it|that)(?=$| [,.])`,
    ),
    wonderings: atStart(
      `how (?:do|can|could|should|am|would|to)|why|what (?:now|next|else|should|do ${me}|about|to)|where (?:now|next|to|should)|(?:i )?(?:wonder|do not|am)|see|find out|(?:is )?any(?:body|one) (?:home|in|there)|\\S+$`,
    ),
    outcomes: atStart("see|check|find out"),

    joints: words("and & but so then or"),
    starts: atStart(
      `${me} ${often}(?:will|shall|should|would|am|are|want|need|have to|had better|got to|guess|think|mean|meant|said|hope|bet|wonder|do not|can not|can|could|might|must)|let (?:us|me)|time to|while i|(?:your|were) going to|anything (?:in|inside|else|under|here)|here you (?:go|are)|` +
        `(?:can|could|may|shall|should|do|did|am) i|(?:can|could|would|will|do|did|are|have) you(?= [^ ,.]+ [^,.])|(?:is|are|was) (?:there|it|he|she)|(?:${wh}) (?:${modal}|am|about|happens|happened|if)|` +
        "(?:he|she|they) (?:is|are|was|will|must|might|has|needs|looks)|(?<!way )(?:it|that|there) (?:is|was|might|must|will|could|should|looks|seems|sounds)(?= [^,.])|(?<!here )you (?:are(?= [^,.])|never|were|must)",
    ),
    resolves: atStart(`let (?:us|me)|go (?:${compass})`),
    binders: words(
      `${anyOf(wh).replaceAll("|", " ")} ${modal.replaceAll("|", " ")} if whether that think guess suppose reckon know knew sure hope hoping mean meant said say says ` +
        "thought wish realise realised realize realized tell ask me him her wonder wondering afraid glad sorry thing like as than because since until unless while maybe perhaps bet believe see time",
    ),
    conclusions: atStart("so"),
    subordinates: atStart(
      `because|cause|since|although|though|unless|until|while(?! i (?!am |think |can |have |was )\\S+ )|whilst|in case|just in case|now that|so that|so(?= (?:${someone}) (?:can|could|do not|does not|will not|am|have|is))|` +
        `(?!where i (?:(?:should|would) like|will|shall) )(?:if|when|as|before|after|once|where)(?= (?:${someone}|nobody|no one|${determiner} \\S+ (?:${finite}))(?![^ ]))|where(?= (?!(?:${modal}|to|next|now|exactly|else) )\\S+(?:'s| is| was| are| will) )|(?:before|after|without)(?= \\S+ing)|which (?:${finite}|i)`,
    ),
    subjects: atStart(
      `(?:he|she|they|you|it|there|nobody|nothing|everything|someone|somebody|something)(?= \\S+(?<![,.]))|(?:[^ ,.]+ ){1,4}(?:${finite})(?= [^,.])|people|\\S+ (?:always|usually|often)`,
    ),

    tags: atStart(
      "(?:(?:by the way|btw|brb|why not|tho|though|lol|lmao+|haha+|omg|tbh|ngl|please|thanks|then|anyway|exactly|or (?:not|nah|no|what|something)|bro|dude|mate|asap|duh|next|instead|first|for now|at last)(?: |$))+",
    ),
    hails:
      /(?:^| )(?:done|job|work|girl|boy|thanks|you|hello|hi|hey|bye|sorry|there|now|then|please|ok|okay|right|home|aye|on)$/,

    suppositions: anywhere(
      `^(?:if|unless|suppose|supposing|imagine|what if)(?! (?:i (?:may|can|remember|recall)|you|that is))|(?:${me} (?:will|would|shall|should|had better)|better|rather) not$|would be (?:\\S+ )?(?:stupid|silly|mad|dangerous|wrong|a mistake|a bad idea)`,
    ),
    reports: anywhere(
      `already|never|not|${me} (?:just |have )*(?:\\S+ed|did|got|had|saw|seen|took|found|made|went|read)|^(?:he|she|they|it|that|there|the)`,
    ),
    handovers: anywhere(
      "here (?:you (?:go|are)|is|it is|i|have|take)|(?:is|are|be) yours|(?:this|that|it) (?:is )?your|(?:is|are) (?:this|these|it) (?:your|yours)|for you|(?:you|she|he) (?:\\S+ ){0,3}(?:have|take|read|see|like|want|keep|look at) (?:it|this|these|that|a|the|your|some)|" +
        "(?:i|we) (?:have )?(?:just )?(?:found|brought|got|dug up) (?:you|your|this|his|her|a|an|the|it|something)|(?:care for|would you like|fancy|you want) (?:a|an|the|this|some|your|my)|give you (?:this|these|the|your)|want \\S+ to have|(?:got|have) it (?:right )?here|look (?:at this|what)|(?:swap|trade|exchange)|have (?:a|this|some)|take (?:this|it)|put (?:it on|your)",
    ),
    headings: new RegExp(
      `(?:^| )(?:(?:it|that|next|way) (?:is|was|(?:should|must|has to|will) be)|said|says) (?:to (?:go|the) |just |due )?((?:${compass})(?: to .+)?)(?![^ ])|(?:^| )(${compass}|up|down) it is`,
    ),
    implications: [
      whole("(?:(?:the|my) )?(\\S+) (?:back )?(on|off)(?: please| again| now)*", "turn $2 $1"),
      whole("it (?:is|was) ((?:the|that) .+?) (?:that |which )?i (?:wanted|wished|meant|want|wish) to (.+)", "$2 $1"),
      whole("(?:\\S+ )?(stairs|steps|ladder) here (?:we|i) (?:go|come)", "climb $1"),
      whole("((?:the )?\\S+(?: \\S+)?) (?:next|time|it is)", "go to $1"),
      whole("(?:that is where|there is where) i (?:want|need|would like) to go", "go there"),
      whole(
        "(?:i )?(?:am )?(?:also |very |so )?(?:curious about|intrigued by|interested in) ((?:the|that|this) .+)",
        "examine $1",
      ),
      whole("what (?:did|has) \\S+ (?:write|written)(?: .+)?", "read it"),
      whole("give me ((?:the|that|this) .+)", "take $1"),
      whole("in goes (the .+)", "put in $1"),
      whole("(in|on) it goes", "put it $1"),
      whole(
        "(?:would|will|could|might) ((?:the|my|this|a) \\S+(?: \\S+)?) (?:work|do|help)(?: it| here| then)?",
        "use $1",
      ),
      whole("(?:.+ )?try (\\d{2,})", "enter $1"),
      whole("(?:i wonder )?how (?:much does|much|heavy is) (.+?)(?: weighs?)?", "weigh $1"),
      whole("(?:.+ )?(?:can you hear me|(?:are )?you (?:up|in|out) there)", "shout"),
      whole("(?:.+ )?(?:get|fetch|take|grab) .+ (?:from|out of) (the .+)", "open $1"),
      whole(
        "(?:perhaps|maybe) (?:the \\S+ of )?((?:the|my|this) \\S+(?: \\S+)??) (?:would|will|could|might) (.+)",
        "$2 with $1",
      ),
      whole("for (?:the|those|these) (?:\\S+ )?(stairs|steps|ladder)", "climb $1"),
      whole("(on|off) with ((?:the|my) .+)", "turn $1 $2"),
      whole(
        "(?:would|will|could|might|can|does) ((?:the|my|this|a) \\S+(?: \\S+)?) (?:work|do|help|be any good|be (?:good|strong) enough) (?:to|for) (.+)",
        "$2 with $1",
      ),
      whole(
        "(?:would|will|could|might|does) ((?:the|my|this) \\S+(?: \\S+)?) (?:fit|unlock|open)(?: in)? (.+)",
        "unlock $2 with $1",
      ),
      whole("(?:\\S+ ){0,5}?(?:is|be|was) (\\d{2,})(?: then| right| (?:from|like|on|off) .+)?", "enter $1"),
      whole(
        "(?:no |i think |maybe |(?:\\S+ ){1,2}(?:said|says) (?:that )?)?((?:the )?\\S+(?: \\S+)??) (?:goes|go|belongs|(?:should|must|needs to|has to) go) (in|into|on|onto) (the .+?)(?: ,.*| right| then)?",
        "put $1 $2 $3",
      ),
      whole(
        "(?:maybe|perhaps|(?:i )?wonder (?:if|whether)) ((?:the|that|this) \\S+(?: \\S+)??)(?: (?:by|on|in) the \\S+)? (?:will|can|has|might|could|holds|says) .*(?:clue|hint|answer|tell|explain|something).*",
        "examine $1",
      ),
    ],

    standIns: words("one some"),
    links: links(),
    goalLinks: words("to into in inside onto on toward towards at for"),
    placeLinks: words("in into inside at around round from"),
    vagueLinks: words("for near by beside next alongside among between above opposite"),
    switchWords: words("on off"),
    the: "the",
    limbs: words("shoulder shoulders back arm arms hand hands hip knee knees lap belt pocket pockets neck head"),
    findings: anywhere(
      "that (?:number|code|combination)|(?:this|that) thing|what(?:ever)? (?:i|we) (?:have |just )*(?:found|got|dug up|picked up)",
    ),
    extremes: new Map(Object.entries({ top: "up", bottom: "down" })),
    fetchLink: "for",
    toolLinks: words("with using"),
    amounts: atStart(
      "(?:(?:one|some|any|each|most|a few|a couple|(?:a|the) (?:little |good |big )?(?:bit|piece|drop|lot|rest|end|edge|blade|tip|point|handful)) of|a few|a little|a couple|some more|more)(?= )",
    ),
    afterName: atStart(
      "i|we|you|he|she|they|which|who|where|that(?= (?:i|we|is|was|are|he|she|you|leads?|goes|hangs?))|like|as|for(?! (?:the|your|his|her) )|without|while|until|instead",
    ),
    kindred: kindred(),
    going: new RegExp(`^(?:(?:${walking})(?![^ ])|(?=(?:${whither}|to|into|all the way|all aboard)(?![^ ])))`),
    leading: atStart("lead|take|walk|guide|escort|bring"),
    visiting: atStart(
      "(?:(?:have|take|like|love|want|get) (?:a|another) (?:\\S+ )?)?(?:look|peek|poke|nose|nosy|gander|snoop|wander)|see|check|try|explore|investigate|inspect|search|find|meet|join|(?:take|use)(?= .+ (?:north|south|east|west))",
    ),
    viewing: atStart(`(?:\\S+ ){0,4}(?:look|peek|gander) at|(?:see|check|inspect)(?! (?:out|in|inside) )`),
    yonder: anywhere("there|that way|to it"),
    goThere: "go there",
    utmost: anywhere(
      "all the way|right (?:up|down)|to the (?:very )?(?:top|bottom)|the rest of the (?:way|stairs|steps)",
    ),
    gestures: new RegExp(
      "^(?:(?:take|draw|catch|hold|get) (?:a|my|one) (?:\\S+ )?(?:breath|moment|minute|second)(?: back)?|(?:brace|steel|steady|compose|gather|excuse) myself|" +
        "(?:be|stay|keep|stand|step) (?:polite|brave|careful|calm|quiet|quick|back|well back)|hurry(?: up)?|(?:look|see|find out) for myself|put my (?:shoulder|back) (?:to|into) .+|(?:take|get|pull|fish) out (?:my|the|a) .+|(?:take|get|pull|fish) (?:my|the) \\S+ out|reach (?:up|out|over|down)(?: with .+)?|(?:admire|enjoy|take in|see|look at|check out) the (?:view|scenery|moment|air)|" +
        "(?:bend|kneel|crouch|lean|reach|stretch|turn|squat)(?: (?:down|up|over|out|in|forward|round|around|away))|salute|bow|wave|smile|sigh|shrug|nod|laugh|grin|blush|" +
        "\\S+(?: (?:up|on|off|out))? (?:my|our) (?:\\S+ )??(\\S+)(?: (?:up|on|off|out|first))?)$",
    ),
  };
}
