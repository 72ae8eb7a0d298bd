// The parser's English, beside the verbs' phrasings. Every word here is folded.

import type { Words } from "../../model/language/words.js";
import { wordLists } from "../word-lists.js";

const { words, phrases, counted } = wordLists();

const farewell = "(?:good ?byes?|bye(?: bye)?|farewells?|good ?night)";

export const englishWords: Words = {
  // Nouns.
  trueArticles: words("the a an"),
  articles: words("the a an some my your his her its their this that these those"),
  connectives: words(", . and & of in on to from at for with by or into onto under"),
  listWords: words(", and &"),
  allWords: words("all everything"),
  eachWords: words("all both every each"),
  anyWords: words("any either another whichever"),
  otherWords: words("other"),
  indefiniteArticles: words("a an"),
  stateWords: new Map([
    ...(["lit", "unlit", "worn", "dead", "living", "disabled", "open", "closed"] as const).map(
      (word) => [word, word] as const,
    ),
    ["lighted", "lit"],
    ["burning", "lit"],
    ["live", "living"],
    ["opened", "open"],
    ["shut", "closed"],
  ]),
  partitive: "of",
  exceptions: phrases("but not, but for, except for, apart from, other than, but, except, excluding"),
  placeWords: words("in on from inside off under behind"),
  surfaceWord: "on",
  standIns: words("one ones thing"),
  selfWord: "me",
  selfWords: words("me myself self yourself"),
  heroWords: words("hero me myself self yourself"),
  formerSelfPhrases: phrases("hero, former self, old self, other self"),
  reflexives: words("himself herself itself themselves themself yourself you"),
  roomWords: words("room here place area surroundings location"),
  unnamedHero: "yourself",
  floorWords: words("floor ground"),
  plainLetters: new Map(Object.entries({ ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" })),
  pronouns: new Map([
    ["it", "it"],
    ["this", "it"],
    ["that", "it"],
    ["him", "him"],
    ["her", "her"],
    ["them", "them"],
    ["these", "them"],
    ["those", "them"],
    ["both", "them"],
  ]),

  // Sentences.
  thenWords: words("then"),
  titles: words("dr mr mrs ms mx st prof capt col gen lt sgt rev mt"),
  againWords: words("again g"),
  oopsWords: words("oops o"),
  chooseWords: words("choose choice option pick select number"),
  openers: phrases(
    "i would like to, i am going to, i'm going to, i'd like to, i want to, i wanna, i wish to, i need to, i try to, " +
      "i decide to, i will, i'll, i shall, i should, can i, could i, may i, can you, could you, would you, will you, " +
      "let's, lets, let us, let me, try to, try and, attempt to, go and, go over and, walk over and, go ahead and, please, pls, kindly, now, " +
      "just, ok, okay, so, well, first, next, finally, also, maybe",
  ),
  retractions: phrases(
    "no wait, wait no, no no, actually no, actually don't, actually dont, no don't, no dont, wait don't, wait dont, no stop, never mind, " +
      "nevermind, nvm, or not, or maybe not, maybe not, better not, let's not, lets not, just kidding, only kidding, only joking, " +
      "forget i said that, forget i said it, forget i said anything, ignore me, i didn't mean that, i didnt mean that, belay that, " +
      "wait not yet, actually not yet, actually leave it, no leave it, i've changed my mind, disregard that, just joking, kidding, jk, scratch that, strike that, cancel that, ignore that, forget it, forget that, on second thought, " +
      "on second thoughts, i changed my mind, changed my mind, i take that back, not really, nah, oops no, hang on no, actually nope",
  ),
  retractionLeads: words("actually oh ah um uh er hmm oops sorry wait no ok lol"),
  afterthoughts: phrases(
    "not, not yet, not now, but not yet, but not now, as if, yeah right, no way, psych, sike, i think not, joking, joke, don't, dont",
  ),
  subjects: words("i we you"),
  fillers: words(
    "please pls kindly thanks now again too also instead just first anyway here really very more back carefully quickly " +
      "slowly quietly gently softly loudly hard harder firmly closely closer thoroughly properly cautiously " +
      "politely nicely immediately",
  ),
  particles: words("up down over out away around about at through"),
  commonWords: words(
    "what when where which whose with that this then than them they there have does from were will past onto into near",
  ),
  questionWords: words("who what where when why how which whose if whether"),
  aboutWord: "about",
  request: { verb: "ask", link: "for" },
  placeVerb: "put",
  repetitions: new Map(counted("once twice thrice", 1)),
  timesWords: words("times turns"),
  waitWords: words("wait z"),
  withWords: ["with", "using"],
  purpose: { verb: "use", link: "to" },

  everydayWords: words(
    "look take examine inventory go drop open close put give talk ask read push pull use unlock lock wait enter search " +
      "turn wear tell show climb listen north south east west up down help hint save load undo map exits score quit",
  ),

  confirmations: new Map([
    ...phrases("yes, y, yeah, ok, sure, yep, yup, okay, yes please, yes i do, do it, go ahead, go on, of course").map(
      (word) => [word, true] as const,
    ),
    ...phrases("no, n, nope, nah, no thanks, no thank you, no way, cancel, never mind, don't, dont").map(
      (word) => [word, false] as const,
    ),
  ]),
  continueWords: words("continue c return"),
  afreshWords: words("new afresh"),
  defaultSaveName: "game",

  // Travel. Each is followed by the name of a room.
  goWords: words("go walk run head travel return hurry proceed visit goto"),
  enterWords: words("enter"),
  towardWords: words("back over up down out to into in inside toward towards for"),
  stairWords: words("stairs stair staircase stairway steps"),
  backPhrases: phrases("back, go back, walk back, run back, head back, turn back, return, retreat"),

  // Numbers.
  smallNumbers: new Map([
    ...counted("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 0),
    ...counted("sixteen seventeen eighteen nineteen", 16),
    ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    ["nought", 0],
  ]),
  scales: new Map([
    ["dozen", 12],
    ["hundred", 100],
    ["thousand", 1_000],
    ["million", 1_000_000],
  ]),
  minusWords: words("minus negative"),
  numberPadding: words("a and"),
  ordinals: new Map([
    ...counted("first second third fourth fifth sixth seventh eighth ninth tenth", 1),
    ...counted("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th", 1),
    ["former", 1],
    ["latter", -1],
    ["last", -1],
  ]),

  // Farewells, as patterns for folded words with single spaces.
  leaveTaking: new RegExp(
    `^(?:(?:(?:say|wave|make) (?:your )?|(?:bid|wish) (?:\\S+ ){0,3})?${farewell}|take your leave|(?:end|leave) the conversation)(?: |$)`,
  ),
  onlyFarewell: new RegExp(`^${farewell}$`),
  sentenceBreaks: /[.,;:!?—]| and | then /,
};
