// Adds to a relaxed state whatever an author's steps may bring about.

import { type Entity, type Exit, nowhere } from "../../model/entity.js";
import type { GameEvent, Variable } from "../../model/expression.js";
import type { Deferred, Rule, Step } from "../../model/rule.js";
import { isOfKind, isRoom, isWearable, isWiredDoor } from "../../model/traits.js";
import {
  entitiesOf,
  possibleOf,
  type Setting,
  settingFor,
  truthOfCondition,
  withLocal,
  withLocals,
  withParameters,
} from "./expressions.js";
import { allowHolder, holdersOf, letLoose, mustBeWithin, possibleContentsOf, roomsOf } from "./placements.js";
import { mayFail, mayHold, mostNumber, no, type Possible, yes } from "./possible.js";
import {
  allow,
  allowCloseness,
  allowKey,
  allowProperty,
  Closeness,
  isSpent,
  mayBe,
  mayNotBe,
  type RelaxedState,
} from "./relaxed-state.js";

/** How a rule may end, other than by stopping, refusing or losing. */
interface Endings {
  runsToItsEnd: boolean;
  runsDefault: boolean;
}

interface Running extends Setting {
  readonly endings: Endings;
  /** The scripts that are under way, each with the locals that it was given. */
  readonly scripts: ReadonlyMap<Rule, Setting["locals"]>;
}

export function allowMove(relaxed: RelaxedState, thing: Entity, holder: Entity): void {
  relaxed.work += 1;
  allowHolder(relaxed.placements, thing, holder);
  if (isWearable(thing) || mayBe(relaxed, thing, "worn")) allowKey(relaxed, thing, "worn", no);
}

export function allowArrival(relaxed: RelaxedState, room: Entity): void {
  if (!isRoom(room)) return;
  for (const player of relaxed.players) allowHolder(relaxed.placements, player, room);
  for (const rooms of [relaxed.arrivals, relaxed.rooms, relaxed.around]) rooms.add(room);
}

/** These things, which are all that it may hold unless they are given, may be left beside it. */
export function allowSpill(
  relaxed: RelaxedState,
  holder: Entity,
  things = possibleContentsOf(relaxed.placements, holder),
): void {
  const { placements } = relaxed;
  for (const thing of things) {
    if (placements.loose.has(holder)) letLoose(placements, thing);
    for (const outer of holdersOf(placements, holder)) allowMove(relaxed, thing, outer);
  }
}

export function allowMark(relaxed: RelaxedState, event: GameEvent): void {
  allow(relaxed, event, relaxed.play.reader.times(event), [1, mostNumber]);
}

export function mayPass(relaxed: RelaxedState, room: Entity, { to, door, condition }: Exit): boolean {
  const isShut = door && !mayBe(relaxed, door, "open") && mustBeWithin(relaxed.placements, door, room, true);
  return to !== nowhere && !isShut && (!condition || mayHold(truthOfCondition(condition, settingFor(relaxed, room))));
}

/** Whoever may hold its key, a walker is taken to have it. */
function allowOpening(relaxed: RelaxedState, door: Entity): void {
  if (isWiredDoor(door) || (!door.key && !mayNotBe(relaxed, door, "locked"))) return;
  allowKey(relaxed, door, "locked", no);
  allowKey(relaxed, door, "open", yes);
}

function allowWalk({ who, route, opensDoors }: Step & { step: "walk" }, running: Running): void {
  const { relaxed } = running;
  for (const walker of entitiesOf(who.tree, running)) {
    for (const room of roomsOf(relaxed.placements, [walker])) {
      for (const exit of room.exits) {
        if (opensDoors && exit.door) allowOpening(relaxed, exit.door);
        if (("wander" in route && !isOfKind(exit.to, route.wander)) || !mayPass(relaxed, room, exit)) continue;
        if (relaxed.players.has(walker)) allowArrival(relaxed, exit.to);
        allowMove(relaxed, walker, exit.to);
      }
    }
  }
}

export function allowVariable(relaxed: RelaxedState, variable: Variable, possible: Possible): void {
  allow(relaxed, variable, relaxed.play.reader.variable(variable), possible);
}

function allowWaiting({ wait, owner }: Deferred, running: Running): void {
  allowVariable(running.relaxed, wait, [0, mostNumber]);
  allowVariable(running.relaxed, owner, possibleOf({ node: "name", name: "self" }, running));
}

function allowSetting({ assignable, value }: Step & { step: "set" }, running: Running): void {
  const { relaxed } = running;
  const possible = possibleOf(value.tree, running);
  if ("variable" in assignable) {
    allowVariable(relaxed, assignable.variable, possible);
  } else {
    const { subject, property } = assignable;
    for (const entity of entitiesOf(subject.tree, running)) allowProperty(relaxed, entity, property, possible);
  }
}

function mayGoOnFromScript(script: Rule, running: Running): boolean {
  const given = running.scripts.get(script);
  const isTooDeep = running.scripts.size > 100;
  // A script that comes back to itself with the same names can add nothing.
  if (given || isTooDeep) running.relaxed.mayWin ||= given !== running.locals;
  else return mayGoThrough(script.steps, { ...running, scripts: new Map(running.scripts).set(script, running.locals) });
  return true;
}

/** Whether the next step may run. */
function mayGoOn(step: Exclude<Step, { step: "let" }>, running: Running): boolean {
  const { relaxed } = running;
  relaxed.work += 1;
  if (isSpent(relaxed)) return false;
  switch (step.step) {
    case "win":
      relaxed.mayWin = true;
      return false;
    case "lose":
    case "stop":
    case "refuse":
      return false;
    case "run": {
      const operands = step.operands.map(({ tree }) => tree);
      return mayGoOnFromScript(
        step.script,
        operands.length > 0 ? withParameters(running, step.script.parameters, operands) : running,
      );
    }
    case "cases": {
      let mayEnd = false;
      for (const { condition, steps } of step.cases) {
        const truth = truthOfCondition(condition, running);
        if (mayHold(truth) && mayGoThrough(steps, running)) mayEnd = true;
        if (!mayFail(truth)) return mayEnd;
      }
      return true;
    }
    case "each":
    case "pick":
      for (const member of step.loop.of.members) {
        const inner = withLocal(running, step.loop.local, member);
        if (!isSpent(relaxed) && mayHold(truthOfCondition(step.loop.condition, inner))) mayGoThrough(step.steps, inner);
      }
      return true;
    case "say":
    case "elapse":
      return true;
    case "later":
      allowWaiting(step.countdown, running);
      return true;
    case "cancel":
      allowVariable(relaxed, step.countdown.wait, no);
      return true;
    case "prompt":
      allowWaiting(step.prompt, running);
      return false;
    case "set":
      allowSetting(step, running);
      return true;
    case "walk":
      allowWalk(step, running);
      return true;
    case "mark":
      allowMark(relaxed, step.event);
      return true;
    case "unmark":
      allow(relaxed, step.event, relaxed.play.reader.times(step.event), no);
      return true;
    case "menu":
      if (step.menu) relaxed.menus.add(step.menu);
      return true;
    case "default":
      running.endings.runsDefault = true;
      return true;
    case "go":
      for (const room of entitiesOf(step.room.tree, running)) {
        allowArrival(relaxed, room);
        for (const holder of step.isRiding ? relaxed.around : [])
          if (mayBe(relaxed, holder, "vehicle")) allowMove(relaxed, holder, room);
      }
      return true;
    case "move": {
      const holders = entitiesOf(step.holder.tree, running);
      for (const thing of entitiesOf(step.thing.tree, running)) {
        if (!isSpent(relaxed)) for (const holder of holders) allowMove(relaxed, thing, holder);
      }
      return true;
    }
    // It does no more than a player could who had its nouns in hand.
    case "try":
      relaxed.tried.add(step.verb.id);
      // What someone else may do, and where, is beyond this reading.
      if (step.who) relaxed.mayWin = true;
      for (const noun of [step.target, step.item, step.tool]) {
        for (const thing of noun ? entitiesOf(noun.tree, running) : [])
          allowCloseness(relaxed, thing, Closeness.inHand);
      }
      return true;
  }
}

function mayGoThrough(steps: readonly Step[], outer: Running): boolean {
  let running = outer;
  for (const step of steps) {
    if (step.step === "let") running = withLocals(running, [[step.local, possibleOf(step.value.tree, running)]]);
    else if (!mayGoOn(step, running)) return false;
  }
  return true;
}

export function allowRule(rule: Rule, setting: Setting): Endings {
  const endings = { runsToItsEnd: false, runsDefault: false };
  endings.runsToItsEnd = mayGoThrough(rule.steps, { ...setting, endings, scripts: new Map() });
  return endings;
}
