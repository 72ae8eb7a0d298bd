// What the terminal and the web page both say around the input line.
import { passageOf } from "../../model/passage.js";
import { fold } from "../../model/text.js";
import type { View } from "../response.js";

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

export function numbered(choices: readonly string[]): string[] {
  return choices.map((choice, index) => `${index + 1}. ${choice}`);
}

/** For the status line. */
export function figuresOf({ score, fullScore, turns }: View): string {
  return `${fullScore > 0 ? `Score ${score}/${fullScore} · ` : ""}Turn ${turns}`;
}
