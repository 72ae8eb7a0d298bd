// Every state of a task that can be reached, and those of them that can be won, as decision diagrams.
import type { Inquiry, Work } from "../../inquiry.js";
import { type Condition, isSure, type Operator, type Task, type Values } from "../task.js";
import {
  conditionsFor,
  createForest,
  type Diagram,
  difference,
  empty,
  intersection,
  nearestIn,
  overlaps,
  statesMeeting,
  union,
} from "./diagrams.js";
import { closureOf, createRelations, imageOf, type Relations, relationFor } from "./relations.js";

export interface Atlas {
  readonly relations: Relations;
  readonly reached: Diagram;
  /** These can be won by commands that are known to work. */
  readonly alive: Diagram;
  readonly dead: Diagram;
  /** These can be won only by a move for which no words were found. */
  readonly unsure: Diagram;
  /** In these the game has been won already. */
  readonly over: Diagram;
}

/** How many nodes count as one move, when jobs take turns. */
const workInMove = 32;

function* counted<Result>(inquiry: Inquiry, { forest }: Relations, job: Work<Result>): Work<Result> {
  for (;;) {
    const { work } = forest;
    const step = job.next();
    inquiry.transitions += Math.ceil((forest.work - work) / workInMove);
    if (step.done) return step.value;
    yield;
  }
}

/** Throws `TooLarge`. */
export function* atlasOf(task: Task, inquiry: Inquiry): Work<Atlas> {
  const forest = createForest(task.variables.map(({ codes }) => codes.length));
  const relations = createRelations(forest);
  function closure(states: Diagram, operators: readonly Operator[], way: "forwards" | "backwards", bound: Diagram) {
    const steps = relationFor(
      relations,
      operators.filter(({ wins }) => !wins),
      way,
    );
    return counted(inquiry, relations, closureOf(relations, states, steps, bound));
  }
  const starts = task.starts.reduce(
    (all, start) => union(forest, all, statesMeeting(forest, conditionsFor(start))),
    empty,
  );
  const reached = yield* closure(starts, task.operators, "forwards", statesMeeting(forest, []));
  const winningBy = (operators: readonly Operator[]): Diagram =>
    imageOf(
      relations,
      reached,
      relationFor(
        relations,
        operators.filter(({ wins }) => wins),
        "forwards",
      ),
    );
  const hopeful = yield* closure(winningBy(task.operators), task.operators, "backwards", reached);
  const sure = task.operators.filter(isSure);
  const alive =
    sure.length < task.operators.length ? yield* closure(winningBy(sure), sure, "backwards", hopeful) : hopeful;
  return {
    relations,
    reached,
    alive,
    dead: difference(forest, reached, hopeful),
    unsure: difference(forest, hopeful, alive),
    over: winningBy(task.operators.filter(({ move }) => !move)),
  };
}

/** The states that can be won until one of these operators is applied. */
export function statesSpoiltBy({ relations, alive, dead, over }: Atlas, operators: readonly Operator[]): Diagram {
  const { forest } = relations;
  const sources = imageOf(relations, dead, relationFor(relations, operators, "backwards"));
  return difference(forest, intersection(forest, sources, alive), over);
}

/** A move into a state that may or may not be lost is not known to be harmless. */
export function isHarmless({ relations, alive, dead, unsure, over }: Atlas, operators: readonly Operator[]): boolean {
  const { forest } = relations;
  if (dead === empty && unsure === empty) return true;
  const backwards = relationFor(relations, operators, "backwards");
  const spoils = (from: Diagram, into: Diagram): boolean =>
    difference(forest, intersection(forest, imageOf(relations, into, backwards), from), over) !== empty;
  return !spoils(union(forest, alive, unsure), union(forest, dead, unsure));
}

/** As few conditions as will do, such that any state of the game which meets them is one of these. */
export function wayInto({ relations: { forest }, reached }: Atlas, states: Diagram, start: Values): Condition[] {
  const others = difference(forest, reached, states);
  const nearest = conditionsFor(nearestIn(forest, states, start));
  const isChange = ({ variable, values }: Condition): number => Number(values[0] !== start[variable]);
  return nearest
    .toSorted((one, other) => isChange(one) - isChange(other))
    .reduce((conditions, spare) => {
      const fewer = conditions.filter((condition) => condition !== spare);
      return overlaps(forest, others, fewer) ? conditions : fewer;
    }, nearest);
}
