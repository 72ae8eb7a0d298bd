// Ways that go without saying: `go in` at the door just opened, `keep going` along a road.

import { apparentExits } from "../../../engine/space/exits.js";
import { hasClauseFor } from "../../../library/acting.js";
import { directionsLike } from "../../../library/directions.js";
import { seatOf, wayThrough } from "../../../library/verbs/travel/entering.js";
import { exitToward } from "../../../library/verbs/travel/going.js";
import type { Action } from "../../../model/action.js";
import type { Entity } from "../../../model/entity.js";
import { bind } from "../../../parser/grammar/bind.js";
import { isTestedByRules, isWordInRules, preferring } from "../../../parser/grammar/sense.js";
import { formFor } from "../../../parser/grammar/table.js";
import { nounFor } from "../../../parser/nouns/nouns.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { goingBack, readingOf } from "../../../parser/travel/places.js";
import { isReading, type Understanding } from "../../../parser/types.js";
import { phraseLengthAt, type Tokens, wordsOf } from "../../../parser/words/tokens.js";
import { wordyOf } from "../../../parser/wordy/chat.js";
import { previousRoomOf } from "../../../state/knowledge.js";
import { isEnterable, isMaze } from "../../../state/properties.js";
import { hereOf, playerOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import type { Context } from "./context.js";

export const inAndOut: ReadonlySet<string> = new Set([...directionsLike("in"), ...directionsLike("out")]);

function entering(scope: Scope, tokens: Tokens, thing: Entity): Understanding | undefined {
  const reading = readingOf(scope, "enter", tokens, nounFor([thing]));
  const plan = reading && bind(scope.play, reading);
  return plan?.sort === "plan" ? { ...plan, chosen: [thing] } : undefined;
}

/** The way that the last command was about, or else the only place that there is to go into. */
function wayMeant({ play, inSight }: Scope, { dialogue }: Context, isInward: boolean): Entity | undefined {
  const { state } = play;
  const exits = apparentExits(play);
  const exitOf = (thing: Entity) => exits.find(({ direction }) => direction === wayThrough(play, thing));
  const ways = inSight.filter((thing) =>
    isInward
      ? exitOf(thing) || (thing.base === "container" && isEnterable(state, thing))
      : exitOf(thing)?.door === thing,
  );
  const named = dialogue.lastReading?.target?.mentions[0]?.options ?? [];
  // Stairs lead nowhere inside, and nor does the way that the player has just come by.
  const isPlace = (thing: Entity): boolean => {
    const exit = exitOf(thing);
    return (
      !exit || (!["up", "down", "out"].includes(exit.direction) && exit.to !== previousRoomOf(state, playerOf(state)))
    );
  };
  const justNamed = ways.filter((thing) => named.includes(thing));
  const places = isInward ? ways.filter((thing) => thing.base !== "door" && isPlace(thing)) : [];
  const [only, ...others] = justNamed.length > 0 ? justNamed : places;
  return only && others.every((thing) => exitOf(thing) && exitOf(thing) === exitOf(only)) ? only : undefined;
}

/** Straight on, or by the one way that does not lead back. */
function wayOnward({ play }: Scope): string | undefined {
  const { state } = play;
  const [here, previous] = [hereOf(state), previousRoomOf(state, playerOf(state))];
  const taken = previous.exits.filter(({ to }) => to === here).map(({ direction }) => direction);
  if (taken.length === 0 || isMaze(state, here)) return undefined;
  const exits = apparentExits(play).filter(({ to }) => to !== previous);
  const [only, other] = preferring(exits, ({ direction }) => taken.includes(direction));
  return other ? undefined : only?.direction;
}

function goingOnward(scope: Scope, tokens: Tokens): Understanding | undefined {
  const direction = wordyOf(scope.locale)?.onward.test(wordsOf(tokens).join(" ")) && wayOnward(scope);
  const form = formFor(scope.play.world, "go", { slot: "direction" });
  return direction && form ? bind(scope.play, { form, tokens, direction }) : undefined;
}

/** A walk in or out, where no exit is called so and the world has no other answer to it. */
function isAimlessWalk({ play }: Scope, action: Action): boolean {
  const { verb, direction } = action;
  const isGoing = verb.id === "go" && inAndOut.has(direction);
  if (!isGoing || !verb.standard || verb.fallback || hasClauseFor(play, action)) return false;
  // A rule about going in general will have its say on the way that is taken.
  const isTested = directionsLike(direction).some((word) => isWordInRules(play.world, word));
  return !isTested && !exitToward(hereOf(play.state), direction) && !seatOf(play);
}

function wayFor(scope: Scope, context: Context, action: Action, isChatty: boolean): Entity | undefined {
  const { play } = scope;
  const { verb, direction, target } = action;
  if (isAimlessWalk(scope, action)) return wayMeant(scope, context, directionsLike("in").includes(direction));
  // To `have a look in` a shop is to go in.
  const isVisit = verb.id === "look_inside" && isChatty && target.base !== "container" && target.base !== "door";
  if (!isVisit || !verb.standard || verb.fallback) return undefined;
  const isAnswered = hasClauseFor(play, action) || isTestedByRules(play.world, verb);
  return !isAnswered && wayThrough(play, target) ? target : undefined;
}

/** `go back out` */
function wayBack(scope: Scope, tokens: Tokens): Understanding | undefined {
  const isBack = tokens.some((_, place) => phraseLengthAt(tokens, place, scope.locale.words.backPhrases) > 0);
  const reading = isBack ? goingBack(scope, tokens) : undefined;
  return reading && isReading(reading) ? bind(scope.play, reading) : undefined;
}

export function withWayMeant(
  scope: Scope,
  context: Context,
  typed: Tokens,
  next: NextCommand,
): NextCommand | undefined {
  const { intent, rest, doubt } = next;
  const [action] = intent.sort === "plan" && !intent.reading.order ? intent.actions : [];
  const way = action && wayFor(scope, context, action, doubt !== undefined);
  const isAimless = intent.sort === "question" && intent.question.reading.form.verb.id === "go";
  if (!way && !isAimless && !(action && isAimlessWalk(scope, action))) return undefined;
  const tokens = typed.slice(0, typed.length - rest.length);
  const meant = way ? entering(scope, tokens, way) : (isAimless ? goingOnward : wayBack)(scope, tokens);
  return meant && { ...next, intent: meant, doubt: "musing" };
}
