// How a language asks questions. The kinds of question are the same in every language.

/** What a yes-or-no question may ask of a thing. */
export type AskedState =
  | "open"
  | "closed"
  | "locked"
  | "unlocked"
  | "on"
  | "off"
  | "worn"
  | "held"
  | "dead"
  | "alive"
  | "empty"
  | "here"
  | "portable";

/** What may be asked for without naming it: `any food here?` */
export type AskedSort =
  "people" | "food" | "lights" | "weapons" | "clothes" | "containers" | "seats" | "writing" | "portables";

export type InquiryKind =
  // The player is lost.
  | "help"
  | "hint"
  | "howTo"
  | "goal"
  | "score"
  | "map"
  | "topics"
  // What is here.
  | "look"
  | "inventory"
  | "self"
  | "sort"
  | "people"
  | "exits"
  | "way"
  | "wayOut"
  | "leadsTo"
  | "state"
  | "holding"
  | "wearing"
  | "contents"
  | "under"
  | "behind"
  | "presence"
  | "read"
  | "describe"
  // What is remembered.
  | "where"
  | "route"
  | "result"
  | "visited"
  | "notes"
  | "heard"
  | "recall"
  | "goTo"
  | "fetch"
  | "errand";

/** Every text here is folded, with single spaces and no punctuation. A pattern is the source of a regular expression. */
export interface InquiryWording {
  /** Short forms and common slips, each with what it stands for. */
  readonly spellings: ReadonlyMap<string, string>;
  /** Patterns for what may come before a question, and after it, and adds nothing. */
  readonly before: string;
  readonly after: string;
  /** A pattern for words that add nothing wherever they stand. */
  readonly within: string;
  /** A pattern for words that start no name, and so rule out a slot for one. */
  readonly notNames: string;
  /** Words after which a question may start in the middle of a sentence. */
  readonly links: ReadonlySet<string>;
  /** Words that show a sentence to be about something else than a thing that it names, or to be said to someone. */
  readonly foreignWords: ReadonlySet<string>;
  /** Words that are no use for finding a note. */
  readonly emptyWords: ReadonlySet<string>;
  /** Words for a piece of text, such as "rhyme", when its source has no such name. */
  readonly textWords: ReadonlySet<string>;
  readonly states: ReadonlyMap<string, AskedState>;
  readonly sorts: ReadonlyMap<string, AskedSort>;
  /**
   * Patterns for a whole question. The slots are `{thing}`, `{holder}`, `{words}`, and `{state}` and `{sort}` for one of
   * the phrases above. The first pattern whose slots make sense is taken.
   */
  readonly forms: readonly (readonly [InquiryKind, ...string[]])[];
}

export interface Inquiries {
  /** A line that could be said to someone is tried as a question only if it starts with one of these. */
  readonly cues: ReadonlySet<string>;
  /** Whether a thing with this name is plainly something to read. */
  isWritten(name: string): boolean;
  /** It is called only once a line may be a question. */
  wording(): InquiryWording;
}
