// Which commands a listed choice may take for its own, by having the same words.

import type { Part } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Choice } from "../../model/rule.js";
import type { World } from "../../model/world.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { choicesOf } from "../survey/syntax.js";

/** What a text may read as: wholly, or as far as can be told. */
interface Wordings {
  readonly wholes: readonly string[];
  readonly starts: readonly string[];
}

const mostForms = 64;

function alternativesIn(part: Part): readonly (readonly Part[])[] {
  if (typeof part === "string") return [];
  if (part.part === "if") return [...part.branches.map(({ parts }) => parts), []];
  return part.part === "variation" ? part.entries : [];
}

function formsOf(parts: readonly Part[]): Wordings {
  let wholes = [""];
  const starts: string[] = [];
  for (const part of parts) {
    const options = typeof part === "string" ? [{ wholes: [part], starts: [] }] : alternativesIn(part).map(formsOf);
    const count = options.reduce((sum, each) => sum + each.wholes.length + each.starts.length, 0);
    if (count === 0 || count * wholes.length > mostForms) return { wholes: [], starts: [...starts, ...wholes] };
    const joined = (ends: readonly string[]) => wholes.flatMap((whole) => ends.map((end) => whole + end));
    starts.push(...joined(options.flatMap((each) => each.starts)));
    wholes = joined(options.flatMap((each) => each.wholes));
  }
  return { wholes, starts };
}

function lettersOf({ locale }: World, text: string): string {
  return wordsInProse(locale, text)
    .filter((word) => !locale.words.articles.has(word))
    .join("")
    .replaceAll("'", "");
}

function matcherFor(world: World, choices: readonly Choice[]): (command: string) => boolean {
  const forms = choices.map(({ text }) => formsOf(text.parts));
  const wholes = new Set(forms.flatMap((each) => each.wholes).map((text) => lettersOf(world, text)));
  const starts = forms.flatMap((each) => each.starts).map((text) => lettersOf(world, text));
  return (command) => {
    const letters = lettersOf(world, command);
    return wholes.has(letters) || starts.some((start) => letters.startsWith(start));
  };
}

const varies = (parts: readonly Part[]): boolean =>
  parts.some((part) => typeof part !== "string" && (part.part === "variation" || alternativesIn(part).some(varies)));

export const hasVaryingText = ({ text }: Choice): boolean => varies(text.parts);

const anyChoiceIn = remembered((world: World) => matcherFor(world, choicesOf(world)));
const varyingChoiceIn = remembered((world: World) => matcherFor(world, choicesOf(world).filter(hasVaryingText)));

export const mayBeChoice = (world: World, command: string): boolean => anyChoiceIn(world)(command);
export const mayBeVaryingChoice = (world: World, command: string): boolean => varyingChoiceIn(world)(command);
