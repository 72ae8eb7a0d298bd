import stringWidth from "string-width";
import { clamp } from "../../model/numbers.js";
import type { ScreenPoint } from "../geometry.js";
import type { Draft } from "../input/line-editor.js";

interface InputRows {
  readonly rows: readonly string[];
  /** In columns and rows from the first of `rows`. */
  readonly cursor: ScreenPoint;
}

/** What a terminal draws as one character. Node 20's Intl.Segmenter takes quadratic time, which a long paste shows. */
export const characters = /\p{Regional_Indicator}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200D.)*/gsu;

/** The input line, broken at the edge, and cut to the rows around the cursor. */
export function inputRows({ line, cursor }: Draft, width: number, height: number): InputRows {
  const rows: string[] = [];
  const sizes = new Map<string, number>();
  let row = "> ";
  let used = row.length;
  let offset = 0;
  let place = { x: used, y: 0 };
  // The added space gives the cursor somewhere to stand at the end of the line.
  for (const [character] of `${line} `.matchAll(characters)) {
    const size = sizes.get(character) ?? stringWidth(character);
    sizes.set(character, size);
    if (used + size > width) {
      rows.push(row);
      row = "  ";
      used = row.length;
    }
    if (offset <= cursor) place = { x: used, y: rows.length };
    row += character;
    used += size;
    offset += character.length;
  }
  rows.push(row);
  const top = clamp(place.y - (height >> 1), 0, rows.length - height);
  const shown = rows
    .slice(top, top + height)
    .map((text, index) => (top > 0 && index === 0 ? `…${text.slice(1)}` : text));
  return { rows: shown, cursor: { x: place.x, y: place.y - top } };
}
