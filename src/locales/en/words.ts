// The parser's English, beside the verbs' phrasings. Every word here is folded.
import type { SingularReferent } from "../../state/knowledge.js";

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const phrases = (list: string): readonly string[] => list.split(", ");
const counted = (list: string, first: number, step = 1): [string, number][] =>
  list.split(" ").map((word, index) => [word, first + index * step]);

// Nouns.
export const trueArticles = words("the a an");
export const articles = words("the a an some my your his her its their this that these those");
/** They may stand inside a name, but they name nothing alone. */
export const connectives = words(", . and & of in on to from at for with by or into onto under");
export const listWords = words(", and &");
export const allWords = words("all everything");
export const eachWords = words("all both every each");
export const anyWords = words("any either another whichever");
export const partitive = "of";
export const exceptions = phrases("but not, but for, except for, apart from, other than, but, except, excluding");
/** `the key on the desk` */
export const placeWords = words("in on from inside off");
/** `the brass one` */
export const standIns = words("one ones thing");
export const selfWord = "me";
export const selfWords = words(`${selfWord} myself self yourself`);
/** `become myself` goes back to the first character. */
export const heroWords = words("hero me myself self yourself");
/** The first character, as another may name them. */
export const formerSelfPhrases = phrases("hero, former self, old self, other self");
/** `ask her about herself` */
export const reflexives = words("himself herself itself themselves themself yourself you");
export const roomWords = words("room here place area surroundings location");
export const possessive = /'s?$/;
/** The name of a first character who is given none. */
export const unnamedHero = "yourself";
/** Letters whose accent is no separate mark, so that folding leaves them as they are. */
export const plainLetters: ReadonlyMap<string, string> = new Map(
  Object.entries({ ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" }),
);
export const pronouns: ReadonlyMap<string, SingularReferent | "them"> = new Map([
  ["it", "it"],
  ["this", "it"],
  ["that", "it"],
  ["him", "him"],
  ["her", "her"],
  ["them", "them"],
  ["these", "them"],
  ["those", "them"],
  ["both", "them"],
]);

// Sentences.
export const thenWords = words("then");
/** Their full stop ends no command. */
export const titles = words("dr mr mrs ms mx st prof capt col gen lt sgt rev mt");
export const againWords = words("again g");
export const oopsWords = words("oops o");
/** `choose 2` */
export const chooseWords = words("choose choice option pick select number");
export const openers = phrases(
  "i would like to, i am going to, i'm going to, i'd like to, i want to, i wanna, i wish to, i need to, i try to, " +
    "i decide to, i will, i'll, i shall, i should, can i, could i, may i, can you, could you, would you, will you, " +
    "let's, lets, let us, let me, try to, try and, attempt to, go and, go ahead and, please, pls, kindly, now, " +
    "just, ok, okay, so, well, first, next, finally, also, maybe",
);
/** `I take the lamp` */
export const subjects = words("i we you");
/** Dropped from a command that makes no sense with them. */
export const fillers = words(
  "please pls kindly thanks now again too also instead just first anyway here really very more back carefully quickly " +
    "slowly quietly gently softly loudly hard harder firmly closely closer thoroughly properly cautiously " +
    "politely nicely immediately",
);
/** Also dropped, where they add nothing to the verb: `hand over the rope`, `eat the apple up`. */
export const particles = words("up down over out away around about at through");
/** Real words, which are no slips for the verbs that they are near. */
export const commonWords = words(
  "what when where which whose with that this then than them they there have does from were will past onto into near",
);
/** `ask him where the key is` is asking about that. */
export const questionWords = words("who what where when why how which whose if whether");
export const aboutWord = "about";
/** `ask him for help`, where there is no such thing, is asking about it. */
export const request = { verb: "ask", link: "for" } as const;
/** `put the kettle on` need not be about clothes. */
export const placeVerb = "put";
export const contractions: ReadonlyMap<string, string> = new Map(
  ["what", "where", "who"].flatMap((word) => [`${word}'s`, `${word}s`].map((short) => [short, `${word} is`] as const)),
);
/** `jump twice`, `knock three times` */
export const repetitions: ReadonlyMap<string, number> = new Map(counted("once twice thrice", 1));
export const timesWords = words("times turns");
/** A bare number after one of these counts turns. */
export const waitWords = words("wait z");
/** Any physical verb takes a thing to do it with, after one of these. */
export const withWords = ["with", "using"] as const;
/** `use the key to open the box` */
export const purpose = { verb: "use", link: "to" } as const;

/** Completion offers these first, in this order. */
export const everydayWords = words(
  "look take examine inventory go drop open close put give talk ask read push pull use unlock lock wait enter search " +
    "turn wear tell show climb listen north south east west up down help hint save load undo map exits score quit",
);

/** The answers to a question of yes or no. */
export const confirmations: ReadonlyMap<string, boolean> = new Map([
  ...["yes", "y", "yeah", "ok", "sure"].map((word) => [word, true] as const),
  ...["no", "n", "nope"].map((word) => [word, false] as const),
]);
/** The name that a bare `save` or `load` uses. */
export const defaultSaveName = "game";

// Travel. Each is followed by the name of a room.
export const goWords = words("go walk run head travel return hurry proceed visit goto");
export const enterWords = words("enter");
export const towardWords = words("back over up down out to into in inside toward towards for");
/** `go down the stairs` is `go down`, where they are not a thing. */
export const stairWords = words("stairs stair staircase stairway steps");
export const inwardWords = words("in inside");
export const backPhrases = phrases("back, go back, walk back, run back, head back, turn back, return, retreat");

// Numbers.
export const smallNumbers: ReadonlyMap<string, number> = new Map([
  ...counted("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 0),
  ...counted("sixteen seventeen eighteen nineteen", 16),
  ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  ["nought", 0],
]);
export const scales: ReadonlyMap<string, number> = new Map([
  ["dozen", 12],
  ["hundred", 100],
  ["thousand", 1_000],
  ["million", 1_000_000],
]);
export const minusWords = words("minus negative");
/** `a hundred and five` */
export const numberPadding = words("a and");
/** Counted from 1, or from -1 at the end. */
export const ordinals: ReadonlyMap<string, number> = new Map([
  ...counted("first second third fourth fifth sixth seventh eighth ninth tenth", 1),
  ...counted("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th", 1),
  ["former", 1],
  ["latter", -1],
  ["last", -1],
]);

// Farewells, as patterns for folded words with single spaces.
const farewell = "(?:good ?byes?|bye(?: bye)?|farewells?|good ?night)";
/** The opening of a sentence that takes leave: "say goodbye", "bid the old man farewell". */
export const leaveTaking = new RegExp(
  `^(?:(?:(?:say|wave|make) (?:your )?|(?:bid|wish) (?:\\S+ ){0,3})?${farewell}|take your leave|(?:end|leave) the conversation)(?: |$)`,
);
export const onlyFarewell = new RegExp(`^${farewell}$`);
export const sentenceBreaks = /[.,;:!?—]| and | then /;
