// Roundabout ways to put a command, each with its plain words.

import type { Rewrite } from "../../../model/language/wordy.js";
import { start, whole, within } from "../../rewrites.js";

export function idioms(): Rewrite[] {
  const my = "(?:(?:my|your|the|his|her|their|its|both) )?";
  const some = "(?:(?:a|an|another|one|some) )(?:(?:\\S+ ){1,2}?)??";
  const body =
    "(?:head|shoulders?|arms?|hands?|back|face|cheeks?|nose|chin|legs?|knees?|foot|feet|ears?|neck|lips|mouth|" +
    "forehead|belly|stomach|ribs|shins?|chest|wrists?|fingers?|eyes?|body|waist|teeth|fists?|elbows?|thumb|toes?)";
  const baggage =
    "(?:(?:\\S+ )?pockets?|bag|backpack|pack|inventory|inv|stuff|things|belongings|items|possessions|gear)";
  const look = "(?:look|peek|peep|glance|gander|squint|butchers|nose|nosy|nosey|shufti|poke|snoop|scout)";
  const deed =
    "(push|pull|tug|yank|shove|shake|kick|ring|knock|tap|rub|polish|wipe|clean|turn|twist|spin|poke|prod|nudge|squeeze|" +
    "sniff|smell|taste|lick|hug|kiss|pat|stroke|read|try|wind|stir|wash|rattle|jiggle|whack|press|wave|scratch|blow|search)";
  const walk =
    "(?:go|walk|run|head|move|wander|stroll|step|pop|nip|hop|dash|rush|hurry|sneak|creep|tiptoe|venture|march|travel|" +
    "proceed|continue|come|get|set off|set out|carry on|press on|jog|sprint|slip|duck|trudge|mosey|explore|try)";
  const way = "(north|south|east|west|northeast|northwest|southeast|southwest|up|down)";
  return [
    within("(?:back )?where i found (?:it|them)", "where it was"),
    within("(?<=^show \\S+ )what i (?:have )?(?:just )?(?:found|got|dug up)", "it"),
    // Clauses that describe a thing.
    within(
      "(?:(?:that|which) )?(?:i|we) (?:have |had |am |was )?(?:just |already )?(?:found|got|took|picked up|grabbed|have|saw|" +
        "holding|carrying|wearing|brought|dropped|noticed|was given)(?: (?:earlier|before|just now|on me|with me|(?:in|from) the \\S+))?",
      "",
    ),
    within("(?:that|which) (?:is|are|was|were)(?= (?:\\S+ing )?(?:in|on|under|by|over|there|here))", ""),
    within("(?:of mine|thingy|thingie|thingamajig|or whatever|or something)", ""),
    within(`(?:with|using) (?:my|your|both) (?:\\S+ )?(?:${body}|might|strength|weight)|with all my \\S+`, ""),
    within("(?:them|those|these) (?:both|all|two)|(?:both|all) of (?:them|those|these)", "them"),
    within("or (?:two|three|so)$", ""),
    within("(?:as well as|along with|together with|and also|plus)(?= (?:the|that|my|a) )", "and"),
    within("(north|south) (east|west)", "$1$2"),
    within(`${way}(?:wards?|erly|ern)`, "$1"),
    within("(?:some|a (?:little )?(?:bit|piece|slice|chunk|drop|little)) of(?= (?:the|that|this|those|my) )", ""),
    within("(\\S+) \\1", "$1"),
    within("in to", "into"),
    within("(?<!(?:carry|press|go|walk|head|move|continue|hurry) )on to", "onto"),
    within("off of", "off"),

    // The game itself.
    whole(
      "(?:undo|take back|reverse) (?:that|it|this|(?:my|the|that) last \\S+|what i did)|go back (?:a|one) (?:move|turn)",
      "undo",
    ),
    whole("(?:stop|quit|finish) playing|(?:stop|quit|end|leave|exit) (?:the|this) game", "quit"),
    whole(
      "(?:start|begin|restart)(?: the game| this game| it| all)* (?:over|again|afresh|from (?:scratch|the \\S+))|restart (?:the|this) game",
      "restart",
    ),

    // Light verbs.
    start(`(?:take|have|get|sneak|steal|do|like|love|want|fancy|need) ${some}${look}`, "look"),
    start(`give (.+?) ${some}(?:go|whirl|shot)`, "try $1"),
    start("take (?:a )?(?:note|notice) of", "examine"),
    start("an? (?:\\S+ )?(?:look|peek|peep|glance)(?= (?:at|in|inside|through) )", "look"),
    start("have (?:a|another) (?:\\S+ )?(?:go|turn|bash) (?:on|at|with)(?= (?:the|that|this|a) )", "use"),
    start("(?:put|stick|punch|key) (?:in )?(\\d+) (?:in|into|on) (.+)", "set $2 to $1"),
    start(`give (.+?) ${some}${deed}(?:s|es)?`, "$2 $1"),
    start(
      `give (.+?) ${some}(?:${look}|once over|once-over|look over|inspection|examination|going over)`,
      "examine $1",
    ),
    start(`(?:take|have) ${some}(?:bite|nibble|mouthful|munch) (?:out of|of|from|on)`, "eat"),
    start(`(?:take|have) ${some}(?:sip|swig|gulp|drink) (?:out of|of|from)`, "drink"),
    start(`(?:take|have|get) ${some}(?:whiff|sniff|smell)(?: of| at)?`, "smell"),
    start(`(?:take|have|grab) ${some}(?:seat|sit|sit down|load off|pew)`, "sit"),
    start("take (?:the|some) weight off(?: my feet)?|rest my (?:legs|feet|bones)", "sit"),
    start(`(?:take|have|get) ${some}(?:rest|break|breather)`, "rest"),
    start(`(?:take|have|get) ${some}(?:nap|sleep|snooze|kip)`, "sleep"),
    start(
      `(?:have|start|strike up|make|like|love|want) (?:${some})?(?:chat|word|talk|conversation|natter) (?:with|to)`,
      "talk to",
    ),
    whole("(dig|swim|splash|jump|dance|sniff) (?:around|about)(?: a (?:bit|little)| for .+)?", "$1"),
    start(`(?:take|have|do) ${some}(?:rummage|root|dig) (?:around )?(?:in|through)`, "search"),
    start(`(?:take|have|do) ${some}(read|taste|feel|listen|search|swim|wash|dig)(?: of)?`, "$1"),
    start(`(?:take|go for) ${some}(?:walk|stroll|step|trip|wander)`, "go"),

    // Looking.
    whole(
      `(?:check|look (?:in|at|through|inside)|search|go through|see|show(?: me)?|open|empty(?: out)?|dig (?:in|through)|feel in|list|view|examine|rummage (?:in|through)|turn out) ${my}${baggage}`,
      "inventory",
    ),
    whole(
      "(?:see|check|look at|show me|list|(?:go|look|sort) through) (?:what|everything|all) i (?:have|have got|got|am carrying|am holding|own)(?: on me| with me)?",
      "inventory",
    ),
    whole(
      `(?:${look}|see|check|search|scan|survey|explore|describe|observe|examine|inspect|take in|check out)(?: at)?(?: all)? (?:around|round|about)?(?: ?(?:me|here|${my}(?:room|place|area|surroundings|scene)|this (?:room|place|area)))?`,
      "look",
    ),
    whole(
      "get my bearings|(?:see|check) (?:where i am|what is (?:here|around))|look (?:around|round) (?:the|this) .+",
      "look",
    ),
    start("(?:see|check|find out|look at|look|read) what (.+) (?:says?|reads)", "read $1"),
    start("(?:see|check|find out|look at|look|read) what is (?:written|printed|carved) (?:on|in)", "read"),
    start("(?:see|check|find out|look at|look) what is (in|inside|under|behind|on)", "look $1"),
    start("(?:read|look at|examine) the (?:words|writing|text|inscription|message) (?:on|in|of)", "read"),
    start("(?:peep|squint|glance|gaze|stare|nose|snoop)", "look"),
    start(
      "(?:rummage|root|dig|poke|look|rifle|fish) (?:around|about) (?:in|inside|through)|(?:root|rifle) through",
      "search",
    ),
    start(
      "show me|tell me what|eyeball|eye up|eye|size up|scope out|scrutini[sz]e|survey|check up on|check on|take in(?= )",
      "examine",
    ),
    whole("(?:check|scope) (.+) out|(?:look|check) (.+) over|size (.+) up", "examine $1$2$3"),
    start("(?:look (?:at|on)|examine|inspect|check|read|see) the (?:back|rear|reverse|other side) of", "look behind"),
    start("(?:look (?:at|on)|examine|inspect|check|read|see) the (?:underside|bottom|base) of", "look under"),
    start("(look at|examine|inspect|check|read) the (?:front|top|sides?|edges?|outside|surface|rest) of", "$1"),
    start("read (?:through|over|out|from)|reread|re-read", "read"),

    // Taking, leaving and wearing.
    whole("(take|grab|wear|examine|look at|read|open) one|(put|try|pick) one( on| up)", "$1$2 it$3"),
    start(
      "(?:grab|pick|take|find) (?:me|myself|us)(?= (?:the|a|an|that|some) )|(?:want|need|have|like|fancy)(?= (?:the|that|this|those) )",
      "take",
    ),
    start(
      "help myself to|get (?:a )?hold of|take hold of|get my hands on|lay hands on|make off with|nab|snag|nick|yoink|pilfer|bag|claim|scoop up|snatch up|grab up|pickup|reach (?:out |over |down )?(?:for|and)|borrow|bring along|take along",
      "take",
    ),
    whole(
      `(?:put|stick|slip|pop|stash|stuff|shove|place|tuck|add|keep|stow) (.+) (?:in|into|to) (?:my|your) ${baggage}`,
      "take $1",
    ),
    whole(
      "(?:take|get|grab|remove|pull out|take out) (?:what|whatever|everything that) is (?:in there|inside|in it|there)",
      "take all from it",
    ),
    start(
      "(?:take|get|grab|remove|pull out|take out) (?:(?:what|whatever|everything that) is (?:in|inside|on)|the contents of)",
      "take all from",
    ),
    whole("(?:fish|dig|pluck|scoop|pull|slide|ease) (.+) (?:out of|from) (.+)", "take $1 from $2"),
    whole(
      "(?:put|leave|set) (.+?) (?:back )?where (?:it (?:was|is|belongs)|i found it|i am)|get shot of (.+)",
      "drop $1$2",
    ),
    whole("(?:take|bring|carry) (.+?) (?:along|along with me|with me|with us)", "take $1"),
    whole(
      `(?:put|place|pop|stick|set|slip|pull|wrap|throw|drape|plonk|plop|jam|tie|hang|sling|perch|shove|chuck|fasten|slide) (.+) (?:on|onto|over|around|round) (?:(?:my|your) ${body}|me|myself)`,
      "wear $1",
    ),
    whole(`(?:put|pop|stick|stuff) (.+) (?:in|into) (?:my|your) mouth`, "eat $1"),
    whole(`(?:take|pull|get|lift|remove) (.+) (?:off|from) (?:(?:my|your) ${body}|me|myself)`, "remove $1"),
    whole(
      "(?:throw|pop|pull|stick|get) (?:on (.+)|(.+) on)|(?:slip|wrap up|wrap myself) (?:in|into) (.+)",
      "wear $1$2$3",
    ),
    whole(
      "(?:shrug|peel|strip|throw|kick|get) (?:off (.+)|(.+) off)|(?:slip|wriggle|change) out of (.+)",
      "remove $1$2$3",
    ),
    whole(
      "(?:leave|set|put|pop|plonk|plop) (.+?) (?:aside|down here|right here|there)|(?:set|put) aside (.+)|dispose of (.+)",
      "drop $1$2$3",
    ),
    start(
      "(?:pop|plonk|plop|tuck|stash|bung|pack|chuck|shove|sling)(?! (?:myself|down|up|back|out|over|in|into|to|through|next door|\\S+stairs|\\S+side|north|south|east|west)(?![^ ]))",
      "put",
    ),
    whole("(?:hand|pass|give) over (.+)|(?:hand|pass|give) (.+) over( to .+)?", "give $1$2$3"),
    whole("(read .+?) (?:(?:out|aloud|loud) )*(?:to|for) (?:me|us)", "$1"),
    whole("let (?!me |us )(.+?) (?:see|look at|read) (.+)", "show $2 to $1"),
    whole("hold (?:out (.+)|(.+) out) (?:to|for|towards?) (.+)", "give $1$2 to $3"),
    whole("(?:tempt|lure|bribe|entice|reward|treat) (.+?) (?:with|to) (.+)", "give $2 to $1"),
    whole("let (?!me |us )(.+?) have (.+)", "give $2 to $1"),

    // Other deeds.
    whole("(?:(?:put|punch|key|tap) in|input|use) (\\d{3,})", "enter $1"),
    whole(
      "(?:hold|put|press|lift|raise) (?:my ear (?:up )?(?:to|against|on) (.+)|(.+?) (?:up )?(?:to|against) my ear)",
      "listen to $1$2",
    ),
    whole("(?:hold|put|lift|raise) (.+?) (?:up )?(?:to|under) my nose", "smell $1"),
    whole(
      "(?:lift|raise|open)(?: up)? the (?:lid|top|doors?|cover) (?:of|on|off) (.+)|(?:pop|crack|throw|fling|flip|get|yank|tug|ease|swing|slide|nudge|prise|pry|inch|heave|haul|wrench|have) (?:open (.+)|(.+) open)",
      "open $1$2$3",
    ),
    whole("(open|close|shut|unlock|lock)(?: up)? (the \\S+?)(?:'s)? (?:doors?|lid)", "$1 $2"),
    whole(
      "get (?:some )?light (?:from|out of) (.+)|(?:fire|power|start) up (.+)|(?:flick|flip) (?:on (.+)|(.+) on)",
      "turn on $1$2$3$4",
    ),
    whole("(?:close|shut|lower) the (?:lid|top|doors?|cover) (?:of|on) (.+)", "close $1"),
    whole("get (.+) (?:lit|going|working|started)|(?:click|spark) (?:on|up) (.+)|click (.+) on", "turn on $1$2$3"),
    start(
      "(?:munch|snack|chow down|feast|nibble|dine) on|(?:wolf|gobble|scarf|gulp) down|scoff|tuck into|polish off|chomp",
      "eat",
    ),
    whole("(?:wolf|gobble|scarf|gulp|scoff) (?:up (.+)|(.+) (?:down|up))", "eat $1$2"),
    start("chug|slurp|knock back|guzzle", "drink"),
    start(
      "(?:sit|settle|plonk|plop|flop|seat|park|perch|rest|relax|lounge|sink|collapse|slump|sprawl|curl up|put my feet up)" +
        "(?: myself)?(?: down| out| back)? (?:(on|in)(?:to)?|(at))",
      "sit $1$2",
    ),
    start("(?:talk|speak|chat) (?:some more|a bit|a little|again)(?= (?:to|with) )|chat up|catch up(?= with )", "talk"),
    start("say something to|go up and talk to|get the attention of", "talk to"),
    whole(`(\\S+ .+?) (?:on|in|by|across|behind|round) (?:the|his|her|its|their) (?:\\S+ )?${body}`, "$1"),
    whole("(?:shake|take) (?:his|her|their) hand|shake (.+)'s hand", "greet $1"),
    whole(`(\\S+(?: at| on)?) (.+)'s ${body}`, "$1 $2"),
    whole(`(\\S+(?: at| on)?) his ${body}`, "$1 him"),
    whole(`(\\S+(?: at| on)?) her ${body}`, "$1 her"),
    whole(`(?:put|lay|place|rest|run) (?:my|a) (?:hands?|fingers?) (?:on|over|along) (.+?)(?:'s ${body})?`, "touch $1"),
    within("the (?:lock|keyhole) (?:of|on|in)", ""),
    whole("(?:use|try|make use of) (.+?) (?:in order to|to|and) (.+)", "$2 with $1"),
    whole("(.+ (?:with|using) .+?) from (?:the \\S+(?: \\S+)?|earlier|before|\\S+(?:side|stairs))", "$1"),
    whole("(?:with|using) (.+?) , (.+)", "$2 with $1"),
    start("make use of|utili[sz]e|try out|interact with|fiddle with|mess with", "use"),
    whole(
      "(?:hang|stand|sit) (?:on|around|about|tight)|hold on|kill (?:some )?time|let (?:some )?time pass|stay put|bide my time",
      "wait",
    ),

    // Going.
    start("(?:climb|clamber|go|get|come|step|hop|jump) (?:aboard|on board)", "board"),
    whole(
      `${walk}(?: on| off| back| along| straight| further)* (north\\S*|south\\S*|east|west) (?:to|into|towards?|through|along|down|up|past) .+`,
      "go $1",
    ),
    whole(
      `(?:follow|take|use|${walk} (?:along|down|up|across|through|by)) the (?:\\S+ ){1,2}?(?:to the )?(north\\S*|south\\S*|east|west)(?: (?:to|into|towards?) .+)?`,
      "go $1",
    ),
    whole(
      "(?:follow|take|use) the (?:\\S+ )?(?:path|road|track|lane|street|passage|corridor|stairs|steps|way) (?:back )?(?:to|into|towards?) (.+)",
      "go to $1",
    ),
    start("(?:let|show|see) myself(?= (?:in|into|out)(?![^ ]))", "go"),
    whole("(?:go|climb|take)(?: up)?(?: the (?:stairs|steps|ladder|staircase))?(?: up)? to the (?:very )?top", "go up"),
    whole(
      "(?:go|climb|take)(?: down)?(?: the (?:stairs|steps|ladder|staircase))?(?: down)? to the (?:very )?bottom",
      "go down",
    ),
    whole(`(?:go (?:and )?)?(?:see|check|check out|find out) what (?:is|lies) (?:to the )?${way}(?: there)?`, "go $1"),
    whole(`(?:back |off )?(?:${way}|(in|out)) (?:we|i) go`, "go $1$2"),
    whole(
      "(?:carry|press|push) on|onwards?|keep (?:going|walking|moving|climbing)(?: (?:the same|this|that) way| straight(?: on| ahead)?| ahead| along)?|get (?:going|moving)|move (?:on|along)|go (?:somewhere else|elsewhere)",
      "go",
    ),
    start("explore|check out|investigate", "go to"),
    whole("(?:(?:back|off|on|onward|over|out|up|down) )?(?:to|into) the (.+?)(?: we go| i go)?", "go to the $1"),
    start(
      `(?:make|find|work|pick) (?:my|our|your) way|keep (?:on )?(?:going|walking|heading|moving)|take me|bring me|make for|${walk}(?: on| off| along| straight| further| farther| ahead)*(?= (?:back|to|into|towards?|over|out|in|inside|outside|through|upstairs|downstairs|${way})(?![^ ]))`,
      "go",
    ),
    whole(
      "(?:go back|return|go) (?:to )?(?:where i (?:was|came from)|the way i came|the (?:last|previous) (?:room|place))|retrace my steps|backtrack",
      "back",
    ),
    whole(
      `(?:go|take|follow|use|try|leave|exit|climb)(?: out| back| over| off)?(?: through| by| via| to| towards?| along| down| up)? (?:the )?(?:(?:path|road|way|exit|door|doorway|passage|track|lane|corridor|stairs|steps|room) (?:leading |going |that goes )?(?:to the )?${way}|${way}(?: (?:path|road|way|exit|door|doorway|passage|track|lane|corridor|direction|side))?)`,
      "go $1$2",
    ),
    whole("go (?:back )?(outside|inside|upstairs|downstairs|in|out)(?: (?:to|into) .+)?", "go $1"),
    whole(
      "(?:go|climb|walk|run|head|stroll|wander) (?:back )?(?:through|along|down|up|across|over|out|past) .+? (?:to|into|towards?) (.+)",
      "go to $1",
    ),
    within("(?:away|down|back|over|up)(?= (?:in|into|inside|on|onto|to|off|from) )", ""),
    whole("(?:try|turn|pull|lift|raise) (.+?)(?:'s)? (?:handle|knob|latch|lid)", "open $1"),
    whole("get (?:me )?out of here|leave (?:this|the) (?:room|place)", "leave"),
  ];
}
