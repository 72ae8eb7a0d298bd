// What the parts of the subgoal graph share while it is built.
import type { Play } from "../../engine/play.js";
import type { Action } from "../../model/action.js";
import type { Entity, Exit } from "../../model/entity.js";
import type { Tree } from "../../model/expression.js";
import type { World } from "../../model/world.js";
import type { MoveWords } from "../moves/words.js";
import type { Graph, PlayerTask, Subgoal } from "./graph.js";
import type { Bindings, ExpressionTracer } from "./tracing.js";

/** A way to write a slot: with this code, or further up or down, or with something that cannot be told. */
export interface SlotWriter {
  readonly way: Subgoal;
  readonly value: number | "up" | "down" | "any";
}

/** A way to move a thing. `here` is wherever the player then is, and `away` is anywhere else. */
export interface Shift {
  readonly way: Subgoal;
  readonly to: Entity | "here" | "away";
  /** It moves whatever lies somewhere, and not this thing above all. */
  readonly isSweeping: boolean;
}

/** What one of the author's steps does to one slot or thing. */
export interface StepEffect {
  /** Stands for the step. */
  readonly step: string;
  readonly subject: number | Entity;
  readonly ways: Subgoal[];
}

export interface Planner {
  readonly world: World;
  /** The game whose facts the subgoals read. */
  readonly play: Play;
  readonly tracer: ExpressionTracer;
  readonly graph: Graph;
  readonly answers: MoveWords["answers"];
  readonly writes: Map<number, SlotWriter[]>;
  readonly shifts: Map<Entity, Shift[]>;
  /** By room: the ways to come there. */
  readonly arrivals: Map<Entity, Subgoal[]>;
  readonly effects: Map<string, StepEffect>;
  readonly wins: Subgoal[];
  readonly tasks: Map<string, PlayerTask>;
  /** By thing, the exits that it cannot be carried through. */
  readonly bars: Map<Entity, ReadonlySet<Exit>>;
  /** How often each loop has been read, and each effect noted. */
  readonly readings: Map<string, number>;
  /** The tasks that have any wear. */
  readonly worn: Set<PlayerTask>;
  /** By the fact that the player has it. */
  readonly possessions: Map<Subgoal, Entity>;
  /** The steps and conditions that have been read, so that a vast world is read only in part. */
  work: number;
  /** The keys of the actions in a known win. Any other costs more. */
  guide: ReadonlySet<string> | undefined;

  /** What the last plan counted on. Putting it down costs more. */
  keepsakes: ReadonlySet<Entity>;
  /** Counts effort, in moves. */
  spend(moves: number): void;

  // Facts need rules and rules need facts, so each reaches the other through here.
  condition(tree: Tree, isWanted: boolean, bindings: Bindings): Subgoal;
  /** Notes the effects of an action, once. */
  study(action: Action, room?: Entity): void;
  insideOf(holder: Entity): Subgoal;
  canBeBrought(thing: Entity, room: Entity): Subgoal;
  /** That the room's own rules let the player stay and act there. */
  welcomeIn(room: Entity, purpose: "stay" | "act"): Subgoal;
}

/** In the units of one exit taken. */
export const prices = { task: 6, drop: 50, unguided: 10, keepsake: 25, synonym: 1, luck: 8, risk: 150 } as const;

export const bindingsFor = (self: Entity, room?: Entity, action?: Action): Bindings => ({
  self,
  action,
  room,
  locals: new Map(),
  known: new Map(),
});

export function keyOfAction({ verb, target, item, direction, text, number, choice }: Action): string {
  const chosen = choice && (typeof choice.subject === "object" ? choice.subject.index : choice.subject);
  return [verb.id, target.index, item.index, direction, text, number, choice?.choice.rule.label, chosen].join();
}

export function taskFor(action?: Action): PlayerTask {
  return {
    action,
    key: action ? keyOfAction(action) : "",
    isWalk: action?.verb.id === "go" && action.direction !== "",
    wear: 0,
  };
}
