// Setting off each of the author's effects as early as it can be done, and what may follow from each such deed.
import { type Entity, nowhere } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { canHoldThings, isRoom } from "../../model/traits.js";
import { codeAt } from "../../state/search/addresses.js";
import { contentsWithin, hereOf, holderOf, playerOf } from "../../state/whereabouts.js";
import type { Work } from "../inquiry.js";
import { isAvailable, type Move } from "../moves/repertoire.js";
import { goToPosition } from "../simulator.js";
import { at, has, inSight, inside } from "../subgoals/facts.js";
import { addSubgoal, allOf, always } from "../subgoals/graph.js";
import { outlineFor } from "../subgoals/outline.js";
import type { StepEffect } from "../subgoals/planner.js";
import { isCarriable } from "../subgoals/tracing.js";
import { suspect } from "./certify.js";
import { dawdleAfter } from "./deadlines.js";
import {
  type Detour,
  detourAt,
  estimateAt,
  goalOfBeing,
  isBeyondReach,
  type Probes,
  type Probing,
  tally,
  withGoal,
  withMove,
} from "./detours.js";
import type { LikelyMistake } from "./mistakes.js";

/** Something done that seems harmless by itself, and how to do it again after another detour. */
export interface Deed {
  readonly key: string;
  readonly detour: Detour;
  redo(after: Detour): Work<Detour | undefined>;
}

export function deedOf(probing: Probing, { detour, room, key }: Pick<LikelyMistake, "detour" | "room" | "key">): Deed {
  const { planner } = probing;
  const move = detour.moves.at(-1) as Move;
  const { target, item, verb } = move.action;
  const tool =
    verb.mentionsItem || item.base === "topic"
      ? always
      : isCarriable(planner.world, item)
        ? has(planner, item)
        : inSight(planner, item);
  const subject = isCarriable(planner.world, target) ? has(planner, target) : inSight(planner, target);
  const isReady = () => hereOf(planner.play.state) === room && isAvailable(planner.play, move.action);
  const ready = goalOfBeing(probing, allOf(planner.graph, at(planner, room), subject, tool), isReady);
  function* redo(after: Detour): Work<Detour | undefined> {
    const there = yield* withGoal(probing, after, ready);
    return there && withMove(probing, there, move);
  }
  return { key, detour, redo };
}

/** That the effect has come about since `begin`. */
function goalFor({ planner, simulator }: Probing, { ways, subject }: StepEffect) {
  const { state } = planner.play;
  const now = () => (typeof subject === "number" ? codeAt(state, subject) : holderOf(state, subject));
  let earlier: unknown;
  // A thing may have to be fetched first, which is not what is meant.
  const holds = () => now() !== earlier && now() !== playerOf(state);
  const goal = addSubgoal(planner.graph, ways, { isFact: true, holds });
  function begin({ end }: Detour): void {
    goToPosition(simulator, end);
    earlier = now();
  }
  return { goal, begin };
}

const samples = 32;
const longestPlan = 3;
/** A rule that takes any item is tried with only so many. */
const mostSubjects = 3;

/** With `isRash`, each is tried from the very start, however long its plan. */
export function* effects(probing: Probing, deeds: Deed[], isRash: boolean): Probes {
  const { guide, planner } = probing;
  const used = new Set(guide.flatMap(({ move: { action } }) => [action.target, action.item]));
  const isUsed = ({ subject }: StepEffect): boolean => typeof subject === "number" || used.has(subject);
  const all = [...planner.effects].sort(([, one], [, other]) => Number(isUsed(other)) - Number(isUsed(one)));
  const chosen = all.filter(([, { step }]) => tally(probing, `subjects ${isRash} ${step}`) <= mostSubjects);
  const aims = chosen.map(([key, effect]) => ({ key, ...goalFor(probing, effect), tries: 0 }));

  function* attempt({ key, goal, begin }: (typeof aims)[number], place: number): Work {
    function* redo(after: Detour): Work<Detour | undefined> {
      begin(after);
      return yield* withGoal(probing, after, goal);
    }
    const detour = yield* redo(detourAt(probing, place));
    if (!detour || detour.moves.length === 0 || (yield* suspect(probing, detour))) return;
    const deed = `${detour.moves.at(-1)?.number} ${detour.moves.length} ${place}`;
    if (tally(probing, `deed ${deed}`) > 1 || tally(probing, `deed ${key}`) > 1) return;
    deeds.push({ key, detour, redo });
    probing.doubts.push(detour);
  }

  for (let place = 0; place < (isRash ? 1 : guide.length); place += Math.ceil(guide.length / samples)) {
    const start = detourAt(probing, place);
    for (const { begin } of aims) begin(start);
    estimateAt(
      probing,
      start.end,
      aims.map(({ goal }) => goal),
    );
    const near = aims.filter(
      ({ goal }) => !isBeyondReach(goal) && (isRash || outlineFor(planner, [goal]).length <= longestPlan),
    );
    for (const aim of near) {
      aim.tries += 1;
      if (Number.isInteger(Math.log2(aim.tries) / 2)) yield attempt(aim, place);
    }
  }
}

const mostClosures = 3;

/** The rooms and containers that a deed puts out of reach, the nearest first. */
function closedBy(probing: Probing, { detour }: Deed): Entity[] {
  const { planner } = probing;
  const holders = planner.world.entities.filter((each) => isRoom(each) || canHoldThings(each));
  const goals = holders.map((holder) => (isRoom(holder) ? at(planner, holder) : planner.insideOf(holder)));
  estimateAt(probing, detour.end, goals);
  const beyond = goals.map(isBeyondReach);
  estimateAt(probing, detourAt(probing, detour.place).end, goals);
  const closed = [...goals.entries()].filter(([place, goal]) => beyond[place] && !isBeyondReach(goal));
  return closed
    .sort(([, one], [, other]) => one.cost - other.cost)
    .map(([place]) => holders[place] ?? nowhere)
    .slice(0, mostClosures);
}

/** For each thing that the walkthrough carries, the places on it where it does. */
function carryings({ guide, simulator }: Probing): Map<Entity, number[]> {
  const { state, world } = simulator.play;
  const places = new Map<Entity, number[]>();
  for (const [place, station] of guide.entries()) {
    goToPosition(simulator, station);
    const held = contentsWithin(state, playerOf(state), () => true).filter((thing) => isCarriable(world, thing));
    for (const thing of held) addTo(places, thing, place);
  }
  return places;
}

/** Leaving a thing somewhere, and then doing what closes that place for good. */
export function* lockings(probing: Probing, deeds: readonly Deed[]): Probes {
  const carried = carryings(probing);
  function* lockAway(deed: Deed, thing: Entity, holder: Entity, place: number): Work {
    const left = yield* withGoal(probing, detourAt(probing, place), inside(probing.planner, thing, holder));
    yield* suspect(probing, left && (yield* deed.redo(left)));
  }
  for (const deed of deeds) {
    yield undefined;
    for (const holder of closedBy(probing, deed)) {
      for (const [thing, places] of carried) {
        const place = places.find((each) => each >= deed.detour.place) ?? places.at(-1) ?? 0;
        if (tally(probing, `locking ${holder.index} ${thing.index} ${deed.detour.moves.at(-1)?.number}`) === 1)
          yield lockAway(deed, thing, holder, place);
      }
    }
  }
}

/** Waiting after each deed, which may have lit a fuse. */
export function* fuses(probing: Probing, deeds: readonly Deed[]): Probes {
  for (const { detour } of deeds) yield dawdleAfter(probing, detour);
}
