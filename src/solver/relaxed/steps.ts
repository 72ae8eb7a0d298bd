// Adds to an outlook whatever an author's steps may bring about.
import { type Entity, type Exit, nowhere } from "../../model/entity.js";
import type { GameEvent } from "../../model/expression.js";
import type { Rule, Step } from "../../model/rule.js";
import { isOfKind, isRoom, isWearable } from "../../model/traits.js";
import { entitiesOf, possibleOf, type Setting, settingFor, truthOfCondition, withLocal } from "./expressions.js";
import { allowHolder, mustBeWithin, roomsOf } from "./placements.js";
import { mayFail, mayHold, mostNumber, no } from "./possible.js";
import {
  allow,
  allowCloseness,
  allowKey,
  allowProperty,
  Closeness,
  isSpent,
  mayBe,
  type Outlook,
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

export function allowMove(outlook: Outlook, thing: Entity, holder: Entity): void {
  outlook.work += 1;
  allowHolder(outlook.placements, thing, holder);
  if (isWearable(thing) || mayBe(outlook, thing, "worn")) allowKey(outlook, thing, "worn", no);
}

export function allowArrival(outlook: Outlook, room: Entity): void {
  if (!isRoom(room)) return;
  for (const player of outlook.players) allowHolder(outlook.placements, player, room);
  for (const rooms of [outlook.arrivals, outlook.rooms, outlook.around]) rooms.add(room);
}

export function allowMark(outlook: Outlook, event: GameEvent): void {
  allow(outlook, event, outlook.play.reader.times(event), [1, mostNumber]);
}

export function mayPass(outlook: Outlook, room: Entity, { to, door, condition }: Exit): boolean {
  const isShut = door && !mayBe(outlook, door, "open") && mustBeWithin(outlook.placements, door, room, true);
  return to !== nowhere && !isShut && (!condition || mayHold(truthOfCondition(condition, settingFor(outlook, room))));
}

function allowWalk({ who, route }: Step & { step: "walk" }, running: Running): void {
  const { outlook } = running;
  for (const walker of entitiesOf(who.tree, running)) {
    for (const room of roomsOf(outlook.placements, [walker])) {
      for (const exit of room.exits) {
        if (("wander" in route && !isOfKind(exit.to, route.wander)) || !mayPass(outlook, room, exit)) continue;
        if (outlook.players.has(walker)) allowArrival(outlook, exit.to);
        allowMove(outlook, walker, exit.to);
      }
    }
  }
}

function allowSetting({ assignable, value }: Step & { step: "set" }, running: Running): void {
  const { outlook } = running;
  const possible = possibleOf(value.tree, running);
  if ("variable" in assignable) {
    allow(outlook, assignable.variable, outlook.play.reader.variable(assignable.variable), possible);
  } else {
    const { subject, property } = assignable;
    for (const entity of entitiesOf(subject.tree, running)) allowProperty(outlook, entity, property, possible);
  }
}

function allowEffect(step: Step, running: Running): void {
  const { outlook } = running;
  switch (step.step) {
    case "set":
      allowSetting(step, running);
      return;
    case "walk":
      allowWalk(step, running);
      return;
    case "mark":
      allowMark(outlook, step.event);
      return;
    case "unmark":
      allow(outlook, step.event, outlook.play.reader.times(step.event), no);
      return;
    case "menu":
      if (step.menu) outlook.menus.add(step.menu);
      return;
    case "default":
      running.endings.runsDefault = true;
      return;
    case "go":
      for (const room of entitiesOf(step.room.tree, running)) allowArrival(outlook, room);
      return;
    case "move": {
      const holders = entitiesOf(step.holder.tree, running);
      for (const thing of entitiesOf(step.thing.tree, running)) {
        if (!isSpent(outlook)) for (const holder of holders) allowMove(outlook, thing, holder);
      }
      return;
    }
    // It does no more than a player could who had its nouns in hand.
    case "try":
      outlook.tried.add(step.verb.id);
      for (const noun of [step.target, step.item, step.tool]) {
        for (const thing of noun ? entitiesOf(noun.tree, running) : [])
          allowCloseness(outlook, thing, Closeness.inHand);
      }
  }
}

function mayGoOnFromScript(script: Rule, running: Running): boolean {
  const given = running.scripts.get(script);
  const isTooDeep = running.scripts.size > 100;
  // A script that comes back to itself with the same names can add nothing.
  if (given || isTooDeep) running.outlook.mayWin ||= given !== running.locals;
  else return mayGoThrough(script.steps, { ...running, scripts: new Map(running.scripts).set(script, running.locals) });
  return true;
}

/** Whether the next step may run. */
function mayGoOn(step: Step, running: Running): boolean {
  const { outlook } = running;
  outlook.work += 1;
  if (isSpent(outlook)) return false;
  switch (step.step) {
    case "win":
      outlook.mayWin = true;
      return false;
    case "lose":
    case "stop":
    case "refuse":
      return false;
    case "run":
      return mayGoOnFromScript(step.script, running);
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
      for (const member of step.loop.kind.members) {
        const inner = withLocal(running, step.loop.local, member);
        if (!isSpent(outlook) && mayHold(truthOfCondition(step.loop.condition, inner))) mayGoThrough(step.steps, inner);
      }
      return true;
    default:
      allowEffect(step, running);
      return true;
  }
}

function mayGoThrough(steps: readonly Step[], running: Running): boolean {
  return steps.every((step) => mayGoOn(step, running));
}

export function allowRule(rule: Rule, setting: Setting): Endings {
  const endings = { runsToItsEnd: false, runsDefault: false };
  endings.runsToItsEnd = mayGoThrough(rule.steps, { ...setting, endings, scripts: new Map() });
  return endings;
}
