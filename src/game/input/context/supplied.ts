// A noun that was left out, where asking for it would be obtuse.

import { nowhere } from "../../../model/entity.js";
import { bind, sketchOf } from "../../../parser/grammar/bind.js";
import { likelyTargets } from "../../../parser/grammar/nounless.js";
import { Sense, senseOf } from "../../../parser/grammar/sense.js";
import { nounFor } from "../../../parser/nouns/nouns.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import type { Question, Reading } from "../../../parser/types.js";
import type { NextCommand } from "../next-command.js";
import { type Context, recentMentions } from "./context.js";

/** `pour in the oil` names what is poured, if a rule expects it somewhere here and none expects anything in it. */
function turnedRound({ play, inSight }: Scope, { reading, slot }: Question): Reading | undefined {
  const sketch = sketchOf(reading);
  if (slot !== "item" || !reading.target || sketch.verb.mentionsItem || reading.form.isOwn) return undefined;
  // `unlock the door` has its noun in the usual place.
  if (reading.form.whole.find((part) => "slot" in part)?.slot !== "item") return undefined;
  const [only, other] = likelyTargets(play, { ...sketch, target: nowhere, item: sketch.target }, Sense.named);
  if (!only || other || inSight.some((item) => senseOf(play, { ...sketch, item }, "item") === Sense.named))
    return undefined;
  return { ...reading, target: nounFor([only]), item: reading.target };
}

/** Of the things that would do, the one that the player has just named. A terse line is asked, as its script expects. */
function justNamed(scope: Scope, context: Context, question: Question): Reading | undefined {
  const { reading, slot, options } = question;
  if (slot !== "target" || !reading.item) return undefined;
  const [only, other] = recentMentions(scope, context)
    .filter(({ isPlayers }) => isPlayers)
    .flatMap(({ things }) => things.filter((thing) => options.includes(thing)));
  return only && !other ? { ...reading, target: nounFor([only]) } : undefined;
}

export function withNounSupplied(scope: Scope, context: Context, next: NextCommand): NextCommand | undefined {
  const { intent, doubt } = next;
  if (intent.sort !== "question" || intent.question.mention) return undefined;
  const reading = turnedRound(scope, intent.question) ?? (doubt && justNamed(scope, context, intent.question));
  const plan = reading && bind(scope.play, reading);
  const target = plan?.sort === "plan" && plan.actions[0]?.target;
  return target ? { ...next, intent: { ...plan, chosen: [target] }, tokens: undefined, doubt: "musing" } : undefined;
}
