// All the values that something may ever take.

import type { Entity } from "../../model/entity.js";
import type { Arithmetic, Value } from "../../model/expression.js";
import { clamp } from "../../model/numbers.js";

/** Numbers, with 0 and 1 for false and true. Nothing passes 32 bits without a fault, so these ends are no limit. */
export type Interval = readonly [least: number, most: number];
export type Possible = Interval | ReadonlySet<Entity | string> | "any text";

export const leastNumber = -(2 ** 31);
export const mostNumber = 2 ** 31;
export const anyNumber: Interval = [leastNumber, mostNumber];
export const no: Interval = [0, 0];
export const yes: Interval = [1, 1];
export const either: Interval = [0, 1];

export const isSpan = (possible: Possible): possible is Interval => Array.isArray(possible);
export const mayHold = (truth: Interval): boolean => truth[1] > 0;
export const mayFail = (truth: Interval): boolean => truth[0] <= 0;
export const truthOf = (holds: boolean, fails: boolean): Interval => (holds ? (fails ? either : yes) : no);

export function only(value: Value): Possible {
  return typeof value === "object" || typeof value === "string" ? new Set([value]) : [Number(value), Number(value)];
}

export function isSettled(possible: Possible): boolean {
  return isSpan(possible) ? possible[0] === possible[1] : possible !== "any text" && possible.size <= 1;
}

/** Both are of one type. It is `one` itself if the other adds nothing. */
export function join(one: Possible, other: Possible): Possible {
  if (one === "any text" || other === "any text") return "any text";
  if (isSpan(one) || isSpan(other)) {
    const [[least, most], [low, high]] = [one as Interval, other as Interval];
    return low >= least && high <= most ? one : [Math.min(least, low), Math.max(most, high)];
  }
  return [...other].every((value) => one.has(value)) ? one : new Set([...one, ...other]);
}

export function equality(one: Possible, other: Possible): Interval {
  if (one === "any text" || other === "any text") return either;
  const overlap = isSpan(one)
    ? one[0] <= (other as Interval)[1] && (other as Interval)[0] <= one[1]
    : [...one].some((value) => (other as typeof one).has(value));
  return truthOf(overlap, !isSettled(one) || !isSettled(other));
}

export const negation = (truth: Interval): Interval => truthOf(mayFail(truth), mayHold(truth));
export const lessThan = (one: Interval, other: Interval): Interval => truthOf(one[0] < other[1], one[1] >= other[0]);

function spanning(values: readonly number[]): Interval {
  const within = (value: number): number => clamp(value, leastNumber, mostNumber);
  return [within(Math.min(...values)), within(Math.max(...values))];
}

export function arithmetic(operator: Arithmetic, [least, most]: Interval, [low, high]: Interval): Interval {
  if (operator === "+") return spanning([least + low, most + high]);
  if (operator === "-") return spanning([least - high, most - low]);
  if (operator === "*") return spanning([least * low, least * high, most * low, most * high]);
  if (low <= 0) return anyNumber;
  if (operator === "/") return spanning([least / low, least / high, most / low, most / high].map(Math.trunc));
  if (least === most && low === high) return [least % low, least % low];
  return [least < 0 ? 1 - high : 0, most > 0 ? high - 1 : 0];
}
