// Adds to a relaxed state what the verbs of the library may bring about. It may claim too much, but never too little.

import { targetClauses } from "../../engine/clauses.js";
import { actionOf, type Verb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { addTo, remembered } from "../../model/lookups.js";
import {
  canHoldThings,
  isBlock,
  isDevice,
  isMortal,
  isOfPortableKind,
  isOpenable,
  isPerson,
  isSwitch,
  isSwitchable,
  isWearable,
  isWire,
  isWiredDoor,
} from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { settingFor } from "./expressions.js";
import { holdersOf, innerOf, letLoose, outerOf, roomsOf } from "./placements.js";
import { either, leastNumber, no, only, yes } from "./possible.js";
import {
  allowCloseness,
  allowKey,
  Closeness,
  closenessOf,
  mayBe,
  mayNotBe,
  type RelaxedState,
} from "./relaxed-state.js";
import { allowArrival, allowMove, allowRule, mayPass } from "./steps.js";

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
function mayGetThrough(relaxed: RelaxedState, id: string, target: Entity, room?: Entity, direction?: string): boolean {
  const [verb, another] = familyOf(relaxed, id);
  // Any other way to the behaviour might go round them.
  if (!verb || another || relaxed.tried.has(id) || verb.patterns.some(({ place }) => place)) return true;
  const owner = room ?? target;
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
  // With an item, the bare verb's clauses do not match: a key may open it, or another clause may pass on.
  const takesItem =
    (id === "open" && target.key) || owner.clauses.get(id)?.some(({ matcher }) => matcher.match !== "bare");
  const clauses = takesItem || verbsOfItemsIn(relaxed.play.world).has(id) ? [] : targetClauses(owner, actionOf(verb));
  return (
    isLetBy(nowhere, before) &&
    isLetBy(owner) &&
    clauses.every(({ rule }) => allowRule(rule, settingFor(relaxed, owner, names)).runsDefault)
  );
}

function mayBePortable(relaxed: RelaxedState, thing: Entity): boolean {
  return isOfPortableKind(thing) && mayNotBe(relaxed, thing, "fixed") && mayNotBe(relaxed, thing, "scenery");
}

function mayCarryOff(relaxed: RelaxedState, thing: Entity): boolean {
  const { placements, players, around } = relaxed;
  if (isBlock(thing) || (around.has(thing) && mayBe(relaxed, thing, "vehicle"))) return true;
  if (closenessOf(relaxed, thing) === Closeness.inHand) {
    return (
      mayBePortable(relaxed, thing) ||
      isWearable(thing) ||
      holdersOf(placements, thing).some((holder) => players.has(holder))
    );
  }
  const isFree = isOfPortableKind(thing) && isCloseEnough(relaxed, "take", thing, Closeness.free);
  return isFree && mayBePortable(relaxed, thing) && mayGetThrough(relaxed, "take", thing);
}

function allowOpening(relaxed: RelaxedState, thing: Entity): void {
  const { placements, players } = relaxed;
  if (!mayBe(relaxed, thing, "enabled")) return;
  if (
    thing.key &&
    isCloseEnough(relaxed, "unlock", thing) &&
    !(mayBe(relaxed, thing, "locked") && mayNotBe(relaxed, thing, "locked"))
  ) {
    // A key that is not portable need only be named.
    const isAtHand = closenessOf(relaxed, thing.key) === Closeness.inHand || placements.loose.has(thing.key);
    const isFixture = closenessOf(relaxed, thing.key) > Closeness.none && !mustBePortable(relaxed, thing.key);
    const isCarried = () => [...outerOf(placements, [thing.key ?? nowhere])].some((holder) => players.has(holder));
    if (isAtHand || isFixture || isCarried()) allowKey(relaxed, thing, "locked", either);
  }
  if (!isOpenable(thing) || isWiredDoor(thing)) return;
  allowKey(relaxed, thing, "open", no);
  const isReady =
    !mayBe(relaxed, thing, "open") && mayNotBe(relaxed, thing, "locked") && isCloseEnough(relaxed, "open", thing);
  if (isReady && mayGetThrough(relaxed, "open", thing)) allowKey(relaxed, thing, "open", yes);
}

export function mustBePortable(relaxed: RelaxedState, thing: Entity): boolean {
  return isOfPortableKind(thing) && !mayBe(relaxed, thing, "fixed") && !mayBe(relaxed, thing, "scenery");
}

function allowDealings(relaxed: RelaxedState, person: Entity): void {
  const { placements } = relaxed;
  if (isMortal(person)) {
    allowKey(relaxed, person, "health", [leastNumber, leastNumber]);
    allowKey(relaxed, person, "hostile", yes);
  }
  if (!mayBe(relaxed, person, "obliging")) return;
  placements.places.add(person);
  for (const thing of innerOf(placements, person)) if (mayBePortable(relaxed, thing)) letLoose(placements, thing);
}

function allowHandling(relaxed: RelaxedState, thing: Entity): void {
  const { placements, players } = relaxed;
  if (!placements.loose.has(thing) && mayCarryOff(relaxed, thing)) letLoose(placements, thing);
  if (placements.loose.has(thing) || closenessOf(relaxed, thing) === Closeness.inHand) {
    allowKey(relaxed, thing, "worn", isWearable(thing) ? either : no);
  }
  if (canHoldThings(thing)) placements.places.add(thing);
  if (thing.key || isOpenable(thing)) allowOpening(relaxed, thing);
  if (isPerson(thing)) allowDealings(relaxed, thing);
  if (mayBe(relaxed, thing, "edible")) allowMove(relaxed, thing, nowhere);
  if (
    mayBe(relaxed, thing, "enterable") &&
    isCloseEnough(relaxed, "enter", thing) &&
    mayGetThrough(relaxed, "enter", thing)
  ) {
    for (const player of players) allowMove(relaxed, player, thing);
  }
  const isWorked = () => ["turn_on", "turn_off", "push", "pull", "use"].some((id) => isCloseEnough(relaxed, id, thing));
  if (isDevice(thing) && mayBe(relaxed, thing, "enabled") && isWorked()) {
    if (isSwitchable(thing)) allowKey(relaxed, thing, "on", either);
    if (isSwitch(thing) && !isWire(thing)) allowKey(relaxed, thing, "active", either);
  }
}

export function allowBuiltIns(relaxed: RelaxedState): void {
  const { placements, players, rooms, arrivals, play } = relaxed;
  let hasBlock = false;
  for (const thing of relaxed.closeness.keys()) {
    allowHandling(relaxed, thing);
    hasBlock ||= isBlock(thing);
  }
  for (const room of rooms) {
    for (const exit of room.exits) {
      if (arrivals.has(exit.to) || !mayPass(relaxed, room, exit)) continue;
      if (hasBlock || mayGetThrough(relaxed, "go", nowhere, room, exit.direction)) allowArrival(relaxed, exit.to);
    }
  }
  for (const person of play.world.kinds.get("person")?.members ?? []) {
    if (person !== play.world.hero && !mayBe(relaxed, person, "playable")) continue;
    if (![...roomsOf(placements, [person])].some((room) => room !== nowhere)) continue;
    allowCloseness(relaxed, person, Closeness.seen);
    if (mayGetThrough(relaxed, "become", person)) players.add(person);
  }
}
