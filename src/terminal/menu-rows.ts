import { screenMessages } from "../locales/messages/screen.js";
import type { Prompt } from "./screen.js";
import { theme } from "./theme.js";
import { wrapWithin } from "./wrap.js";

export interface MenuRows {
  readonly rows: readonly string[];
  /** The first choice that is shown, and the one after the last. */
  readonly from: number;
  readonly to: number;
}

function choiceRows({ choices, picks }: Prompt, index: number, picked: number, width: number, height: number) {
  const isPicked = picks && index === picked;
  const label = `${isPicked ? "›" : " "} ${`${index + 1}`.padStart(`${choices.length}`.length)}. `;
  const rows = wrapWithin(choices[index] ?? "", Math.max(2, width - label.length), height);
  const labelled = rows.map((row, line) => (line === 0 ? label : " ".repeat(label.length)) + row);
  return isPicked ? labelled.map((row) => theme.picked(row)) : labelled;
}

/** As many choices as fit: the picked one, then those after it, then those before. */
function fill(prompt: Prompt, picked: number, width: number, height: number): MenuRows {
  const rows: string[] = [];
  const rowsOf = (index: number) => choiceRows(prompt, index, picked, width, height);
  const fits = (index: number) => index in prompt.choices && rows.length + rowsOf(index).length <= height;
  let from = picked;
  let to = picked;
  while (fits(to)) rows.push(...rowsOf(to++));
  while (fits(from - 1)) rows.unshift(...rowsOf(--from));
  return { rows, from, to };
}

export function menuRows(prompt: Prompt, picked: number, width: number, height: number): MenuRows {
  const whole = fill(prompt, picked, width, height);
  if (whole.to - whole.from === prompt.choices.length || height === 1) return whole;
  const { rows, from, to } = fill(prompt, picked, width, height - 1);
  const more = `  ${prompt.say(screenMessages.screen_more_choices, { least: from + 1, amount: to, most: prompt.choices.length })}`;
  return { rows: [...rows, ...wrapWithin(theme.quiet(more), width, 1)], from, to };
}
