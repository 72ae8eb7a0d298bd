import { isWholeNumber } from "../expressions/words.js";
import { Fault } from "../model/fault.js";
import { drawBelow } from "../state/dice.js";
import { spend, stepCost } from "./limits.js";
import type { Play } from "./play.js";

export function pickFrom<Option>(play: Play, options: readonly Option[]): Option | undefined {
  if (options.length === 0) return undefined;
  return options[play.chance ? play.chance(options.length, "pick") : drawBelow(play.state, options.length)];
}

export function roll(play: Play, count: number, sides: number): number {
  if (count < 0 || sides < 1) throw new Fault("dice");
  // Each die leaves an entry in the journal, so it costs as much as a step.
  spend(play, count * stepCost);
  let total = count;
  if (play.chance) total += play.chance(count * (sides - 1) + 1, "roll");
  else for (let die = 0; die < count; die += 1) total += drawBelow(play.state, sides);
  if (!isWholeNumber(total)) throw new Fault("overflow");
  return total;
}
