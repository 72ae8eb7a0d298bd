// Turns an author's `*italic*` and `**bold**` into marks, which nothing that a player types can hold.
import { boldMark, fillerMark, italicMark } from "../../model/text/passage.js";

/** An escaped asterisk, a whole `${…}`, a blank line, or a run of asterisks. */
const pieces = /\\\*|(?<!\$)\$\{[^}]*\}?|\n\s*\n|\*+/g;
const marksByLength = [undefined, italicMark, boldMark + fillerMark, italicMark + boldMark + fillerMark];
const isBlank = (character = " "): boolean => /\s/.test(character);

/** The length is kept, so that a mistake in the text is still shown at its place. An asterisk with no partner stays. */
export function withEmphasis(source: string): string {
  if (!source.includes("*")) return source;
  const characters = source.split("");
  const write = (at: number, marks: string) => characters.splice(at, marks.length, ...marks);
  const opened = new Map<string, number>();
  for (const { 0: piece, index } of source.matchAll(pieces)) {
    if (piece === "\\*") write(index, fillerMark);
    else if (piece.startsWith("\n")) opened.clear();
    const marks = piece.startsWith("*") ? marksByLength[piece.length] : undefined;
    if (!marks) continue;
    const start = opened.get(marks);
    if (start !== undefined && !isBlank(source[index - 1])) {
      write(start, marks);
      write(index, marks);
      opened.delete(marks);
    } else if (!isBlank(source[index + piece.length])) opened.set(marks, index);
  }
  return characters.join("");
}
