// Adds to a relaxed state what each of the author's rules may do, if anything may set it off.

import { accepts } from "../../engine/mechanisms/wires.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Choice, Deferred, Prompt, Rule } from "../../model/rule.js";
import { isMortal, isPerson, isWire } from "../../model/traits.js";
import { possibleOf, type Setting, settingFor, truthOfCondition, withLocal } from "./expressions.js";
import { holdersOf, innerOf, possibleContentsOf, roomsOf } from "./placements.js";
import { type Interval, isSettled, leastNumber, mayFail, mayHold, no, only, truthOf } from "./possible.js";
import { allowKey, allowProperty, mayBe, possibleKey, possibleProperty, type RelaxedState } from "./relaxed-state.js";
import { allowMark, allowRule, allowSpill, allowVariable, mayPass } from "./steps.js";

function allowRules(relaxed: RelaxedState, self: Entity, ...rules: (Rule | undefined)[]): void {
  for (const rule of rules) if (rule) allowRule(rule, settingFor(relaxed, self));
}

function allowChoice({ condition, once, each, rule }: Choice, setting: Setting): void {
  if (once && !mayFail(possibleOf({ node: "times", event: once }, setting) as Interval)) return;
  for (const listed of each ? each.of.members.map((member) => withLocal(setting, each.local, member)) : [setting]) {
    if (!mayHold(truthOfCondition(condition, listed))) continue;
    if (once) allowMark(setting.relaxed, once);
    allowRule(rule, listed);
  }
}

export function allowChoices(relaxed: RelaxedState): void {
  for (const room of relaxed.rooms) for (const choice of room.choices) allowChoice(choice, settingFor(relaxed, room));
  for (const { choices } of relaxed.menus) {
    for (const choice of choices) allowChoice(choice, settingFor(relaxed, nowhere, { self: new Set(relaxed.rooms) }));
  }
}

function inputOf(relaxed: RelaxedState, wire: Entity): Interval {
  const { placements } = relaxed;
  if (wire.activeWhen) return truthOfCondition(wire.activeWhen, settingFor(relaxed, wire));
  if (wire.base === "receiver")
    return truthOf(
      possibleContentsOf(placements, wire).some((thing) => accepts(wire, thing)),
      true,
    );
  let load = 0;
  for (const thing of innerOf(placements, wire)) load += Math.max(possibleKey(relaxed, thing, "weight")[1], 0);
  return truthOf(load >= possibleKey(relaxed, wire, "threshold")[0], true);
}

function allowDeath(relaxed: RelaxedState, person: Entity): void {
  const [least, most] = possibleKey(relaxed, person, "health");
  if (least > 0 || most <= 0) return;
  allowRules(relaxed, person, person.dies);
  if (!person.dies) allowSpill(relaxed, person);
}

function allowBlows(relaxed: RelaxedState, person: Entity): void {
  const { placements, players, rooms } = relaxed;
  if (!mayBe(relaxed, person, "hostile") || ![...roomsOf(placements, [person])].some((room) => rooms.has(room))) return;
  allowRules(relaxed, person, person.strikes);
  for (const player of person.strikes ? [] : players) allowKey(relaxed, player, "health", [leastNumber, leastNumber]);
}

function allowOwnDoings(relaxed: RelaxedState, entity: Entity): void {
  const { placements } = relaxed;
  if (isWire(entity) && mayBe(relaxed, entity, "enabled"))
    allowKey(relaxed, entity, "active", inputOf(relaxed, entity));
  if (entity.base === "timer" && mayBe(relaxed, entity, "active") && mayBe(relaxed, entity, "enabled")) {
    if (!entity.activeWhen) allowKey(relaxed, entity, "active", no);
    if (entity.timer) allowProperty(relaxed, entity.timer.target, entity.timer.property, only(entity.timer.value));
  }
  for (const { property, rule } of entity.changed) {
    const mayChange =
      property === "holder" ? placements.moved.has(entity) : !isSettled(possibleProperty(relaxed, entity, property));
    if (mayChange) allowRules(relaxed, entity, rule);
  }
  if (entity.places.some((place) => place !== "part") && placements.moved.has(entity)) allowSpill(relaxed, entity);
  if (isMortal(entity)) allowDeath(relaxed, entity);
  if (isPerson(entity)) allowBlows(relaxed, entity);
  if (entity.eachTurn && holdersOf(placements, entity).some((holder) => holder !== nowhere))
    allowRules(relaxed, entity, entity.eachTurn);
}

function allowDeferred(relaxed: RelaxedState, deferred: Deferred | Prompt): void {
  const setting = settingFor(relaxed, nowhere);
  const [wait, self] = [deferred.wait, deferred.owner].map((variable) =>
    possibleOf({ node: "variable", variable }, setting),
  );
  if (!self || !mayHold(wait as Interval)) return;
  allowVariable(relaxed, deferred.wait, no);
  if ("variable" in deferred) allowVariable(relaxed, deferred.variable, deferred.range ?? "any text");
  // The action's nouns are `nowhere`, which is among what they may be.
  allowRule(deferred.rule, settingFor(relaxed, nowhere, { self }));
}

/** All that happens without being asked for. */
export function allowSurroundings(relaxed: RelaxedState): void {
  const { world } = relaxed.play;
  allowRules(relaxed, nowhere, world.before, world.after, world.eachTurn);
  for (const room of relaxed.rooms) allowRules(relaxed, room, room.before, room.after, room.eachTurn);
  for (const room of relaxed.rooms) {
    for (const exit of room.exits) if (exit.rule && mayPass(relaxed, room, exit)) allowRules(relaxed, room, exit.rule);
  }
  for (const deferred of [...world.countdowns, ...world.prompts]) allowDeferred(relaxed, deferred);
  for (const room of relaxed.arrivals) allowRules(relaxed, room, room.arrive);
  for (const entity of world.entities) allowOwnDoings(relaxed, entity);
}
