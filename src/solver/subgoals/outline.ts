// The plan that an estimate stands on: how long it is, and which of its steps can be taken now.

import type { Entity } from "../../model/entity.js";
import { clamp } from "../../model/numbers.js";
import { always, never, type PlayerTask, type Subgoal, unreachable } from "./graph.js";
import { type Planner, prices } from "./planner.js";

/** An exit to take, or a chore to do unless its aim is met by then. */
export interface Leg {
  readonly task: PlayerTask;
  readonly aim: Subgoal;
  readonly isChancy: boolean;
}

/** A walk, and something to do at the end of it. */
export interface Errand {
  readonly route: readonly Leg[];
  readonly way: Subgoal;
  readonly task: PlayerTask;
  /** The fact that it is meant to bring about. */
  readonly aim: Subgoal | undefined;
  readonly cost: number;
}

export interface Outline {
  /** The steps that are still to be taken, walks aside. */
  readonly length: number;
  readonly unreachable: readonly Subgoal[];
  /** Those that can be run now, the nearest first. */
  readonly errands: readonly Errand[];
  /** What the plan counts on the player having. */
  readonly keepsakes: ReadonlySet<Entity>;
}

/** Beyond this, a number's distance from its goal makes a plan no longer. */
const widestGap = 20;

/** The parts by which the estimate came to it. */
function supportsOf({ last, need, parts, weights }: Subgoal): readonly Subgoal[] {
  if (!last) return [];
  return need === 1 && !weights ? [last] : parts.filter(({ rank }) => rank > 0 && rank <= last.rank);
}

/** A walk, and what is to be done at the end of it with the things in hand. Undefined if it takes more than that. */
type Outing = { readonly walk: readonly Leg[]; readonly chores: readonly Leg[] } | undefined;

const noRoute: Outing = { walk: [], chores: [] };

function routeTo(subgoal: Subgoal, routes: Map<Subgoal, Outing>): Outing {
  if (subgoal.cost === 0) return noRoute;
  if (routes.has(subgoal)) return routes.get(subgoal);
  const { isChore, room, last } = subgoal;
  const way = (isChore && last?.task?.action) || (room && last?.task?.isWalk) ? (last as Subgoal) : subgoal;
  const { task } = way;
  let route = !task || task.isWalk || way !== subgoal ? routeToStart(way, routes) : undefined;
  if (route && task?.isWalk)
    route = { walk: [...route.walk, ...route.chores, { task, aim: subgoal, isChancy: way.isChancy }], chores: [] };
  else if (route && task)
    route =
      route.walk.length > 0
        ? undefined
        : { walk: [], chores: [...route.chores, { task, aim: subgoal, isChancy: way.isChancy }] };
  routes.set(subgoal, route);
  return route;
}

function routeToStart(subgoal: Subgoal, routes: Map<Subgoal, Outing>): Outing {
  let all: Outing = noRoute;
  for (const part of supportsOf(subgoal)) {
    const route = routeTo(part, routes);
    if (!route || !all) return undefined;
    if (all === noRoute) all = route;
    else if (route !== noRoute) {
      const { walk } = route.walk.length > all.walk.length ? route : all;
      all = { walk, chores: [...new Set([...all.chores, ...route.chores])] };
    }
  }
  return all;
}

function errandFor(way: Subgoal, aim: Subgoal | undefined, routes: Map<Subgoal, Outing>): Errand[] {
  const { task, cost } = way;
  const route = task && !task.isWalk ? routeToStart(way, routes) : undefined;
  return task && route ? [{ route: [...route.walk, ...route.chores], way, task, aim, cost }] : [];
}

const byCost = (one: Errand, other: Errand): number => one.cost - other.cost;

/** By the last estimate. */
export function outlineFor({ possessions }: Planner, goals: readonly Subgoal[]): Outline {
  const beyond = goals.filter((goal) => goal === never || (goal !== always && goal.cost === unreachable));
  const aims = new Map<Subgoal, Subgoal | undefined>();
  for (const goal of goals) if (goal !== always && !beyond.includes(goal)) aims.set(goal, undefined);
  const routes = new Map<Subgoal, Outing>();
  const tasks = new Set<PlayerTask>();
  const errands = new Map<PlayerTask, Errand>();
  const keepsakes = new Set<Entity>();
  let extra = 0;
  for (const [subgoal, aim] of aims) {
    const { task, cost, gap, price } = subgoal;
    const possession = possessions.get(subgoal) ?? (cost === 0 ? subgoal.thing : undefined);
    if (possession) keepsakes.add(possession);
    if (cost === 0 && subgoal.isFleeting) extra += 2;
    if (cost > 0 && gap && subgoal.last?.isChancy && subgoal.last.task?.action) extra += clamp(gap() - 1, 0, widestGap);
    if (price >= prices.risk) extra += 2;
    const isStep = task && !task.isWalk && !(aim?.isChore && routeTo(aim, routes) && !goals.includes(aim));
    if (isStep) tasks.add(task);
    if (isStep && !errands.has(task)) for (const errand of errandFor(subgoal, aim, routes)) errands.set(task, errand);
    for (const part of supportsOf(subgoal)) {
      if (!aims.has(part)) aims.set(part, subgoal.holds ? subgoal : task ? undefined : aim);
    }
  }
  return { length: tasks.size + extra, unreachable: beyond, errands: [...errands.values()].sort(byCost), keepsakes };
}

/** By the last estimate: every errand that can be run now, and would bring about a fact that anything needs. */
export function everyErrand({ graph }: Planner): Errand[] {
  const routes = new Map<Subgoal, Outing>();
  const errands = new Map<PlayerTask, Errand>();
  for (const way of graph.needed) {
    if (!way.task?.action || way.cost === unreachable || errands.has(way.task)) continue;
    for (const errand of errandFor(way, way.firstWhole?.holds && way.firstWhole, routes)) errands.set(way.task, errand);
  }
  return [...errands.values()].sort(byCost);
}
