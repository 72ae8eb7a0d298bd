// Commands that would get only a default reply as they stand, and that more likely mean something else.

import { effectiveAction, hasAnswer } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { visibleThings } from "../../engine/space/sight.js";
import { actionFor, hasClauseFor, isLivingPerson, ownerOf } from "../../library/acting.js";
import type { Action } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import { isLocked } from "../../state/properties.js";
import { holderOf, playerOf } from "../../state/whereabouts.js";
import { matchTable } from "../grammar/match.js";
import { likelyTargets } from "../grammar/nounless.js";
import { Sense } from "../grammar/sense.js";
import { formFor } from "../grammar/table.js";
import { nounFor } from "../nouns/nouns.js";
import { scopeOf } from "../nouns/scope.js";
import { isReading, type Reading } from "../types.js";
import { wordAt } from "../words/tokens.js";
import { rephrasings, withoutOpeners } from "./rephrase.js";

/** `ask A`, where someone here holds A, asks them for it. */
function asRequest(play: Play, { tokens }: Reading, action: Action): Reading | undefined {
  const owner = !action.text && !hasClauseFor(play, action) && ownerOf(play, action.target);
  const form = owner && formFor(play.world, "ask_for");
  return owner && form ? { form, tokens, target: nounFor([owner]), item: nounFor([action.target]) } : undefined;
}

/** `put the record on` puts it on whatever waits for it, and `put the kettle on` turns it on. */
function asPuttingOn(play: Play, { form, tokens }: Reading, { target }: Action): Reading | undefined {
  const { placeVerb } = play.world.locale.words;
  if (wordAt(tokens, 0) !== placeVerb) return undefined;
  const noun = nounFor([target]);
  const link = form.parts.findLast((part) => "words" in part);
  const put = link && formFor(play.world, "put", { words: [placeVerb] }, { slot: "item" }, link, { slot: "target" });
  if (put && likelyTargets(play, actionFor(play, "put", { item: target }), Sense.named).length > 0)
    return { form: { ...put, missing: ["target"] }, tokens, item: noun };
  const turnOn = formFor(play.world, "turn_on");
  const isDevice = hasAnswer(play, effectiveAction(play, actionFor(play, "turn_on", { target })));
  return turnOn && isDevice ? { form: turnOn, tokens, target: noun } : undefined;
}

/** `use the key` and `turn the key` unlock what it fits. */
function asUnlocking(play: Play, { tokens }: Reading, { target, item }: Action): Reading | undefined {
  const locks = visibleThings(play).filter((thing) => thing.key === target && isLocked(play.state, thing));
  const form = item === nowhere && locks.length > 0 && formFor(play.world, "unlock");
  return form ? { form, tokens, target: nounFor(locks), item: nounFor([target]) } : undefined;
}

/** `pay the guard` has left out what with, and `pay the coin` whom. */
function asPayingWith(play: Play, reading: Reading, { target, item }: Action): Reading | undefined {
  if (item !== nowhere) return undefined;
  const giving =
    isInHand(play.state, target) && formFor(play.world, "give", ...reading.form.whole.slice(0, 1), { slot: "target" });
  if (giving) return { form: { ...giving, missing: ["target"] }, tokens: reading.tokens, item: nounFor([target]) };
  if (!isLivingPerson(play, target)) return undefined;
  const whole = [
    ...reading.form.whole.slice(0, 2),
    { words: [play.world.locale.words.withWords[0]] },
    { slot: "item" } as const,
  ];
  return { ...reading, target: nounFor([target]), form: { ...reading.form, whole, missing: ["item"] } };
}

/** `butler, give me the rope` asks him for it. */
function asAskingFor(play: Play, { tokens, text = [] }: Reading, { target }: Action): Reading | undefined {
  const scope = scopeOf(play);
  const order = withoutOpeners(scope, text, new Map());
  const form = formFor(play.world, "ask_for");
  for (const words of [order, ...rephrasings(scope, order)]) {
    const gift = matchTable(scope, words);
    if (!form || !isReading(gift) || gift.form.verb.id !== "give" || !gift.item) continue;
    const isForPlayer = gift.target?.mentions[0]?.options.includes(playerOf(play.state)) ?? true;
    return isForPlayer ? { form, tokens, target: nounFor([target]), item: gift.item } : undefined;
  }
  return undefined;
}

/** `drink from the bucket` drinks what can be seen in it. */
function asDrinkingContents(play: Play, reading: Reading, { target }: Action): Reading | undefined {
  if (target.base !== "container") return undefined;
  const drinks = visibleThings(play).filter(
    (thing) =>
      holderOf(play.state, thing) === target && hasClauseFor(play, actionFor(play, "drink", { target: thing })),
  );
  return drinks.length > 0 ? { ...reading, target: nounFor(drinks) } : undefined;
}

const meanings = new Map([
  ["ask", asRequest],
  ["wear", asPuttingOn],
  ["use", asUnlocking],
  ["turn", asUnlocking],
  ["pay", asPayingWith],
  ["drink", asDrinkingContents],
]);

export function otherMeaningOf(play: Play, reading: Reading, action: Action): Reading | undefined {
  // The library has an answer to every order, which is to decline it.
  if (action.verb.id === "order" && action.verb.standard && !action.verb.fallback && !hasClauseFor(play, action)) {
    return asAskingFor(play, reading, action);
  }
  const meaning = action.verb.standard ? meanings.get(action.verb.id) : undefined;
  return meaning && !hasAnswer(play, effectiveAction(play, action)) ? meaning(play, reading, action) : undefined;
}
