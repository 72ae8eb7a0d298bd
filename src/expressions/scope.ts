import type { Entity, Kind } from "../model/entity.js";
import type { GameEvent, Property, Type, Variable, Variation, WorldFunction } from "../model/expression.js";
import type { Deferred } from "../model/rule.js";
import type { IdSort } from "../model/source/reference.js";
import type { Collection, Table } from "../model/table.js";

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

type ActionWordSort = "verb" | "core" | "direction";
export type NameSort = "name" | "kind" | "collection" | "column" | "property" | "function" | ActionWordSort;

/** A name has no type if its value was a mistake, so that none follows from it. */
export type Locals = ReadonlyMap<string, Type | undefined>;

/** What the names in an expression or a text can mean, and where its mistakes go. */
export interface ExpressionScope {
  readonly locals: Locals;
  /** All that `self` can be. Empty when that is known only in play. */
  readonly selves: readonly Entity[];
  /** Takes a bare id, or `zone.id`. */
  find(id: string): Entity | Variable | undefined;
  isZone(id: string): boolean;
  kind(id: string): Kind | undefined;
  table(id: string): Table | undefined;
  /** A kind, or else a table, or else `exit`. */
  collection(id: string): Collection | undefined;
  /** Asking counts as calling it, toward the world's limit on calls. */
  callee(id: string): WorldFunction | undefined;
  prop(name: string): Property | undefined;
  event(id: string, span: Span): GameEvent;
  countdown(id: string, span: Span): Deferred;
  knowsWord(sort: ActionWordSort, word: string): boolean;
  /** Told of each use of an id, for editors. */
  refer?(sort: IdSort, id: string, span: Span): void;
  nextVariation(): Variation;
  /** Told of each use of `damage`, which cannot be read or set on a thing that gives it as a formula. */
  noteDamage(subjects: readonly Entity[], span: Span): void;
  /** Counts toward the world's limit on the size of all its expressions. */
  spend(terms: number): void;
  report(problem: Problem, span: Span): void;
  warn(problem: Problem, span: Span): void;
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
export function reportingUnreadable<Result>(scope: ExpressionScope, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    scope.report(error.problem, error.span);
    return undefined;
  }
}
