// Things like the one that was last named: `the other`, `the other key`, and the `two` of `drop two`.
import type { Entity } from "../../model/entity.js";
import { wordsInProse } from "../words/lexicon.js";
import { lastMeaningOf } from "./pronouns.js";
import { namedInSight, type Scope } from "./scope.js";

/** The things in sight that are copies of what was last named. */
export function copiesOfLast({ play, inSight }: Scope): Entity[] {
  const [last] = (["it", "them"] as const).flatMap((pronoun) => lastMeaningOf(play.state, pronoun));
  return last?.copyOf ? inSight.filter(({ copyOf }) => copyOf === last.copyOf) : [];
}

/** The others of this name, or with no name, those that share the noun of what was last named. */
export function othersThanLast(scope: Scope, name: readonly string[]): Entity[] {
  const { play, locale } = scope;
  const [last] = lastMeaningOf(play.state, "it");
  if (!last) return [];
  const noun = wordsInProse(locale, last.name).at(locale.grammar.putsNounFirst ? 0 : -1) ?? "";
  const { things } = namedInSight(scope, name.length > 0 ? name : [noun]);
  return name.length === 0 || things.includes(last) ? things.filter((thing) => thing !== last) : [];
}
