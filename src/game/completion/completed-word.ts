// Turns the candidates for a half-typed word into an edit of the input line.

import { fold } from "../../model/text/text.js";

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
