// `bye` takes the listed choice that says goodbye.

import { effectiveAction, hasAnswer } from "../../engine/answers.js";
import { textOfChoice } from "../../engine/dialogue/choices.js";
import { asCalled } from "../../engine/text/naming.js";
import { isOtherPerson } from "../../library/acting.js";
import type { Action, ListedChoice } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import type { Scope } from "../nouns/scope.js";
import { isReading } from "../types.js";
import { wordsInProse } from "../words/lexicon.js";
import { namesOf } from "../words/names.js";
import type { Tokens } from "../words/tokens.js";
import { sketchOf } from "./bind.js";
import { readSentence } from "./sentence.js";

function spaced(locale: Locale, text: string): string {
  return wordsInProse(locale, text).join(" ");
}

export function saysGoodbye(locale: Locale, { verb, text }: Action): boolean {
  return (
    verb.standard &&
    (verb.id === "goodbye" || (verb.id === "say" && locale.words.onlyFarewell.test(spaced(locale, text))))
  );
}

/** A menu belongs to nobody, so whoever is addressed must be the only one here, or be named in the choice. */
function mayBeFor({ play, inSight, locale }: Scope, text: string, target: Entity): boolean {
  const people = inSight.filter((thing) => isOtherPerson(play, thing));
  if (target === nowhere || (people.length === 1 && people[0] === target)) return true;
  return namesOf(asCalled(play, target), locale).wholes.some((name) =>
    ` ${spaced(locale, text)} `.includes(` ${name} `),
  );
}

/** Undefined unless the words are a farewell that no clause answers, and just one choice plainly takes leave. */
export function farewellChoice(
  scope: Scope,
  listed: readonly ListedChoice[],
  tokens: Tokens,
): ListedChoice | undefined {
  if (listed.length === 0) return undefined;
  const { locale } = scope;
  const { leaveTaking, sentenceBreaks } = locale.words;
  const { play } = scope;
  const [choice, another] = listed.filter((each) =>
    textOfChoice(play, each)
      .split(sentenceBreaks)
      .some((sentence) => leaveTaking.test(spaced(locale, sentence))),
  );
  if (!choice || another) return undefined;
  const reading = readSentence(scope, tokens);
  if (!isReading(reading)) return undefined;
  const action = sketchOf(reading);
  const isUnanswered = saysGoodbye(locale, action) && !hasAnswer(play, effectiveAction(play, action));
  return isUnanswered && mayBeFor(scope, textOfChoice(play, choice), action.target) ? choice : undefined;
}
