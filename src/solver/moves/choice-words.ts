// Which commands a listed choice may take for its own, by its words, by its number or by their meaning.

import { answererOf, effectiveAction, hasAnswer } from "../../engine/answers.js";
import { hasVaryingText } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { isAnswered } from "../../game/input/yielding.js";
import type { Action } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import type { Part } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Choice } from "../../model/rule.js";
import type { World } from "../../model/world.js";
import { choiceNumberIn, lettersOf } from "../../parser/grammar/choices.js";
import { saysGoodbye } from "../../parser/grammar/farewells.js";
import { tokenise } from "../../parser/words/tokens.js";
import { isPreparedFor } from "../../parser/wordy/speech.js";
import { choicesOf } from "../survey/syntax.js";

/** What a text may read as: wholly, or as far as can be told. */
interface PossibleTexts {
  readonly wholes: readonly string[];
  readonly starts: readonly string[];
}

const mostTexts = 64;

function alternativesIn(part: Part): readonly (readonly Part[])[] {
  if (typeof part === "string") return [];
  if (part.part === "if") return [...part.branches.map(({ parts }) => parts), []];
  return part.part === "variation" ? part.entries : [];
}

function possibleTextsOf(parts: readonly Part[]): PossibleTexts {
  let wholes = [""];
  const starts: string[] = [];
  for (const part of parts) {
    const options =
      typeof part === "string" ? [{ wholes: [part], starts: [] }] : alternativesIn(part).map(possibleTextsOf);
    const count = options.reduce((sum, each) => sum + each.wholes.length + each.starts.length, 0);
    if (count === 0 || count * wholes.length > mostTexts) return { wholes: [], starts: [...starts, ...wholes] };
    const joined = (ends: readonly string[]) => wholes.flatMap((whole) => ends.map((end) => whole + end));
    starts.push(...joined(options.flatMap((each) => each.starts)));
    wholes = joined(options.flatMap((each) => each.wholes));
  }
  return { wholes, starts };
}

function matcherFor({ locale }: World, choices: readonly Choice[]): (command: string) => boolean {
  const texts = choices.map(({ text }) => possibleTextsOf(text.parts));
  const matchers = [true, false].map((keepsArticles) => {
    const spelt = (text: string) => lettersOf(locale, text, keepsArticles);
    const wholes = new Set(texts.flatMap((each) => each.wholes).map(spelt));
    const starts = texts.flatMap((each) => each.starts).map(spelt);
    return (command: string) => {
      const letters = spelt(command);
      return wholes.has(letters) || starts.some((start) => letters.startsWith(start));
    };
  });
  return (command) => matchers.some((matches) => matches(command));
}

const anyChoiceIn = remembered((world: World) => matcherFor(world, choicesOf(world)));
const varyingChoiceIn = remembered((world: World) => matcherFor(world, choicesOf(world).filter(hasVaryingText)));
const hasChoices = remembered((world: World) => choicesOf(world).length > 0);

/** `command` is the line that was found for `action`. */
export function mayBeChoice(world: World, command: string, action: Action): boolean {
  const { locale } = world;
  return (
    hasChoices(world) &&
    (anyChoiceIn(world)(command) ||
      saysGoodbye(locale, action) ||
      choiceNumberIn(locale, tokenise(locale, command)) !== undefined)
  );
}

export const mayBeVaryingChoice = (world: World, command: string): boolean => varyingChoiceIn(world)(command);

/** A topic or a number is typed as free text, where the verb takes that. */
function hasFreeText({ verb, text, item, number }: Action): boolean {
  const takesText = (): boolean => verb.patterns.some((pattern) => /\bT\b/.test(pattern.text));
  return text !== "" || ((item !== nowhere || number !== undefined) && takesText());
}

/**
 * Whether, as the game stands, a choice that only means the same would take its words, as "Sing a song" takes `sing`.
 * That befalls what no clause expects, though a `before` rule may be waiting for it.
 */
export function yieldsToParaphrase(play: Play, action: Action): boolean {
  const { world } = play;
  if (!world.options.parser || !hasChoices(world) || action.ordered) return false;
  const meant = effectiveAction(play, action);
  if (saysGoodbye(world.locale, action) && !hasAnswer(play, meant)) return true;
  if (!action.verb.standard) return false;
  return hasFreeText(meant) ? !isPreparedFor(meant, answererOf(play, meant)) : !isAnswered(play, action);
}
