// Reads an action as the engine would answer it: the `before` rules, the clauses, and then the verb's declared effects.
import { itemClauses, targetClauses } from "../../engine/clauses.js";
import { declaredEffects } from "../../library/declared-effects.js";
import { type Change, mayBeNoun, type NounRequirement, type VerbEffect } from "../../library/verb-effects.js";
import { type Action, actionOf } from "../../model/action.js";
import { type Entity, type FlagKey, nowhere } from "../../model/entity.js";
import type { Rule } from "../../model/rule.js";
import { homeOf, isRoom } from "../../model/traits.js";
import { isKnown } from "../../parser/nouns/topics.js";
import { keySlotOf } from "../../state/search/addresses.js";
import { conditionFor, luckIn } from "./conditions.js";
import {
  at,
  has,
  inSight,
  inside,
  isFree,
  keyIs,
  litIn,
  preferably,
  roomsIn,
  slotIs,
  visitFor,
  within,
} from "./facts.js";
import { allOf, always, anyOf, factIn, never, type PlayerTask, type Subgoal } from "./graph.js";
import { bindingsFor, keyOfAction, type Planner, taskFor } from "./planner.js";
import { thingsThatMayFill } from "./references.js";
import { type Course, ended, needing, noteArrival, noteShift, noteWrite, readRule, type Study } from "./steps.js";
import { isCarriable, isMovable } from "./tracing.js";

/** A thing that stands in more rooms than this is read for all of them at once. */
const mostHomes = 4;
/** How many vars or props that refer to things are read value by value in one rule. */
const mostSplits = 2;

function needsOfNoun(planner: Planner, noun: NounRequirement | undefined, thing: Entity, { target }: Action): Subgoal {
  const { graph, world } = planner;
  if (!noun || thing === nowhere) return !noun && thing === nowhere ? always : never;
  if (!mayBeNoun(noun, thing, target)) return never;
  const keys = Object.entries(noun.has ?? {}).map(([key, value]) => keyIs(planner, thing, key as FlagKey, value));
  const places = {
    unowned: () => isFree(planner, thing),
    "in hand": () => has(planner, thing),
    "in target": () => within(planner, thing, target),
    around: () => inside(planner, world.hero, thing),
    "any room": () => always,
  };
  return allOf(graph, ...keys, noun.where ? places[noun.where]() : always);
}

/** Gives the course once the exit has been taken. */
function readTravel(study: Study, course: Course, { direction, target }: Action): Course {
  const { planner } = study;
  const { room } = course;
  // A rule that only tries an exit does no more than walking does.
  study.notes.needsRoom ||= !room && target !== nowhere;
  const exit = room?.exits.find((each) => each.direction === direction || each.aliases.includes(direction));
  if (!room || !exit || exit.to === nowhere) return ended(course);
  const { to, door, condition } = exit;
  const passing = needing(
    study,
    course,
    door ? anyOf(planner.graph, [keyIs(planner, door, "open", true), inside(planner, door, nowhere)]) : always,
    condition ? conditionFor(planner, condition.tree, true, { ...course, self: room }) : always,
    preferably(planner, allOf(planner.graph, litIn(planner, to), planner.welcomeIn(to, "stay"))),
  );
  noteArrival(study, readRule(study, { ...passing, self: room }, exit.rule), to);
  return { ...passing, room: to };
}

function readChange(study: Study, course: Course, action: Action, change: Change): Course {
  const { hero } = study.planner.world;
  if (change === "travel" && !study.actor) return readTravel(study, course, action);
  if (typeof change === "string") return course;
  const nouns = { target: action.target, item: action.item, player: study.actor ?? hero, nowhere };
  if ("does" in change) {
    const verb = study.planner.world.verbs.get(change.does);
    const item = action.item === nowhere ? (action.target.key ?? nowhere) : action.item;
    if (verb && item !== nowhere && study.depth < 3) {
      readBehaviour({ ...study, depth: 3 }, needing(study, course, needsOfItem(study.planner, { ...action, item })), {
        ...action,
        verb,
        item,
      });
    }
  } else if ("moves" in change) {
    noteShift(study, course, nouns[change.moves], change.to === "around" ? "here" : nouns[change.to]);
  } else {
    const entity = nouns[change.of ?? "target"];
    const slot = keySlotOf(entity, change.sets);
    if (change.to === "less") noteWrite(study, course, slot, "down");
    else
      for (const to of change.to === undefined ? [true, false] : [change.to])
        noteWrite(study, course, slot, Number(to));
  }
  return course;
}

function readEffect(study: Study, start: Course, action: Action, { target, item, changes }: VerbEffect): void {
  const { planner } = study;
  const isOpening = changes.some(
    (change) => typeof change === "object" && "sets" in change && change.sets === "open" && change.to,
  );
  const isPlacing = changes.some((change) => typeof change === "object" && "moves" in change && change.to === "target");
  let course = needing(study, start, needsOfNoun(planner, target, action.target, action));
  if (course.guard === never) return;
  course = needing(
    study,
    course,
    needsOfNoun(planner, item, action.item, action),
    isOpening && !item ? keyIs(planner, action.target, "locked", false) : always,
    isPlacing && action.target.base === "container" ? keyIs(planner, action.target, "open", true) : always,
  );
  for (const change of changes) if (course.guard !== never) course = readChange(study, course, action, change);
}

function readBehaviour(study: Study, course: Course, action: Action): Course {
  const verbs = [action.verb, action.verb.core].flatMap((verb) => (verb?.standard ? verb.id : []));
  for (const effect of declaredEffects) if (verbs.includes(effect.verb)) readEffect(study, course, action, effect);
  return course;
}

function readAnswers(study: Study, course: Course, action: Action, answers: readonly [Entity, Rule][]): Course {
  const [answer, ...later] = answers;
  if (!answer)
    return readRule(study, { ...readBehaviour(study, course, action), self: action.target }, action.verb.fallback);
  const onward = (inner: Course): Course => ({ ...readAnswers(study, inner, action, later), self: inner.self });
  return readRule({ ...study, onward }, { ...course, self: answer[0] }, answer[1]);
}

function attempt(study: Study, start: Course, action: Action): Course {
  const { room } = start;
  if (study.depth > 9) return start;
  const owner = action.target === nowhere ? room : action.target;
  const answers = [
    ...itemClauses(action).map(({ rule }): [Entity, Rule] => [action.item, rule]),
    ...(owner ? targetClauses(owner, action).map(({ rule }): [Entity, Rule] => [owner, rule]) : []),
  ];
  const answer = (course: Course): Course => readAnswers({ ...study, onward: undefined }, course, action, answers);
  const guarded = (self: Entity, rule: Rule | undefined, rest: (course: Course) => Course) => (course: Course) => {
    const left = readRule({ ...study, onward: rest }, { ...course, self }, rule);
    return left.guard === never ? left : rest(left);
  };
  const locals = new Map();
  return guarded(
    nowhere,
    study.planner.world.before,
    guarded(room ?? nowhere, room?.before, answer),
  )({ ...start, action, locals });
}

function needsOfItem(planner: Planner, { verb, item }: Action): Subgoal {
  const { graph, play, world } = planner;
  if (item.base === "topic") return keyIs(planner, item, "hidden", false);
  if (item !== nowhere && verb.mentionsItem) {
    const holds = () => isKnown(play, item);
    return factIn(graph, `known ${item.index}`, { holds }, () => [
      visitFor(planner, inSight(planner, item)),
      has(planner, item),
    ]);
  }
  return isCarriable(world, item) ? has(planner, item) : inSight(planner, item);
}

function needsOfTarget(planner: Planner, { verb, target }: Action): Subgoal {
  let outermost = target;
  while (outermost.startsIn && !isRoom(outermost.startsIn)) outermost = outermost.startsIn;
  const room = outermost.startsIn ?? nowhere;
  const condition = verb.near ? room.spots.get(outermost.startsAt)?.condition : undefined;
  const isClear = condition ? conditionFor(planner, condition.tree, true, bindingsFor(room, room)) : always;
  const inReach =
    isClear === always ? always : preferably(planner, anyOf(planner.graph, [isClear, has(planner, target)]));
  return allOf(planner.graph, inSight(planner, target), inReach);
}

/** Reads something for no room in particular, unless it turns out to need one. */
export function studyIn(
  planner: Planner,
  rooms: readonly Entity[] | undefined,
  key: string,
  task: PlayerTask | undefined,
  read: (study: Study, course: Course) => void,
): void {
  let needsRoom = false;
  function readFrom(course: Course): void {
    const notes: Study["notes"] = { needsRoom: false, maySplit: course.known.size < mostSplits };
    read({ planner, task, key, attempt, depth: 0, loops: 0, notes }, course);
    needsRoom ||= notes.needsRoom;
    const slot = notes.splitOn;
    for (const thing of slot === undefined ? [] : thingsThatMayFill(planner, slot)) {
      const guard = allOf(planner.graph, course.guard, slotIs(planner, slot ?? 0, thing.index));
      readFrom({ ...course, guard, known: new Map(course.known).set(slot ?? 0, thing) });
    }
  }
  const start: Course = { ...bindingsFor(nowhere), guard: always };
  if (!rooms) readFrom(start);
  for (const room of rooms ?? (needsRoom ? roomsIn(planner.world) : []))
    readFrom({ ...start, room, guard: at(planner, room) });
}

function homesOf({ world }: Planner, thing: Entity): readonly Entity[] | undefined {
  if (thing === nowhere || isMovable(world, thing) || thing.standsIn.length > mostHomes) return undefined;
  return thing.standsIn.length > 0 ? thing.standsIn : thing.startsIn?.standsIn.length ? undefined : [homeOf(thing)];
}

export function studyAction(planner: Planner, action: Action, room?: Entity, isSynonym = false): void {
  const { target, item } = action;
  const key = `${keyOfAction(action)} ${room?.index}`;
  if (planner.tasks.has(key)) return;
  const task = { ...taskFor(action), isSynonym };
  planner.tasks.set(key, task);
  studyIn(planner, room ? [room] : homesOf(planner, target), key, task, (study, course) => {
    const isBrought =
      course.room && isCarriable(planner.world, item) ? planner.canBeBrought(item, course.room) : always;
    const ready = needing(study, course, needsOfTarget(planner, action), needsOfItem(planner, action), isBrought);
    if (ready.guard !== never) attempt(study, ready, action);
    // Whatever else the way through an exit brings about is a step in its own right.
    if (task.isWalk && hasRulesFor(action, course.room))
      attempt({ ...study, task: { ...task, isWalk: false } }, ready, action);
  });
}

/** For a rule that runs once an action has been done. */
export function studySequel(planner: Planner, rule: Rule, self: Entity, action: Action): void {
  const key = `${keyOfAction(action)} ${rule.label} ${self.index}`;
  if (planner.tasks.has(key) || action.verb.id === "go") return;
  const task = taskFor(action);
  planner.tasks.set(key, task);
  const effects = declaredEffects.filter(({ verb }) => verb === action.verb.id);
  studyIn(planner, isRoom(self) ? [self] : homesOf(planner, action.target), key, task, (study, course) => {
    const ways = effects.map(({ target }) => needsOfNoun(planner, target, action.target, action));
    const needs = [
      needsOfTarget(planner, action),
      needsOfItem(planner, action),
      ways.length > 0 ? anyOf(planner.graph, ways) : always,
    ];
    readRule(study, { ...needing(study, course, ...needs), self, action }, rule);
  });
}

function hasRulesFor(action: Action, room: Entity | undefined): boolean {
  return !!room && (!!room.before || room.exits.some(({ rule }) => rule) || targetClauses(room, action).length > 0);
}

export function welcomeIn(planner: Planner, room: Entity, purpose: "stay" | "act"): Subgoal {
  const { graph, world } = planner;
  const take = world.verbs.get("take");
  const rules = purpose === "stay" ? [room.arrive, room.eachTurn] : [room.before];
  const action = purpose === "act" && take ? actionOf(take) : undefined;
  const welcomes = rules.map((rule) => {
    const safeEnds: Subgoal[] = [];
    const notes = { needsRoom: false, maySplit: false };
    const study: Study = {
      planner,
      task: undefined,
      key: "",
      attempt: (_, course) => course,
      safeEnds,
      depth: 0,
      loops: 0,
      notes,
    };
    const { guard } = readRule(study, { ...bindingsFor(room, room, action), guard: always }, rule);
    // To act, the rule must let the action go on. To stay, it may end in any way that leaves the player there.
    return anyOf(graph, purpose === "act" ? [guard] : [guard, ...safeEnds]);
  });
  const welcome = allOf(graph, ...welcomes);
  return welcome === never && purpose === "act" ? luckIn(planner) : welcome;
}
