// How questions are asked in English.

import type { AskedSort, AskedState, Inquiries, InquiryWording } from "../../model/language/inquiries.js";
import { wordLists } from "../word-lists.js";

const { words, meanings } = wordLists();

const spellings = () =>
  meanings({
    "what is": "what's, whats, wats, wat's, wuts, whts, whatis, what're",
    "where is": "where's, wheres, wherez, whereis, where're",
    "who is": "who's, whos",
    "how is": "how's, hows",
    "there is": "there's, theres",
    "that is": "that's, thats",
    "it is": "it's",
    "what did": "what'd, whatd",
    "where did": "where'd, whered",
    "how did": "how'd",
    "what have": "what've, whatve",
    "i am": "i'm, im",
    "i have": "i've, ive",
    "i would": "i'd",
    "i will": "i'll",
    "let us": "let's, lets",
    "let me": "lemme",
    "give me": "gimme",
    "do not": "don't, dont",
    "does not": "doesn't, doesnt",
    "did not": "didn't, didnt",
    "is not": "isn't, isnt, aren't, arent, ain't",
    "was not": "wasn't, wasnt",
    "have not": "haven't, havent",
    "will not": "won't, wont",
    "can not": "can't, cant, cannot",
    "do not know": "dunno",
    "i do not know": "idk",
    "i do not get it": "idgi",
    "want to": "wanna",
    "going to": "gonna",
    "have to": "gotta",
    what: "wat, wut, wht, waht, whta, wot, hwat",
    where: "wher, whre, wehre, whereabouts",
    which: "wich, whcih",
    how: "hwo",
    the: "teh, hte, da",
    there: "ther, thier",
    is: "iz, are, r",
    you: "u, ya",
    does: "dose, deos",
    anything: "anythin, anythng",
    anyone: "anybody, any1, somebody, someone",
    supposed: "suppose, sposed, meant, expected",
    her: "she",
    him: "he",
    them: "they",
  });

const states = () =>
  meanings<AskedState>({
    open: "open, opened, ajar, wide open",
    closed: "closed, close, shut, shut tight, sealed",
    locked: "locked, lock, locked up, locked tight, locked up tight, locked shut, bolted, latched, padlocked, secured",
    unlocked: "unlocked, unlock, unbolted, unlatched",
    on: "on, light, turn on, switch on, lit, lit up, alight, burning, lighted, turned on, switched on, running, glowing, shining, active",
    off: "off, turn off, switch off, out, unlit, turned off, switched off",
    worn: "worn, being worn, on my head",
    held: "with me, on me, mine, in my pocket, in my pockets, in my hand, in my hands, in my inventory, in my possession",
    dead: "dead, killed",
    alive: "alive, living, breathing",
    empty: "empty, full",
    here: "here, in here, around, around here, there, nearby, about, present, gone, in this room, in the room, near",
    portable: "portable, movable, moveable, takeable, loose",
  });

const sorts = () =>
  meanings<AskedSort>({
    people:
      "anyone, people, person, persons, folk, folks, characters, npcs, company, nobody, no one, anyone to talk to, " +
      "anyone to speak to, anyone to ask, anyone i can talk to, anyone i can ask, people to talk to",
    food: "food, foods, snack, snacks, grub, eat, edible, munch on, snack on, nibble",
    lights: "light, lights, light source, source of light, see by, see with",
    weapons: "weapon, weapons, fight with, defend myself with",
    clothes: "clothes, clothing, wear, put on, wearable",
    containers: "container, containers, open, look in, look inside, unlock",
    seats: "seat, seats, sit, sit on, sit down, sit down on, lie down, lie on, rest",
    writing: "writing, read, readable, written",
    portables:
      "take, get, grab, pick up, carry, steal, collect, loot, pocket, nick, use, useful, handy, valuable, items, " +
      "objects, stuff, things, takeable, portable, loose, taken, picked up, carried, taking, grabbing, picking up, stealing, take with me, bring, lying around, up for grabs",
  });

function forms(): InquiryWording["forms"] {
  const be = "(?:is|was|were)";
  const place = "(?:this|the|that) (?:room|place|area|spot|location)";
  const here = `(?:(?:in|down|up|out|over|around|round|back|near) )?(?:here|there)|(?:in|around) ${place}|(?:around|near|with) (?:me|us)|around|nearby|about|in sight|close by|present|lying (?:around|about)`;
  const nearby = `(?: (?:${here}))*`;
  const game = "(?:(?:this|the|a) (?:game|thing|story|adventure)|this|it|any of this|all this)";
  const ought = "(?:should|do|shall|must|would|am|is|was|ought|had)";
  const supposedTo = "(?:(?:supposed|have|need|trying|got|going) to |to |better )?";
  const may = "(?:can|could|may|should|might|do|shall)";
  const stuff = "(?:things|stuff|items|objects|gear|belongings|possessions|equipment)";
  const pack = "my (?:pockets?|inventory|inv|hands?|possession|bag|backpack|pack)";
  const inside = "(?:(?:out|up|down) (?:in|on)|in|inside|inside of|within|on|on top of|upon|atop)";
  const anything =
    "(?:anything|something|stuff|much|any things|things)(?: (?:else|good|useful|interesting|left|hidden))*";
  const nudge =
    "(?:\\w+ ){0,3}(?:hints?|clues?|tips?|nudge|pointers?|walkthrough|advice|suggestions?|ideas?|guidance|push)";
  const wanted =
    "(?:(?:i )?(?:need|want|would like|could use|could do with|require)|(?:can|could|may) i (?:have|get)|give (?:me|us)|(?:do you |have you )?(?:have|got)|is there|how about|offer me|throw me|drop me)";
  const lost =
    "(?:stuck|lost|confused|stumped|baffled|clueless|puzzled|struggling|frustrated|at a loss|(?:run )?out of (?:ideas|options|things to (?:try|do))|getting nowhere|at a dead end|at my wits end|in the dark|drawing a blank|none the wiser|not getting anywhere|going (?:round |around )?in circles)";
  const unsure =
    "(?:i )?(?:(?:do|can) not (?:know|get|understand|see|figure out|work out|tell|think)|(?:am )?(?:not sure|unsure)|(?:have )?(?:got )?(?:no|not (?:got )?(?:a|any)) (?:idea|clue))";
  const says = "(?:says?|said|reads?|states?|mentions?|mentioned|tells? (?:me|us)|told (?:me|us))";
  const written = "(?:written|carved|engraved|printed|inscribed|scrawled|painted|etched|scratched|cut)";
  const left =
    "(?:leave|left|put|drop|dropped|see|saw|seen|find|found|spot|spotted|notice|noticed|meet|met|set|stash|stashed|lose|lost|have|had|place|placed|come across|came across)";
  const room = "(?:where|(?:in )?(?:which|what) (?:room|place))";
  const walk = "(?:go|walk|run|head|hurry|return|travel|wander|pop|nip|dash|rush|jog|sprint|race|get|come|make my way)";
  const back = "(?: (?:back|over|up|down|out|on|off))*";
  return [
    [
      "help",
      `how (?:(?:do|can|should|does|am) (?:i|you|we|one) ${supposedTo}|to )(?:play|start|begin|control|use|work|do|type)(?: ${game}| things| stuff| anything| commands)?`,
      `how (?:does |do |is )?(?:${game}|things|commands|the (?:commands|controls)) (?:works?|played)`,
      "how (?:(?:do|can) (?:i|you|we) |to )(?:move|walk|get|go|travel|look|navigate|interact|talk|speak)(?: around| about| anywhere| places| (?:to|with|at) (?:people|anyone|things|stuff))?",
      "how (?:(?:do|can) (?:i|you|we) |to )(?:(?:pick up|take|grab|use|drop|get|open) (?:things|stuff|items|objects|something|an item)|pick (?:things|stuff|items|something) up)",
      "how (?:(?:do|can) (?:i|you|we) |to )(?:save|load|quit|undo|restart|exit the game|stop playing|(?:see|check|open) (?:my|the) (?:inventory|score|map|stuff))(?: .+)?",
      "(?:what|which) (?:(?:kinds?|sorts?) of (?:things|stuff) (?:can|do)|(?:(?:kinds?|sorts?) of )?(?:commands?|verbs?|words?|controls|actions)) .+",
      "(?:(?:can|could) anyone )?(?:(?:what is|show|list|explain|give)(?: me)? )?(?:all )?(?:the |a |some )?(?:list of )?(?:available |valid )?(?:commands|controls|rules|instructions|verbs|tutorial|manual)",
      `what ${may} (?:i|we|you) (?:type|write|enter)(?: .+)?`,
      "what(?: else)? (?:(?:can|could) (?:i|we|you)|is there to) (?:do|try)(?: in .+)?",
      `what (?:am i ${supposedTo}|to )type`,
      "(?:i am|this is) (?:new|a (?:beginner|newbie|noob)|my first (?:time|game))(?: .+)?",
      "(?:i )?(?:have )?(?:never|not) (?:played|done|tried) .+",
      `(?:explain|teach me)(?: how to play| ${game})?`,
      "what is (?:this game|a text adventure)|what|huh|what the \\w+|wtf",
      `(?:${wanted} )?(?:some |a little |a bit of |any |more )?(?:help|assistance)(?: me| us)?(?: out)?`,
      "(?:(?:can |could |will )?anyone )?(?:help|assist|guide)(?: me| us)?(?: out)?",
      `${unsure} (?:how (?:to play|${game} works)|what to type)(?: .+)?`,
    ],
    [
      "goal",
      `what (?:is |was )?(?:the|my|our) (?:goal|point|aim|objective|purpose|mission|quest|task|job|story|plot)(?: is)?(?: (?:of|in) ${game})?`,
      "why (?:am i|is we|i am) here|what (?:was i|were we) (?:doing|up to)",
      "what (?:am i|is we|was i) (?:doing here|here for|here to do|looking for|after|trying to \\w+|supposed to (?:find|be looking for))",
      `what is ${game} (?:all )?about`,
    ],
    [
      "hint",
      `${wanted} ${nudge}(?: (?:on|about|for|with|in) .+)?`,
      "(?:(?:any|a|an|another|one|some|more|next|other|little|small|bigger|better|stronger|second) )*(?:hints?|clues?|tips?|nudge|advice|suggestions?|ideas)(?: me| (?:on|about|for) .+)?",
      `(?:(?:i|we) (?:am|is|have|feel|got|keep|seem to be|am getting|am feeling) )?(?:so |a |bit |little |kind |of |pretty |very )*${lost}(?: (?:on|with|at|in|by|about|and|as) .+)?`,
      "what (?:else )?(?:do i|is there|is) (?:still )?(?:have )?(?:left|still|to do)(?: .+)?",
      `what(?: else)? ${ought} (?:i|we|you(?= supposed)) ${supposedTo}(?:do|try|be doing)(?: (?:next|first|then|about .+|with .+|to .+|in .+|from here))?`,
      `what (?:i|we) (?:should |am |is |can )?${supposedTo}(?:do|try|be doing)(?: .+)?`,
      "(?:what|where)(?: is| comes)?(?: to| to do| to go| the| my)? (?:next|now|then)(?: step| move)?|(?:now|then) what|what to do(?: .+)?|what else",
      `where ${ought} (?:i|we) ${supposedTo}(?:go|start|begin|head|look|be going)(?: next| first| from here)?`,
      `${unsure}(?: (?:${game}|anything|what|how|where|why|the point)(?: .+)?)?`,
      "what (?:am i|did i|have i) (?:missing|miss|missed|doing wrong|do wrong|overlooking)|(?:am i|did i|have i) (?:missing|miss|missed) (?:something|anything)",
      `(?:${game} )?(?:is (?:too |so )?(?:hard|difficult|confusing|impossible)|makes no sense|does not make (?:any )?sense)`,
      "nothing (?:works|is working|i (?:do|try|type) works)|i have tried everything|am i (?:on the right track|close|stuck)",
      "what (?:is it |do |does )?(?:you|the game|this game) (?:want|wants|expect|need) (?:me to do|from me|of me)",
      "be (?:a (?:bit|little) )?(?:more (?:specific|helpful|precise|explicit|clear)|clearer|less vague)|spell it out|(?:give|tell) me the (?:answer|solution)",
      `${nudge} would be .+|what (?:should|will|is) my next (?:move|step)(?: be)?`,
      "what (?:do|would) you (?:suggest|recommend|advise)(?: (?:i|we) do(?: .+)?| doing| first| next)?|point me .+|what is the (?:solution|answer|trick)(?: .+)?",
      `${wanted} (?:another|one more|more|a (?:better|stronger|bigger|clearer) one)(?: one)?|(?:that|this|it) (?:did not|does not|was no|is no) help(?: me| much)?`,
      "(?:i need help|help me) (?:with|to|find|open|get|solve|figure) .+",
    ],
    [
      "score",
      "what is (?:my|the) (?:current )?score|how (?:well )?am i doing|how many points(?: .+)?|am i winning|(?:show|check)(?: me)? (?:my|the) score|my score",
    ],
    [
      "map",
      "(?:(?:show|give|draw)(?: me)?|(?:can|could|may) i (?:see|have|get)|is there|do i have|i need) (?:a|the) map",
    ],
    [
      "result",
      "(?:did|has) (?:that|it|this) (?:work|worked|help|helped|(?:do|done|change|changed) (?:it|anything|something|the trick|any good))",
      "is (?:that|this) (?:it|right|correct|better|enough|done|the right \\w+)|that is it right",
      "(?:did|has) (?:anything|something) (?:happen|happened|change|changed)|what (?:happened|did (?:that|it|i) do)|did i do it(?: right)?",
    ],
    ["topics", `what ${may} (?:i|we) (?:ask|say|talk about|discuss)(?: .+)?`],
    [
      "inventory",
      `what(?: ${stuff}| else| all)? (?:(?:am i|is we|i am) (?:carrying|holding|wearing|dressed in|packing)|(?:do|did|have) (?:i|we) (?:have|got|own|carry|bring|brought|pick up|picked up|take|taken|collected|found)|i (?:have|have got|got|own))(?: around| (?:on|with) (?:me|us)| on| in ${pack})?`,
      `(?:(?:do|have) i (?:have|got)|am i (?:carrying|holding|wearing)) (?:anything|something|any ${stuff})(?: else| useful)?(?: (?:on|with) me| in ${pack})?`,
      `(?:(?:show|list|display|tell)(?: me)?|what is|where is) (?:all (?:of )?)?my (?:${stuff}|inventory)`,
      `(?:show|list|display|tell)(?: me)? (?:everything|all|(?:all )?the ${stuff})(?: that)? i (?:have|have got|got|own|am (?:carrying|holding))(?: (?:on|with) me)?`,
      `is ${pack} (?:empty|full)|how (?:much|many)(?: ${stuff})? (?:am i (?:carrying|holding)|do i have)`,
    ],
    ["contents", `what ${be}(?: there| left| hidden| kept)? ${inside} (?=my ){holder}`],
    ["inventory", `(?:what(?: else)? is|is there anything(?: else)?|anything) in ${pack}`],
    [
      "self",
      "who (?:am i|i am)(?: supposed to be| playing(?: as)?)?|what (?:do i look like|is my name|am i)|how do i look",
    ],
    [
      "exits",
      `(?:where|(?:which|what) (?:ways?|directions?|rooms?|places?))(?: else)? (?:(?:can|could|may|do) (?:i|we|you) |i can |is there to |to )(?:go|walk|head|move|travel|get|exit|leave)(?: to)?(?: from here)?`,
      `(?:(?:what|which|where|how many)(?: is)? |(?:is there|show(?: me)?|list|do i see) )?(?:(?:any|an|a|the|my|other|another|some|all|possible|available) )*(?:exits?|ways? (?:out|on|to go)|directions|paths|routes)(?: is(?: there| available| open)?| do i have| can i (?:take|use|see)| does ${place} have| have i got| lead out)?(?: (?:of|from) (?:here|${place}))?${nearby}`,
      `(?:which|what) way(?: is out| (?:should|do) i go| now)?|is there (?:anywhere|somewhere)(?: else)? (?:to|i can) go|can i go (?:anywhere|somewhere)(?: else)?`,
      "what is my (?:options|choices)",
      "where (?:have not i|have i not|i have not) (?:been|gone|explored|tried)|(?:go|try) somewhere (?:new|different)",
    ],
    ["contents", `(?:what is|(?:is there )?${anything}) (?:(?:in|inside) there|inside)`],
    ["describe", "is (?:that|this) (?=the )(?!.* (?:open|shut|closed|locked)){thing}(?: (?:out|over) there)?"],
    [
      "wayOut",
      `how (?:(?:do|can) (?:i|we|you) |to )(?:get out|leave|exit|escape)(?: (?:of |from )?(?:here|${place}))?`,
    ],
    [
      "look",
      `where (?:am i|is we|i am|we is|is this|is here|is ${place}|have i ended up)(?: at| standing)?`,
      `(?:what|which) (?:room|place|area|location|(?:part|bit|end) of (?:the|this) \\w+) (?:is this|is it|am i in|is we in|i am in|this is)`,
      `what(?: else| all)? (?:(?:can|do) (?:i|we|you)|i can|i) (?:see|make out|notice|spot|look at|examine|interact with)${nearby}`,
      `what(?: else| all)? (?:is(?: there)?|do we have|have we(?: got)?)(?: (?:${here}))+(?: to see)?`,
      `what (?:is ${place}(?: like| called)?|does (?:${place}|it) look like(?: (?:${here}))+|does ${place} look like|is it like${nearby})`,
      `(?:describe|tell me about|show me) (?:${place}|(?:my|the) surroundings|where i am)`,
      `what is (?:lying )?on the (?:floor|ground)|what is the name of ${place}|am i (?:in|at) (?:the )?\\w+(?: \\w+)?`,
      `what(?: else)? is(?: there)?${nearby} (?:to|worth) (?:see|seeing|look at|looking at|examine|examining)${nearby}`,
      "what is (?:going on|happening)(?: here)?",
      `(?:is there |do i see )?anything(?: else| interesting| of interest| unusual| special| important| to see| to look at)*${nearby}`,
      `(?:why )?is it (?:so )?(?:dark|light)${nearby}|why can (?:not i|i not) see(?: anything)?`,
    ],
    [
      "visited",
      "where (?:was i|did i come from)|where (?:have i|i have) (?:been|visited|gone|explored)|(?:what|which) (?:rooms|places) (?:have i|did i|i have) .+",
    ],
    [
      "notes",
      "what (?:(?:have|did|do) (?:i|we)|i have|i) (?:learnt|learned|learn|know|found out|find out|discovered|read|heard|been told|remember)",
      "(?:(?:show|read|check|see|review|list|open|look at|what is in)(?: me)? )?(?:my|the) (?:notes|journal)|recall|remember|repeat that|say that",
    ],
    [
      "sort",
      `(?=(?:is|do|can|have|got|i|where|any|some)|.* (?:here|around|nearby))(?:(?:is there|is|do i see|can i see|can i find|do i have|have i got|got|i need|where (?:is(?: there)?|${may} i (?:find|get))) )?(?:(?:any|some|a|an|other|more|the) )*{sort}(?: else)?${nearby}(?: (?:that )?i (?:can|could) \\w+(?: up| to)?| to \\w+(?: up| to)?)?${nearby}`,
      `(?:(?:is there|is|see|do (?:i|you) see|do i have|have i got|got|i need) )?(?:anything|something|anywhere|somewhere|stuff)(?: else| good)?${nearby} (?:to |worth |(?:that )?i (?:can|could|should|might) |that is )?{sort}${nearby}`,
      `(?:what|which|where)(?: ${stuff}| else| all| of these)?${nearby} (?:${may} (?:i|we) |i can |is(?: there| left)?${nearby} (?:to |worth |(?:that )?i can )?|can be |am i (?:able|allowed) to ){sort}${nearby}`,
      `(?:what|which|how many) {sort} (?:is|do i see|can i see)(?: there)?${nearby}`,
      `(?:is there |got )?(?:anything|something)${nearby} (?:that )?(?:a|an|the|him|her) (?:\\w+ ){0,2}(?:can|could|might|would)(?: like to)? {sort}`,
      `(?:look|search|hunt)(?: around| about| round)? for (?:anything|something|some|any|a)(?: to| i can)? {sort}`,
      `(?:can|could) i {sort} (?:anything|something)(?: else)?${nearby}`,
    ],
    [
      "people",
      `who(?: else| all)? (?:is|lives|works)(?: there)?(?: (?:${here}))*|who(?: else)? (?:${may} i|i can|is there to) (?:see|talk to|speak to|talk with|ask|chat (?:to|with))${nearby}`,
      `(?:am i|is we) (?:all )?(?:alone|by myself|on my own|the only (?:one|person))${nearby}|who is (?:these|those|all these) people|(?:is )?anyone home`,
      `who is (?:that|this)|(?:is there |is )?anyone(?: else)? (?:${here}) (?:who|that) .+`,
    ],
    [
      "way",
      "what (?:is|lies)(?: there)? (?:(?:to|toward|towards|over to|off to) )?(?:the )?{words}(?: of here| from here| there)?",
      "where (?:does|will|would) (?:going )?(?:the )?{words}(?: exit| path| way| road)? (?:go|lead|take me)(?: to)?",
      "is there (?:anything|something|a way|an exit|a path|a room) (?:to (?:go )?)?(?:the )?{words}",
    ],
    [
      "leadsTo",
      "where (?:does |do |will |would )?{thing} (?:go|goes|leads?|takes? me)(?: to)?",
      "what (?:is|lies) (?:behind|beyond|through|past|up|down|at the (?:top|bottom|end) of|on the other side of) {thing}",
    ],
    [
      "heard",
      `what (?:(?:did|does|has|was|was it|is it) )?{thing} (?:${says}|saying|talking)(?: to me)?(?: (?:about|of) {words})?`,
      "repeat what {thing} said",
      "what (?:did|does) {thing} (?:think|make|feel) (?:of|about) {words}",
    ],
    [
      "read",
      `what (?:(?:does|do|did) it say|(?:did|has) \\S+ (?:write|written|put)) ${inside} {thing}`,
      `what (?:(?:does|do|did|is) )?{thing} (?:have to )?(?:${says}|shows?)(?: on it| about .+)?`,
      `(?:what ${be}|(?:is|was)(?: there)? (?:anything|something)|anything) ${written} (?:on|in|into|upon|across) {thing}`,
      `(?:(?:is there )?any|what (?:is|does) the) (?:writing|words|text|inscription) (?:on|in) {thing}(?: say)?`,
      `(?:does|do) {thing} say .+|read (?:me|us|out) {thing}|what (?:does|do) {thing} have ${written} on it`,
    ],
    [
      "under",
      `(?:what ${be}(?: there)?|(?:is(?: there)? )?${anything})(?: hidden| hiding)? (?:under|underneath|beneath|below) {thing}`,
    ],
    ["behind", `(?:what ${be}(?: there)?|(?:is(?: there)? )?${anything})(?: hidden| hiding)? behind {thing}`],
    [
      "contents",
      `(?:what(?: else| all| ${stuff})? (?:${be}|(?:could|might|would|will) (?:there )?be|do i have|have (?:i|you) got|has him got|did i put|(?:can|do|did|will) i (?:see|find))(?: there)?|(?:${be}(?: there)? |there is |do i see )?${anything})(?: left| hidden| kept| sitting| lying| stored)? ${inside}(?: {holder})?`,
      "what (?:does|do) {holder} (?:contain|hold|have|carry)(?: (?:in|on|inside)(?: it| them| him| her)?)?",
      "what (?:is|has) {holder} (?:holding|carrying|wearing|got)(?: .+)?|what {holder} (?:contains|holds|has|is (?:holding|carrying))",
      "(?:does|do|has|is) {holder} (?:have|contain|hold|got|holding|carrying) (?:anything|something)(?: .+)?",
      "(?:what is )?the contents of {holder}",
      `(?:${be}(?: there)?|there is|any|how (?:many|much)) {thing} (?:is )?(?:there )?${inside} {holder}`,
      "(?:does|do|has|is) {holder} (?:have|contain|hold|got|holding|carrying) {thing}(?: in it| on it| inside)?",
    ],
    [
      "wearing",
      "(?:am i|i am) wearing {thing}",
      "(?:(?:do|have) i|i) (?:have|got|have got) {thing} on",
      "did i put {thing} on",
    ],
    [
      "contents",
      `(?:did|have) i (?:ever )?(?:put|get|got|leave|left|place|placed|pour|poured) {thing} (?:into|onto|${inside}) {holder}`,
    ],
    [
      "state",
      "(?:is|was|has) {thing} (?:been |all |now |not )?{state}(?: or {words})?",
      "{thing} (?:is|has been) (?:not )?{state}(?: or \\w+)?",
      "(?:did|have) i (?:leave|left|get|got|turn|turned|switch|switched|put) {thing} {state}",
      "(?:did|have) i (?:not )?{state} {thing}",
    ],
    [
      "holding",
      `(?:(?:do|have|did) (?:i|we) (?:not )?(?:have|got|own|bring|brought|take|taken|pick up|picked up|grab|get|keep)|(?:am i|is we) (?:carrying|holding)|i (?:have got(?! to )|have(?! got to )|am carrying|am holding)(?! to | a (?:\\w+ )?(?:look|go|try|feel|listen|bite|sip))) {thing}(?: (?:on|with) (?:me|us)| in ${pack})?`,
      "how (?:many|much) {thing} (?:do i have|have i got|have i|am i (?:carrying|holding))(?: left)?",
    ],
    [
      "route",
      `(?:how (?:(?:do|can|would|could|should) (?:i|we|you) |to |i )(?:get|go|walk|return)|(?:which|what) (?:way|direction)(?: do i go| is it)?|(?:what|where) is the way|the way|directions)${back} to {thing}`,
      "(?:which|what) (?:way|direction) (?:is|was) {thing}|how far(?: away)? is {thing}",
    ],
    [
      "where",
      `${room} (?:(?:did|do|can|could|would|might|have|had|will|should) )?(?:i|we) (?:have )?${left} {thing}(?: down| at| in)?`,
      `${room} (?:did|have) (?:i|we) \\w+(?: off| down| up| away| into)? {thing}`,
      `${room} (?:was it|is it)(?: that)? i ${left} {thing}`,
      `${room} (?:did|has|have|does|is) {thing} (?:go|gone|get to|got to|end up|live)(?: to)?`,
      `${room} (?:${be}|has|had|could|might) {thing}(?: at| in| located| kept| be| hiding)?`,
      `${room} {thing} (?:${be}|went|has gone|got to|might be|could be)(?: at| in)?`,
      "was(?: not)? there {thing}",
      "what (?:did i do with|have i done with|happened to|became of) {thing}|who has(?: got)? {thing}",
      "(?:find|locate|(?:look|search|hunt)(?: around| about| round)? for|i (?:can not find|(?:have )?lost|am looking for|misplaced)|(?:have|did)(?: not)? i (?:seen|see|met|meet|found|drop|dropped|lose|leave)) {thing}",
    ],
    [
      "presence",
      `(?:is there|there is|(?:do|can) (?:i|you) see|any sign of|any) {thing}${nearby}(?: (?:that )?i (?:can|could) .+)?`,
      `how (?:many|much) (?!(?:.* )?(?:does|did|weighs?)(?: |$)){thing}(?: is(?: there)?| do i see| can i see)?${nearby}`,
    ],
    [
      "recall",
      "(?:recall|remember|remind me(?: of| about)?|repeat|recite|tell me(?! about| what \\w+ is )|think (?:back to|about|of)|re-?read|read(?= .+ again$)|notes (?:on|about)|i (?:forgot|forget|have forgotten|(?:can|do) not (?:remember|recall))) {words}",
      "how (?:did|does) {words} go|what (?:was|were) {words}(?: about)?|what {words} (?:was|were)",
      "what (?:(?:do|did|have) (?:i|we)|i) (?:know|learn|learnt|learned|hear|heard|read|remember|find out|been told) (?:about|of|on|in|from) {words}",
    ],
    ["fetch", `${walk}${back} to .+ for {thing}`],
    [
      "goTo",
      `(?:${walk}|(?:take|bring|lead|walk|get|send) (?:me|us)|back)${back} (?:to|toward|towards) (?:where (?:i (?:left|saw|dropped|put|found|met) )?|the (?:room|place) with |(?:see|find|visit) )?{thing}(?: is| was| were)?`,
      `(?:${walk}${back} (?:and )?(?:find|see|visit)|visit|revisit|approach|goto) {thing}`,
      `${walk}${back} where (?:i (?:left|saw|dropped|put|found|met) )?{thing}(?: is| was| were)?`,
    ],
    [
      "fetch",
      `(?:${walk}${back} (?:(?:and|to) )?(?:get|fetch|retrieve|collect)|${walk}${back} for|fetch|retrieve|bring me) {thing}(?: back)?(?: from .+)?`,
      "(?:get|grab|take|pick up) {thing} from (?:the )?{holder}",
    ],
    ["errand", `${walk}${back} (?:(?:and|to) )?{words}`],
    [
      "describe",
      "what (?:does|do|did) {thing} look like|what {thing} looks? like|how (?:does|do) {thing} look|what is {thing} (?:like|name|called)|can {thing} be .+",
      "(?:what|who) (?:is|was|were|might) {thing}(?: be)?|(?:what|who) {thing} is",
      "what (?:number|name|colou?r|date|picture) is (?:\\w+ )?(?:on|in) {thing}",
      "(?:tell me(?: more)? about|show me|more about|(?:info|information|details) (?:on|about)) {thing}",
    ],
    ["exits", "(?:what|which|any|is there|how many) (?:\\w+ ){0,3}(?:directions?|exits?|ways)(?: .+)?"],
    ["sort", "(?:what|which)(?: \\w+){0,4} (?:can i|could i|i can|can be|is worth|am i able to) {sort}(?: \\w+){0,3}"],
    ["look", `what (?:can be seen|is visible|is in view|catches my eye|surrounds me|stands out)${nearby}`],
    ["route", "is there {thing}"],
    ["describe", "what is the \\w+ (?:on|of) {thing}"],
    ["recall", "what is {words}"],
    [
      "look",
      "what is (?:this|that|all this)|what am i (?:looking at|seeing)|(?:is there |got )?anything (?:to|i can) .+",
    ],
    [
      "hint",
      `(?:.+ )?(?:hints?|what to do|(?:i am|i feel) (?:\\w+ ){0,2}${lost}|no (?:idea|clue)|out of ideas)(?: .+)?`,
      "where to|tell me the (?:answer|solution)|i do not (?:get|understand) .+",
    ],
    ["help", "(?:.+ )?(?:need|use|want|give me|lend me|like) (?:a hand|some help|help|a little help)(?: out)?"],
    [
      "howTo",
      "(?:have i|do i have) (?:got |done )?everything(?: .+)?",
      `how (?:do|can|could|should|would|might|will|am|is|does) (?:i|we|you|one) .+|how (?:to|i) .+|(?:is there|what is) (?:a|any|some|another|the|the best) way (?:to|of|into|in|past|through|across|i can) .+`,
      "why (?:can (?:not i|i not)|will (?:not|it not)|does not|is not) .+|what (?:do|would|should|can) i (?:need|use|do with)(?: .+)?|(?:what|which)(?: \\w+)? (?:opens|unlocks|fits) .+|i can not (?:get|open|figure|work|seem|solve|make) .+",
    ],
    ["describe", "why (?:is|was|does|do|did) (?=(?:it|him|her|them) ){thing}(?: \\w+){1,4}"],
    // Any other question that names a thing is answered by a look at it.
    [
      "describe",
      "(?:what(?! about)|which|who|whose|how(?! about)|why(?! not| do not)|is(?! it \\w+ to)|was|does|has|did|(?:is there )?anything) {words}",
    ],
  ];
}

function wording(): InquiryWording {
  const asking =
    "(?:tell|show|remind) (?:me|us)|explain(?: to me)?|let me (?:know|see|check)|(?:i )?(?:wonder|am wondering|was wondering|am curious|forgot|forget|have forgotten|(?:can|do) not (?:remember|recall|know)|(?:want|need|would like) to (?:know|see|check))|(?:do you|does anyone|anyone|you) (?:happen to )?(?:know|remember|recall)|any idea|check|see|find out|remember|recall|look";
  return {
    spellings: spellings(),
    before:
      `(?:${asking})(?: to see)?(?: (?:if|whether)|(?= (?:what|where|who|which|how|why|is|do|did|am) ))|` +
      "ok|okay|k|so|um+|uh+|h+m+|er+m?|oh+|ah+|ugh+|argh+|huh|hey|hi|hello|yo|wait|well|right|alright|and|but|now|please|pls|plz|sorry|yeah|yes|no|lol|omg|oops|damn|great|cool|fine|maybe|anyway|also|first|then|btw|hang on|hold on|excuse me|(?:quick )?question|by the way|i (?:think|guess)|let us see|(?:can|could|would|will) you|let us|let me|i (?:want|need|would like|have|am going) to|i (?:will|should|had better)|time to|i(?= (?:go|walk|run|head|return))|(?:can|could|shall|should) (?:i|we)(?= (?:go|walk|head|return) (?:back )?to )",
    after:
      "(?:again|right now|now|then|please|pls|plz|thanks|thx|thank you|lol|haha|though|tho|anyway|anyways|or not|or what|or no|or something|yet|at all|at the moment|at this point|so far|anywhere|somewhere|earlier|before|last|right|eh|huh|is not it|is it|do not i|for me|by any chance|maybe|of mine|(?:besides|apart from|other than|except) me|real quick|a (?:little )?bit|a little|once more|one more time|from (?:(?:up|down|over|out) )?here|here|over there|too|as well|today|tonight|i wonder|i forgot|i forget)",
    within:
      "(?:exactly|actually|really|even|just|still|currently|already|totally|completely|honestly|seriously|literally|possibly|please|the (?:heck|hell|fuck)|on earth|in the world|last(?= (?:see|saw|seen|have|had)))",
    notNames: "there|i|we|you|anything|something",
    links: words("but so and because"),
    foreignWords: words(
      "you your yours if should would could can will may might safe ok okay wise idea happen happens",
    ),
    emptyWords: words(
      "the a an that this those these my it its of on in at to from about for with i me we was were is did do had " +
        "and or what how go went again thing one bit part rest next whole saw read heard said told say says he she they him her them there back",
    ),
    textWords: words(
      "rhyme poem verse riddle inscription message words writing text clue code password combination song warning",
    ),
    states: states(),
    sorts: sorts(),
    forms: forms(),
  };
}

export const inquiries: Inquiries = {
  cues: words(
    "what what's whats where where's wheres who who's whos which how why is are am do does did have has can could " +
      "any anything anyone i i'm im tell show give let check see remind recall remember repeat recite find locate " +
      "run walk help just gimme got dont any idk can't was were hey so ok okay um hmm wait sorry please",
  ),
  isWritten: (name) =>
    /\b(?:sign(?:post)?|letter|note(?:book)?|notice|book|plaque|poster|scroll|diary|journal|log(?:book)?|label|inscription|map|card|(?:news)?paper|leaflet|ledger|page|tablet|menu|chart)s?\b/i.test(
      name,
    ),
  wording,
};
