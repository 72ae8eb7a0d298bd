// The game as a planning task: variables with a few values each, and operators that ask for some values and set others.
import type { Entity } from "../../model/entity.js";
import type { Fact } from "../../state/facts.js";
import type { Move } from "../moves/repertoire.js";

export interface TaskVariable {
  readonly fact: Fact;
  /** As the store has them. Everywhere else a value is its place in this list. */
  readonly codes: readonly number[];
  /** Each value of each variable is an atom, and they are numbered in order. */
  readonly firstAtom: number;
  /** It says who the player is, or where they are. */
  readonly isPosition: boolean;
}

export interface Condition {
  readonly variable: number;
  readonly values: readonly number[];
}

export interface Effect {
  readonly variable: number;
  readonly value: number;
}

/** One move, in one class of states, with one fall of the dice. Moves that change nothing or lose have none. */
export interface Operator {
  /** Undefined for a win that comes by itself at the end of a turn. */
  readonly move: Move | undefined;
  readonly room: Entity;
  /** Both are in the order of the variables. */
  readonly conditions: readonly Condition[];
  readonly effects: readonly Effect[];
  readonly wins: boolean;
  /** Words for the move are known to work `always`, or were `never` found, or it hangs on more than is kept here. */
  readonly isTypeable: "always" | "never" | "sometimes";
}

/** A value for each variable. */
export type Values = readonly number[];

export interface Task {
  readonly variables: readonly TaskVariable[];
  readonly operators: readonly Operator[];
  /** More than one if the opening rolls dice. */
  readonly starts: readonly Values[];
  /** Combinations that never last, since a wire would change at once. */
  readonly unsettled: readonly (readonly Condition[])[];
  /** Where some move would give a fact a value that is not listed. The task is the game only if none can come about. */
  readonly overflows: readonly { readonly fact: Fact; readonly conditions: readonly Condition[] }[];
  /** False if the win comes by itself, on a condition with too many cases to list. */
  readonly knowsEveryWin: boolean;
}

export const isSure = ({ isTypeable }: Operator): boolean => isTypeable === "always";

export function meets(values: Values, conditions: readonly Condition[]): boolean {
  for (const condition of conditions) if (!condition.values.includes(values[condition.variable] ?? 0)) return false;
  return true;
}

export function applied(values: Values, { effects }: Operator): Values {
  const next = values.slice();
  for (const { variable, value } of effects) next[variable] = value;
  return next;
}

export function atomOf({ variables }: Pick<Task, "variables">, variable: number, value: number): number {
  return (variables[variable]?.firstAtom ?? 0) + value;
}

export function atomCountOf({ variables }: Task): number {
  const last = variables.at(-1);
  return last ? last.firstAtom + last.codes.length : 0;
}

export const allValuesOf = ({ variables }: Task, variable: number): number[] =>
  variables[variable]?.codes.map((_, value) => value) ?? [];
