import type { Verb } from "./action.js";
import type { Entity, Kind } from "./entity.js";
import type { Expression, GameEvent, Property, Template, Variable, Variation, WorldFunction } from "./expression.js";
import type { Locale, Person, Tense } from "./language/locale.js";
import type { Theme } from "./media.js";
import type { Deferred, Menu, Prompt, Rule } from "./rule.js";
import type { Place } from "./source/place.js";
import type { ExitTable, Table } from "./table.js";

interface WorldOptions {
  readonly implicitActions: boolean;
  readonly parser: boolean;
  readonly secondsPerTurn: number;
  readonly realtime: boolean;
  readonly emphasis: boolean;
  readonly assist: boolean;
  readonly maxScore: number | undefined;
  readonly person: Person;
  readonly tense: Tense;
}

export type Award = { readonly id: string } & (
  | { readonly worth: number; readonly event: GameEvent }
  | { readonly worth: number; readonly condition: Expression<boolean> }
  /** One for each of a kind: what they are worth together now, and at best. */
  | { readonly earned: Expression<number>; readonly most: Expression<number> }
);

export interface Hint {
  readonly condition: Expression<boolean> | undefined;
  readonly until: Expression<boolean> | undefined;
  readonly lines: readonly Template[];
  /** Counts the lines given so far. */
  readonly progress: Variation;
}

/** A transcript that wins. It is not parsed until it is needed. */
export interface Walkthrough {
  /** From the world's folder. */
  readonly path: string;
  readonly label: string;
  readonly text: string;
  /** Where the world names it. */
  readonly place: Place;
}

/** A checked world. It never changes, so any number of games can share it. */
export interface World {
  readonly id: string;
  /** In capitals, or "" if it has none. It tells this world from others with the same id. */
  readonly ifid: string;
  readonly title: string;
  readonly blurb: string;
  readonly author: string;
  readonly version: string;
  readonly intro: Template | undefined;
  readonly cover: Template | undefined;
  readonly credits: Template | undefined;
  readonly theme: Theme;
  /** The path of every picture and sound. */
  readonly mediaFiles: readonly string[];
  readonly status: Template | undefined;
  readonly options: WorldOptions;
  readonly locale: Locale;

  /** `nowhere`, the hero, then rooms and things in file order: the top level first, then each zone. */
  readonly entities: readonly Entity[];
  readonly entitiesById: ReadonlyMap<string, Entity>;
  /** Its `startsIn` is the first room, or something in it. */
  readonly hero: Entity;
  readonly kinds: ReadonlyMap<string, Kind>;
  /** Every prop that anything has, by name. */
  readonly props: ReadonlyMap<string, Property>;
  readonly variables: readonly Variable[];
  readonly tables: ReadonlyMap<string, Table>;
  readonly functions: ReadonlyMap<string, WorldFunction>;
  readonly exits: ExitTable;
  readonly countdowns: readonly Deferred[];
  readonly prompts: readonly Prompt[];
  readonly events: readonly GameEvent[];
  readonly variations: readonly Variation[];

  /** The library's and the world's own together. */
  readonly verbs: ReadonlyMap<string, Verb>;
  /** Every word that some exit uses. */
  readonly directions: ReadonlySet<string>;
  readonly menus: ReadonlyMap<string, Menu>;
  /** The world's replacements only. */
  readonly messages: ReadonlyMap<string, Template>;
  readonly awards: readonly Award[];
  readonly hints: readonly Hint[];
  readonly walkthrough: Walkthrough | undefined;
  readonly before: Rule | undefined;
  readonly after: Rule | undefined;
  readonly eachTurn: Rule | undefined;

  /** Every rule and text that the author wrote, once each, for checks, coverage and the solver. */
  readonly rules: readonly Rule[];
  readonly texts: readonly Template[];
}
