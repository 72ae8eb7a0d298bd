// Adds to a relaxed state whatever an author's steps may bring about.

import { type Entity, type Exit, nowhere } from "../../model/entity.js";
import type { GameEvent, Tree, Variable } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Deferred, Rule, Step } from "../../model/rule.js";
import { isOfKind, isPerson, isRoom, isWearable, isWiredDoor } from "../../model/traits.js";
import { nodesInSteps, partsOf, stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { mayEverBe } from "../survey/keys.js";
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
import { narrowedBy, unnarrowed } from "./narrowing.js";
import { allowHolder, holdersOf, letLoose, mustBeWithin, possibleContentsOf, roomsOf } from "./placements.js";
import { mayFail, mayHold, mostNumber, no, type Possible, yes } from "./possible.js";
import {
  allow,
  allowCloseness,
  allowKey,
  allowProperty,
  Closeness,
  isKeptFromPlayer,
  isShutOut,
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

const hasOtherCharacters = remembered((world: World) =>
  world.entities.some((each) => isPerson(each) && each !== world.hero && mayEverBe(world, each, "playable")),
);

export function allowMove(relaxed: RelaxedState, thing: Entity, holder: Entity): void {
  relaxed.work += 1;
  // With several characters, one may hold it while another is the player.
  if (holder === relaxed.play.world.hero && isKeptFromPlayer(relaxed, thing) && !hasOtherCharacters(relaxed.play.world))
    return;
  allowHolder(relaxed.placements, thing, holder);
  if (isWearable(thing) || mayBe(relaxed, thing, "worn")) allowKey(relaxed, thing, "worn", no);
}

export function allowArrival(relaxed: RelaxedState, room: Entity): void {
  if (!isRoom(room) || isShutOut(relaxed, room)) return;
  for (const player of relaxed.players) allowHolder(relaxed.placements, player, room);
  for (const rooms of [relaxed.arrivals, relaxed.rooms, relaxed.around]) rooms.add(room);
}

/** All that it may hold may be left beside it. */
export function allowSpill(relaxed: RelaxedState, holder: Entity): void {
  const { placements } = relaxed;
  for (const thing of possibleContentsOf(placements, holder)) {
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

const answersOnLeading = remembered((_: World) => new Map<string, boolean>());

/** A walker takes a shortest way, whichever exits are open, and that never comes back through the room that it left. */
function mayLeadTo(world: World, from: Entity, next: Entity, goal: Entity): boolean {
  const answers = answersOnLeading(world);
  const key = `${from.index} ${next.index} ${goal.index}`;
  if (!answers.has(key)) {
    const rooms = new Set([next]);
    for (const room of rooms) if (room !== from) for (const { to } of room.exits) rooms.add(to);
    answers.set(key, goal !== from && rooms.has(goal));
  }
  return answers.get(key) === true;
}

function allowWalk({ who, route, opensDoors }: Step & { step: "walk" }, running: Running): void {
  const { relaxed } = running;
  const toward =
    "toward" in route && route.toward.tree.node === "literal" ? entitiesOf(route.toward.tree, running) : undefined;
  const named = "along" in route ? route.along : toward && [...toward];
  const goals = named?.every(isRoom) ? named : undefined;
  for (const walker of entitiesOf(who.tree, running)) {
    for (const room of roomsOf(relaxed.placements, [walker])) {
      for (const exit of room.exits) {
        if (!opensDoors && goals && !goals.some((goal) => mayLeadTo(relaxed.play.world, room, exit.to, goal))) continue;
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

const steadyNames = new Set(["player", "here", "turns", "seconds", "score"]);

/** Whether it does the same whoever runs it, so that once in a pass is enough. */
const standsAlone = remembered((script: Rule): boolean => {
  const steps = [...stepsUnder([script])];
  const nodes = nodesInSteps(steps);
  const own = new Set([
    ...steps.flatMap((step) => (step.step === "let" ? step.local : (partsOf(step).loop?.local ?? []))),
    ...nodes.flatMap((node) => (node.node === "total" ? node.local : [])),
  ]);
  const isFree = (node: Tree) =>
    node.node === "name" ? !steadyNames.has(node.name) : node.node === "local" && !own.has(node.name);
  return !nodes.some(isFree) && !steps.some((step) => step.step === "default" || partsOf(step).deferred);
});

function mayGoOnFromScript(script: Rule, running: Running): boolean {
  const { scriptsRun } = running.relaxed;
  if (running.narrowed || running.locals.size > 0 || !standsAlone(script)) return mayGoThroughScript(script, running);
  const mayEnd = scriptsRun.get(script) ?? mayGoThroughScript(script, running);
  scriptsRun.set(script, mayEnd);
  return mayEnd;
}

function mayGoThroughScript(script: Rule, running: Running): boolean {
  const given = running.scripts.get(script);
  const isTooDeep = running.scripts.size > 100;
  // A script that comes back to itself with the same names can add nothing.
  if (given || isTooDeep) running.relaxed.mayWin ||= given !== running.locals;
  else return mayGoThrough(script.steps, { ...running, scripts: new Map(running.scripts).set(script, running.locals) });
  return true;
}

/** Whether the next step may run. */
function mayGoOn(step: Exclude<Step, { step: "let" | "cases" }>, running: Running): boolean {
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
    case "each":
    case "pick":
      for (const member of step.loop.of.members) {
        const inner = withLocal(running, step.loop.local, member);
        if (!isSpent(relaxed) && mayHold(truthOfCondition(step.loop.condition, inner)))
          mayGoThrough(step.steps, unnarrowed(inner));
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
      if (step.item || step.tool || (step.target && step.verb.id === "go")) relaxed.triedOddly.add(step.verb.id);
      // What someone else may do, and where, is beyond this reading.
      if (step.who) relaxed.mayWin = true;
      for (const noun of [step.target, step.item, step.tool]) {
        for (const thing of noun ? entitiesOf(noun.tree, running) : [])
          allowCloseness(relaxed, thing, Closeness.inHand);
      }
      return true;
  }
}

/** The setting in which the next step may run, if it may. What was learnt is kept only if no branch goes on. */
function afterCases({ cases }: Step & { step: "cases" }, outer: Running): Running | undefined {
  outer.relaxed.work += 1;
  let rest: Running | undefined = outer;
  let mayEnd = false;
  for (const { condition, steps } of cases) {
    if (!rest || isSpent(outer.relaxed)) break;
    const truth = truthOfCondition(condition, rest);
    const isOpen: boolean = mayHold(truth) && mayFail(truth);
    if (mayHold(truth) && mayGoThrough(steps, condition && isOpen ? narrowedBy(rest, condition.tree, true) : rest))
      mayEnd = true;
    if (condition && isOpen) rest = narrowedBy(rest, condition.tree, false);
    else if (!mayFail(truth)) rest = undefined;
  }
  return mayEnd ? unnarrowed(outer) : rest;
}

function mayGoThrough(steps: readonly Step[], outer: Running): boolean {
  let running = outer;
  for (const step of steps) {
    if (step.step === "let") running = withLocals(running, [[step.local, possibleOf(step.value.tree, running)]]);
    else if (step.step === "cases") {
      const after = afterCases(step, running);
      if (!after) return false;
      running = after;
    } else if (!mayGoOn(step, running)) return false;
    else if (step.step !== "say") running = unnarrowed(running);
  }
  return true;
}

const noScripts: Running["scripts"] = new Map();

export function allowRule(rule: Rule, { relaxed, names, locals, narrowed }: Setting): Endings {
  const endings = { runsToItsEnd: false, runsDefault: false };
  endings.runsToItsEnd = mayGoThrough(rule.steps, { relaxed, names, locals, narrowed, endings, scripts: noScripts });
  return endings;
}
