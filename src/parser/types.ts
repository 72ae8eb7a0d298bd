// What the parser makes of a command, on the way from words to actions.
import type { PatternPart, Slot } from "../expressions/patterns.js";
import type { Action, Verb } from "../model/action.js";
import type { Entity } from "../model/entity.js";
import type { Message, MessageValues } from "../model/language/message.js";
import type { Token, Tokens } from "./words/tokens.js";

export type NounSlot = "target" | "item" | "tool";

/** One row of the pattern table. */
export interface Form {
  readonly verb: Verb;
  readonly parts: readonly PatternPart[];
  /** The pattern that it was derived from, of which `parts` lacks the `missing` slots. */
  readonly whole: readonly PatternPart[];
  readonly missing: readonly Slot[];
  /** Whether the world declares it, rather than the library. */
  readonly isOwn: boolean;
}

/** One name in a list, with all that it could mean. */
export interface Mention {
  readonly options: readonly Entity[];
  /** `one` must be singled out, `each` is a plural, `all` is the word itself, and a number takes any so many. */
  readonly quantity: "one" | "each" | "all" | number;
  /** Those to settle on when nothing else decides. */
  readonly likeliest?: readonly Entity[];
  /** The desk in `all from the desk`. */
  readonly holder?: Entity;
}

export interface Noun {
  readonly mentions: readonly Mention[];
  /** One with a number leaves out so many of what the mentions come to. */
  readonly except: readonly Mention[];
  /** How many words its longest whole name has; 0 if it gives only parts of names. */
  readonly wholeLength: number;
}

/** A command whose words are all placed, though its nouns may each still mean several things. */
export interface Reading {
  readonly form: Form;
  readonly tokens: Tokens;
  readonly target?: Noun;
  readonly item?: Noun;
  readonly tool?: Noun;
  readonly text?: Tokens;
  readonly number?: number;
  readonly direction?: string;
  /** Present if it is someone else who is to do it. */
  readonly order?: Order;
}

/** Whom a command is addressed to, and its words as the `order` action has them. */
export interface Order {
  readonly person: Entity;
  readonly text: string;
}

/** What the words in some slots come to. */
export type Filling = Omit<Reading, "form" | "tokens">;

/** Words that could not be placed, and what they were expected to be. */
export interface Trouble {
  readonly expected: Slot;
  readonly tokens: Tokens;
}

export interface Question {
  readonly reading: Reading;
  readonly slot: Slot;
  /** The name that means several things. Undefined if the slot was left out. */
  readonly mention: Mention | undefined;
  /** In the order in which they were offered. */
  readonly options: readonly Entity[];
}

/** Something for the game to print. */
interface Remark {
  readonly message: Message;
  readonly values?: MessageValues;
}

/** An unknown word, and the command that it stands in. */
export interface Mistake {
  readonly token: Token;
  readonly command: Tokens;
}

export interface Complaint extends Remark {
  readonly sort: "complaint";
  readonly outcome: "misunderstood" | "unimportant" | "refused";
  readonly mistake?: Mistake;
}

export interface Plan {
  readonly sort: "plan";
  readonly reading: Reading;
  /** A `go` whose target is a room stands for the whole journey there. */
  readonly actions: readonly Action[];
  /** What the parser picked for the player, who should be told. */
  readonly chosen: readonly Entity[];
  /** What the parser picked to do it with. */
  readonly instrument?: Entity;
  /** The thing that a journey is made for: `go to the lamp and take it`. */
  readonly sought?: Entity;
}

export type Understanding =
  | Plan
  | Complaint
  | (Remark & { readonly sort: "question"; readonly question: Question })
  /** The command should be read again as these words, which may be several commands. */
  | { readonly sort: "punctuated"; readonly tokens: Tokens }
  /** The command should be read again, with this word in place of the mistake. */
  | { readonly sort: "typo"; readonly mistake: Mistake; readonly word: string };

/** The one-word commands that the game reads for itself, and whether a typo may be corrected into each. */
export type GameWords = ReadonlyMap<string, boolean>;

/** What comes of reading some words. Undefined if they have the shape of no command. */
export type Attempt = Reading | Complaint | Trouble | undefined;

export function isReading(attempt: Attempt): attempt is Reading {
  return attempt !== undefined && "form" in attempt;
}
