// A language, as the parser, the library and the front ends see it. Ids and keys are the same in every language.
import type { Entity, Pronoun } from "../entity.js";
import type { PronounForm } from "../expression.js";
import type { Inquiries } from "./inquiries.js";
import type { Message } from "./message.js";
import type { Words } from "./words.js";
import type { Wordy } from "./wordy.js";

/**
 * Verbs, directions and messages are defined with their English beside them, so their tables hold only what a language
 * says otherwise. All but the grammar is plain data, and a locale can be made from another by replacing parts of it.
 */
export interface Locale {
  /** As in BCP 47, for `Intl` and a page's `lang`. */
  readonly tag: string;
  readonly textDirection: "ltr" | "rtl";
  /** Whether its messages can be told in other persons than the second, and in the past. */
  readonly hasVoices: boolean;
  /** By message id. */
  readonly messages: ReadonlyMap<string, Message>;
  /** By verb id, in place of the verb's patterns. The very first word is the verb's name. */
  readonly phrasings: ReadonlyMap<string, readonly string[]>;
  /** By direction, what it is called. A direction that has a name here is not typed by its id. */
  readonly directionNames: ReadonlyMap<string, string>;
  /** Other folded words for a direction, such as its letter, each with the direction. */
  readonly directionSpellings: ReadonlyMap<string, string>;
  /** The folded phrases for each command about the game, the usual one first. */
  readonly commands: Readonly<Record<GameCommandId, readonly string[]>>;
  readonly words: Words;
  /** Builds what is known of chatty lines, when one is first met. Without it, only plain commands are read. */
  readonly wordy?: () => Wordy;
  readonly inquiries: Inquiries;
  readonly grammar: Grammar;
}

export type GameCommandId =
  | "save"
  | "load"
  | "saves"
  | "undo"
  | "redo"
  | "restart"
  | "quit"
  | "score"
  | "status"
  | "help"
  | "hint"
  | "winnable"
  | "rewind"
  | "map"
  | "topics"
  | "notes"
  | "brief"
  | "verbose"
  | "version"
  | "script"
  | "unscript"
  | "exits";

/** What a sentence must know of a name to agree with it. */
export interface Agreement {
  /** The articles, each with its space, or empty. */
  readonly definite: string;
  readonly indefinite: string;
  readonly isPlural: boolean;
  /** It also gives the gender. */
  readonly pronoun: Pronoun;
}

export const persons = ["first", "second", "third"] as const;
export const tenses = ["present", "past"] as const;
export type Person = (typeof persons)[number];
export type Tense = (typeof tenses)[number];

/** What a verb agrees with. The pronoun is the one for the third person, and gives the gender. */
export interface Subject {
  readonly person: Person;
  readonly isPlural: boolean;
  readonly pronoun: Pronoun;
  readonly isPerson?: boolean;
}

/** What a language may ask of a folded word, to tell how it is meant. */
export interface Vocabulary {
  isVerb(word: string): boolean;
  /** Whether it is part of the name of any room or thing. */
  isName(word: string): boolean;
  isGameWord(word: string): boolean;
  hasExit(direction: string): boolean;
}

/** The words that are read in place of `length` typed ones. */
export interface Respelling {
  readonly length: number;
  readonly words: readonly string[];
}

/** The rules of a language. They know nothing of the game in play. */
export interface Grammar {
  // Reading.
  /** The form in which typed words are compared. */
  fold(text: string): string;
  /** For a language that inflects its commands, or joins pronouns to them. It is asked of each word of a line in turn. */
  respell?(line: readonly string[], place: number, vocabulary: Vocabulary): Respelling | undefined;
  /** The folded word that opens a pattern, and its other forms. */
  verbFormsOf?(word: string): string[];
  /** The separate words that a folded one stands for, if it joins several. `place` counts from the command's start. */
  spellOut(word: string, place: number, isVerb: (word: string) => boolean): string | undefined;
  /** "butler" for "butler's". Any other word is left as it is. */
  withoutPossessive(word: string): string;
  /** Whether a noun comes before its adjectives. */
  readonly putsNounFirst?: true;
  /** The plural of a word or an alias. */
  pluralOf(word: string): string;
  /** "seat" for "seats". Those of its names that are singular already are left out. */
  singularNamesOf(entity: Entity): string[];

  // Writing.
  agreementOf(entity: Entity): Agreement;
  /** Whether things are "he" and "she", as people are. */
  readonly gendersAllNames?: true;
  pluralNameOf(entity: Entity): string;
  pronounFor(subject: Subject, form: PronounForm): string;
  /** Whether a verb goes without the pronoun that is its subject. */
  readonly omitsSubjects?: true;
  /** "the porter's" */
  possessiveOf(name: string): string;
  /** Words that are written in the present, as they stand after this subject. With none, only their tense changes. */
  inflect(words: string, subject: Subject | undefined, tense: Tense): string;
  /** The number that goes before a thing's plural name. */
  countOf(count: number, entity: Entity): string;
  /** Whether a number takes the plural. */
  isPluralCount(count: number): boolean;
  /** Where a language has more forms than two: the place of a number's form among them. */
  pluralCategoryOf?(count: number): number;
  /** A whole list, where the messages `list_and` and `list_or` would not always do. */
  join?(phrases: readonly string[], conjunction: "and" | "or"): string;
  /** A list without its last entry, which the messages `list_and` and `list_or` add. */
  series(phrases: readonly string[]): string;
  /** A typed verb as it stands in a question: "What do you want to take?" */
  infinitiveOf(verb: string): string;
  /** Words as they stand in quotes within a sentence. */
  quotable(words: string): string;
  /** Mends a finished text where its pieces meet, in a language that fuses words there. */
  contract(text: string): string;
}
