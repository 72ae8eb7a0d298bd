import stringWidth from "string-width";
import { clamp } from "../../model/numbers.js";
import type { ScreenPoint, Size } from "../geometry.js";
import { type MapRow, type MapView, playersPlaceIn, rowsOfMap, sizeOfMap } from "../map-view.js";
import { characters } from "./input.js";

export interface CroppedMap {
  readonly rows: readonly MapRow[];
  readonly corner: ScreenPoint;
  /** The ways in which there is more of it. */
  readonly arrows: string;
}

/** A wide character that an edge would cut in two gives way to a space. */
function columnsOf(text: string, from: number, count: number): string {
  let [kept, end] = ["", 0];
  for (const [character] of text.matchAll(characters)) {
    const start = end;
    end += stringWidth(character);
    if (end > from && end <= from + count) kept += start < from ? " " : character;
  }
  return kept.trimEnd();
}

export function cropMap({ passages, corner }: MapView, { width, height }: Size): CroppedMap {
  const rows = rowsOfMap(passages, width);
  const size = sizeOfMap(rows);
  const player = playersPlaceIn(rows);
  const wanted = corner ?? { x: player.x - (width >> 1), y: player.y - (height >> 1) };
  const x = clamp(wanted.x, 0, size.width - width);
  const y = clamp(wanted.y, 0, size.height - height);
  const more = [x > 0, y > 0, y + height < size.height, x + width < size.width];
  return {
    rows: rows
      .slice(y, y + height)
      .map((row) => (row.isDrawing ? { ...row, text: columnsOf(row.text, x, width) } : row)),
    corner: { x, y },
    arrows: [..."←↑↓→"].filter((_, index) => more[index]).join(" "),
  };
}
