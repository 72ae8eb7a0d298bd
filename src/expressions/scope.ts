import type { Entity, Kind } from "../model/entity.js";
import type { GameEvent, Property, ValueType, Variable, Variation } from "../model/expression.js";

/** A stretch of the expression or text being read. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly help?: string | undefined;
}

type WordSort = "verb" | "core" | "direction";
export type NameSort = "name" | "kind" | "property" | "function" | WordSort;

/** What the names in an expression or a text can mean, and where its mistakes go. */
export interface Scope {
  readonly locals: ReadonlyMap<string, ValueType>;
  /** All that `self` can be. Empty when that is known only in play. */
  readonly selves: readonly Entity[];
  /** Takes a bare id, or `zone.id`. */
  find(id: string): Entity | Variable | undefined;
  isZone(id: string): boolean;
  kind(id: string): Kind | undefined;
  prop(name: string): Property | undefined;
  event(id: string, span: Span): GameEvent;
  knowsWord(sort: WordSort, word: string): boolean;
  nextVariation(): Variation;
  /** Told of each use of `damage`, which cannot be read or set on a thing that gives it as a formula. */
  noteDamage(subjects: readonly Entity[], span: Span): void;
  /** Counts toward the world's limit on the size of all its expressions. */
  spend(terms: number): void;
  report(problem: Problem, span: Span): void;
  /** `nearby` are the language's own words that could have been meant. */
  reportUnknown(sort: NameSort, word: string, span: Span, nearby?: Iterable<string>): void;
}

/** A mistake after which the rest of an expression cannot be read. */
export class Unreadable {
  constructor(
    readonly problem: Problem,
    readonly span: Span,
  ) {}
}

/** Undefined, with the mistake reported, if `read` finds its source unreadable. */
export function attempt<Result>(scope: Scope, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    scope.report(error.problem, error.span);
    return undefined;
  }
}
