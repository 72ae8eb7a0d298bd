import type { ClauseWording } from "./clauses.js";
import type { WordSet } from "./words.js";

/** A pattern, and what takes its place, as for `String.replace`. */
export type Rewrite = readonly [pattern: RegExp, replacement: string];

/**
 * What the parser knows of chatty lines, which it turns to when a line is no plain command. Patterns are tried on folded
 * words and commas with single spaces between, after `shortForms` are spelt out. Any part may be empty, or never match.
 */
export interface Wordy {
  // Words.
  /** Contractions, slang and stock misspellings, each with its words in full. */
  readonly shortForms: ReadonlyMap<string, string>;
  /** The same, where the words around it decide. */
  readonly spellings: readonly Rewrite[];
  /** Words for just any man or woman, each with its pronoun. */
  readonly personWords: ReadonlyMap<string, string>;
  /** What a word may be a form of, itself first: "ring" for "ringing". A wrong guess does no harm. */
  basesOf(word: string): readonly string[];

  /** Without it, a line is read command by command, and a remark is passed over only where a command plainly follows. */
  readonly clauses?: ClauseWording;

  // Before a command.
  /** Any run of these may lead up to a command: `hmm I think I will`. */
  readonly leadIns: WordSet;
  /** So may these phrases, whose words cannot alone: `how about`. It matches at the start. */
  readonly leadPhrases: RegExp;
  /** Before a command, these make it a guess. */
  readonly hedges: WordSet;
  /** A lead-in by which the player only wonders: `what happens if`. */
  readonly musings: RegExp;
  /** The start of a remark, which is no command, though one may follow it: `it is dark`. */
  readonly remarks: RegExp;
  /** These end a clause. */
  readonly clauseWords: WordSet;
  readonly negations: WordSet;
  /** A line that says what the player will not do. */
  readonly refusals: RegExp;

  /** A line that only says what the player thinks of something: `what a nice clock`. */
  readonly opinions: RegExp;
  /** A whole line that only cheers, groans or passes comment, and asks for nothing: `hooray, we did it`. */
  readonly exclamations: RegExp;
  /** Opening words that only give the reason for the next clause, which it may look ahead to: `I have to go, save`. */
  readonly motives: RegExp;
  /** The start of a clause that tells of a need or a plan, which may well be no command for here and now: `I need`. */
  readonly aims: RegExp;
  /** `and the hat too`: the first of its groups that matches is the thing. */
  readonly ellipsis: RegExp;
  /** `not the hat, the coat`: each has a group named `right`, and may have one named `wrong`. */
  readonly corrections: readonly RegExp[];
  /** A line that ends by asking to go further the same way: `keep going`. */
  readonly onward: RegExp;
  /** Whole lines that answer a yes-or-no question at more length: `yeah, go on`, `god no`. */
  readonly assent: RegExp;
  readonly dissent: RegExp;
  /** The start of an answer that agrees, whatever it goes on to say. */
  readonly yeses: RegExp;
  /** After a yes, these take it back or ask for something else first: `but`. */
  readonly reservations: RegExp;

  // Within and after a command.
  /** In order, each working on what the one before has left. */
  readonly idioms: readonly Rewrite[];
  /** Words and phrases that say how or when, and may be dropped anywhere. It is global. */
  readonly adverbs: RegExp;
  /** Words that may be dropped from before a name. None is, if any name in the world holds it. */
  readonly adjectives: WordSet;
  /** So may a word that looks like an adjective. */
  readonly adjectiveShape: RegExp;
  /** Words that pick out a thing, and so are never dropped from before its name: `other`. */
  readonly limiters: WordSet;
  /** The start of a reason or a purpose, at which a command may be cut short. */
  readonly reasons: RegExp;
  /** The start of any other phrase that may be cut: `for a bit`. */
  readonly tails: RegExp;
  /** The start of a phrase that says where a thing is: `lying in the grass`. */
  readonly whereabouts: RegExp;
  /** The start of a phrase that only says again where a command leads: `to the yard`, `next to Ann`. */
  readonly bearings: RegExp;
  /** `search the pockets of the coat`: its three groups are the verb, the part and the thing. */
  readonly parts: RegExp;
  /** Where a thing came from: `from earlier`. A group, if it has matched, must start with a room's name. It is global. */
  readonly origins: RegExp;
  /** `take the basket to the garden`: its two groups are the thing and the place. */
  readonly errand: RegExp;
  /** All the words after `save` or `load`, if they name no save: `the game please`. */
  readonly thisGame: RegExp;

  // Speech and choices.
  /** A line that is plainly said to somebody. */
  readonly speech: RegExp;
  /** A line that asks something. */
  readonly question: RegExp;
  /** A line that tells of something, with a subject and a verb of its own: `my uncle collects tickets`. */
  readonly statements: RegExp;
  /** These make a statement ask for something, or concern the listener: `I need`, `your`. */
  readonly requests: RegExp;
  /** What leads up to a thing that the listener is to do, less their name: `would you mind`. It matches at the start. */
  readonly favours: RegExp;
  /** `have a pear`, less the listener's name: the first of its groups that matches is the thing. */
  readonly offers: RegExp;
  /** `look, I found a pear`, less the listener's name: the first of its groups that matches is the thing. */
  readonly showings: RegExp;
  /** `get Ann to open it`: what stands before the name of someone who is to do a thing. It matches at the start. */
  readonly causatives: RegExp;
  /** What may stand before the name of whoever is addressed: `excuse me`, `ask`. It matches at the start. */
  readonly address: RegExp;
  /** By the id of the verb that they come to. Each is global. */
  readonly pleasantries: ReadonlyMap<string, RegExp>;
  /** Verbs that only introduce what is said. */
  readonly speechVerbs: WordSet;
  /** Verbs that fit any choice: `try the cottage`. */
  readonly lightVerbs: WordSet;
  /** Those of them that fit even a grave one: `use the knife`. */
  readonly emptyVerbs: WordSet;
  /** Verbs that fit no choice but one that has them, or their like. One of two words is run together. */
  readonly drasticVerbs: WordSet;
  /** A choice that starts with one of these is not taken for its noun alone, by a line with another verb. */
  readonly graveVerbs: WordSet;
  /** Verbs that mean just one thing, and so need more than a noun in common with a choice that has another. */
  readonly pointedVerbs: WordSet;
  /** Words that say nothing of which choice is meant. */
  readonly emptyWords: WordSet;
  /** Sets of words and phrases, any of which may do for another in a choice. */
  readonly thesaurus: readonly (readonly string[])[];
}
