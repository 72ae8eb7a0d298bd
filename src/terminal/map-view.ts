// A map that is larger than the window, and is looked at through it.
import stringWidth from "string-width";
import { type Passage, withoutMarks } from "../model/text/passage.js";
import type { ScreenPoint, Size } from "./geometry.js";
import { wrap } from "./wrap.js";

export interface MapView {
  /** The reply to `map`. */
  readonly passages: readonly Passage[];
  /** Where the arrows have moved the top left corner to. Until then, the player is in the middle. */
  readonly corner?: ScreenPoint;
}

export interface MapRow {
  readonly text: string;
  /** The words round a drawing are wrapped, and do not move sideways with it. */
  readonly isDrawing: boolean;
}

/** The box of the player's room, or its first line. */
export const playersBox = /\[\*[^\]]*\]?/;

export function rowsOfMap(passages: readonly Passage[], width: number): MapRow[] {
  return passages.flatMap(({ style, text, tight }, index) => {
    const isDrawing = style === "diagram";
    const lines = isDrawing ? text.split("\n") : wrap(withoutMarks(text), width);
    return [...(index > 0 && !tight ? [""] : []), ...lines].map((line) => ({ text: line, isDrawing }));
  });
}

export function sizeOfMap(rows: readonly MapRow[]): Size {
  return { width: rows.reduce((most, { text }) => Math.max(most, stringWidth(text)), 0), height: rows.length };
}

/** In a maze, where there is no box, the end of the map says so. */
export function playersPlaceIn(rows: readonly MapRow[]): ScreenPoint {
  const y = rows.findIndex(({ text, isDrawing }) => isDrawing && playersBox.test(text));
  const found = playersBox.exec(rows[y]?.text ?? "");
  if (!found) return { x: 0, y: rows.length };
  return { x: stringWidth(found.input.slice(0, found.index)) + (stringWidth(found[0]) >> 1), y };
}
