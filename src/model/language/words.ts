export type WordSet = ReadonlySet<string>;
type Phrases = readonly string[];

/** A state that a listing or a description tells of, and by which a player may therefore name a thing. */
export type ShownState = "lit" | "unlit" | "worn" | "dead" | "living" | "disabled" | "open" | "closed";

/** The words that the parser knows beside the verbs' phrasings, all folded. The examples are English. */
export interface Words {
  // Nouns.
  readonly trueArticles: WordSet;
  readonly articles: WordSet;
  /** They may stand inside a name, but they name nothing alone. */
  readonly connectives: WordSet;
  readonly listWords: WordSet;
  readonly allWords: WordSet;
  readonly eachWords: WordSet;
  readonly anyWords: WordSet;
  /** `the other key` is not the one that was last named. */
  readonly otherWords: WordSet;
  /** `all but a plum` leaves one. */
  readonly indefiniteArticles: WordSet;
  /** `the lit taper` */
  readonly stateWords: ReadonlyMap<string, ShownState>;
  readonly partitive: string;
  readonly exceptions: Phrases;
  /** `the key on the desk` */
  readonly placeWords: WordSet;
  /** `put the cup on the shelf` */
  readonly surfaceWord: string;
  /** `the brass one` */
  readonly standIns: WordSet;
  readonly selfWord: string;
  readonly selfWords: WordSet;
  /** `become myself` goes back to the first character. */
  readonly heroWords: WordSet;
  /** The first character, as another may name them. */
  readonly formerSelfPhrases: Phrases;
  /** `ask her about herself` */
  readonly reflexives: WordSet;
  readonly roomWords: WordSet;
  /** A thing whose name ends in one of these is the floor. */
  readonly floorWords: WordSet;
  /** The name of a first character who is given none. */
  readonly unnamedHero: string;
  /** Letters whose accent is no separate mark, so that folding leaves them as they are. */
  readonly plainLetters: ReadonlyMap<string, string>;
  readonly pronouns: ReadonlyMap<string, "it" | "him" | "her" | "them" | "person">;

  // Sentences.
  readonly thenWords: WordSet;
  /** Their full stop ends no command. */
  readonly titles: WordSet;
  readonly againWords: WordSet;
  readonly oopsWords: WordSet;
  /** `choose 2` */
  readonly chooseWords: WordSet;
  readonly openers: Phrases;
  /** These take back what came before them on the line. A comma may stand between their words. */
  readonly retractions: Phrases;
  /** They may stand on either side of one: `oh actually never mind`. */
  readonly retractionLeads: WordSet;
  /** These retract only where they end a line, after a comma or a stop: `eat it... not!` */
  readonly afterthoughts: readonly string[];
  /** `I take the lamp` */
  readonly subjects: WordSet;
  /** Dropped from a command that makes no sense with them. */
  readonly fillers: WordSet;
  /** Also dropped, where they add nothing to the verb: `hand over the rope`, `eat the apple up`. */
  readonly particles: WordSet;
  /** Real words, which are no slips for the verbs that they are near. */
  readonly commonWords: WordSet;
  /** `ask him where the key is` is asking about that. */
  readonly questionWords: WordSet;
  readonly aboutWord: string;
  /** `ask him for help`, where there is no such thing, is asking about it. */
  readonly request: { readonly verb: string; readonly link: string };
  /** `put the kettle on` need not be about clothes. */
  readonly placeVerb: string;
  /** `jump twice`, `knock three times` */
  readonly repetitions: ReadonlyMap<string, number>;
  readonly timesWords: WordSet;
  /** A bare number after one of these counts turns. */
  readonly waitWords: WordSet;
  /** Any physical verb takes a thing to do it with, after one of these. */
  readonly withWords: readonly [string, ...string[]];
  /** `use the key to open the box` */
  readonly purpose: { readonly verb: string; readonly link: string };
  /** Completion offers these first, in this order. */
  readonly everydayWords: WordSet;
  /** The answers to a question of yes or no. */
  readonly confirmations: ReadonlyMap<string, boolean>;
  /** Beside yes and no, the answers to the offer to continue a game. */
  readonly continueWords: WordSet;
  readonly afreshWords: WordSet;
  /** The name that a bare `save` or `load` uses. */
  readonly defaultSaveName: string;

  // Travel. Each is followed by the name of a room.
  readonly goWords: WordSet;
  readonly enterWords: WordSet;
  readonly towardWords: WordSet;
  /** `go down the stairs` is `go down`, where they are not a thing. */
  readonly stairWords: WordSet;
  readonly backPhrases: Phrases;

  // Numbers.
  readonly smallNumbers: ReadonlyMap<string, number>;
  readonly scales: ReadonlyMap<string, number>;
  readonly minusWords: WordSet;
  /** `a hundred and five` */
  readonly numberPadding: WordSet;
  /** Counted from 1, or from -1 at the end. */
  readonly ordinals: ReadonlyMap<string, number>;

  // Farewells, as patterns for folded words with single spaces.
  /** The opening of a sentence that takes leave: "say goodbye", "bid the old man farewell". */
  readonly leaveTaking: RegExp;
  readonly onlyFarewell: RegExp;
  readonly sentenceBreaks: RegExp;
}
