// Numbered lists, and the lines that are typed at them.
import type { GameCommandId, Locale } from "../../model/language/locale.js";

export interface ScreenAnswer<Value> {
  readonly text: string;
  /** What may be typed for it, beside its number and its text. */
  readonly words: readonly string[];
  readonly value: Value;
}

/** A blank line takes the first answer. */
export function answerTo<Value>(
  { grammar: { fold } }: Locale,
  line: string,
  answers: readonly ScreenAnswer<Value>[],
): ScreenAnswer<Value> | undefined {
  const typed = fold(line.trim()).replace(/\b[.!]+$/, "") || "1";
  return answers.find(({ text, words }, index) => [`${index + 1}`, fold(text), ...words].includes(typed));
}

/** The words for yes or for no, the usual one first. */
export function wordsFor({ words }: Locale, isYes: boolean): string[] {
  return [...words.confirmations].flatMap(([word, meaning]) => (meaning === isYes ? word : []));
}

export function startsWithCommand({ commands, grammar }: Locale, line: string, id: GameCommandId): boolean {
  const typed = `${grammar.fold(line.trim())} `;
  return commands[id].some((phrase) => typed.startsWith(`${phrase} `));
}

/** A choice is named as well as numbered, since its menu leaves the screen. */
export function echoOf(line: string, choices: readonly string[]): string {
  const choice = /^\s*\d+\s*$/.test(line) ? choices[Number(line) - 1] : undefined;
  return choice === undefined ? line : `${line.trim()}. ${choice}`;
}

export function numbered(choices: readonly string[]): string[] {
  return choices.map((choice, index) => `${index + 1}. ${choice}`);
}
