// "It" is what the player last acted on. Where that comes to nothing, it may be what has been spoken of since.

import { effectiveAction, hasAnswer } from "../../../engine/answers.js";
import { hasClauseFor } from "../../../library/acting.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { bind } from "../../../parser/grammar/bind.js";
import { isTestedByRules, Sense, senseOf } from "../../../parser/grammar/sense.js";
import { meaningOf } from "../../../parser/nouns/pronouns.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import type { Plan } from "../../../parser/types.js";
import { type Tokens, wordAt } from "../../../parser/words/tokens.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered, isMeantByWorld } from "../yielding.js";
import { type Context, type Rereader, recentMentions } from "./context.js";

/** Each costs a reading of the line. */
const mostCandidates = 4;

function isFutile({ play }: Scope, { intent, doubt }: NextCommand, meant: readonly Entity[]): boolean {
  if (intent.sort === "complaint") return meant.length === 0;
  const [action, other] = intent.sort === "plan" ? intent.actions : [];
  if (intent.sort !== "plan" || !action || other || intent.reading.order) return false;
  if (!meant.includes(action.target) && !meant.includes(action.item)) return false;
  if (!isMeantByWorld(play, intent)) return true;
  // `could I borrow it` is hardly about what is in hand already.
  const effective = effectiveAction(play, action);
  const isLibrarys = effective.verb.id === "take" && effective.verb.standard && !hasClauseFor(play, effective);
  const isNeedless = isLibrarys && senseOf(play, effective, "target") === Sense.none;
  return doubt !== undefined && isNeedless && !isTestedByRules(play.world, effective.verb);
}

/** A rule that tests the verb may be about anything, and is no reason to hold a chatty line to an idle reading. */
function isIdleChat({ play }: Scope, own: Tokens, { intent }: NextCommand): boolean {
  if (intent.sort !== "plan" || intent.reading.tokens.length >= own.length) return false;
  const actions = intent.actions.map((action) => effectiveAction(play, action));
  return actions.every((action) => action.verb.standard && !action.verb.fallback && !hasAnswer(play, action));
}

function planFor({ intent }: NextCommand, thing: Entity): Plan | undefined {
  const isAboutIt = intent.sort === "plan" && intent.actions.some(({ target, item }) => [target, item].includes(thing));
  // Anything can be approached, and `go for it` is about no thing.
  return isAboutIt && intent.reading.form.verb.id !== "approach" ? intent : undefined;
}

/** The player is told what was taken for what. It is only a guess, so it never does harm unasked. */
function asGuess(next: NextCommand, plan: Plan, thing: Entity): NextCommand {
  return { ...next, intent: { ...plan, chosen: [...new Set([...plan.chosen, thing])] }, doubt: "musing" };
}

/** `push the crate into the shed`, `open the door`, `now push it in`: the way is clear for what was refused. */
function asRetry(scope: Scope, { dialogue }: Context, next: NextCommand): NextCommand | undefined {
  const { thwarted, lastReading } = dialogue;
  const [action] = next.intent.sort === "plan" ? next.intent.actions : [];
  if (!thwarted || !action || action.item !== nowhere || lastReading?.form.verb.id === "examine") return undefined;
  const { form, tokens } = next.intent.sort === "plan" ? next.intent.reading : thwarted;
  const isSameVerb = form.verb === thwarted.form.verb || wordAt(tokens, 0) === wordAt(thwarted.tokens, 0);
  const isVague = ["", "in", "out"].includes(action.direction);
  const plan = isSameVerb && isVague ? bind(scope.play, thwarted) : undefined;
  const first = thwarted.form.whole.find((part) => "slot" in part)?.slot === "item" ? "item" : "target";
  const target = plan?.sort === "plan" ? plan.actions[0]?.[first] : undefined;
  const isOther = target && target !== action.target && scope.inSight.includes(target);
  return isOther && plan?.sort === "plan" ? asGuess({ ...next, tokens: undefined }, plan, target) : undefined;
}

export function withNewerReferent(
  scope: Scope,
  context: Context,
  typed: Tokens,
  next: NextCommand,
  reread: Rereader,
): NextCommand | undefined {
  const { play, locale } = scope;
  if (!typed.some(({ word }) => locale.words.pronouns.has(word))) return undefined;
  const own = typed.slice(0, Math.max(1, typed.length - next.rest.length));
  const pronoun = own
    .map(({ word }) => locale.words.pronouns.get(word))
    .find((each) => each === "it" || each === "them");
  if (!pronoun) return undefined;
  const meant = meaningOf(scope, pronoun);
  const isLost = isFutile(scope, next, meant);
  const retry = (isLost || isIdleChat(scope, own, next)) && asRetry(scope, context, next);
  if (retry || !isLost) return retry || undefined;

  const fits = (thing: Entity): boolean =>
    !meant.includes(thing) && locale.grammar.agreementOf(thing).isPlural === (pronoun === "them");
  const isSensible = ({ actions }: Plan, thing: Entity): boolean =>
    actions.every(
      (action) =>
        isAnswered(play, action) &&
        senseOf(play, effectiveAction(play, action), action.target === thing ? "target" : "item") > Sense.none,
    );
  const isRemarked = !context.dialogue.hasActed && context.before().length > 0;
  for (const [place, { things, isPlayers }] of recentMentions(scope, context).entries()) {
    // An animal is "it" only to a player who has just said so.
    const candidates = things.filter((thing) => fits(thing) && (!isPerson(thing) || (isRemarked && place === 0)));
    if (candidates.length > mostCandidates) continue;
    const readings = candidates.flatMap((thing) => {
      const read = reread(thing);
      const plan = planFor(read, thing);
      return plan ? { read, plan, thing } : [];
    });
    const isSubject = isPlayers && !things.some((thing) => meant.includes(thing));
    const sensible = readings.filter(({ plan, thing }) => isSensible(plan, thing));
    const [only, other] = sensible.length === 0 && isSubject ? readings : sensible;
    if (only && !other) return { ...asGuess(only.read, only.plan, only.thing), antecedent: only.thing };
  }
  return undefined;
}
