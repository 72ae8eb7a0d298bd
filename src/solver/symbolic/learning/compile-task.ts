// Turns what has been learnt into a task.
import { listedChoices } from "../../../engine/dialogue/choices.js";
import { answerVerb } from "../../../model/action.js";
import { addTo } from "../../../model/lookups.js";
import { isOfPortableKind } from "../../../model/traits.js";
import { type Fact, factAt } from "../../../state/facts.js";
import { type Snapshotter, show } from "../../../state/search/snapshots.js";
import { askWitness, keptValuesOf, type TracedRun } from "../../../state/search/tracing.js";
import type { Work } from "../../inquiry.js";
import { yieldsToParaphrase } from "../../moves/choice-words.js";
import { isWait } from "../../moves/repertoire.js";
import { hasNamesake } from "../../moves/spelling.js";
import { isFickle, isTypeable, spellingFor } from "../../moves/typeable.js";
import type { Condition, Operator, Task, TaskVariable, Values } from "../task.js";
import type { JudgedRun, Learning, Lesson } from "./lessons.js";

function lessonsOf({ rooms }: Learning): Lesson[] {
  return [...rooms.values()].flatMap(({ lessons }) =>
    [...lessons.values()].filter(({ outcomes, overflows }) => outcomes.length + overflows.length > 0),
  );
}

/** By slot: the other slots that are set by moves which hang on it, and those that are set whenever it is. */
function tiesIn(learning: Learning) {
  const [swayed, companions] = [new Map<number, Set<number>>(), new Map<number, number[]>()];
  for (const { conditions, effects } of lessonsOf(learning).flatMap(({ outcomes }) => outcomes)) {
    for (const slot of conditions.keys()) {
      const others = swayed.get(slot) ?? new Set();
      swayed.set(slot, others);
      if (!effects.has(slot)) for (const other of effects.keys()) others.add(other);
    }
    for (const slot of effects.keys())
      companions.set(
        slot,
        (companions.get(slot) ?? [...effects.keys()]).filter((other) => effects.has(other)),
      );
  }
  return { swayed, companions };
}

/**
 * The player first, then the doors and flags that decide where things can get to, then the things, with lamps and keys
 * before the rest. A fact that belongs to a thing stays with it. The order decides only how large a diagram grows.
 */
function inOrder(learning: Learning, facts: readonly Fact[], isPlayers: (fact: Fact) => boolean): Fact[] {
  const { swayed, companions } = tiesIn(learning);
  const places = facts.filter(({ name, entity }) => name === "holder" && isOfPortableKind(entity));
  const swayOf = ({ slot }: Fact): number => swayed.get(slot)?.size ?? 0;
  places.sort((one, other) => swayOf(other) - swayOf(one));
  function rankOf(fact: Fact): number {
    if (isPlayers(fact)) return -2;
    const own = places.findIndex(({ entity }) => entity === fact.entity);
    if (own >= 0) return own + Number(fact === places[own]) / 4 + Number(fact.name === "spot") / 2;
    return places.findIndex(({ slot }) => companions.get(fact.slot)?.includes(slot));
  }
  const ranks = new Map(facts.map((fact) => [fact, rankOf(fact)]));
  return facts.toSorted((one, other) => (ranks.get(one) ?? 0) - (ranks.get(other) ?? 0));
}

function variablesOf(learning: Learning): TaskVariable[] {
  const { values, snapshotter } = learning.tracing.domains;
  const { state } = snapshotter;
  const facts = [...values.keys()].sort((one, other) => one - other).map((slot) => factAt(state, slot));
  const players = values.get(facts.find(({ name, section }) => section === "game" && name === "player")?.slot ?? -1);
  const isPlayers = ({ section, name, entity }: Fact): boolean =>
    section === "game"
      ? name === "player"
      : section === "fields" &&
        ["holder", "spot"].includes(name) &&
        (players ?? [state.world.hero.index]).includes(entity.index);
  let atoms = 0;
  return inOrder(learning, facts, isPlayers).map((fact) => {
    const codes = values.get(fact.slot) ?? [];
    atoms += codes.length;
    return { fact, codes, firstAtom: atoms - codes.length, isPosition: isPlayers(fact) && fact.name !== "spot" };
  });
}

const byVariable = (one: { variable: number }, other: { variable: number }): number => one.variable - other.variable;

function translatorFor(variables: readonly TaskVariable[]) {
  const numbers = new Map(variables.map(({ fact }, variable) => [fact.slot, variable]));
  const places = variables.map(({ codes }) => new Map(codes.map((code, value) => [code, value])));
  const valueFor = (variable: number, code: number): number => places[variable]?.get(code) ?? 0;
  return {
    conditionsOf: ({ conditions }: TracedRun): Condition[] =>
      [...conditions]
        .map(([slot, codes]) => {
          const variable = numbers.get(slot) ?? 0;
          return { variable, values: codes.map((code) => valueFor(variable, code)) };
        })
        .sort(byVariable),
    effectsOf: ({ effects, wins }: JudgedRun) =>
      (wins ? [] : [...effects])
        .map(([slot, code]) => {
          const variable = numbers.get(slot) ?? 0;
          return { variable, value: valueFor(variable, code) };
        })
        .sort(byVariable),
  };
}

/** The state as it stands. */
export function presentValues(variables: readonly TaskVariable[], snapshotter: Snapshotter): Values {
  const codes = keptValuesOf(
    snapshotter,
    variables.map(({ fact }) => fact.slot),
  );
  return variables.map((variable, place) => variable.codes.indexOf(codes[place] ?? 0));
}

const outcomeKeyOf = ({ room, effects, wins }: Omit<Operator, "isTypeable">): string =>
  `${room.index} ${wins} ${effects.map(({ variable, value }) => `${variable}=${value}`)}`;

function implies(conditions: readonly Condition[], others: readonly Condition[]): boolean {
  return others.every(({ variable, values }) =>
    conditions.find((condition) => condition.variable === variable)?.values.every((value) => values.includes(value)),
  );
}

function typeabilityOf(
  { simulator: { play, inquiry }, tracing }: Learning,
  { move }: Lesson,
  { context }: TracedRun,
): Operator["isTypeable"] {
  if (!move || move.action.choice) return "always";
  if (move.action.verb === answerVerb)
    return askWitness(tracing, context, () => isTypeable({ inquiry, play }, move)) ? "always" : "sometimes";
  const { target, item, tool } = move.action;
  return askWitness(tracing, context, () => {
    const spelling = spellingFor(inquiry.repertoire, play, move);
    if (spelling === "contested" || isFickle(play, move.action)) return "sometimes";
    if (spelling === "sure") return yieldsToParaphrase(play, move.action) ? "sometimes" : "always";
    const isBadScene = listedChoices(play).length > 0 || [target, item, tool].some((noun) => hasNamesake(play, noun));
    return isBadScene ? "sometimes" : "never";
  });
}

export function* compileTask(learning: Learning): Work<Task> {
  const { snapshotter } = learning.simulator;
  const { finishLine, knowsEveryWin } = learning;
  const variables = variablesOf(learning);
  const { conditionsOf, effectsOf } = translatorFor(variables);
  const isWaiting = ({ move }: Lesson): boolean => !!move && isWait(move);
  const lessons = lessonsOf(learning).sort((one, other) => Number(isWaiting(other)) - Number(isWaiting(one)));
  const operators: Operator[] = [];
  const waits = new Map<string, Operator[]>();
  for (const lesson of finishLine && knowsEveryWin ? [...lessons, finishLine] : lessons) {
    let typeability: Operator["isTypeable"] | undefined;
    for (const outcome of lesson.outcomes) {
      const { move, room } = lesson;
      const parts = { move, room, conditions: conditionsOf(outcome), effects: effectsOf(outcome), wins: outcome.wins };
      // A move that comes to the same as waiting is left out, or it would be blamed for what time does.
      const isLikeWaiting = (wait: Operator): boolean => implies(parts.conditions, wait.conditions);
      if (waits.size > 0 && !isWaiting(lesson) && waits.get(outcomeKeyOf(parts))?.some(isLikeWaiting)) continue;
      typeability ??= typeabilityOf(learning, lesson, outcome);
      const operator = { ...parts, isTypeable: typeability };
      operators.push(operator);
      if (isWaiting(lesson) && typeability === "always") addTo(waits, outcomeKeyOf(parts), operator);
      if (operators.length % 256 === 0) yield;
    }
  }
  const starts = learning.starts.map((start) => {
    show(snapshotter, start);
    return presentValues(variables, snapshotter);
  });
  const unsettled = learning.wires.flatMap(({ outcomes }) =>
    outcomes.filter(({ effects }) => effects.size > 0).map(conditionsOf),
  );
  const overflows = lessons
    .flatMap((lesson) => lesson.overflows)
    .map((run) => ({ fact: factAt(snapshotter.state, run.slot), conditions: conditionsOf(run) }));
  return { variables, operators, starts, unsettled, overflows, knowsEveryWin };
}
