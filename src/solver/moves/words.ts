// The texts, numbers and directions worth typing: one from each class that the world's rules can tell apart.

import { standardDirections } from "../../library/directions.js";
import type { Verb } from "../../model/action.js";
import type { Value } from "../../model/expression.js";
import type { Prompt } from "../../model/rule.js";
import { valuesIn } from "../../model/table.js";
import { nodesInSteps, stepsUnder } from "../../model/traversal.js";
import { Effect, effectOfRule } from "../survey/effects.js";
import type { Survey } from "../survey/survey.js";
import { clausesOf, constantOf } from "../survey/syntax.js";
import { constantsIn } from "../survey/uses.js";
import { type Answers, promptAnswersFor } from "./answers.js";
import type { Usage, Verbs } from "./verbs.js";

export interface MoveWords {
  /** Matches no clause's quoted words. */
  readonly otherText: string;
  /** Those that rules compare the typed text with. */
  readonly texts: readonly string[];
  readonly directions: readonly string[];
  numbersFor(verb: Verb): readonly number[];
  readonly answers: ReadonlyMap<Prompt, Answers>;
  /** Whether a player might type something that no class here stands for. */
  readonly mayMissSome: boolean;
}

const widestRangeTried = 1000;

/** Where no class can be worked out, the answer is likely to be written somewhere in the world. */
function everyConstant({ world }: Survey): Value[] {
  const nodes = nodesInSteps(stepsUnder(world.rules));
  return [
    ...nodes.flatMap((node) => constantOf(node) ?? []),
    ...[...world.tables.values()].flatMap(valuesIn),
    ...world.variables.map(({ initial }) => initial),
    ...world.entities.flatMap(({ props }) => [...props.values()]),
  ];
}

/** One line may hold the words of two clauses, which matters only if the first passes on to the second. */
function canChainWords({ world, effects }: Survey): boolean {
  return world.entities.some((entity) => {
    const worded = clausesOf(entity).filter(({ matcher }) => matcher.match === "words");
    const rules = new Set(worded.map(({ rule }) => rule));
    return rules.size > 1 && [...rules].some((rule) => effectOfRule(rule, effects) & Effect.passes);
  });
}

export function wordsFor(survey: Survey, { usages }: Verbs): MoveWords {
  const { world, uses } = survey;
  const valuesOf = (part: string) => (uses.get(part) === "any" ? everyConstant(survey) : constantsIn(uses.get(part)));
  const matchers = world.entities.flatMap(clausesOf).map(({ matcher }) => matcher);
  const texts = [...new Set(valuesOf("text"))].filter((value) => typeof value === "string");
  const known = [...texts, ...matchers.flatMap((matcher) => (matcher.match === "words" ? matcher.words : []))];
  let otherText = "anything";
  while (known.some((text) => text.toLowerCase().includes(otherText))) otherText += "z";

  const named = [...valuesOf("number"), ...matchers.flatMap((matcher) => ("number" in matcher ? matcher.number : []))];
  const constants = named.filter((value) => typeof value === "number");
  const nearby = [...constants, ...constants.flatMap((value) => [value - 1, value + 1]), 0, 1];
  const isNarrow = ({ range }: Verb) => range !== undefined && range[1] - range[0] < widestRangeTried;
  function numbersFor(verb: Verb): number[] {
    const [least, most] = verb.range ?? [-Infinity, Infinity];
    const triesAll = uses.get("number") === "any" && isNarrow(verb);
    const rest = triesAll ? Array.from({ length: most - least + 1 }, (_, step) => least + step) : (verb.range ?? []);
    return [...new Set([...nearby, ...rest])].filter((value) => value >= least && value <= most);
  }

  const readsWideNumber = ({ verb, slots, reads }: Usage) =>
    slots.has("number") && reads.has("number") && !isNarrow(verb);
  const answers = new Map(
    world.prompts.map((prompt) => [prompt, promptAnswersFor(prompt, survey, () => everyConstant(survey))]),
  );
  return {
    answers,
    otherText,
    texts,
    directions: [...new Set([...world.directions, ...standardDirections])],
    numbersFor,
    mayMissSome:
      uses.has("typed") ||
      [...answers.values()].some(({ mayMissSome }) => mayMissSome) ||
      uses.get("text") === "any" ||
      canChainWords(survey) ||
      (uses.get("number") === "any" && [...usages.values()].some(readsWideNumber)),
  };
}
