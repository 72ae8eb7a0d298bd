// Finds operators that lead to a goal. It follows the plan of a relaxed task, in which no value is ever lost, walking
// to each step in turn; where that leads nowhere, it falls back on a best-first search.
import { addTo } from "../../model/lookups.js";
import type { Inquiry, Work } from "../inquiry.js";
import {
  applied,
  atomCountOf,
  atomOf,
  type Condition,
  isSure,
  meets,
  type Operator,
  type Task,
  type Values,
} from "./task.js";

/** Operators, indexed for working out what the relaxed task can reach. */
interface Relaxation {
  readonly operators: readonly Operator[];
  /** The conditions of all the operators are numbered in order. By atom: those that it meets. */
  readonly meetings: readonly (readonly number[])[];
  readonly owners: Int32Array;
  readonly conditionCounts: Int32Array;
}

export interface TaskPlanner {
  readonly task: Task;
  readonly inquiry: Inquiry;
  readonly all: Relaxation;
  readonly sure: Relaxation;
  /** Those that move the player, by the atom of a place that they start from. */
  readonly walks: ReadonlyMap<number, readonly Operator[]>;
  /** These are put off for as long as there is anything else to do. */
  readonly risky: ReadonlySet<Operator>;
  /** Where this is known, no plan goes through a state that fails it. */
  readonly isAlive?: (values: Values) => boolean;
}

export type Goal = "win" | readonly Condition[];

function relaxationOf(task: Task, operators: readonly Operator[]): Relaxation {
  const meetings = Array.from({ length: atomCountOf(task) }, (): number[] => []);
  const owners: number[] = [];
  for (const [owner, { conditions }] of operators.entries()) {
    for (const { variable, values } of conditions) {
      for (const value of values) meetings[atomOf(task, variable, value)]?.push(owners.length);
      owners.push(owner);
    }
  }
  const conditionCounts = Int32Array.from(operators, ({ conditions }) => conditions.length);
  return { operators, meetings, owners: Int32Array.from(owners), conditionCounts };
}

const isPosition = (task: Task, { variable }: { variable: number }): boolean => !!task.variables[variable]?.isPosition;
const isWalk = (task: Task, { effects }: Operator): boolean => effects.some((effect) => isPosition(task, effect));

export function taskPlannerFor(task: Task, inquiry: Inquiry, risky: ReadonlySet<Operator>): TaskPlanner {
  const sure = task.operators.filter(isSure);
  const walks = new Map<number, Operator[]>();
  for (const operator of sure.filter((each) => isWalk(task, each))) {
    const { variable = 0, values = [] } = operator.conditions.findLast((each) => isPosition(task, each)) ?? {};
    for (const value of values) addTo(walks, atomOf(task, variable, value), operator);
  }
  const all = relaxationOf(task, task.operators);
  return {
    task,
    inquiry,
    all,
    sure: sure.length < task.operators.length ? relaxationOf(task, sure) : all,
    walks,
    risky,
  };
}

/** In the order that its steps become possible. Undefined if even the relaxed task cannot reach the goal. */
function relaxedPlan(
  { task, inquiry }: TaskPlanner,
  relaxation: Relaxation,
  from: Values,
  goal: Goal,
): Operator[] | undefined {
  const { operators, meetings, owners } = relaxation;
  inquiry.transitions += 1 + (operators.length >> 8);
  const unmet = relaxation.conditionCounts.slice();
  const isMet = new Uint8Array(owners.length);
  /** By atom, the place in `order` of the operator that first gives it: -1 at the start, and -2 if none has. */
  const givers = new Int32Array(meetings.length).fill(-2);
  const order: number[] = [];
  function reach(atom: number, giver: number): void {
    if (givers[atom] !== -2) return;
    givers[atom] = giver;
    for (const condition of meetings[atom] ?? []) {
      if (isMet[condition]) continue;
      isMet[condition] = 1;
      const owner = owners[condition] ?? 0;
      unmet[owner] = (unmet[owner] ?? 0) - 1;
      if (unmet[owner] === 0) order.push(owner);
    }
  }
  const giverOf = ({ variable, values }: Condition): number =>
    values.reduce((first, value) => {
      const giver = givers[atomOf(task, variable, value)] ?? -2;
      return giver === -2 ? first : Math.min(first, giver);
    }, Infinity);
  const operatorAt = (place: number): Operator => operators[order[place] ?? 0] as Operator;

  for (let owner = 0; owner < unmet.length; owner += 1) if (unmet[owner] === 0) order.push(owner);
  for (const [variable, value] of from.entries()) reach(atomOf(task, variable, value), -1);
  let last = 0;
  for (; last < order.length && !(goal === "win" && operatorAt(last).wins); last += 1)
    for (const { variable, value } of operatorAt(last).effects) reach(atomOf(task, variable, value), last);
  const steps = new Set(goal === "win" ? [last < order.length ? last : Infinity] : goal.map(giverOf));
  if (steps.has(Infinity)) return undefined;
  for (const step of steps)
    if (step >= 0) for (const condition of operatorAt(step).conditions) steps.add(giverOf(condition));
  return [...steps]
    .filter((step) => step >= 0)
    .sort((one, other) => one - other)
    .map(operatorAt);
}

/** True only if no moves and no rolls can win from there. */
export function lacksRelaxedPlan(planner: TaskPlanner, values: Values): boolean {
  return planner.task.knowsEveryWin && !relaxedPlan(planner, planner.all, values, "win");
}

interface SearchNode {
  readonly values: Values;
  readonly last: Operator | undefined;
  readonly before: SearchNode | undefined;
}

const after = (before: SearchNode, last: Operator): SearchNode => ({
  values: applied(before.values, last),
  last,
  before,
});

/** The places that the player can walk to, nearest first. */
function* placesFrom(
  { task, walks, risky, isAlive }: TaskPlanner,
  start: SearchNode,
  isWary: boolean,
): Generator<SearchNode> {
  const positions = task.variables.flatMap(({ isPosition }, variable) => (isPosition ? variable : []));
  const placeOf = ({ values }: SearchNode): string => positions.map((variable) => values[variable]).join();
  const places = new Map([[placeOf(start), start]]);
  for (const node of places.values()) {
    yield node;
    for (const variable of positions) {
      for (const walk of walks.get(atomOf(task, variable, node.values[variable] ?? 0)) ?? []) {
        if ((isWary && risky.has(walk)) || !meets(node.values, walk.conditions)) continue;
        const next = after(node, walk);
        if (!places.has(placeOf(next)) && isAlive?.(next.values) !== false) places.set(placeOf(next), next);
      }
    }
  }
}

/** Does what it can of a relaxed plan, each time the nearest step. */
function follow(planner: TaskPlanner, start: SearchNode, plan: readonly Operator[], goal: Goal): SearchNode {
  const { task, risky } = planner;
  const errands = new Set(plan.filter((step) => !isWalk(task, step) || step.effects.length > 1));
  function nextFrom(node: SearchNode, isWary: boolean): SearchNode | undefined {
    for (const place of placesFrom(planner, node, isWary)) {
      if (goal !== "win" && meets(place.values, goal)) return place;
      for (const step of errands) {
        if ((isWary && risky.has(step)) || !meets(place.values, step.conditions)) continue;
        const next = after(place, step);
        if (planner.isAlive?.(next.values) === false) continue;
        errands.delete(step);
        return next;
      }
    }
    return undefined;
  }
  let node = start;
  while (!isReached(node, goal)) {
    const next = nextFrom(node, true) ?? (node === start ? nextFrom(node, false) : undefined);
    if (!next) break;
    node = next;
  }
  return node;
}

function isReached({ values, last }: SearchNode, goal: Goal): boolean {
  return goal === "win" ? !!last?.wins : meets(values, goal);
}

function pathTo(end: SearchNode): Operator[] {
  const path: Operator[] = [];
  for (let node: SearchNode | undefined = end; node?.last; node = node.before) path.push(node.last);
  return path.reverse();
}

/** Leaves out each step that the goal can do without, along with the later ones that needed it. */
function shortened(path: readonly Operator[], from: Values, goal: readonly Condition[]): Operator[] {
  const kept: Operator[] = [];
  let values = from;
  for (let [step, ...rest] = path; step; [step, ...rest] = rest) {
    let without = values;
    const possible = rest.filter((later) => {
      const isPossible = meets(without, later.conditions);
      if (isPossible) without = applied(without, later);
      return isPossible;
    });
    if (meets(without, goal)) rest = possible;
    else {
      kept.push(step);
      values = applied(values, step);
    }
  }
  return kept;
}

/** How many operators may be looked at, over all the relaxed plans of one search. */
const mostLookedAt = 8_000_000;
const mostNodes = 3000;

/** Its failure proves nothing. */
export function* planFor(planner: TaskPlanner, from: Values, goal: Goal): Work<Operator[] | undefined> {
  const { operators } = planner.sure;
  const seen = new Set<string>();
  const waiting = [{ node: { values: from, last: undefined, before: undefined } as SearchNode, rank: 0 }];
  while (seen.size < Math.min(mostNodes, mostLookedAt / operators.length)) {
    const { node } = waiting.pop() ?? {};
    if (!node) break;
    if (isReached(node, goal)) return goal === "win" ? pathTo(node) : shortened(pathTo(node), from, goal);
    const key = node.values.join();
    if (node.last?.wins || seen.has(key) || planner.isAlive?.(node.values) === false) continue;
    seen.add(key);
    yield;
    const plan = relaxedPlan(planner, planner.sure, node.values, goal);
    if (!plan) continue;
    for (const operator of operators) {
      if (meets(node.values, operator.conditions))
        waiting.push({ node: after(node, operator), rank: plan.length + (plan.includes(operator) ? 0 : 2) });
    }
    waiting.sort((one, other) => other.rank - one.rank);
    waiting.splice(0, waiting.length - mostNodes);
    waiting.push({ node: follow(planner, node, plan, goal), rank: 0 });
  }
  return undefined;
}
