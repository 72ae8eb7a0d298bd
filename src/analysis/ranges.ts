// Places as editors count them: lines and UTF-16 units, both from 0.
import type { Diagnostic } from "../model/source/diagnostic.js";
import { type Place, positionOf } from "../model/source/place.js";

export interface TextPosition {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: TextPosition;
  readonly end: TextPosition;
}

export interface Location {
  /** The file's label. */
  readonly file: string;
  readonly range: Range;
}

export interface Edit extends Location {
  readonly newText: string;
}

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

export function rangeOn(line: number, character: number, length: number): Range {
  return { start: { line, character }, end: { line, character: character + length } };
}

export function locationOf(place: Place, length: number): Location {
  const { file, line, column } = positionOf(place);
  return { file, range: rangeOn(line - 1, column - 1, length) };
}

export const rangeOfDiagnostic = ({ line, column, length }: Diagnostic): Range => rangeOn(line - 1, column - 1, length);

/** A cursor just after a word is still on it. */
export function covers({ start, end }: Range, { line, character }: TextPosition): boolean {
  return line === start.line && character >= start.character && character <= end.character;
}

/** The loader composes accents and drops invisible characters, so a word may stand further on in the line as saved. */
export function asSaved({ start, end }: Range, line: string, word: string): Range {
  if (line.slice(start.character, end.character) === word) return { start, end };
  const [found] = [word, word.normalize("NFD")]
    .map((spelling) => ({ at: line.indexOf(spelling, start.character), spelling }))
    .filter(({ at }) => at >= 0);
  return found ? rangeOn(start.line, found.at, found.spelling.length) : { start, end };
}
