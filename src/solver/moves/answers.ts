// The answers worth giving at a prompt: one from each class that the world's rules can tell apart.
import type { Value } from "../../model/expression.js";
import type { Prompt } from "../../model/rule.js";
import type { Survey } from "../survey/survey.js";
import { constantsIn, periodsName } from "../survey/uses.js";

export interface Answers {
  readonly values: readonly (string | number)[];
  readonly mayMissSome: boolean;
}

const widestRangeTried = 1000;

/** `guesses` is asked only if no classes can be worked out. */
export function promptAnswersFor({ variable, range }: Prompt, survey: Survey, guesses: () => Value[]): Answers {
  const { uses, rising, falling } = survey;
  const name = `var ${variable.id}`;
  const isCountedWith = rising.has(name) || falling.has(name) || uses.has(periodsName(name));
  const isOpen = uses.get(name) === "any" || (uses.has(name) && isCountedWith);
  const constants = isOpen ? guesses() : constantsIn(uses.get(name));
  if (!range) {
    const texts = new Set(constants.filter((value) => typeof value === "string"));
    let other = "anything";
    while (texts.has(other)) other += "z";
    return { values: [other, ...texts], mayMissSome: isOpen };
  }
  const [least, most] = range;
  if (isOpen && most - least < widestRangeTried) {
    return { values: Array.from({ length: most - least + 1 }, (_, step) => least + step), mayMissSome: false };
  }
  const numbers = constants.flatMap((value) => (typeof value === "number" ? [value, value - 1, value + 1] : []));
  const values = [...numbers, Math.min(Math.max(1, least), most)].filter((value) => value >= least && value <= most);
  return { values: [...new Set(values)], mayMissSome: isOpen };
}
