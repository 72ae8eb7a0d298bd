import { atomically } from "../../../engine/faults.js";
import { settleWires } from "../../../engine/mechanisms/wires.js";
import { frameFor } from "../../../engine/play.js";
import { runRule, runSteps } from "../../../engine/steps.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { addTo } from "../../../model/lookups.js";
import type { Rule } from "../../../model/rule.js";
import { isOfPortableKind, isRoom, isWire } from "../../../model/traits.js";
import { endingOf } from "../../../state/progress.js";
import { forEachFact, type Snapshot, show, snapshotOf } from "../../../state/search/snapshots.js";
import {
  allowValue,
  askWitness,
  type Domains,
  domainsFor,
  holderSlotOf,
  noteNewListeners,
  tracingFor,
} from "../../../state/search/tracing.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { Work } from "../../inquiry.js";
import { type Move, offersIn } from "../../moves/repertoire.js";
import { beginGame, forEachFall, type Simulator } from "../../simulator.js";
import { Effect, effectOfRule } from "../../survey/effects.js";
import type { Survey } from "../../survey/survey.js";
import { finishLineOf } from "./finish-line.js";
import { isStale, type Learning, type Lesson, lessonOf, study } from "./lessons.js";
import { noteUnseenMoves, notice, thingsAround, unseenAtStart } from "./sightings.js";
import { answersIn, choicesIn, trialOf } from "./trials.js";

/** Why learning was given up: the lesson that was too much, and the slots that it hung on. */
export interface Excess {
  readonly lesson: Lesson;
  readonly slots: readonly number[];
}

const mostRuns = 2_000_000;
const mostOutcomes = 250_000;
/** For a fact other than where something is. */
const mostValues = 200;
const fewValues = 30;

function lessonsIn(learning: Learning, room: Entity): Iterable<Lesson> {
  const { simulator, tracing, rooms } = learning;
  const { repertoire } = simulator.inquiry;
  const known = rooms.get(room) ?? { lessons: new Map<Move, Lesson>(), thingCount: -1 };
  rooms.set(room, known);
  const things = thingsAround(simulator.play, tracing.domains, room).filter(
    (thing) => !repertoire.survey.bystanders.has(thing),
  );
  if (things.length > known.thingCount) {
    known.thingCount = things.length;
    for (const offer of [
      ...choicesIn(simulator, room),
      ...answersIn(simulator),
      ...offersIn(repertoire, room, things, "thorough"),
    ]) {
      const lesson = known.lessons.get(offer.move);
      if (lesson && lesson.when === offer.when) continue;
      known.lessons.set(offer.move, {
        ...lessonOf(trialOf(learning, room, offer), offer.move, room),
        when: offer.when,
      });
    }
  }
  return known.lessons.values();
}

function* findStances(learning: Learning): Work {
  const { simulator, tracing, position, stances } = learning;
  learning.isCutShort ||= !(yield* study(learning, position, [undefined]));
  for (const contexts of stances.values()) contexts.length = 0;
  for (const { context } of position.outcomes)
    addTo(
      stances,
      askWitness(tracing, context, () => hereOf(simulator.play.state)),
      context,
    );
}

/** Taken apart from all else, a purse that is filled once can be filled for ever, so learning stops at a distance. */
function isFarOut({ values, snapshotter }: Domains, slot: number, value: number): boolean {
  const [known = [], type] = [values.get(slot), snapshotter.columns[slot]?.fact.type];
  if (type === "entity" || known.length < fewValues || known.includes(value)) return false;
  return known.length >= mostValues || (type === "number" && Math.abs(value - (known[0] ?? 0)) > mostValues / 2);
}

function takeIn({ tracing: { domains }, unseen }: Learning, lesson: Lesson): void {
  const outcomes = lesson.outcomes.filter(({ effects, wins }) => wins || effects.size > 0);
  [lesson.outcomes, lesson.overflows] = [[], []];
  for (const outcome of outcomes) {
    const effects = outcome.wins ? [] : [...outcome.effects];
    const [slot] = effects.find(([each, value]) => isFarOut(domains, each, value)) ?? [];
    if (slot !== undefined) {
      lesson.overflows.push({ ...outcome, slot });
      continue;
    }
    lesson.outcomes.push(outcome);
    noteUnseenMoves(domains, unseen, outcome);
    for (const [each, value] of effects) allowValue(domains, each, value);
  }
}

function excessIn({ tracing: { domains } }: Learning, lesson: Lesson): Excess {
  return { lesson, slots: lesson.touched.filter((slot) => domains.values.has(slot)) };
}

/** One pass over all that is stale. */
function* learnMore(learning: Learning): Work<Excess | undefined> {
  for (const wire of learning.wires) {
    if (isStale(learning, wire) && !(yield* study(learning, wire, [undefined]))) return excessIn(learning, wire);
  }
  noteNewListeners(learning.tracing.domains);
  let outcomes = 0;
  let longest: Lesson | undefined;
  if (isStale(learning, learning.position)) yield* findStances(learning);
  for (const room of learning.stances.keys()) {
    yield;
    for (const lesson of lessonsIn(learning, room)) {
      // A counter takes one new value each time.
      while (isStale(learning, lesson) || lesson.learntAt < learning.position.learntAt) {
        if (isStale(learning, learning.position)) yield* findStances(learning);
        if (!(yield* study(learning, lesson, learning.stances.get(room) ?? []))) return excessIn(learning, lesson);
        takeIn(learning, lesson);
      }
      outcomes += lesson.outcomes.length;
      if (lesson.runs > (longest?.runs ?? -1)) longest = lesson;
      if (longest && (outcomes > mostOutcomes || learning.runs > mostRuns)) return excessIn(learning, longest);
    }
  }
  return undefined;
}

/** Learning would come to these anyway, but only after a pass for each room and each puzzle. */
function guessPlaces({ simulator: { play, inquiry }, tracing: { domains } }: Learning): void {
  const { hero, entities } = play.world;
  for (const entity of entities) {
    const { keys } = entity;
    if (isRoom(entity) || keys.enterable) allowValue(domains, holderSlotOf(hero), entity.index);
    const isLoose = isOfPortableKind(entity) && !keys.fixed && !keys.scenery;
    if (isLoose && !inquiry.repertoire.survey.bystanders.has(entity))
      allowValue(domains, holderSlotOf(entity), hero.index);
  }
}

/** Undefined if the opening rolls too many dice, or ends the game, or the first turn would. */
function startsOf(simulator: Simulator, finishLine: Rule | undefined): Snapshot[] | undefined {
  const { play, snapshotter } = simulator;
  const starts = new Map<string, Snapshot>();
  let isOver = false;
  const keep = (): void => {
    const snapshot = snapshotOf(snapshotter);
    starts.set(snapshot.join(), snapshot);
    atomically(play, () => runRule(play, finishLine, nowhere));
    isOver ||= endingOf(play.state) !== null || play.passages.length > 0;
  };
  const isWhole = forEachFall(simulator, () => beginGame(simulator), keep);
  show(snapshotter, []);
  return isWhole && !isOver ? [...starts.values()] : undefined;
}

export function beginLearning(simulator: Simulator): Learning | undefined {
  const { play, snapshotter, inquiry } = simulator;
  const { survey } = inquiry.repertoire;
  const finishLine = finishLineOf(survey);
  const starts = startsOf(simulator, finishLine);
  if (!starts) return undefined;
  const tracing = tracingFor(domainsFor(snapshotter));
  const settling = (wire: Entity) => () => {
    play.state.staleWires.add(wire);
    return atomically(play, () => settleWires(play)) !== "fault";
  };
  const checking = (rule: Rule) => () => {
    atomically(play, () => runSteps(play, rule.steps, frameFor(play, nowhere)));
    return endingOf(play.state) === "won";
  };
  const learning: Learning = {
    simulator,
    tracing,
    unseen: unseenAtStart(play, survey),
    starts,
    wires: play.world.entities.filter(isWire).map((wire) => ({ ...lessonOf(settling(wire)), room: wire })),
    finishLine: finishLine && lessonOf(checking(finishLine)),
    rooms: new Map(),
    position: lessonOf(() => hereOf(play.state) !== nowhere),
    stances: new Map(),
    runs: 0,
    isCutShort: false,
    knowsEveryWin: true,
  };
  for (const start of starts) {
    const effects = new Map<number, number>();
    forEachFact(snapshotter, start, ({ slot }, value) => effects.set(slot, value));
    for (const [slot, value] of effects) allowValue(tracing.domains, slot, value);
    noteUnseenMoves(tracing.domains, learning.unseen, { context: undefined, conditions: new Map(), effects });
  }
  guessPlaces(learning);
  return learning;
}

/** Nobody heeds how these end, so one that can only print and stop does nothing. */
function idleRulesIn({ world, effects }: Survey): Set<Rule> {
  const ambient = [world, ...world.entities].flatMap(({ eachTurn, after }) => [eachTurn ?? [], after ?? []].flat());
  const isIdle = (rule: Rule, allowed: number): boolean => (effectOfRule(rule, effects) & ~allowed) === 0;
  return new Set([
    ...world.rules.filter((rule) => isIdle(rule, Effect.rolls)),
    ...ambient.filter((rule) => isIdle(rule, Effect.rolls | Effect.steers)),
  ]);
}

/** Gives nothing once all is learnt. */
export function* learn(learning: Learning): Work<Excess | undefined> {
  const { simulator, tracing, unseen, finishLine } = learning;
  const { play, inquiry } = simulator;
  const skipped = idleRulesIn(inquiry.repertoire.survey);
  if (finishLine && play.world.eachTurn) skipped.add(play.world.eachTurn);
  const { notesWhatIsSeen } = play;
  play.notesWhatIsSeen = false;
  play.observer = { skips: (rule) => skipped.has(rule), notices: () => notice(play, tracing, unseen) };
  let excess: Excess | undefined;
  for (let clock = -1; clock < tracing.domains.clock && !excess; ) {
    clock = tracing.domains.clock;
    excess = yield* learnMore(learning);
  }
  play.observer = undefined;
  if (finishLine && !excess) learning.knowsEveryWin = yield* study(learning, finishLine, [undefined]);
  play.notesWhatIsSeen = notesWhatIsSeen;
  return excess ?? (learning.isCutShort ? excessIn(learning, learning.position) : undefined);
}
