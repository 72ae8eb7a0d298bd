// The facts of the story so far: time, vars, events, the ending and the open menu.

import type { Entity } from "../model/entity.js";
import type { GameEvent, Value, Variable } from "../model/expression.js";
import { typeOf } from "../model/expression.js";
import type { Ending } from "../model/reply.js";
import type { Deferred, Menu, Prompt } from "../model/rule.js";
import { entityAt } from "./indexes.js";
import { gameSlot } from "./layout.js";
import type { State } from "./state.js";
import { read, write } from "./store.js";
import { decode, decodeString, encode } from "./values.js";

export function turnsOf(state: State): number {
  return read(state, gameSlot.turns);
}

export function countTurn(state: State): void {
  write(state, gameSlot.turns, (turnsOf(state) + 1) | 0);
}

export function hasEnded(state: State): boolean {
  return read(state, gameSlot.ended) !== 0;
}

export function endingOf(state: State): Ending | null {
  if (!hasEnded(state)) return null;
  return decodeString(state, read(state, gameSlot.ended)) === "won" ? "won" : "lost";
}

export function setEnding(state: State, ending: Ending): void {
  write(state, gameSlot.ended, encode(state, ending));
}

export function variableOf(state: State, variable: Variable): Value {
  return decode(state, read(state, state.layout.firstVariable + variable.index), typeOf(variable.initial));
}

export function setVariable(state: State, variable: Variable, value: Value): void {
  write(state, state.layout.firstVariable + variable.index, encode(state, value));
}

export function timesOf(state: State, event: GameEvent): number {
  return read(state, state.layout.firstEvent + event.index);
}

export function setTimes(state: State, event: GameEvent, times: number): void {
  write(state, state.layout.firstEvent + event.index, times);
}

export function openMenuOf(state: State): Menu | undefined {
  const code = read(state, gameSlot.menu);
  return code === 0 ? undefined : state.world.menus.get(decodeString(state, code));
}

export function speakerOf(state: State): Entity {
  return entityAt(state, read(state, gameSlot.speaker));
}

/** Outermost first, less any that an edit has taken out of the world. */
export function openMenusOf(state: State): Menu[] {
  const ids = [gameSlot.outerMenus, gameSlot.menu].flatMap((slot) => decodeString(state, read(state, slot)).split(" "));
  return ids.flatMap((id) => state.world.menus.get(id) ?? []);
}

export function setOpenMenus(state: State, menus: readonly Menu[], speaker: Entity): void {
  const ids = menus.map(({ id }) => id);
  write(state, gameSlot.speaker, ids.length > 0 ? speaker.index : 0);
  write(state, gameSlot.menu, encode(state, ids.pop() ?? ""));
  write(state, gameSlot.outerMenus, encode(state, ids.join(" ")));
}

export function closeAllMenus(state: State): void {
  write(state, gameSlot.speaker, 0);
  write(state, gameSlot.menu, 0);
  write(state, gameSlot.outerMenus, 0);
}

export function waitOf(state: State, { wait }: Deferred): number {
  return read(state, state.layout.firstVariable + wait.index);
}

/** The one that has waited longest. */
export function openPromptOf(state: State): Prompt | undefined {
  if (state.world.prompts.length === 0) return undefined;
  let first: Prompt | undefined;
  for (const prompt of state.world.prompts) {
    const place = waitOf(state, prompt);
    if (place > 0 && (!first || place < waitOf(state, first))) first = prompt;
  }
  return first && !hasEnded(state) ? first : undefined;
}

/** Whether no more actions can be taken for now. */
export function isHalted(state: State): boolean {
  return hasEnded(state) || openPromptOf(state) !== undefined;
}
