import type { Verb } from "./action.js";
import type { Entity, Kind } from "./entity.js";
import type { Expression, GameEvent, Parameter, Property, Template, Variable } from "./expression.js";
import type { Place } from "./source/place.js";
import type { Collection } from "./table.js";

/** A list of steps with a name. Things of one kind share their kind's rules. */
export interface Rule {
  /** For traces and coverage: its path in the world, such as `things.lift.near.open`. */
  readonly label: string;
  readonly place: Place;
  readonly steps: readonly Step[];
}

export interface Script extends Rule {
  readonly parameters: readonly Parameter[];
}

/** Steps that wait, for turns to pass or for an answer. Its vars are in `World.variables`, but no rule can name them. */
export interface Deferred {
  readonly id: string;
  readonly rule: Rule;
  /** The turns that are left, or a prompt's place in the queue. 0 while nothing waits. */
  readonly wait: Variable;
  /** The `self` that is kept. */
  readonly owner: Variable;
}

export interface Prompt extends Deferred {
  /** Where the answer goes. */
  readonly variable: Variable;
  /** Undefined if it takes words. */
  readonly range: readonly [least: number, most: number] | undefined;
  /** As it was printed, so that it can be put again. */
  readonly question: Variable;
}

export interface Loop {
  readonly local: string;
  readonly of: Collection;
  readonly condition: Expression<boolean> | undefined;
}

export type Assignable =
  { readonly variable: Variable } | { readonly subject: Expression<Entity>; readonly property: Property };

export type WalkRoute =
  { readonly toward: Expression<Entity> } | { readonly along: readonly Entity[] } | { readonly wander: Kind };

export type Step = { readonly place: Place } & (
  | { readonly step: "say"; readonly text: Template }
  | { readonly step: "refuse" | "stop" | "win" | "lose"; readonly text: Template | undefined }
  /** Both `if` and `cases`. An `else` has no condition. */
  | {
      readonly step: "cases";
      readonly cases: readonly {
        readonly condition: Expression<boolean> | undefined;
        readonly steps: readonly Step[];
      }[];
    }
  /** `x += 1` arrives as `x = x + (1)`. */
  | { readonly step: "set"; readonly assignable: Assignable; readonly value: Expression }
  | { readonly step: "move"; readonly thing: Expression<Entity>; readonly holder: Expression<Entity> }
  | { readonly step: "go"; readonly room: Expression<Entity>; readonly isRiding: boolean }
  | { readonly step: "mark" | "unmark"; readonly event: GameEvent }
  | { readonly step: "run"; readonly script: Script; readonly operands: readonly Expression[] }
  /** The name holds for the rest of its list. */
  | { readonly step: "let"; readonly local: string; readonly value: Expression }
  | { readonly step: "default" }
  /** Undefined closes the open menu. `submenu` is nested. */
  | { readonly step: "menu"; readonly menu: Menu | undefined; readonly isNested: boolean }
  | { readonly step: "later"; readonly countdown: Deferred; readonly turns: Expression<number> }
  | { readonly step: "cancel"; readonly countdown: Deferred }
  | { readonly step: "elapse"; readonly turns: Expression<number> }
  | { readonly step: "prompt"; readonly prompt: Prompt; readonly text: Template | undefined }
  | { readonly step: "each" | "pick"; readonly loop: Loop; readonly steps: readonly Step[] }
  | {
      readonly step: "try";
      readonly who: Expression<Entity> | undefined;
      readonly verb: Verb;
      readonly target: Expression<Entity> | undefined;
      readonly item: Expression<Entity> | undefined;
      readonly tool: Expression<Entity> | undefined;
      readonly direction: string;
      /** A row of `World.exits`, in place of a direction. */
      readonly way: Expression<number> | undefined;
    }
  | { readonly step: "walk"; readonly who: Expression<Entity>; readonly route: WalkRoute; readonly opensDoors: boolean }
);

export type StepOf<Name> = Step & { readonly step: Name };

/** What follows `->` in a clause's key. In `asItem` it is matched against the target. */
export type Matcher =
  | { readonly match: "thing"; readonly thing: Entity }
  | { readonly match: "number"; readonly number: number }
  | { readonly match: "kind"; readonly kind: Kind }
  /** As the author wrote them, and the language's way to compare them. */
  | { readonly match: "words"; readonly words: string; readonly fold: (text: string) => string }
  | { readonly match: "any" }
  /** The key has no `->`. */
  | { readonly match: "bare" };

/** One verb and one matcher. A key that lists several gives several clauses, which share a rule. */
export interface Clause {
  readonly matcher: Matcher;
  /** `verb` for the `verbs` and `asItem` tables, where the verb decides. */
  readonly reach: "near" | "far" | "verb";
  /** 0 for the thing's own, 1 for its kind's, 2 for that kind's parent's, and so on. */
  readonly level: number;
  readonly rule: Rule;
}

/** By verb id, in file order. The engine picks the best match. */
export type ClauseTable = ReadonlyMap<string, readonly Clause[]>;

export interface Choice {
  readonly text: Template;
  readonly condition: Expression<boolean> | undefined;
  readonly once: GameEvent | undefined;
  /** One choice for each member for which `condition` holds. */
  readonly each: { readonly local: string; readonly of: Collection } | undefined;
  readonly rule: Rule;
}

export interface Menu {
  readonly id: string;
  readonly choices: readonly Choice[];
}

export const isOnlyRefusal = ({ steps }: Rule): boolean => steps.length === 1 && steps[0]?.step === "refuse";
