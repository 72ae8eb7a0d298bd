// Adds to an outlook what each of the author's rules may do, if anything may set it off.
import { accepts } from "../../engine/wires.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Choice, Rule } from "../../model/rule.js";
import { isMortal, isPerson, isWire } from "../../model/traits.js";
import { possibleOf, type Setting, settingFor, truthOfCondition, withLocal } from "./expressions.js";
import { holdersOf, innerOf, letLoose, possibleContentsOf, roomsOf } from "./placements.js";
import { isSettled, leastNumber, mayFail, mayHold, no, only, type Span, truthOf } from "./possible.js";
import { allowKey, allowProperty, mayBe, type Outlook, possibleKey, possibleProperty } from "./relaxed-state.js";
import { allowMark, allowMove, allowRule } from "./steps.js";

function allowRules(outlook: Outlook, self: Entity, ...rules: (Rule | undefined)[]): void {
  for (const rule of rules) if (rule) allowRule(rule, settingFor(outlook, self));
}

function allowChoice({ condition, once, each, rule }: Choice, setting: Setting): void {
  if (once && !mayFail(possibleOf({ node: "times", event: once }, setting) as Span)) return;
  for (const listed of each ? each.kind.members.map((member) => withLocal(setting, each.local, member)) : [setting]) {
    if (!mayHold(truthOfCondition(condition, listed))) continue;
    if (once) allowMark(setting.outlook, once);
    allowRule(rule, listed);
  }
}

export function allowChoices(outlook: Outlook): void {
  for (const room of outlook.rooms) for (const choice of room.choices) allowChoice(choice, settingFor(outlook, room));
  for (const { choices } of outlook.menus) {
    for (const choice of choices) allowChoice(choice, settingFor(outlook, nowhere, { self: new Set(outlook.rooms) }));
  }
}

function inputOf(outlook: Outlook, wire: Entity): Span {
  const { placements } = outlook;
  if (wire.activeWhen) return truthOfCondition(wire.activeWhen, settingFor(outlook, wire));
  if (wire.base === "receiver")
    return truthOf(
      possibleContentsOf(placements, wire).some((thing) => accepts(wire, thing)),
      true,
    );
  let load = 0;
  for (const thing of innerOf(placements, wire)) load += Math.max(possibleKey(outlook, thing, "weight")[1], 0);
  return truthOf(load >= possibleKey(outlook, wire, "threshold")[0], true);
}

function allowDeath(outlook: Outlook, person: Entity): void {
  const { placements } = outlook;
  const [least, most] = possibleKey(outlook, person, "health");
  if (least > 0 || most <= 0) return;
  allowRules(outlook, person, person.dies);
  for (const thing of person.dies ? [] : possibleContentsOf(placements, person)) {
    if (placements.loose.has(person)) letLoose(placements, thing);
    for (const holder of holdersOf(placements, person)) allowMove(outlook, thing, holder);
  }
}

function allowBlows(outlook: Outlook, person: Entity): void {
  const { placements, players, rooms } = outlook;
  if (!mayBe(outlook, person, "hostile") || ![...roomsOf(placements, [person])].some((room) => rooms.has(room))) return;
  allowRules(outlook, person, person.strikes);
  for (const player of person.strikes ? [] : players) allowKey(outlook, player, "health", [leastNumber, leastNumber]);
}

function allowOwnDoings(outlook: Outlook, entity: Entity): void {
  const { placements } = outlook;
  if (isWire(entity) && mayBe(outlook, entity, "enabled"))
    allowKey(outlook, entity, "active", inputOf(outlook, entity));
  if (entity.base === "timer" && mayBe(outlook, entity, "active") && mayBe(outlook, entity, "enabled")) {
    if (!entity.activeWhen) allowKey(outlook, entity, "active", no);
    if (entity.timer) allowProperty(outlook, entity.timer.target, entity.timer.property, only(entity.timer.value));
  }
  for (const { property, rule } of entity.changed) {
    const mayChange =
      property === "holder" ? placements.moved.has(entity) : !isSettled(possibleProperty(outlook, entity, property));
    if (mayChange) allowRules(outlook, entity, rule);
  }
  if (isMortal(entity)) allowDeath(outlook, entity);
  if (isPerson(entity)) allowBlows(outlook, entity);
  if (entity.eachTurn && holdersOf(placements, entity).some((holder) => holder !== nowhere))
    allowRules(outlook, entity, entity.eachTurn);
}

/** All that happens without being asked for. */
export function allowSurroundings(outlook: Outlook): void {
  const { world } = outlook.play;
  allowRules(outlook, nowhere, world.before, world.after, world.eachTurn);
  for (const room of outlook.rooms) allowRules(outlook, room, room.before, room.after, room.eachTurn);
  for (const room of outlook.arrivals) allowRules(outlook, room, room.arrive);
  for (const entity of world.entities) allowOwnDoings(outlook, entity);
}
