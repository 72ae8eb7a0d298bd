// Adds to an outlook whatever the library's verbs may bring about. It may claim too much, but never too little.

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
import { allowCloseness, allowKey, Closeness, closenessOf, mayBe, mayNotBe, type Outlook } from "./relaxed-state.js";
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
const familyOf = ({ play }: Outlook, id: string): readonly Verb[] => familiesIn(play.world).get(id) ?? [];

/** A verb that works from afar needs only sight. */
export function isCloseEnough(
  outlook: Outlook,
  id: string,
  thing: Entity,
  needed: number = Closeness.touched,
): boolean {
  const closeness = closenessOf(outlook, thing);
  return closeness >= needed || (closeness > Closeness.none && familyOf(outlook, id).some(({ near }) => !near));
}

/** Whether the `before` rules and the clauses may let a verb through to its behaviour. */
function mayGetThrough(outlook: Outlook, id: string, target: Entity, room?: Entity, direction?: string): boolean {
  const [verb, another] = familyOf(outlook, id);
  // Any other way to the behaviour might go round them.
  if (!verb || another || outlook.tried.has(id) || verb.patterns.some(({ place }) => place)) return true;
  const owner = room ?? target;
  const { before } = outlook.play.world;
  if (!before && !owner.before && owner.clauses.size === 0) return true;
  const names = {
    verb: only(id),
    core: only((verb.core ?? verb).id),
    target: only(target),
    ...(direction && { direction: only(direction) }),
  };
  const isLetBy = (self: Entity, rule = self.before) =>
    !rule || Object.values(allowRule(rule, settingFor(outlook, self, names))).includes(true);
  // With an item, the bare verb's clauses do not match: a key may open it, or another clause may pass on.
  const takesItem =
    (id === "open" && target.key) || owner.clauses.get(id)?.some(({ matcher }) => matcher.match !== "bare");
  const clauses = takesItem || verbsOfItemsIn(outlook.play.world).has(id) ? [] : targetClauses(owner, actionOf(verb));
  return (
    isLetBy(nowhere, before) &&
    isLetBy(owner) &&
    clauses.every(({ rule }) => allowRule(rule, settingFor(outlook, owner, names)).runsDefault)
  );
}

function mayBePortable(outlook: Outlook, thing: Entity): boolean {
  return isOfPortableKind(thing) && mayNotBe(outlook, thing, "fixed") && mayNotBe(outlook, thing, "scenery");
}

function mayCarryOff(outlook: Outlook, thing: Entity): boolean {
  const { placements, players, around } = outlook;
  if (isBlock(thing) || (around.has(thing) && mayBe(outlook, thing, "vehicle"))) return true;
  if (closenessOf(outlook, thing) === Closeness.inHand) {
    return (
      mayBePortable(outlook, thing) ||
      isWearable(thing) ||
      holdersOf(placements, thing).some((holder) => players.has(holder))
    );
  }
  const isFree = isOfPortableKind(thing) && isCloseEnough(outlook, "take", thing, Closeness.free);
  return isFree && mayBePortable(outlook, thing) && mayGetThrough(outlook, "take", thing);
}

function allowOpening(outlook: Outlook, thing: Entity): void {
  const { placements, players } = outlook;
  if (!mayBe(outlook, thing, "enabled")) return;
  if (
    thing.key &&
    isCloseEnough(outlook, "unlock", thing) &&
    !(mayBe(outlook, thing, "locked") && mayNotBe(outlook, thing, "locked"))
  ) {
    // A key that is not portable need only be named.
    const isAtHand = closenessOf(outlook, thing.key) === Closeness.inHand || placements.loose.has(thing.key);
    const isFixture = closenessOf(outlook, thing.key) > Closeness.none && !mustBePortable(outlook, thing.key);
    const isCarried = () => [...outerOf(placements, [thing.key ?? nowhere])].some((holder) => players.has(holder));
    if (isAtHand || isFixture || isCarried()) allowKey(outlook, thing, "locked", either);
  }
  if (!isOpenable(thing) || isWiredDoor(thing)) return;
  allowKey(outlook, thing, "open", no);
  const isReady =
    !mayBe(outlook, thing, "open") && mayNotBe(outlook, thing, "locked") && isCloseEnough(outlook, "open", thing);
  if (isReady && mayGetThrough(outlook, "open", thing)) allowKey(outlook, thing, "open", yes);
}

export function mustBePortable(outlook: Outlook, thing: Entity): boolean {
  return isOfPortableKind(thing) && !mayBe(outlook, thing, "fixed") && !mayBe(outlook, thing, "scenery");
}

function allowDealings(outlook: Outlook, person: Entity): void {
  const { placements } = outlook;
  if (isMortal(person)) {
    allowKey(outlook, person, "health", [leastNumber, leastNumber]);
    allowKey(outlook, person, "hostile", yes);
  }
  if (!mayBe(outlook, person, "obliging")) return;
  placements.places.add(person);
  for (const thing of innerOf(placements, person)) if (mayBePortable(outlook, thing)) letLoose(placements, thing);
}

function allowHandling(outlook: Outlook, thing: Entity): void {
  const { placements, players } = outlook;
  if (!placements.loose.has(thing) && mayCarryOff(outlook, thing)) letLoose(placements, thing);
  if (placements.loose.has(thing) || closenessOf(outlook, thing) === Closeness.inHand) {
    allowKey(outlook, thing, "worn", isWearable(thing) ? either : no);
  }
  if (canHoldThings(thing)) placements.places.add(thing);
  if (thing.key || isOpenable(thing)) allowOpening(outlook, thing);
  if (isPerson(thing)) allowDealings(outlook, thing);
  if (mayBe(outlook, thing, "edible")) allowMove(outlook, thing, nowhere);
  if (
    mayBe(outlook, thing, "enterable") &&
    isCloseEnough(outlook, "enter", thing) &&
    mayGetThrough(outlook, "enter", thing)
  ) {
    for (const player of players) allowMove(outlook, player, thing);
  }
  const isWorked = () => ["turn_on", "turn_off", "push", "pull", "use"].some((id) => isCloseEnough(outlook, id, thing));
  if (isDevice(thing) && mayBe(outlook, thing, "enabled") && isWorked()) {
    if (isSwitchable(thing)) allowKey(outlook, thing, "on", either);
    if (isSwitch(thing) && !isWire(thing)) allowKey(outlook, thing, "active", either);
  }
}

export function allowBuiltIns(outlook: Outlook): void {
  const { placements, players, rooms, arrivals, play } = outlook;
  let hasBlock = false;
  for (const thing of outlook.closeness.keys()) {
    allowHandling(outlook, thing);
    hasBlock ||= isBlock(thing);
  }
  for (const room of rooms) {
    for (const exit of room.exits) {
      if (arrivals.has(exit.to) || !mayPass(outlook, room, exit)) continue;
      if (hasBlock || mayGetThrough(outlook, "go", nowhere, room, exit.direction)) allowArrival(outlook, exit.to);
    }
  }
  for (const person of play.world.kinds.get("person")?.members ?? []) {
    if (person !== play.world.hero && !mayBe(outlook, person, "playable")) continue;
    if (![...roomsOf(placements, [person])].some((room) => room !== nowhere)) continue;
    allowCloseness(outlook, person, Closeness.seen);
    if (mayGetThrough(outlook, "become", person)) players.add(person);
  }
}
