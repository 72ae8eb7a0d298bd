// Values as the integers that slots hold.
import type { Value, ValueType } from "../model/expression.js";
import { entityAt } from "./indexes.js";
import type { State } from "./state.js";

function intern(state: State, text: string): number {
  let code = state.stringCodes.get(text);
  if (code === undefined) {
    code = state.nextStringCode;
    state.nextStringCode += 1;
    state.stringCodes.set(text, code);
    state.strings.set(code, text);
  }
  return code;
}

export function encode(state: State, value: Value): number {
  if (typeof value === "object") return value.index;
  return typeof value === "string" ? intern(state, value) : Number(value);
}

export function decodeString(state: State, code: number): string {
  return code === 0 ? "" : (state.strings.get(code) ?? "");
}

export function decode(state: State, code: number, type: ValueType): Value {
  if (type === "number") return code;
  if (type === "boolean") return code !== 0;
  return type === "entity" ? entityAt(state, code) : decodeString(state, code);
}

export const leastStringAllowance = 4096;

/**
 * Drops strings that nothing can refer to any more, since a player can type new ones without end. Any integer in a slot
 * or in the journal is taken for a reference: keeping a few too many is harmless.
 */
export function sweepStrings(state: State): void {
  if (state.strings.size <= state.stringAllowance) return;
  const used = new Set<number>([0]);
  for (const codes of [state.slots, state.start, state.journal]) {
    for (const code of codes) if (code > 0 && state.strings.has(code)) used.add(code);
  }
  for (const [code, text] of state.strings) {
    if (used.has(code)) continue;
    state.strings.delete(code);
    state.stringCodes.delete(text);
  }
  state.stringAllowance = leastStringAllowance + 2 * state.strings.size;
}
