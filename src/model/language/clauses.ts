import type { WordSet } from "./words.js";
import type { Rewrite } from "./wordy.js";

/**
 * How a chatty line falls into clauses, and what each is for. The patterns are tried as those of `Wordy` are, and match
 * at the start of what they are given.
 */
export interface ClauseWording {
  /** Letters that stand for words, where they are no directions: `w` for "with". */
  readonly letters: ReadonlyMap<string, string>;
  /** Words that are typed where a comma would be: `lol`. */
  readonly pauses: WordSet;
  /** Short forms that mean something else at the start of a line. */
  readonly firstWords: ReadonlyMap<string, string>;

  // The start of a clause.
  /** Any run of these says nothing: `oh well`, `by the way`, `my dear`. */
  readonly noises: RegExp;
  /** Any run of these may stand between the start of a clause and a verb that is to be done: `I think`, `I will`. */
  readonly frames: RegExp;
  /** A frame that tells of a need or a plan, which may be for another time or place: `I have to`. */
  readonly aims: RegExp;
  /** A frame that stops short of deciding: `I should`. */
  readonly plans: RegExp;
  /** A frame that asks what would come of the deed, which only doing it can show: `is it safe to`. */
  readonly doubts: RegExp;
  /** A frame that asks the listener to do it: `could you`. */
  readonly requests: RegExp;
  /** A frame that asks how it could be done, which somebody here may know: `is there a way to`. */
  readonly possibilities: RegExp;
  /** A frame that tells what the last line was meant to do. */
  readonly regrets: RegExp;
  /** A frame that may put the deed to whoever is here: `shall we`. */
  readonly proposals: RegExp;
  /** The words for whoever is spoken to. */
  readonly yous: WordSet;
  /** The one of them that may be the object of a deed. */
  readonly you: string;
  /** Those for the player, alone or in company. */
  readonly ourselves: WordSet;
  /** Those for somebody else. */
  readonly thirdPersons: WordSet;
  /** What is said to somebody else, though it names nobody: `stay there`. */
  readonly biddings: RegExp;
  /** The end of a clause that asks somebody along: `want to come`. */
  readonly invitations: RegExp;
  /** All that stands before or after speech in quotation marks, and only says that it is said: `ask her`. */
  readonly speechTags: RegExp;
  /** The start of a deed that gives words to be said or written. */
  readonly dictations: RegExp;
  /** The end of a deed that may be asked of somebody else: `for me`. */
  readonly favours: RegExp;
  /** The start of a question about where somebody is. */
  readonly seekings: RegExp;
  /** What starts like a verb to be done, but asks for nothing: `looks like rain`, `come back for it later`. */
  readonly thoughts: RegExp;
  /** What asks for a deed though it starts with no verb: `up the ladder`, `like a closer look`. */
  readonly verbless: RegExp;
  /** The end of a frame, with the two words after it, by which a thing is asked for: `would like the`. */
  readonly wants: RegExp;
  /** The end of a frame after which a verb may be in the past, and still to be done: `if I`. */
  readonly subjunctives: RegExp;
  /** A verb that is in the past when it is said to somebody, though it does not look it: `I read`. */
  readonly pasts: RegExp;
  /** The words before a verb that is used as a noun: `have a quick`. */
  readonly lightVerbs: RegExp;
  /** What makes a deed's words those of a command: `off we go`. */
  readonly plainer: readonly Rewrite[];
  /** Whether a word is the form of a verb that says it is being done: `taking`. */
  isOngoing(word: string): boolean;
  readonly questions: RegExp;
  /** What starts like a question, and is none: `see what I can do`. */
  readonly idleQuestions: RegExp;
  /** A question that is only thinking aloud, if the line goes on to a deed: `how do I open it`. */
  readonly wonderings: RegExp;
  /** A question that the deed before it has answered: `see what is inside`. */
  readonly outcomes: RegExp;

  // The end of a clause.
  /** Words that may join two clauses, or two names. */
  readonly joints: WordSet;
  /** Those of them after which the player means the opposite of what went before. */
  readonly contrasts: WordSet;
  /** What can only start a clause, even with no mark before it: `let us`, `where is`. */
  readonly starts: RegExp;
  /** Those of them that nothing can be bound to: `let me`. */
  readonly resolves: RegExp;
  /** It matches at the end of words that still wait for a verb: `does the goat`, `I saw him`. */
  readonly unfinished: RegExp;
  /** What follows one of these belongs to the same clause: `ask where it is`. */
  readonly binders: WordSet;
  /** The start of a clause that says what the one before is for: `so we can`. */
  readonly purposes: RegExp;
  /** The start of a clause that follows from the one before: `so`. */
  readonly conclusions: RegExp;
  /** The start of a clause that gives a reason or a time: `because`. */
  readonly subordinates: RegExp;
  /** A name, then the verb of a statement about it: `the door is`. */
  readonly subjects: RegExp;

  /** What may end a clause and add nothing, even with no comma: `by the way`. */
  readonly tags: RegExp;
  /** The last few words before a name that is called out with no comma: `well done`. It matches at their end. */
  readonly hails: RegExp;

  // Within a remark. These match anywhere.
  /** It makes the deeds of its line mere wondering: `if I were`, `but I will not`. */
  readonly suppositions: RegExp;
  /** It shows that the deed in its clause is not to be done now: `afraid to`, `a bad idea`, `later`. */
  readonly dissuasions: RegExp;
  /** The start of a clause that takes back the deed before it: `no,`. */
  readonly secondThoughts: RegExp;
  /** `or` */
  readonly alternatives: WordSet;
  /** Verbs that only say how a thing is, in any form: `looks`. */
  readonly copulas: WordSet;
  /** It tells of what was or is, and so none of its verbs is to be done: `I have used it`. */
  readonly reports: RegExp;
  /** It adds a name to the last deed: `too`, `now`. */
  readonly additions: RegExp;
  /** It agrees to do what the remark before it implied: `let us do that`. */
  readonly consents: RegExp;
  /** It goes ahead with a deed that was doubted: `I will risk it`. */
  readonly risks: RegExp;
  /** A whole statement that is as good as a command: `that hat is coming with me`. */
  readonly claims: RegExp;
  /** It ends a clause that is about "it", whatever else it names: `in it`. */
  readonly linkedIt: RegExp;
  /** It starts by holding a thing out, whatever is asked next. */
  readonly presentings: RegExp;
  /** It holds out whatever is named: `here you go`, `is yours`. */
  readonly handovers: RegExp;
  /** `it must be north`: the first of its groups that matches is the way. */
  readonly headings: RegExp;
  /** Whole remarks, each with the command that it implies: `the code is 52`. */
  readonly implications: readonly Rewrite[];

  // Within a deed.
  /** The start of a deed that is done to come by a thing: `get the pear down`. */
  readonly gettings: RegExp;
  /** The end of a deed that looks again at what has just been spoken of: `a closer look`. */
  readonly closerLooks: RegExp;
  /** Words that stand for what has just been remarked on: `take some`. */
  readonly standIns: WordSet;
  /** Prepositions and particles, each with the plainer ones that may do for it. */
  readonly links: ReadonlyMap<string, readonly string[]>;
  /** Those of them that lead to a place, and those that lead to a tool. */
  readonly goalLinks: WordSet;
  readonly toolLinks: WordSet;
  /** Those that say where a deed is to be done, and those that say no more than that something is near. */
  readonly placeLinks: WordSet;
  readonly vagueLinks: WordSet;
  /** Particles that a command cannot do without: `on`, `off`. */
  readonly switchWords: WordSet;
  /** The one that says what a walk is to fetch. */
  readonly fetchLink: string;
  /** The definite article. */
  readonly the: string;
  /** Parts of the player, which no command need name. */
  readonly limbs: WordSet;
  /** It is found anywhere, and stands for what has just come to hand: `what I found`. */
  readonly findings: RegExp;
  /** The far ends of a way, each with its direction: `top`. */
  readonly extremes: ReadonlyMap<string, string>;
  /** Words that stand before a name and do not tell one thing from another: `some of`, `a couple of`. */
  readonly amounts: RegExp;
  /** The start of words that only say more of the name before them: `that I found`, `for luck`. */
  readonly afterName: RegExp;
  /** Verbs, some with a link, each with the plain verbs that it may mean, the likeliest first. */
  readonly kindred: ReadonlyMap<string, readonly string[]>;
  /** What asks to go somewhere, and what does so only if a room follows: `try`, `look at`. */
  readonly going: RegExp;
  readonly visiting: RegExp;
  /** A verb that asks to go somewhere if its object is a person: `take`. */
  readonly leading: RegExp;
  /** Those of the second that only ask to see a place from where the player stands: `look at`. */
  readonly viewing: RegExp;
  /** It is found anywhere in a clause that asks to go where has just been spoken of: `there`. */
  readonly yonder: RegExp;
  /** The plainest such clause. */
  readonly goThere: string;
  /** It is found anywhere in a clause that asks to go as far as the way runs: `all the way`. */
  readonly utmost: RegExp;
  /** A whole clause that is only stage business: `take a deep breath`. Its group, if any, is something of the player's own. */
  readonly gestures: RegExp;
}
