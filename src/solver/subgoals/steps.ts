// Reads a rule step by step, and notes each effect with all that must be so for the rule to come to it.

import { type Action, actionOf, answerOf } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Tree, Value } from "../../model/expression.js";
import { isName } from "../../model/expression.js";
import { addTo, remembered } from "../../model/lookups.js";
import type { Deferred, Prompt, Rule, Step, StepOf } from "../../model/rule.js";
import { isOfKind, isRoom } from "../../model/traits.js";
import { partsOf, stepsUnder } from "../../model/traversal.js";
import { propertySlotOf } from "../../state/properties.js";
import { codeAt, eventSlotOf, menuSlot, startCodeAt, variableSlotOf } from "../../state/search/addresses.js";
import { encode } from "../../state/values.js";
import { type ConditionContext, conditionFor, constantIn, entityIn, luckIn } from "./conditions.js";
import { alongTo, inside, roomsIn } from "./facts.js";
import { allOf, always, anyOf, factIn, never, type PlayerTask, type Subgoal, shared, tollIn, wayIn } from "./graph.js";
import { bindingsFor, type Planner, prices, type Shift, type SlotWriter, taskFor } from "./planner.js";
import { roomsSuggestedBy, thingsThatMayFill } from "./references.js";
import { withLocal } from "./tracing.js";

/** How far the reading of a rule has come: what must be so to get there, and what is known of the names. */
export interface Course extends ConditionContext {
  readonly guard: Subgoal;
}

export interface Study {
  readonly planner: Planner;
  /** What the player does to set the rule off. A rule that runs by itself has none. */
  readonly task: PlayerTask | undefined;
  readonly key: string;
  /** Whoever acts in the player's place. */
  readonly actor?: Entity | undefined;
  /** What `run: default` does. */
  readonly onward?: ((course: Course) => Course) | undefined;
  readonly attempt: (study: Study, course: Course, action: Action) => Course;
  /** If given, no effect is noted, but this gathers the guards under which the rule ends with the player unharmed. */
  readonly safeEnds?: Subgoal[];
  readonly depth: number;
  readonly loops: number;
  /** The author's step that is being read. */
  readonly step?: Step;
  /** Set if the rule can be read only for one room at a time, or for one value at a time of a slot that holds a thing. */
  readonly notes: { needsRoom: boolean; readonly maySplit: boolean; splitOn?: number | undefined };
}

const deepest = 12;
const mostWork = 1_000_000;
/** One of more than this many is too unlikely to plan for. */
const mostPicks = 8;
const mostWays = 16;
/** A long loop is read for the first few actions that come to it, such as an attack with each of two weapons. */
const mostLoopReadings = 2;

export const ended = (course: Course): Course => ({ ...course, guard: never });

export function needing({ planner }: Study, course: Course, ...needs: Subgoal[]): Course {
  return { ...course, guard: allOf(planner.graph, course.guard, ...needs) };
}

function wayOf({ planner, task, key }: Study, { guard }: Course, isChancy = guard.isChancy): Subgoal {
  const { graph } = planner;
  return shared(graph, `way ${key} ${task?.isWalk} ${guard.id} ${isChancy}`, () => {
    const rooms = guard.places && task?.action ? [...guard.places] : undefined;
    return wayIn(graph, [guard, rooms ? alongTo(planner, task?.action?.target ?? nowhere, rooms) : always], {
      task: task ?? taskFor(),
      price: task?.isWalk
        ? task.action?.verb.id === "go"
          ? 1
          : 2
        : task?.action?.verb.id === "drop"
          ? prices.drop
          : prices.task,
      isChancy,
    });
  });
}

const isNoted = ({ safeEnds, notes }: Study, { guard }: Course): boolean =>
  !safeEnds && notes.splitOn === undefined && guard !== never;

/** A rule that takes any item would otherwise give one way for each thing in the world. */
function isSurplus({ planner }: Study, { self, room }: Course, effect: string): boolean {
  const key = `${effect} ${self.index} ${room?.index}`;
  const count = (planner.readings.get(key) ?? 0) + 1;
  planner.readings.set(key, count);
  return count > mostWays;
}

function noteEffect({ planner, step }: Study, subject: number | Entity, way: Subgoal): void {
  if (!step || step.step === "menu" || step.step === "default" || step.step === "walk" || way === never) return;
  const place = `${step.place.source.name} ${step.place.offset}`;
  const key = `${place} ${typeof subject === "number" ? subject : subject.id}`;
  const effect = planner.effects.get(key) ?? { step: place, subject, ways: [] };
  planner.effects.set(key, effect);
  effect.ways.push(way);
}

export function noteWrite(study: Study, course: Course, slot: number, value: SlotWriter["value"]): void {
  if (!isNoted(study, course) || study.task?.isWalk) return;
  if (isSurplus(study, course, `${slot} ${value}`)) return;
  const counts = value === "up" || value === "down";
  const way = wayOf(study, course, counts || course.guard.isChancy);
  addTo(study.planner.writes, slot, { way, value });
  noteEffect(study, slot, way);
}

export function noteArrival(study: Study, course: Course, room: Entity): void {
  if (!isNoted(study, course) || room === course.room) return;
  const { task } = study;
  // A magic word or a ladder is as good as an exit.
  const isPassage =
    task?.action?.item === nowhere && !task.action.choice && !task.isWalk && course.room && !study.actor;
  const passage = isPassage && { ...task, isWalk: true, wear: 0 };
  addTo(study.planner.arrivals, room, wayOf(passage ? { ...study, task: passage } : study, course));
}

export function noteShift(study: Study, course: Course, thing: Entity, place: Shift["to"]): void {
  const { planner } = study;
  if (!isNoted(study, course) || study.task?.isWalk) return;
  const to = place === "here" ? (course.room ?? place) : place;
  const room = typeof to === "object" && isRoom(to) ? to : undefined;
  const isHero = thing === planner.world.hero;
  if (!isHero && course.swept !== thing && to !== planner.world.hero) noteEffect(study, thing, wayOf(study, course));
  if (isHero && room) noteArrival(study, course, room);
  else addTo(planner.shifts, thing, { way: wayOf(study, course), to, isSweeping: course.swept === thing });
  if (room && thing.keys.vehicle)
    noteArrival(study, needing(study, course, inside(planner, planner.world.hero, thing)), room);
}

/** As `constantIn`, but it asks for another reading if that would tell the value. */
function valueIn({ planner, notes }: Study, tree: Tree, course: Course): Value | undefined {
  const value = constantIn(planner, tree, course);
  if (value !== undefined || isName(tree, "here")) return value;
  const { needsRoom, slots, value: example } = planner.tracer.trace(tree, course);
  if (typeof example !== "object") return undefined;
  notes.needsRoom ||= needsRoom;
  if (notes.maySplit)
    notes.splitOn ??= slots.find((slot) => !course.blurred?.has(slot) && thingsThatMayFill(planner, slot).length > 1);
  return undefined;
}

function nounIn(study: Study, tree: Tree, course: Course): Entity | undefined {
  const value = valueIn(study, tree, course);
  return typeof value === "object" ? value : undefined;
}

function placeIn(study: Study, tree: Tree, course: Course): Shift["to"] {
  const holder = valueIn(study, tree, course);
  return typeof holder === "object" ? holder : isName(tree, "here") ? "here" : "away";
}

function countingIn({ planner }: Study, tree: Tree, slot: number, course: Course): "up" | "down" | undefined {
  const { tracer } = planner;
  const { value, slots } = tracer.trace(tree, course);
  if (typeof value !== "number" || !slots.includes(slot)) return undefined;
  const start = startCodeAt(tracer.play.state, slot);
  if (value !== start) return value > start ? "up" : "down";
  return tree.node === "binary" && tree.operator === "-" ? "down" : "up";
}

function readSet(study: Study, course: Course, { assignable, value: { tree, type } }: StepOf<"set">): Course {
  const { planner } = study;
  const { state } = planner.play;
  const variable = "variable" in assignable ? assignable.variable : undefined;
  const subject = "subject" in assignable ? nounIn(study, assignable.subject.tree, course) : undefined;
  const slot = variable
    ? variableSlotOf(state, variable)
    : subject && "property" in assignable
      ? propertySlotOf(state, subject, assignable.property)
      : undefined;
  if (slot === undefined) return course;
  const value = valueIn(study, tree, course);
  const counting = value === undefined ? countingIn(study, tree, slot, course) : undefined;
  if (value !== undefined) noteWrite(study, course, slot, codeOf(planner, value));
  else if (type !== "boolean") noteWrite(study, course, slot, counting ?? "any");
  else
    for (const truth of [true, false])
      noteWrite(study, needing(study, course, conditionFor(planner, tree, truth, course)), slot, Number(truth));
  const known = new Map(course.known);
  const blurred = new Set(course.blurred);
  known.delete(slot);
  if (value !== undefined) known.set(slot, value);
  else if (!counting) blurred.add(slot);
  return { ...course, known, blurred };
}

/** Strings are tried out in the tracer's game, so they go by its codes. */
const codeOf = ({ tracer }: Planner, value: Value): number => encode(tracer.play.state, value);

/** Where the branches meet again, only what all of them agree on is still known. */
function joined({ planner }: Study, start: Course, branches: readonly Course[], guard?: Subgoal): Course {
  const open = branches.filter((branch) => branch.guard !== never);
  const blurred = new Set(open.flatMap((branch) => [...(branch.blurred ?? [])]));
  const known = new Map(open.flatMap((branch) => [...branch.known]));
  for (const [slot, value] of known) {
    if (open.every((branch) => branch.known.get(slot) === value)) continue;
    known.delete(slot);
    blurred.add(slot);
  }
  return {
    ...start,
    known,
    blurred,
    guard:
      guard ??
      anyOf(
        planner.graph,
        open.map((branch) => branch.guard),
      ),
  };
}

function readCases(study: Study, start: Course, { cases }: StepOf<"cases">): Course {
  const { planner } = study;
  const branches: Course[] = [];
  let rest = start;
  let allGoOn = true;
  for (const { condition, steps } of cases) {
    if (rest.guard === never) break;
    const entered = condition ? needing(study, rest, conditionFor(planner, condition.tree, true, start)) : rest;
    const left = readSteps(study, entered, steps);
    allGoOn &&= left.guard === entered.guard;
    branches.push(left);
    if (entered.guard === never) continue;
    rest = condition ? needing(study, rest, conditionFor(planner, condition.tree, false, start)) : ended(rest);
  }
  return joined(study, start, [...branches, rest], allGoOn ? start.guard : undefined);
}

function readLoop(study: Study, course: Course, { step, loop, steps, place }: StepOf<"each" | "pick">): Course {
  const { planner } = study;
  const members = loop.of.members;
  const key = `${place.source.name} ${place.offset} ${course.self.index}`;
  const readings = (planner.readings.get(key) ?? 0) + Number(!study.safeEnds);
  planner.readings.set(key, readings);
  if (study.loops > 1 || (members.length > mostPicks && readings > mostLoopReadings && !study.safeEnds)) return course;
  const sweeps =
    members.length > mostPicks && [...stepsUnder([{ label: "", place, steps }])].some((each) => each.step === "move");
  const entries = members
    .map((member) => ({ ...withLocal(course, loop.local, member), swept: sweeps ? member : undefined }))
    .map((inner) =>
      needing(study, inner, loop.condition ? conditionFor(planner, loop.condition.tree, true, inner) : always),
    )
    .filter(({ guard }) => guard !== never);
  const inner = { ...study, loops: study.loops + 1 };
  if (step === "pick" && entries.length > mostPicks)
    readSteps(inner, needing(study, withLocal(course, loop.local, undefined), luckIn(planner)), steps);
  else
    for (const entry of entries)
      readSteps(inner, step === "pick" && entries.length > 1 ? needing(study, entry, luckIn(planner)) : entry, steps);
  const takesPlayerOff = study.safeEnds && steps.some((each) => each.step === "go");
  return takesPlayerOff ? ended(course) : course;
}

function readWalk(study: Study, course: Course, { who, route }: StepOf<"walk">): void {
  const { planner } = study;
  const walker = entityIn(planner, who.tree, course);
  if (!walker) return;
  const slowly = needing(study, course, tollIn(planner.graph, 1, true));
  if ("toward" in route) {
    const goal = placeIn(study, route.toward.tree, course);
    noteShift(study, slowly, walker, goal === planner.world.hero ? "here" : goal);
    return;
  }
  const rooms = "along" in route ? route.along : roomsIn(planner.world).filter((room) => isOfKind(room, route.wander));
  for (const room of rooms) noteShift(study, slowly, walker, room);
}

/** What waits is read apart from the rule that starts it: once for a countdown, and for each answer to a prompt. */
function readDeferred(
  study: Study,
  course: Course,
  deferred: Deferred | Prompt,
  answers: readonly (string | number | undefined)[],
): void {
  const { planner } = study;
  const { state } = planner.play;
  const slot = variableSlotOf(state, deferred.wait);
  noteWrite(study, course, slot, "up");
  const key = `deferred ${deferred.id} ${course.self.index}`;
  if (study.safeEnds || planner.readings.has(key)) return;
  planner.readings.set(key, 1);
  const isWaiting = factIn(planner.graph, `waits ${slot}`, { holds: () => codeAt(state, slot) > 0 }, () =>
    (planner.writes.get(slot) ?? []).flatMap(({ way, value }) => (value === 0 ? [] : way)),
  );
  for (const answer of answers) {
    const task = answer === undefined ? undefined : taskFor(answerOf(answer));
    const later: Study = { ...study, task, key: `${key} ${answer}`, onward: undefined, loops: 0 };
    const known = new Map<number, Value>();
    const start: Course = { ...bindingsFor(course.self), known, guard: isWaiting };
    if ("variable" in deferred && answer !== undefined) {
      known.set(variableSlotOf(state, deferred.variable), answer);
      noteWrite(later, start, variableSlotOf(state, deferred.variable), codeOf(planner, answer));
    }
    noteWrite(later, start, slot, 0);
    readRule(later, start, deferred.rule);
  }
}

/** A script such as an author's own `die`, which may lose the game outright and does no good if it does not. */
const isFatal = remembered((script: Rule) => {
  const steps = [...stepsUnder([script], "nothing")].map(({ step }) => step);
  return steps.includes("lose") && !steps.includes("win") && steps.includes("go");
});

function readStep(study: Study, course: Course, step: Step): Course {
  const { planner, safeEnds } = study;
  const { state } = planner.play;
  switch (step.step) {
    case "win":
    case "stop":
    case "refuse":
      if (step.step === "win" && isNoted(study, course))
        planner.wins.push(wayOf({ ...study, task: study.task?.isWalk ? undefined : study.task }, course));
      safeEnds?.push(course.guard);
      return ended(course);
    case "lose":
      return ended(course);
    case "cases":
      return readCases(study, course, step);
    case "each":
    case "pick":
      return readLoop(study, course, step);
    case "set":
      return readSet(study, course, step);
    case "mark":
    case "unmark":
      noteWrite(study, course, eventSlotOf(state, step.event), step.step === "mark" ? "up" : 0);
      return course;
    case "menu":
      noteWrite(study, course, menuSlot, step.menu ? encode(state, step.menu.id) : 0);
      return course;
    case "move": {
      const thing = nounIn(study, step.thing.tree, course);
      if (thing) noteShift(study, course, thing, placeIn(study, step.holder.tree, course));
      return course;
    }
    case "go": {
      const room = placeIn(study, step.room.tree, course);
      if (typeof room === "object") noteArrival(study, course, room);
      for (const guess of room === "away" ? roomsSuggestedBy(course.known.values()) : [])
        noteArrival(study, course, guess);
      for (const vehicle of step.isRiding ? planner.world.entities.filter(({ keys }) => keys.vehicle) : []) {
        noteShift(study, needing(study, course, inside(planner, planner.world.hero, vehicle)), vehicle, room);
      }
      return safeEnds ? ended(course) : course;
    }
    case "walk":
      readWalk(study, course, step);
      return course;
    case "default":
      return study.onward?.(course) ?? course;
    case "try": {
      const [target, item, tool] = [step.target, step.item, step.tool].map(
        (noun) => noun && nounIn(study, noun.tree, course),
      );
      const action = actionOf(step.verb, { target, item, tool, direction: step.direction });
      const actor = step.who && (entityIn(planner, step.who.tree, course) ?? nowhere);
      study.attempt({ ...study, depth: study.depth + 3, actor }, course, action);
      return course;
    }
    case "let":
      return withLocal(course, step.local, valueIn(study, step.value.tree, course));
    case "run": {
      if (isFatal(step.script)) return ended(course);
      const values = step.operands.map(({ tree }) => valueIn(study, tree, course));
      const called = step.script.parameters.reduce(
        (inner, { name }, place) => withLocal(inner, name, values[place]),
        course,
      );
      return { ...readRule(study, called, step.script), locals: course.locals };
    }
    case "later":
      readDeferred(study, course, step.countdown, [undefined]);
      return course;
    case "prompt":
      readDeferred(study, course, step.prompt, planner.answers.get(step.prompt)?.values ?? []);
      return course;
    case "cancel":
      noteWrite(study, course, variableSlotOf(state, step.countdown.wait), 0);
      return course;
    default:
      // This only steers a search, so of any other step it is enough to know what may follow from it.
      for (const body of partsOf(step).bodies ?? []) readSteps(study, needing(study, course, luckIn(planner)), body);
      return course;
  }
}

function readSteps(study: Study, start: Course, steps: readonly Step[]): Course {
  let course = start;
  for (const step of steps) {
    if (course.guard === never || study.planner.work > mostWork) break;
    study.planner.work += 1;
    course = readStep({ ...study, step }, course, step);
  }
  return course;
}

/** Gives the course at the rule's end, unless it always stops short. */
export function readRule(study: Study, course: Course, rule: Rule | undefined): Course {
  if (!rule || study.depth > deepest) return course;
  return { ...readSteps({ ...study, depth: study.depth + 1 }, course, rule.steps), locals: course.locals };
}
