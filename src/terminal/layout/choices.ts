import type { Size } from "../geometry.js";
import { paintedText } from "../past-text.js";
import { wrapWithin } from "../wrap.js";

export interface FittedChoices {
  /** The rows of each choice that is shown. */
  readonly items: readonly (readonly string[])[];
  /** The first that is shown, and the one after the last. */
  readonly from: number;
  readonly to: number;
  /** Whether a row below them says that there are others. */
  readonly tellsOfMore: boolean;
  /** The columns before each text, for the mark and the number. */
  readonly indent: number;
}

/** As many as fit: the picked one, then those after it, then those before. */
function fill(choices: readonly string[], picked: number, { width, height }: Size): FittedChoices {
  const indent = `› ${choices.length}. `.length;
  const items: string[][] = [];
  const rowsOf = (index: number) => wrapWithin(paintedText(choices[index] ?? ""), Math.max(2, width - indent), height);
  const fits = (index: number) => index in choices && items.flat().length + rowsOf(index).length <= height;
  let [from, to] = [picked, picked];
  while (height > 0 && fits(to)) items.push(rowsOf(to++));
  while (height > 0 && fits(from - 1)) items.unshift(rowsOf(--from));
  return { items, from, to, tellsOfMore: false, indent };
}

export function fitChoices(choices: readonly string[], picked: number, space: Size): FittedChoices {
  const whole = fill(choices, picked, space);
  if (whole.items.length === choices.length || space.height <= 1) return whole;
  return { ...fill(choices, picked, { ...space, height: space.height - 1 }), tellsOfMore: true };
}
