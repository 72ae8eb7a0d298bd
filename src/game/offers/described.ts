// The verbs that a thing's description names, once the player has read it: "It has a handle to wind."
import { render } from "../../engine/text/output.js";
import type { Entity } from "../../model/entity.js";
import { withoutMarks } from "../../model/text/passage.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { thingsCalled } from "./marking.js";
import { type Phrasing, phrasingsWithNoun } from "./phrasings.js";
import type { OfferScene } from "./scene.js";

const mostDescribed = 3;

const wordsOf = ({ parts }: Phrasing): string[] =>
  parts.flatMap((part) => ("words" in part ? part.words.slice(0, 1) : []));

/** It must be said of the thing: "set the lock to 123", "look through it", "a handle to wind". Not "it is empty". */
function isSaidOf(scene: OfferScene, thing: Entity, clause: readonly string[], phrasing: Phrasing): boolean {
  const { articles, connectives, pronouns, purpose } = scene.locale.words;
  const [verb = "", ...others] = wordsOf(phrasing);
  const start = clause.indexOf(verb);
  const [previous = "", rest] = [clause[start - 1], clause.slice(start + 1)];
  if (start < 0 || articles.has(previous) || !others.every((word) => rest.includes(word))) return false;
  if (rest.length === 0) return previous === purpose.link;
  const end = rest.findIndex((word) => pronouns.has(word) || thingsCalled(scene, word).includes(thing));
  return end >= 0 && rest.slice(0, end).every((word) => !connectives.has(word) || others.includes(word));
}

/** For each verb, the fullest phrasing that is said. */
export function phrasingsDescribed(scene: OfferScene, thing: Entity): Phrasing[] {
  const { play, locale, heard } = scene;
  if (!thing.description) return [];
  const wordsIn = (text: string) => wordsInProse(locale, withoutMarks(text));
  const description = render(play, thing.description, thing);
  const clauses = description.split(/[.,:;!?]/).map(wordsIn);
  const said = phrasingsWithNoun(play.world)
    .filter((phrasing) => clauses.some((clause) => isSaidOf(scene, thing, clause, phrasing)))
    .sort((one, other) => one.parts.length - other.parts.length);
  const whole = wordsIn(description).join(" ");
  if (said.length === 0 || !heard.texts.findLast((text) => wordsIn(text).join(" ").includes(whole))) return [];
  return [...new Map(said.map((phrasing) => [wordsOf(phrasing)[0], phrasing])).values()].slice(0, mostDescribed);
}
