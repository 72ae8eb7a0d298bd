// Weighs one way of reading a command against another.

import { hasAnswer } from "../../engine/answers.js";
import { directionsLike } from "../../library/directions.js";
import { actionOf } from "../../model/action.js";
import { isPerson } from "../../model/traits.js";
import type { Scope } from "../nouns/scope.js";
import type { Filling, Form } from "../types.js";
import { hasExit, standingOf } from "../words/directions.js";
import { wordFor } from "./table.js";

/** In `give A B`, A is someone. Otherwise `give brass key` would hand a key to the brass lamp. */
function lacksRecipient({ whole, isOwn }: Form, { target }: Filling): boolean {
  if (isOwn || !target || whole.length < 3) return false;
  const place = whole.findIndex((part) => "slot" in part && part.slot === "target");
  const next = whole[place + 1];
  const isDative = next !== undefined && "slot" in next && (next.slot === "item" || next.slot === "text");
  return isDative && !target.mentions.some(({ options }) => options.some(isPerson));
}

/** `give butler` has left out the gift, not the one who gets it. */
function givesPerson({ missing }: Form, { item }: Filling): boolean {
  return missing.includes("target") && item?.mentions[0]?.options.every(isPerson) === true;
}

/**
 * In Spanish one word is touching and ringing. It means the verb that the thing has a clause for, or else one that would do
 * something to it, or else the one that is named after the word. No two verbs share a phrasing in English.
 */
function fitOfSharedWord({ play, locale }: Scope, { verb, isOwn }: Form, filling: Filling, word: string): number {
  if (locale.phrasings.size === 0) return 0;
  if (isOwn) return costs.hasClause;
  if (filling.text) return 0;
  const [target, item] = [filling.target, filling.item].map((noun) => noun?.mentions[0]?.options[0]);
  if (target?.clauses.has(verb.id) || item?.asItem.has(verb.id)) return costs.hasClause;
  if (target && hasAnswer(play, actionOf(verb, { target, item }))) return costs.hasClause / 2;
  return target && wordFor(locale, verb.id) === word ? costs.hasClause / 4 : 0;
}

export const costs = { localDirection: -20, hasClause: -0.5, personAsItem: 50, missingSlot: 100, awkward: 1000 };

/** A longer whole name costs less. Of readings that cost the same, the first in the table wins. */
export function costOf(scope: Scope, form: Form, filling: Filling, word: string): number {
  const { target, item, tool, direction } = filling;
  const standing = standingOf(scope.play, direction);
  let cost = form.missing.length * costs.missingSlot + fitOfSharedWord(scope, form, filling, word);
  if (standing === "local") cost += costs.localDirection;
  // `look in` has left out its noun, unless there is a way in.
  const isPreposition =
    direction !== undefined &&
    form.verb.id !== "go" &&
    directionsLike("in").includes(direction) &&
    !hasExit(scope.play, direction);
  if (standing === "foreign" || isPreposition || lacksRecipient(form, filling)) cost += costs.awkward;
  if (givesPerson(form, filling)) cost += costs.personAsItem;
  return cost - Math.max(1, target?.wholeLength ?? 0, item?.wholeLength ?? 0, tool?.wholeLength ?? 0);
}
