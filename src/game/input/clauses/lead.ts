// What a line has said on the way to a clause.

import type { Entity } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { isInSight } from "../../../parser/clauses/line.js";
import type { WordList } from "../../../parser/wordy/chat.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { thingsNamedIn } from "../context/context.js";
import type { Hearing, Lead } from "./hearing.js";

/** Where "it" or "them" stands, after the first word. -1 if neither does. */
export function placeOfIt({ chat, wording }: Hearing, words: WordList): number {
  const { scope } = chat;
  const isPronoun = (word: string): boolean => ["it", "them"].includes(scope.locale.words.pronouns.get(word) ?? "");
  // In `that hat` it is no pronoun.
  const isArticle = (word: string, next = ""): boolean =>
    scope.locale.words.articles.has(word) &&
    (isInSight(scope, next) || isInAnyName(chat, next)) &&
    !wording.links.has(next);
  return words.findIndex((word, place) => place > 0 && isPronoun(word) && !isArticle(word, words[place + 1]));
}

export function leadOf(hearing: Hearing, clause: Clause, passed: readonly Clause[]): Lead {
  const { scope } = hearing.chat;
  const [before = ""] = hearing.recentTexts;
  // `what does the lever do if I pull it`
  const told = [...passed.map(({ said }) => said), clause.frame];
  const own = told.map((said) => said.map((word) => scope.locale.grammar.withoutPossessive(word)).join(" "));
  // In `is the sea in it`, "it" is plainly not the sea.
  const sentences = [...(hearing.hasActed ? [] : before.split(/[.!?]/)), ...own].filter(
    (text) => !hearing.wording.linkedIt.test(text),
  );
  // Nor is it what the clause names besides: `pry it with the spade`.
  const named = thingsNamedIn(scope, clause.words.join(" "));
  const isOther = (thing: Entity | undefined): boolean => !!thing && !named.includes(thing);
  const things = sentences
    .toReversed()
    .flatMap((text) => thingsNamedIn(scope, text))
    .filter(isOther);
  const addressee = [...passed, clause].findLast((each) => each.addressee.length > 0)?.addressee ?? [];
  const hasIt = placeOfIt(hearing, clause.words) > 0;
  return {
    remarks: passed.filter(({ mood }) => mood !== "courtesy"),
    said: [...(hearing.hasMoved ? [] : [before]), ...own.slice(0, -1)].join(" . "),
    isCourteous: passed.some(({ mood }) => mood === "courtesy"),
    addressee,
    things,
    // An animal is "it" only if nothing else is.
    subject:
      things.find((thing) => !isPerson(thing)) ??
      (hasIt && !hearing.hasActed ? [hearing.lastFind()].find(isOther) : undefined) ??
      (addressee.length > 0 ? undefined : things[0]),
  };
}
