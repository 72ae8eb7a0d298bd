import { isWholeNumber } from "../language/words.js";
import { Fault } from "../model/fault.js";
import { drawBelow } from "../state/dice.js";
import { spend, stepCost } from "./limits.js";
import type { Play } from "./play.js";

function chanceBelow(play: Play, limit: number): number {
  return play.chance ? play.chance(limit) : drawBelow(play.state, limit);
}

export function pickFrom<Option>(play: Play, options: readonly Option[]): Option | undefined {
  return options.length === 0 ? undefined : options[chanceBelow(play, options.length)];
}

export function roll(play: Play, count: number, sides: number): number {
  if (count < 0 || sides < 1) throw new Fault("dice");
  // Each die leaves an entry in the journal, so it costs as much as a step.
  spend(play, count * stepCost);
  let total = 0;
  for (let die = 0; die < count; die += 1) total += chanceBelow(play, sides) + 1;
  if (!isWholeNumber(total)) throw new Fault("overflow");
  return total;
}
