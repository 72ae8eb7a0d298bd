// Measures names in columns. string-width would do, but loading it slows the start of every game.

import { isPrintableAscii } from "../model/text/text.js";

let segmenter: Intl.Segmenter | undefined;

function charactersOf(text: string): string[] {
  if (isPrintableAscii(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].map(({ segment }) => segment);
}

const isWide = (character: string): boolean =>
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]|\p{Emoji_Presentation}|\ufe0f/u.test(
    character,
  );

export function widthOf(text: string): number {
  if (isPrintableAscii(text)) return text.length;
  return charactersOf(text).reduce((width, character) => width + (isWide(character) ? 2 : 1), 0);
}

/** On one line, and ending in "…" if it had to be cut. */
export function shortened(text: string, width: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (widthOf(line) <= width) return line;
  let kept = "";
  for (const character of charactersOf(line.slice(0, width * 16))) {
    if (widthOf(kept + character) >= width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** On two lines at most, broken after a space or a full stop. */
export function onTwoLines(name: string, width: number): string[] {
  const words = shortened(name, 4 * width).split(/(?<=[ .])/);
  let count = words.length;
  while (count > 1 && widthOf(words.slice(0, count).join("").trim()) > width) count -= 1;
  return [words.slice(0, count), words.slice(count)].map((line) => shortened(line.join(""), width)).filter(Boolean);
}
