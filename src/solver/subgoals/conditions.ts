// Breaks an author's condition down into facts.

import type { Play } from "../../engine/play.js";
import type { Entity } from "../../model/entity.js";
import type { Comparison, Tree, Value } from "../../model/expression.js";
import { isName } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import { isRoom } from "../../model/traits.js";
import { nodesOf } from "../../model/traversal.js";
import { factAt } from "../../state/facts.js";
import { startCodeAt, supposing } from "../../state/search/addresses.js";
import { isComparison } from "../survey/syntax.js";
import { prizesIn } from "./awards.js";
import {
  apart,
  asFound,
  at,
  inSight,
  inside,
  litIn,
  loadsIn,
  outside,
  roomsIn,
  slotIs,
  visitFor,
  within,
  writesTo,
} from "./facts.js";
import { allOf, always, anyOf, enoughOf, factIn, never, type Subgoal, tollIn, type WeightedPart } from "./graph.js";
import { type Planner, prices, type SlotWriter } from "./planner.js";
import { type Bindings, gaugeFor, isConstant, type Trace, withLocal } from "./tracing.js";

export interface ConditionContext extends Bindings {
  /** The slots that the rule has just written, with something that cannot be told. */
  readonly blurred?: ReadonlySet<number>;
  /** The member of a loop that moves things about. Where it lies is taken as it is found. */
  readonly swept?: Value | undefined;
  readonly isInTotal?: boolean;
}

/** A comparison that reads more facts than this is too dear to work out for each state. */
const mostSlots = 12;

let treeCount = 0;
const numberOf = remembered((_: Tree) => ++treeCount);

export function constantIn({ tracer }: Planner, tree: Tree, bindings: Bindings): Value | undefined {
  const trace = tracer.trace(tree, bindings);
  return isConstant(trace) ? trace.value : undefined;
}

export function entityIn(planner: Planner, tree: Tree, bindings: Bindings): Entity | undefined {
  const value = constantIn(planner, tree, bindings);
  return typeof value === "object" ? value : undefined;
}

export const luckIn = ({ graph }: Planner): Subgoal => tollIn(graph, prices.luck, true);

/** A function's body, if its operands are constants. */
function openedCall(
  planner: Planner,
  tree: Tree,
  reading: ConditionContext,
): { body: Tree; reading: ConditionContext } | undefined {
  if (tree.node !== "apply" || !("tree" in tree.callee.body)) return undefined;
  const values = tree.operands.map((operand) => constantIn(planner, operand, reading));
  const locals = new Map(tree.callee.parameters.map(({ name }, place) => [name, values[place]]));
  return values.includes(undefined) ? undefined : { body: tree.callee.body.tree, reading: { ...reading, locals } };
}

/** A number as a constant, and amounts that count while something is so. */
interface Sum {
  constant: number;
  readonly terms: [factFor: (isWanted: boolean) => Subgoal, amount: number][];
}

function addToSum(planner: Planner, sum: Sum, tree: Tree, sign: number, reading: ConditionContext): void {
  const { world, tracer } = planner;
  const [operand] = tree.node === "call" && tree.name === "count" ? tree.operands : [];
  const opened = openedCall(planner, tree, reading);
  const holder = operand && entityIn(planner, operand, reading);
  if (tree.node === "binary" && (tree.operator === "+" || tree.operator === "-")) {
    addToSum(planner, sum, tree.left, sign, reading);
    addToSum(planner, sum, tree.right, tree.operator === "+" ? sign : -sign, reading);
  } else if (isName(tree, "score")) {
    for (const { subgoalFor, worth } of prizesIn(planner)) sum.terms.push([subgoalFor, sign * worth]);
  } else if (opened) {
    addToSum(planner, sum, opened.body, sign, opened.reading);
  } else if (holder) {
    const things = loadsIn(world).filter(({ base }) => base !== "person" || isRoom(holder));
    for (const thing of things)
      sum.terms.push([(isWanted) => (isWanted ? inside : outside)(planner, thing, holder), sign]);
  } else if (tree.node === "total" && !reading.isInTotal) {
    const { condition, amount } = tree;
    for (const member of tree.of.members) {
      const inner = { ...withLocal(reading, tree.local, member), isInTotal: true };
      const factFor = (isWanted: boolean) =>
        condition ? conditionFor(planner, condition, isWanted, inner) : isWanted ? always : never;
      sum.terms.push([factFor, sign * (amount ? Number(tracer.trace(amount, inner).value ?? 0) : 1)]);
    }
  } else {
    sum.constant += sign * Number(tracer.trace(tree, reading).value ?? 0);
  }
}

/** That the sum, or its negative, is at least this much. */
function sumReaches({ graph }: Planner, { constant, terms }: Sum, sign: number, least: number): Subgoal {
  const floor = terms.reduce((total, [, amount]) => total + Math.min(sign * amount, 0), sign * constant);
  if (floor >= least) return always;
  return enoughOf(
    graph,
    least - floor,
    terms.map(([factFor, amount]): WeightedPart => [factFor(sign * amount > 0), Math.abs(amount)]),
  );
}

const opposites = { "==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">" } as const;

type Compared = Tree & { node: "binary"; operator: Comparison };

function comparedSum(
  planner: Planner,
  { operator, left, right }: Compared,
  isWanted: boolean,
  reading: ConditionContext,
) {
  const sum: Sum = { constant: 0, terms: [] };
  addToSum(planner, sum, left, 1, reading);
  addToSum(planner, sum, right, -1, reading);
  if (sum.terms.length === 0) return undefined;
  const reaches = (sign: number, least: number) => sumReaches(planner, sum, sign, least);
  const [one = 0, other = 0] = [left, right].map((side) => Number(planner.tracer.trace(side, reading).value));
  switch (isWanted ? operator : opposites[operator]) {
    case "==":
      // It is enough to come up to it from the side on which it starts.
      return allOf(planner.graph, one > other ? always : reaches(1, 0), one < other ? always : reaches(-1, 0));
    case "!=":
      return anyOf(planner.graph, [reaches(1, 1), reaches(-1, 1)]);
    case ">":
      return reaches(1, 1);
    case ">=":
      return reaches(1, 0);
    case "<":
      return reaches(-1, 1);
    case "<=":
      return reaches(-1, 0);
  }
}

function placement(
  planner: Planner,
  thingTree: Tree,
  holderTree: Tree,
  isDeep: boolean,
  isWanted: boolean,
  reading: ConditionContext,
) {
  const [thing, holder] = [entityIn(planner, thingTree, reading), entityIn(planner, holderTree, reading)];
  if (thing && holder) {
    const fact = isWanted
      ? (isDeep ? within : inside)(planner, thing, holder)
      : outside(planner, thing, holder, isDeep);
    return thing === reading.swept ? asFound(planner, fact) : fact;
  }
  if (!thing || !isName(holderTree, "here")) return undefined;
  if (!isWanted) return apart(planner, thing, reading.self);
  return allOf(planner.graph, inSight(planner, thing), isDeep ? always : outside(planner, thing, planner.world.hero));
}

/** Undefined for a form that has no parts to tell apart. */
function byForm(
  planner: Planner,
  tree: Tree,
  isWanted: boolean,
  reading: ConditionContext,
  { value }: Trace,
): Subgoal | undefined {
  const { graph, tracer } = planner;
  if (tree.node === "call" && (tree.name === "sees" || tree.name === "lit")) {
    const subject = tree.operands[0] && entityIn(planner, tree.operands[0], reading);
    if (subject && !isWanted) return luckIn(planner);
    if (subject && tree.name === "sees") return inSight(planner, subject);
    return subject && isRoom(subject) ? litIn(planner, subject) : undefined;
  }
  if (tree.node !== "binary" || value === undefined) return undefined;
  const { operator, left, right } = tree;
  if (operator === "in" || operator === "within")
    return placement(planner, left, right, operator === "within", isWanted, reading);
  if (!isComparison(tree)) return undefined;
  const isSame = (operator === "==") === isWanted;
  for (const [one, other] of [
    [left, right],
    [right, left],
  ] as const) {
    if (one.node !== "attribute" || (one.attribute !== "holder" && one.attribute !== "room")) continue;
    return placement(planner, one.subject, other, one.attribute === "room", isSame, reading);
  }
  const type = typeof tracer.trace(left, reading).value;
  if (type === "number") return comparedSum(planner, tree, isWanted, reading);
  if (type !== "boolean") return undefined;
  const both = (truth: boolean) =>
    allOf(graph, conditionFor(planner, left, truth, reading), conditionFor(planner, right, truth === isSame, reading));
  return anyOf(graph, [both(true), both(false)]);
}

const farOff = 1_000_000;

function gapFor(play: Play, tree: Tree, reading: ConditionContext): (() => number) | undefined {
  const [left, right] = isComparison(tree) ? [tree.left, tree.right].map((side) => gaugeFor(play, side, reading)) : [];
  return left && right && (() => Math.abs(Number(left()) - Number(right())) || 0);
}

/** Tries each write on the world as it starts. Where several facts are read, any change to one may be what is needed. */
function waysFor(
  planner: Planner,
  tree: Tree,
  isWanted: boolean,
  reading: ConditionContext,
  slots: readonly number[],
): Subgoal[] {
  const { play } = planner.tracer;
  const gauge = gaugeFor(play, tree, reading);
  const gap = gapFor(play, tree, reading);
  const holdsWith = (slot: number, code: number): boolean => supposing(play.state, slot, code, gauge) === isWanted;
  const isOrdered = tree.node !== "binary" || (tree.operator !== "==" && tree.operator !== "!=");
  /** Toward an equal that it lacks, or back from one that it has come to: matches that are spent stay spent. */
  function leadsTheRightWay(slot: number, step: number): boolean {
    if (!gap?.() || slots.length > 1 || nodesOf(tree).some((node) => node.node === "binary" && node.operator === "%"))
      return true;
    return supposing(play.state, slot, startCodeAt(play.state, slot) + step, gap) < gap() !== (gauge() === isWanted);
  }
  return slots.flatMap((slot) => {
    const { section, name, entity, type } = factAt(play.state, slot);
    const isMonotone = isOrdered && type === "number" && holdsWith(slot, farOff) !== holdsWith(slot, -farOff);
    const helps = ({ value }: SlotWriter): boolean => {
      if (value === "up" || value === "down") {
        const step = value === "up" ? 1 : -1;
        return isMonotone ? holdsWith(slot, step * farOff) : leadsTheRightWay(slot, step);
      }
      return value === "any" || slots.length > 1 || holdsWith(slot, value);
    };
    const ways = writesTo(planner, slot)
      .filter(helps)
      .map(({ way }) => way);
    const rises = type === "number" && helps({ way: never, value: "up" });
    if (rises && section === "fields" && name === "visits") ways.push(visitFor(planner, at(planner, entity)));
    if (rises && section === "game" && name === "turns") ways.push(visitFor(planner, luckIn(planner)));
    return ways;
  });
}

function factFor(
  planner: Planner,
  tree: Tree,
  isWanted: boolean,
  reading: ConditionContext,
  { slots }: Trace,
): Subgoal {
  const { play, tracer } = planner;
  const [slot = 0] = slots;
  const isFlag = slots.length === 1 && factAt(play.state, slot).type === "boolean";
  if (isFlag && (tree.node === "variable" || tree.node === "property")) return slotIs(planner, slot, Number(isWanted));
  const sides = isComparison(tree) ? [tree.left, tree.right] : [];
  const starts = sides.map((side) => tracer.trace(side, reading).value);
  const form = tree.node === "happened" ? "happened" : numberOf(tree);
  const key = `${form} ${isWanted} ${slots} ${starts.map((start) => (typeof start === "object" ? start.index : start))}`;
  const known = planner.graph.byKey.get(key);
  if (known) return known;
  const gauge = gaugeFor(play, tree, reading);
  const gap = typeof starts[0] === "number" ? gapFor(play, tree, reading) : undefined;
  const fact = factIn(planner.graph, key, { holds: () => gauge() === isWanted, gap }, () => {
    fact.isFleeting = waysFor(planner, tree, !isWanted, reading, slots).some(({ task }) => !task?.action);
    return waysFor(planner, tree, isWanted, reading, slots);
  });
  return fact;
}

export function conditionFor(planner: Planner, tree: Tree, isWanted: boolean, reading: ConditionContext): Subgoal {
  const { graph, tracer, world } = planner;
  planner.work += 1;
  if (tree.node === "conditional") {
    const branch = (truth: boolean, value: Tree) =>
      allOf(
        graph,
        conditionFor(planner, tree.condition, truth, reading),
        conditionFor(planner, value, isWanted, reading),
      );
    return anyOf(graph, [branch(true, tree.whenTrue), branch(false, tree.whenFalse)]);
  }
  const opened = openedCall(planner, tree, reading);
  if (opened) return conditionFor(planner, opened.body, isWanted, opened.reading);
  if (tree.node === "not") return conditionFor(planner, tree.operand, !isWanted, reading);
  if (tree.node === "binary" && (tree.operator === "and" || tree.operator === "or")) {
    const needsBoth = (tree.operator === "and") === isWanted;
    const left = conditionFor(planner, tree.left, isWanted, reading);
    if (left === (needsBoth ? never : always)) return left;
    const right = conditionFor(planner, tree.right, isWanted, reading);
    return needsBoth ? allOf(graph, left, right) : anyOf(graph, [left, right]);
  }
  const trace = tracer.trace(tree, reading);
  const asItStarts = trace.value === isWanted ? always : never;
  if (isConstant(trace)) return asItStarts;
  if (trace.isChancy || trace.slots.some((slot) => reading.blurred?.has(slot))) return luckIn(planner);
  const parts = byForm(planner, tree, isWanted, reading, trace);
  if (parts) return parts;
  if (trace.needsRoom) {
    const inRoom = (room: Entity) =>
      allOf(graph, conditionFor(planner, tree, isWanted, { ...reading, room }), at(planner, room));
    return anyOf(graph, roomsIn(world).map(inRoom));
  }
  if (trace.slots.length > mostSlots) return reading.isInTotal ? asItStarts : luckIn(planner);
  return factFor(planner, tree, isWanted, reading, trace);
}
