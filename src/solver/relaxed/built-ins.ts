// Adds to a relaxed state what the verbs of the library declare that they may bring about.
// It may claim too much, but never too little.

import { targetClauses } from "../../engine/clauses.js";
import { effectsIn, type Opportunity, opportunitiesFor } from "../../library/declared-effects.js";
import {
  type Change,
  type DeclaredEffect,
  mayBeNoun,
  type NounRequirement,
  portable,
} from "../../library/verb-effects.js";
import { actionOf, type Verb } from "../../model/action.js";
import { type Entity, type FlagKey, type Key, nowhere } from "../../model/entity.js";
import { keyAsProperty } from "../../model/expression.js";
import { addTo, remembered } from "../../model/lookups.js";
import { isOfPortableKind } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { settingFor } from "./expressions.js";
import { innerOf, letLoose, outerOf, roomsOf } from "./placements.js";
import { anyNumber, either, type Interval, leastNumber, no, only, yes } from "./possible.js";
import {
  allowCloseness,
  allowKey,
  Closeness,
  closenessOf,
  isKeptFromPlayer,
  mayBe,
  mayNotBe,
  type RelaxedState,
} from "./relaxed-state.js";
import { allowArrival, allowMove, allowRule, allowSpill, mayPass } from "./steps.js";

const familiesIn = remembered((world: World) => {
  const families = new Map<string, Verb[]>();
  for (const verb of world.verbs.values())
    for (const { id } of verb.core ? [verb, verb.core] : [verb]) addTo(families, id, verb);
  return families;
});

const verbsOfItemsIn = remembered(
  ({ entities }: World) => new Set(entities.flatMap(({ asItem }) => [...asItem.keys()])),
);

/** The verb of this id, and those that are `like` it. */
const familyOf = ({ play }: RelaxedState, id: string): readonly Verb[] => familiesIn(play.world).get(id) ?? [];

/** A verb that works from afar needs only sight. */
export function isCloseEnough(
  relaxed: RelaxedState,
  id: string,
  thing: Entity,
  needed: number = Closeness.touched,
): boolean {
  const closeness = closenessOf(relaxed, thing);
  return closeness >= needed || (closeness > Closeness.none && familyOf(relaxed, id).some(({ near }) => !near));
}

/** Whether the `before` rules and the clauses may let a verb through to its behaviour. */
function mayGetThrough(
  relaxed: RelaxedState,
  effect: DeclaredEffect,
  target: Entity,
  room?: Entity,
  direction?: string,
): boolean {
  const id = effect.verb;
  const [verb, another] = familyOf(relaxed, id);
  // Any other way to the behaviour might go round them.
  if (!verb || another || relaxed.triedOddly.has(id) || verb.patterns.some(({ place }) => place)) return true;
  const owner = target === nowhere ? (room ?? nowhere) : target;
  const { before } = relaxed.play.world;
  if (!before && !owner.before && owner.clauses.size === 0) return true;
  const names = {
    verb: only(id),
    core: only((verb.core ?? verb).id),
    target: only(target),
    ...(direction && { direction: only(direction) }),
  };
  const isLetBy = (self: Entity, rule = self.before) =>
    !rule || Object.values(allowRule(rule, settingFor(relaxed, self, names))).includes(true);
  // With an item, the bare verb's clauses do not match: the behaviour may take one, or another clause may pass on.
  const takesItem = effect.item || owner.clauses.get(id)?.some(({ matcher }) => matcher.match !== "bare");
  // Nor do they match free text, which every order has.
  const takesText = verb.patterns.some(({ text }) => text.split(" ").includes("T"));
  const clauses =
    takesItem || takesText || verbsOfItemsIn(relaxed.play.world).has(id) ? [] : targetClauses(owner, actionOf(verb));
  return (
    isLetBy(nowhere, before) &&
    isLetBy(owner) &&
    clauses.every(({ rule }) => allowRule(rule, settingFor(relaxed, owner, names)).runsDefault)
  );
}

const verbsDoneByOthersIn = remembered(
  (world: World) =>
    new Set(
      effectsIn(world).flatMap(({ changes }) =>
        changes.flatMap((change) => (typeof change === "object" && "does" in change ? change.does : [])),
      ),
    ),
);

/** Whether the target's clauses may let any of these items through to the behaviour. `put -> *` often refuses them all. */
function mayTakeAny(
  relaxed: RelaxedState,
  { verb: id, item: noun }: DeclaredEffect,
  target: Entity,
  items: readonly Entity[],
): boolean {
  const family = familyOf(relaxed, id);
  const clauses = family.flatMap((verb) => target.clauses.get(verb.id) ?? []);
  const readsWords = clauses.some(({ matcher }) => matcher.match === "words" || matcher.match === "number");
  if (!noun || clauses.length === 0 || readsWords || verbsDoneByOthersIn(relaxed.play.world).has(id)) return true;
  const isLetThrough = (verb: Verb, item: Entity): boolean =>
    targetClauses(target, actionOf(verb, { target, item })).every(
      ({ rule }) =>
        allowRule(rule, settingFor(relaxed, target, { target: only(target), item: only(item) })).runsDefault,
    );
  return family.some((verb) => items.some((item) => isLetThrough(verb, item)));
}

export function mustBePortable(relaxed: RelaxedState, thing: Entity): boolean {
  return (
    isOfPortableKind(thing) &&
    thing.startsPlaced !== "part" &&
    !mayBe(relaxed, thing, "fixed") &&
    !mayBe(relaxed, thing, "scenery")
  );
}

function mayHave(relaxed: RelaxedState, thing: Entity, { has }: NounRequirement): boolean {
  for (const key in has) if (!(has[key as FlagKey] ? mayBe : mayNotBe)(relaxed, thing, key as FlagKey)) return false;
  return true;
}

function mayBeInHand(relaxed: RelaxedState, thing: Entity): boolean {
  const { placements, players } = relaxed;
  if (placements.loose.has(thing)) return true;
  // `try` claims that its nouns are in hand, and a key may be hidden there.
  if (
    closenessOf(relaxed, thing) === Closeness.inHand &&
    isOfPortableKind(thing) &&
    mayHave(relaxed, thing, { has: portable })
  )
    return true;
  return [...outerOf(placements, [thing])].some((holder) => players.has(holder));
}

function mayBeTarget(relaxed: RelaxedState, id: string, thing: Entity, noun: NounRequirement): boolean {
  if (!mayHave(relaxed, thing, noun)) return false;
  if (noun.where === "any room") return [...roomsOf(relaxed.placements, [thing])].some((room) => room !== nowhere);
  if (noun.where === "in hand") return closenessOf(relaxed, thing) === Closeness.inHand && mayBeInHand(relaxed, thing);
  return isCloseEnough(relaxed, id, thing, noun.where === "unowned" ? Closeness.free : Closeness.touched);
}

function itemsAtHand(relaxed: RelaxedState, { effect, items }: Opportunity, target: Entity): readonly Entity[] {
  const { item: noun, verb } = effect;
  if (!noun) return items;
  const inner = noun.where === "in target" ? innerOf(relaxed.placements, target) : undefined;
  const isMentioned = noun.where === "any room" || familyOf(relaxed, verb).some(({ mentionsItem }) => mentionsItem);
  const isAtHand = (item: Entity): boolean => {
    if (inner || isMentioned) return inner?.has(item) ?? true;
    if (relaxed.placements.loose.has(item)) return true;
    const closeness = closenessOf(relaxed, item);
    // One that is not portable need only be named.
    if (closeness > Closeness.none && noun.where !== "in hand" && !mustBePortable(relaxed, item)) return true;
    return (closeness === Closeness.inHand || mayBe(relaxed, item, "hidden")) && mayBeInHand(relaxed, item);
  };
  return items.filter((item) => isAtHand(item) && mayHave(relaxed, item, noun));
}

function allowCarrying(relaxed: RelaxedState, thing: Entity): void {
  letLoose(relaxed.placements, thing);
  allowKey(relaxed, thing, "worn", no);
}

function allowTravel(relaxed: RelaxedState, effect: DeclaredEffect, target: Entity): void {
  for (const thing of relaxed.around) if (mayBe(relaxed, thing, "vehicle")) allowCarrying(relaxed, thing);
  for (const room of relaxed.rooms) {
    for (const exit of room.exits) {
      if (relaxed.arrivals.has(exit.to) || !mayPass(relaxed, room, exit)) continue;
      if (mayGetThrough(relaxed, effect, target, room, exit.direction)) allowArrival(relaxed, exit.to);
    }
  }
}

function spanFor({ sets, to }: Extract<Change, { sets: Key }>): Interval {
  if (to === "less") return [leastNumber, leastNumber];
  if (to !== undefined) return to ? yes : no;
  return keyAsProperty(sets).type === "number" ? anyNumber : either;
}

function allowChange(
  relaxed: RelaxedState,
  change: Change,
  effect: DeclaredEffect,
  target: Entity,
  items: readonly Entity[],
): void {
  const nouns = { target: [target], item: items, player: [...relaxed.players] };
  if (change === "travel") allowTravel(relaxed, effect, target);
  // What is under or behind a thing is taken to be in sight already.
  else if (change === "find") return;
  else if (change === "spill") allowSpill(relaxed, target);
  else if (change === "player") relaxed.players.add(target);
  else if (change === "anything") relaxed.mayWin = true;
  else if ("sets" in change) {
    for (const thing of nouns[change.of ?? "target"]) allowKey(relaxed, thing, change.sets, spanFor(change));
  } else if ("moves" in change) {
    const holder = change.to === "target" ? target : nowhere;
    for (const thing of nouns[change.moves]) {
      if (change.to === "nowhere" || (change.moves === "player" && holder !== nowhere))
        allowMove(relaxed, thing, holder);
      // A player is always taken to be able to get out of things.
      else if (change.moves !== "player" && !(change.to === "player" && isKeptFromPlayer(relaxed, thing)))
        allowCarrying(relaxed, thing);
    }
    if (holder !== nowhere) relaxed.placements.places.add(holder);
  }
}

/** Whether it could still add anything, as far as that is quick to tell. */
function isNews(relaxed: RelaxedState, { changes }: DeclaredEffect, target: Entity): boolean {
  return changes.some((change) => {
    if (typeof change === "string") return true;
    if ("does" in change) return false;
    return !(
      "moves" in change &&
      change.moves === "target" &&
      change.to !== "nowhere" &&
      relaxed.placements.loose.has(target)
    );
  });
}

function allowOpportunity(relaxed: RelaxedState, opportunity: Opportunity, target: Entity): void {
  const { effect } = opportunity;
  if (!isNews(relaxed, effect, target)) return;
  if (effect.target && !mayBeTarget(relaxed, effect.verb, target, effect.target)) return;
  if (effect.target?.where === "any room") allowCloseness(relaxed, target, Closeness.seen);
  const items = itemsAtHand(relaxed, opportunity, target);
  if (items.length === 0) return;
  // The rules are asked about each exit by itself.
  if (!effect.changes.includes("travel") && !relaxed.cleared.get(effect)?.has(target)) {
    if (!mayGetThrough(relaxed, effect, target) || !mayTakeAny(relaxed, effect, target, items)) return;
    relaxed.cleared.set(effect, (relaxed.cleared.get(effect) ?? new Set()).add(target));
  }
  for (const change of effect.changes) allowChange(relaxed, change, effect, target, items);
}

const distantTargetsIn = remembered((world: World) => {
  const nouns = effectsIn(world).flatMap(({ target }) => (target?.where === "any room" ? target : []));
  return world.entities.filter((thing) => nouns.some((noun) => mayBeNoun(noun, thing)));
});

export function allowBuiltIns(relaxed: RelaxedState): void {
  const { world } = relaxed.play;
  for (const target of [...relaxed.closeness.keys(), ...distantTargetsIn(world), nowhere]) {
    for (const opportunity of opportunitiesFor(world, target)) allowOpportunity(relaxed, opportunity, target);
  }
}
