// What the terminal and the web page both do around the input line.
import type { Passage, Style } from "../model/passage.js";
import { fold, withoutControls } from "../model/text.js";
import type { World } from "../model/world.js";
import type { View } from "./types.js";

/** A longer timer runs at once. */
const longestDelay = 2 ** 31 - 1;

export function passageOf(style: Style, text: string): Passage {
  return { style, text: withoutControls(text), tight: false };
}

export interface Answer<Value> {
  readonly text: string;
  /** What may be typed for it, beside its number and its text. */
  readonly words: readonly string[];
  readonly value: Value;
}

/** A blank line takes the first answer. */
export function answerTo<Value>(line: string, answers: readonly Answer<Value>[]): Answer<Value> | undefined {
  const typed = fold(line.trim()) || "1";
  return answers.find(({ text, words }, index) => [`${index + 1}`, fold(text), ...words].includes(typed));
}

export function offerToContinue(title: string, { room, turns }: View) {
  const answers: Answer<boolean>[] = [
    { text: `Continue: ${room}, turn ${turns}`, words: ["y", "yes", "c", "continue"], value: true },
    { text: "Start afresh", words: ["n", "no", "new", "restart"], value: false },
  ];
  return { question: passageOf("prose", `You have a game of ${title} in progress. Continue it?`), answers };
}

/** A choice is named as well as numbered, since its menu leaves the screen. */
export function echoOf(line: string, choices: readonly string[]): string {
  const choice = /^\s*\d+\s*$/.test(line) ? choices[Number(line) - 1] : undefined;
  return choice === undefined ? line : `${line.trim()}. ${choice}`;
}

export function lastWordOf(line: string): string {
  return line.split(/[\s,.;"]/).at(-1) ?? "";
}

function commonStart([first = "", ...rest]: readonly string[]): string {
  const letters = [...first];
  while (!rest.every((word) => word.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

/** What replaces a half-typed word: as much as the candidates agree on. Undefined if that adds nothing. */
export function completedWord(partial: string, candidates: readonly string[]): string | undefined {
  const word = candidates.length === 1 ? `${candidates[0]} ` : commonStart(candidates);
  return fold(word).length > fold(partial).length ? word : undefined;
}

/** The idle milliseconds after which a turn passes by itself. Undefined if none does. */
export function idleDelayOf({ options }: World, view: View): number | undefined {
  return options.realtime && !view.ended ? Math.min(options.secondsPerTurn * 1000, longestDelay) : undefined;
}
