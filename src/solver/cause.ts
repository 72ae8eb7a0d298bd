// What to blame for a dead end. The dead end is proved; this is only the likeliest place for its author to look.
import type { Action } from "../model/action.js";
import type { Entity } from "../model/entity.js";
import type { Expression } from "../model/expression.js";
import type { Rule } from "../model/rule.js";
import { nodesOf, partsOf, stepsInside, stepsUnder } from "../model/traversal.js";
import type { World } from "../model/world.js";
import type { DeadEnd, Inquiry } from "./inquiry.js";
import { acts } from "./survey/effects.js";
import { clausesOf, nameReadBy } from "./survey/syntax.js";

export interface RuleRun {
  readonly rule: Rule;
  readonly owner: Entity;
}

/** The circumstances of a command: where it was typed, a timer that was running, and the rules that it set off. */
interface Occasion {
  readonly turn: number;
  readonly room: Entity;
  readonly timer: Entity | undefined;
  readonly countdown: Rule | undefined;
  readonly runs: readonly RuleRun[];
}

/** Whether it counts something, and does more than set people walking. */
function counts(rule: Rule): boolean {
  const steps = [...stepsUnder([rule])].map(({ step }) => step);
  return steps.includes("set") && !steps.includes("walk");
}

/** A condition that picks out this verb, in a rule that runs for every action. */
function guardOn({ verb }: Action, runs: readonly RuleRun[]): DeadEnd["cause"] | undefined {
  const steps = [
    ...stepsUnder(
      runs.map(({ rule }) => rule),
      "nothing",
    ),
  ].filter((step) => stepsInside(step).some((inner) => inner.step !== "refuse"));
  const names = ({ tree }: Expression) =>
    nodesOf(tree).some((node) => node.node === "literal" && node.value === verb.id);
  const guard =
    verb.id === "go"
      ? undefined
      : steps.flatMap((step) => partsOf(step).expressions ?? []).find((each) => each && names(each));
  return guard && { label: guard.source, place: guard.place };
}

const nearEnough = 10;

/** A condition that compares the clock with about this many turns. */
function deadlineNear({ rules, entities, options }: World, turn: number): DeadEnd["cause"] | undefined {
  function isDue({ tree }: Expression): boolean {
    const nodes = nodesOf(tree);
    const clock = nodes.map(nameReadBy).find((name) => name === "turns" || name === "seconds");
    const scale = clock === "seconds" ? options.secondsPerTurn : 1;
    return (
      !!clock &&
      nodes.some((node) => node.node === "literal" && Math.abs(Number(node.value) / scale - turn) <= nearEnough)
    );
  }
  const conditions = [
    ...[...stepsUnder(rules)].flatMap((step) => partsOf(step).expressions ?? []),
    ...entities.flatMap(({ exits, activeWhen, darkWhen }) => [
      activeWhen,
      darkWhen,
      ...exits.map(({ condition }) => condition),
    ]),
  ];
  const due = conditions.find((condition) => condition && isDue(condition));
  return due && { label: due.source, place: due.place };
}

/** The likeliest to blame comes first: a way with no way back, then the action's own rule, then a timer. */
export function causeOf(
  { repertoire }: Inquiry,
  action: Action,
  { turn, room, timer, countdown, runs }: Occasion,
): DeadEnd["cause"] {
  const { world, effects } = repertoire.survey;
  const isAnswer = ({ rule, owner }: RuleRun): boolean => clausesOf(owner).some((clause) => clause.rule === rule);
  const isReaction = ({ rule, owner }: RuleRun): boolean =>
    rule === owner.arrive ||
    owner.exits.some((exit) => exit.rule === rule) ||
    owner.changed.some((each) => each.rule === rule);
  const active = runs.filter(({ rule }) => acts(rule, effects));
  const exit = room.exits.find(({ direction }) => direction === action.direction);
  const way = exit && { label: `the exit ${exit.direction} from ${room.id}`, place: exit.place };
  if (way && !exit.to.exits.some(({ to }) => to === room)) return way;
  const causeIn = (entity?: Entity) => (entity?.index ? { label: entity.id, place: entity.place } : undefined);
  const own =
    action.choice?.choice.rule ??
    active.find(isAnswer)?.rule ??
    guardOn(action, active) ??
    active.find(isReaction)?.rule;
  const counter = countdown ?? active.find(({ rule }) => counts(rule))?.rule;
  const clock = action.verb.id === "wait" ? (deadlineNear(world, turn) ?? causeIn(timer) ?? counter) : undefined;
  return (
    own ??
    clock ??
    causeIn(timer) ??
    way ??
    causeIn(action.target) ??
    active[0]?.rule ?? { label: room.id, place: room.place }
  );
}
