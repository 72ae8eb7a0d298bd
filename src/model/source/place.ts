import { remembered } from "../lookups.js";

export interface KitOrigin {
  readonly name: string;
  /** The ids that kits' vars, tables and things go by, where the world uses theirs for something else. */
  readonly renamed: ReadonlyMap<string, string>;
}

/** One file of a world, decoded. */
export interface Source {
  /** The path as the author should see it. */
  readonly name: string;
  readonly text: string;
  readonly kit?: KitOrigin | undefined;
}

/** Lines and columns are worked out only when shown, so that loading pays nothing for them. */
export interface Place {
  readonly source: Source;
  readonly offset: number;
}

interface FilePosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly lineText: string;
}

const lineStartsOf = remembered(({ text }: Source): number[] => {
  const starts = [0];
  for (const match of text.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
  return starts;
});

export function positionOf({ source, offset }: Place): FilePosition {
  const starts = lineStartsOf(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  const start = starts[low] ?? 0;
  const lineText = source.text.slice(start, starts[low + 1]).trimEnd();
  return { file: source.name, line: low + 1, column: offset - start + 1, lineText };
}

export function formatPlace(place: Place): string {
  const { file, line, column } = positionOf(place);
  return `${file}:${line}:${column}`;
}
