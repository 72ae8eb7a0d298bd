// English as newcomers type it. None of it is built until a line needs it.

import type { Rewrite, Wordy } from "../../model/language/wordy.js";
import { anywhere, atStart, start, whole, within } from "../rewrites.js";
import { wordLists } from "../word-lists.js";
import { basesOf } from "./inflections.js";
import { thesaurus } from "./thesaurus.js";

const { words } = wordLists();

function shortForms(): Map<string, string> {
  const contractions =
    "i'm=i am,i'll=i will,i'd=i would,i've=i have,let's=let us,it's=it is,that's=that is,there's=there is," +
    "what's=what is,where's=where is,who's=who is,how's=how is,here's=here is,something's=something is,he's=he is,she's=she is," +
    "you're=you are,they're=they are,you've=you have,you'll=you will,you'd=you would,we've=we have,what're=what are," +
    "what'd=what did,how'd=how did,where'd=where did,don't=do not,doesn't=does not,didn't=did not,can't=can not," +
    "won't=will not,shan't=shall not,isn't=is not,aren't=are not,wasn't=was not,weren't=were not,hadn't=had not,haven't=have not,hasn't=has not," +
    "shouldn't=should not,wouldn't=would not,couldn't=could not,mustn't=must not,ain't=is not,c'mon=come on";
  const others =
    "we'll=we will,we're=we are,we'd=we would,it'll=it will,cannot=can not,gonna=going to,wanna=want to,gotta=got to," +
    "hafta=have to,tryna=trying to,imma=i will,ima=i will,lemme=let me,gimme=give me,dunno=do not know," +
    "idk=i do not know,whatcha=what are you,watcha=what are you,wat=what,wut=what,wot=what,ya=you,yu=you,ur=your," +
    "yer=your,r=are,pls=please,plz=please,plez=please,thx=thanks,thanx=thanks,ty=thanks,tnx=thanks,sry=sorry," +
    "soz=sorry,cuz=because,coz=because,cos=because,bc=because,'cause=because,abt=about,bout=about,thru=through," +
    "outta=out of,em=them,'em=them,da=the,teh=the,th=the,te=the,tha=the,thee=the,wit=with,wth=with,w/=with," +
    "frm=from,til=until,till=until,rn=now,nite=night,tonite=tonight,sth=something,smth=something,tho=though," +
    "kinda=kind of,sorta=sort of,prolly=probably,cya=see you,gtg=got to go,nevermind=never mind,k=ok,kk=ok," +
    "reed=read,rede=read,luk=look,lok=look,tak=take,tke=take,opn=open,clime=climb,nock=knock,ware=wear,giv=give," +
    "dat=that,dis=this,wiv=with,wif=with,fer=for,wud=would,cud=could,shud=should,b4=before,ppl=people,sumthin=something";
  const pairs = (list: string) => list.split(",").map((pair) => pair.split("=") as [string, string]);
  const bare = pairs(contractions).map(([short, long]) => [short.replace("'", ""), long] as const);
  return new Map([...pairs(contractions), ...bare, ...pairs(others)]);
}

function idioms(): Rewrite[] {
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
    start(`(?:take|have|get|sneak|steal|do) ${some}${look}`, "look"),
    start(`give (.+?) ${some}(?:go|whirl|shot)`, "try $1"),
    start(`give (.+?) ${some}${deed}`, "$2 $1"),
    start(`give (.+?) ${some}(?:${look}|once over|once-over|look over)`, "examine $1"),
    start(`(?:take|have) ${some}(?:bite|nibble|mouthful|munch) (?:out of|of|from|on)`, "eat"),
    start(`(?:take|have) ${some}(?:sip|swig|gulp|drink) (?:out of|of|from)`, "drink"),
    start(`(?:take|have|get) ${some}(?:whiff|sniff|smell)(?: of| at)?`, "smell"),
    start(`(?:take|have|grab) ${some}(?:seat|sit|sit down|load off|pew)`, "sit"),
    start("take (?:the|some) weight off(?: my feet)?|rest my (?:legs|feet|bones)", "sit"),
    start(`(?:take|have|get) ${some}(?:rest|break|breather)`, "rest"),
    start(`(?:take|have|get) ${some}(?:nap|sleep|snooze|kip)`, "sleep"),
    start(`(?:have|start|strike up|make) (?:${some})?(?:chat|word|talk|conversation|natter) (?:with|to)`, "talk to"),
    start(`(?:take|have|do) ${some}(?:rummage|root|dig) (?:around )?(?:in|through)`, "search"),
    start(`(?:take|have|do) ${some}(read|taste|feel|listen|search|swim|wash|dig)(?: of)?`, "$1"),
    start(`(?:take|go for) ${some}(?:walk|stroll|step|trip|wander)`, "go"),

    // Looking.
    whole(
      `(?:check|look (?:in|at|through|inside)|search|go through|see|show(?: me)?|open|empty(?: out)?|dig (?:in|through)|feel in|list|view|examine|rummage (?:in|through)|turn out) ${my}${baggage}`,
      "inventory",
    ),
    whole(
      "(?:see|check|look at|show me|list) what i (?:have|have got|got|am carrying|am holding|own)(?: on me| with me)?",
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
    start(
      "(?:play|bash out|pick out) (?:something|(?:\\S+ ){0,3}(?:tune|song|music|melody|notes?|chords?)) (?:on|with)",
      "play",
    ),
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
      "(?:carry|press|push) on|onwards?|keep (?:going|walking|moving)|get (?:going|moving)|move (?:on|along)|go (?:somewhere else|elsewhere)",
      "go",
    ),
    start("explore|check out|investigate", "go to"),
    whole("(?:(?:back|off|on|onward|over|up|down) )?(?:to|into) the (.+?)(?: we go| i go)?", "go to the $1"),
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
    whole(`go (?:back )?${way} (?:to|into|towards?|through|along|down|up) .+`, "go $1"),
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

function pleasantries(): Map<string, RegExp> {
  const sources = {
    goodbye:
      "good ?bye|bye(?: bye)?|farewell|good ?night|(?<!to )see you(?: later| around| soon| tomorrow)?|(?:catch|talk to) you later|so long|cheerio|" +
      "(?:i )?(?:will|shall|must) not keep you(?: any longer)?|take care|later|laters|(?:that is|that will be) (?:all|it|everything)|nothing (?:else|more)|no more questions|i am (?:off|done|leaving)|" +
      "(?:got to|have to|must|need to|should|better|will|time to) (?:go|run|dash|leave|be going|get going|be off|head off|head out)|" +
      "(?:leave|let) you (?:to it|be|alone|go|in peace|get on)|(?:end|leave|stop|finish|exit) (?:the |this )?(?:conversation|chat|talking)|" +
      "(?:nice|good|lovely|great) (?:talking|chatting|to talk|to chat)(?: to| with)?(?: you)?|have a (?:good|nice|lovely) (?:day|night|evening|one)|walk away|be on my way",
    sorry:
      "(?:i am )?sorry(?: (?:about|for|to|if) .+)?|(?:my )?apolog(?:y|ies|i[sz]e)(?: (?:about|for) .+)?|my (?:bad|mistake|fault)|forgive me|" +
      "(?:i )?beg your pardon|i did not mean (?:to|it|that)(?: .+)?",
    thank:
      "(?:many )?(?:thanks|thank you|thankyou|thank|cheers|ta)(?: (?:so|very) much| a (?:lot|bunch|million|ton)| kindly)?(?: for .+)?|" +
      "much (?:obliged|appreciated)|appreciate (?:it|that|your help|the help)|(?:i am )?grateful|(?:that is|you are|how) (?:so |very |too |really |most )?(?:kind|helpful)(?: of you)?",
    greet:
      "(?:hi+|hello+|hullo|hallo|hey+|heya|hiya|howdy|yo|greetings|sup)(?: there)?(?: everyone| everybody| guys| folks)?|(?:good )?(?:morning|afternoon|evening)(?: to you)?|good day(?: to you)?|" +
      "(?:it is )?(?:nice|pleased|good|glad|lovely|great|a pleasure|pleasure) (?:to meet|to see|meeting) you|how do you do|" +
      "how (?:(?:are|have) )?(?:you|things)(?: doing| been| keeping)?(?: today| tonight| this \\S+)?|how is (?:it going|life|your day(?: going)?)|" +
      "what is up|excuse me|pardon me|introduce myself|my name is \\S+",
  };
  return new Map(Object.entries(sources).map(([id, source]) => [id, anywhere(source, "g")]));
}

const interjections =
  "ok okay okey alright allright right fine well so now then hmm hm hmmm um umm uh uhh er erm oh ooh ah ahh aha ha haha lol " +
  "wow whoa ugh oops yay yikes eh meh huh hey yo yes yeah yep yup sure no nah cool great nice good anyway anyways please " +
  "thanks actually honestly omg phew alrighty righto aight welp gosh goodness geez jeez dang argh aw aww ew eek yum mmm hmmmm ummm lmao";

const feelings =
  "starving starved famished hungry peckish thirsty parched tired exhausted knackered sleepy bored boring freezing cold chilly hot " +
  "boiling stuffy dark gloomy scared scary creepy spooky weird strange odd curious interesting intriguing suspicious annoying " +
  "useless typical perfect excellent brilliant awesome lovely gross disgusting";

const verdicts =
  "awful|terrible|horrible|dreadful|sad|tragic|a shame|a pity|a relief|great|good|nice|cool|amazing|wonderful|beautiful|sweet|cute|" +
  "funny|fun|clever|easy|right|better|handy|lucky|silly|rude";

export function englishWordy(): Wordy {
  const modal = "can|could|would|will|do|did|does|have|has|are|is|was|were|should|may|might|shall";
  const wh = "who|whose|whom|what|where|when|why|how|which";
  const lead = `(?:(?:${interjections.replaceAll(" ", "|")}|,|and|but|excuse me|sorry|hi|hello|by the way) )*`;
  // What calls a player away from the game.
  const errands =
    "now|soon|and|to|for|a|my|some|bit|while|eat|have|make|cook|breakfast|lunch|dinner|supper|bed|sleep|work|school";
  // A question that has lost its `are you` or `have you`.
  const clipped = "(?:(?:feeling|having)(?! (?:a|the) )|enjoying|been|ever)(?= )(?!.* (?:so|,)(?![^ ]))";
  return {
    shortForms: shortForms(),
    spellings: [
      within(`(${modal}|thank|see|meet|help|about|if) u`, "$1 you"),
      within("(want|need|going|try|have|go|like|talk|how) 2", "$1 to"),
      within(
        "(?:see|check|test|find out) (?:if|whether) ((?:the|this|that|my) \\S+(?: \\S+)?|it)(?<! will| can| would| still) (?:will |can |would |still )?(open|close|shut|move|turn|ring|light|unlock|lift|spin)s?(?: up)?$",
        "try to $2 $1",
      ),
      within(
        "(?:see|check|test|find out) (?:if|whether|that) (.+?) (?:will |still )?(?:works?|(?:turns?|switch(?:es)?) on)$",
        "try to turn on $1",
      ),
      within(
        "(?:see|check|test|find out) (?:if|whether) (?!i |we |you )(.+?) (?:will )?(?:fits?(?: in)?|unlocks?|opens?) (the .+)",
        "try to unlock $2 with $1",
      ),
      within("(?:get|persuade|make) (\\S+(?: \\S+)??) (?:to )?(?:tell me|talk|speak) about", "ask $1 about"),
      within(
        "(?:find out|learn|see) what (\\S+(?: \\S+)?) (?:knows|thinks|has to say|says) (?:about|of)",
        "ask $1 about",
      ),
      within(
        "(?:see|check|find out) (?:if|whether) (?!i |we |you )(.+?) (?:wants|would like|will take|will eat) (.+)",
        "try to give $2 to $1",
      ),
      within("wait(?= (?:(?:that|this|it|there|he|she) (?:is|was)|what|why|where|how|who) )", "hmm"),
      whole(
        `${lead}(?:i (?:think|bet|guess) |maybe )?(?:the|her|his) (?:combination|code|passcode|pin|number) (?:is|was|must be|should be|might be) (\\d+)(?: ,)?`,
        "enter $1",
      ),
      start("(are|is|was|were|have|has|did) not (you|he|she|it|they|there)", "$1 $2"),
      within("(in|out|under|up|down) (?:(side|neath)(?= (?:the|of|my|that|this) )|(stairs)$)", "$1$2$3"),
    ],
    personWords: new Map([
      ...[...words("man guy fellow chap bloke gentleman gent dude fella")].map((word) => [word, "him"] as const),
      ...[...words("woman lady lass gal")].map((word) => [word, "her"] as const),
    ]),
    basesOf,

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
        "of course|no (?:problem|worries)|(?:hang|hold) on(?= ,|$)|(?:sorry|my bad)(?=(?: ,)? i meant )|meant? to say|(?:my )?(?:plan|idea|next move) is to|(?:i am|we are) off to|may as well|first things first|have a (?:go|try|crack|shot) at|now that (?:i|it|we|the \\S+) \\S+(?: the \\S+| it| open| here)?|(?:how|what) about|why not|why do not (?:i|we|you)|what (?:happens|would happen|will happen) (?:if|when)|what if|" +
        "(?:is it|would it be|it is|it would be|it might be) (?:an? )?(?:\\S+ ){1,2}?(?:to|if)|it is time|(?:i am|we are) (?:(?!off )\\S+ )?(?:to|going)|" +
        "would it (?:help|hurt|work) (?:to|if)|(?:do|would) you (?:mind|think)|(?:is there (?:a|any) way|am i (?:allowed|able|supposed|meant)) to|" +
        "(?:see|check) (?:if|whether)|see what happens (?:if|when)|wonder(?:ing)? (?:if|whether)|wonder(?:ing)?|in that case|after that|first of all|" +
        "before (?:i go|i leave|that|anything else)|while i am (?:here|at it)|on second thoughts?|never mind|all right|you know what|" +
        "(?:screw|sod|forget|scratch) (?:it|that)|(?:next|first) (?:thing|step)(?: is)?|here goes|one more thing|any chance|tempted to|we are",
    ),
    hedges: words("can could may might maybe perhaps should shall"),
    musings: anywhere(
      "if|whether|might(?! as well)|wonder|wondering|thinking|tempted|(?:should|shall|dare|do) (?:i|we)|is it|would it|is there|am i|do you think|what happens",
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
    ellipsis: new RegExp(
      `^${lead}(?:(?:(?:do )?(?:the )?same (?:thing )?(?:with|for|to)|(?:what|how) about|likewise|ditto|also|plus|do not forget) (.+?)(?: too| as well)?|(.+?)(?: ,)? (?:too|as well|also|next))(?: please)?$|^(?:ok |and )?now (the .+)$`,
    ),
    assent: new RegExp(
      "^(?:(?:oh|well|um|hell|heck) )?(?:(?:yes|yeah|yea|yep|yup|aye|sure|ok|okay|alright|all right|fine|absolutely|definitely|certainly|" +
        "of course|go on|go ahead|go for it|why not|(?:let'?s )?do it|i do|i want to|i am|i'?m sure|i am sure|i guess(?: so)?|i suppose(?: so)?|" +
        "that'?s (?:right|what i meant|what i said)|correct|exactly|indeed|thing|then)(?: |$))+$",
    ),
    dissent: new RegExp(
      "^(?:(?:oh|um|er|god|hell|heck|actually|wait|oops|sorry) )*(?:(?:no+|nope|nah|(?:absolutely|definitely|certainly|of course|better|maybe|i'?d rather) not|" +
        "not (?:yet|that|at all)|(?:i )?(?:don'?t|do not)(?: want to| do (?:it|that))?|leave it|forget it|never mind|way|i (?:have )?changed my mind)(?: |$))+$",
    ),

    idioms: idioms(),
    adverbs: anywhere(
      "(?:(?:very|really|real|super|so|nice and|a bit|a little|more|extra) )?(?:\\S{3,}(?<!f|pp|bel|jel|ho|li|sil|ug|fami|assemb)ly|quick|fast|hard|tight|slow|loud|close|closer)|" +
        "as \\S+ as (?:i can|possible)|(?:for )?(?:a|one) (?:little )?(?:bit|while|moment|minute|second|sec|spell)(?: more| longer)?|a little(?: more)?$|" +
        "(?:right|straight) (?:now|away|here|there)|(?:over|up|down|in|out|from) (?:there|here)|at once|once more|one more time|some more|as well|" +
        "all the way|for (?:now|me|myself|good|fun|later|luck)|in (?:more )?detail|up close|of course|after all|i guess|i think|i suppose|" +
        "thank you|somehow|if (?:i|you) can|if possible|wide|there|then|already|though|myself$|maybe|perhaps|lol|lmao|rofl|kthx|kthanks|please and thank you|ta|yay|yolo|obviously|i reckon|haha+|hehe+|omg|tbh|btw|ok|okay|yeah|dude|mate|bro|young man|sir|madam|ma'am|miss|mister|buddy|pal|friend|cheers|xd|[:;]-?[()dp]",
      "g",
    ),
    adjectives: words(
      "nice little big old new small large tiny huge great good fine pretty lovely cute cool weird strange odd funny creepy scary " +
        "shiny dusty dirty clean rusty heavy light long short tall thick thin fat dark bright warm cold hot wet dry fresh tasty " +
        "stupid silly damn darn bloody poor dear sweet fancy plain cosy cozy soft smooth rough empty whole same wee giant mean kind " +
        "very really rather quite super ol ole lil young bad neat sharp blunt wide narrow deep flat round square low high worn torn bent " +
        "broken stale ripe raw rotten sour bitter damp moist crisp firm solid stout stiff loose tight slim faint dim dull drab grim grand " +
        "posh smart quaint cheap rich rare real simple humble gentle awesome handsome ancient elegant decent pleasant important brilliant " +
        "excellent magnificent perfect proper splendid superb antique vintage bizarre eerie sinister peculiar familiar obscure gross foul " +
        "vile dumb daft mad sad glad cross quiet loud spare extra full half frail weak strong tough hard plump sleek snug mini ornate " +
        "decrepit horrid wretched darned blasted freaking frickin effing random nearby nearest closest looking lone sole stray " +
        "red blue green yellow black white grey gray brown pink purple golden wooden woollen woolen metal iron steel brass copper stone leather glass",
    ),
    adjectiveShape: /^[a-z]{2,}(?:[^aeo]y|ful|ous|ish|less|ive|able|ible|ic|ed|ing|some|est|-[a-z]+)$/,
    limiters: words(
      "other else next no not under behind beneath below above near beside inside outside off out up down through",
    ),
    reasons: atStart(
      "because|cause|since|so|in case|just in case|in order|before|after|while|until|unless|if|when|as|hoping|but|though|although|" +
        "(?:and|to|just to) (?:see|check|find out|hope|make sure|be safe)",
    ),
    tails: atStart(
      "for|like|(?:it|that|this|there|he|she|they) (?:is|are|was|looks?|seems?|might|could|will|would|must|should)|i|we|" +
        "(?:can|could|will|would) not (?:hurt|do any harm)|(?:might|could|would|should) (?:help|work|be|do)|(?:seems|sounds|is) (?:like )?(?:a|the|worth|wise|sensible|best)|" +
        "which|who|just|without|(?:to|and) (?:be|keep|stay|get|have|make)|to (?:save|avoid|stop|prevent|conserve|help|let|protect|warm|cool|free|lighten|pass|satisfy|learn|test|prove)|(?:looking|hoping|trying|searching) (?:for|to)",
    ),
    whereabouts: atStart(
      "(?:(?:lying|sitting|hanging|standing|resting|leaning) )?(?:on|in|from|off|out of|by|near|beside|next to|at|against|over|above|among|behind|in front of)",
    ),
    origins: anywhere("from (?:earlier|before|(?:out|in)side|(?:up|down)stairs|the (\\S+))", "g"),
    errand:
      /^(?:take|bring|carry|haul|lug|move|return) (.+?) (?:with me )?(?:back |over |out |up |down |\S+(?:side|stairs) (?=to |into ))*((?:to|into) .+|north|south|east|west|outside|inside|upstairs|downstairs)$/,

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
        "wonder|wondering|curious|interested|ask|tell|know|hear|heard|hearing|can|will (?:take|have)|(?:am|are) after|(?:short|out) of|low on",
    ),
    favours: atStart(
      `(?:good|clever|there is a good) ,|${lead}(?:(?:can|could|would|will|do) you(?: think you could| be able to| like to| be so kind as to| mind| please| possibly| maybe| just| kindly)*|` +
        "i (?:need|want|would like) you to|how about you|why do not you|be a dear and|do me a favou?r and)",
    ),
    offers: new RegExp(
      `^${lead}(?:(?:(?:come )?here(?: you (?:go|are))?|there you go)(?: ,)* (?:is |are |take |have |eat |drink |try )|(?:you (?:can|may|should) )?have |(?:you (?:can|may) )(?:take|keep) |` +
        "(?:would you like|(?:do you )?(?:want|fancy)|care for) |i (?:have )?(?:brought|got|found) you )(.+?)(?: for you)?(?: ,)?(?: please)?$|" +
        `^${lead}(.+?) (?:is|are) (?:for you|yours)$`,
    ),
    address: new RegExp(
      `^${lead}(?:(?:good )?(?:morning|afternoon|evening|night|day) |(?:(?:come )?here|there)(?: you (?:go|are))? (?:, )?|(?:thank you|cheers|bye|goodbye|hiya|howdy|listen|pardon me) (?:, )?)?(?:(?:(?:i|will|want|would|like|to|let|us|me|can) )*(?:ask|tell|question|thank|greet|(?:say|talk|speak|chat|apologi[sz]e|mention|explain)(?: \\S+)? (?:to|with)) )?`,
    ),
    pleasantries: pleasantries(),
    speechVerbs: words(
      "ask tell say talk speak chat mention inquire enquire question answer reply offer explain discuss request suggest agree " +
        "admit claim insist promise complain bring know hear think wonder find remember wish " +
        "compliment praise flatter admire report beg plead confess",
    ),
    lightVerbs: words(
      "go try use do check visit head walk choose pick select approach explore investigate run move proceed continue make have get give be",
    ),
    emptyVerbs: words("try use do choose pick select make have get give be"),
    drasticVerbs: words(
      "kill attack fight slay murder slap bash rip crush wreck hit kick punch stab shoot burn break smash destroy tear cut steal rob eat drink throw drop sell buy kiss insult " +
        "threaten ignore leave close lock pour empty bite lick push pull setfire blowup knockover poison strangle drown ignite torch " +
        "shatter demolish vandalise vandalize wound hurt harm injure maim behead choke betray abandon avoid spit " +
        "putout blowout extinguish douse flee runfrom runaway getaway stayaway keepaway backaway sneakpast creeppast walkpast gopast",
    ),
    graveVerbs: words(
      "kill attack fight slay murder slap hit kick punch stab shoot burn break smash destroy tear steal rob eat drink swallow " +
        "throw buy sell pay kiss insult threaten poison strangle betray",
    ),
    pointedVerbs: words(
      "take grab pick ride pet pat stroke hug touch follow chase wear feed smell sniff listen count talk sit wash clean paint dance sing " +
        "fix hide dig call phone open light compliment praise flatter admire beg plead",
    ),
    emptyWords: words(
      `${interjections} ${modal.replaceAll("|", " ")} ${wh.replaceAll("|", " ").replace("whose ", "")} i me my mine myself we us our you your ` +
        "yours yourself he him his she her it its they them their am be been being had must not the a an some any this that these those " +
        "there here of in on to from at for with by or and but into onto about as if whether because than too very just also still " +
        "again more much maybe perhaps really quite bit little want need like wish try let going got get go think guess suppose know " +
        "ask tell say thing things something anything anyone someone somebody anybody ever keep mind kind sort lot out off over " +
        "few couple several around else all while moment better might happen happened wonder wondering mention inquire enquire talk",
    ),
    thesaurus: thesaurus(),
  };
}
