// Works out an expression as the world starts, and notes what it read. So any expression can be judged, of whatever form.

import type { Play } from "../../engine/play.js";
import { closureOf } from "../../expressions/evaluate.js";
import { type Action, noAction } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Frame, Reader, Tree, Value } from "../../model/expression.js";
import { Fault } from "../../model/fault.js";
import { remembered } from "../../model/lookups.js";
import { isBlock, isOfPortableKind, isPerson } from "../../model/traits.js";
import { nodesOf, stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { factAt } from "../../state/facts.js";
import { propertySlotOf } from "../../state/properties.js";
import { variableSlotOf, withSlotsRead } from "../../state/search/addresses.js";
import { assignedNamesIn, constantOf, propertyName } from "../survey/syntax.js";

/** What is known of the names while a rule is read. */
export interface Bindings {
  readonly self: Entity;
  readonly action: Action | undefined;
  readonly room: Entity | undefined;
  /** Undefined for one whose value cannot be told. */
  readonly locals: ReadonlyMap<string, Value | undefined>;
  /** By slot: the vars and props that the rule has just set to constants, or that are supposed to have them. */
  readonly known: ReadonlyMap<number, Value>;
}

export interface Trace {
  /** Undefined if it faults. */
  readonly value: Value | undefined;
  /** The slots that it read and that can change. */
  readonly slots: readonly number[];
  readonly needsRoom: boolean;
  /** It rolled dice, or read a name that is not bound. */
  readonly isChancy: boolean;
}

export interface ExpressionTracer {
  /** It stays as the world starts. */
  readonly play: Play;
  trace(tree: Tree, bindings: Bindings): Trace;
  canChange(slot: number): boolean;
}

const closureFor = remembered(closureOf);

/** The keys that only a rule can change. */
const steadyKeys = new Set(
  "fixed scenery hidden transparent light edible enterable vehicle enabled obliging playable dark maze weight capacity damage threshold seconds".split(
    " ",
  ),
);

const namedInMoves = remembered(
  ({ rules }: World) =>
    new Set([...stepsUnder(rules)].map((step) => (step.step === "move" ? constantOf(step.thing.tree) : undefined))),
);

export function isCarriable(world: World, thing: Entity): boolean {
  const lacks = (name: "fixed" | "scenery") =>
    !thing.keys[name] || (assignedNamesIn(world).has(propertyName({ name })) && namedInMoves(world).has(thing));
  return isOfPortableKind(thing) && lacks("fixed") && lacks("scenery");
}

/** Whether it, or what it starts in, is likely to leave its room. */
export function isMovable(world: World, thing: Entity): boolean {
  if (thing.base === "room" || thing === nowhere) return false;
  if (isCarriable(world, thing) || isPerson(thing) || isBlock(thing) || namedInMoves(world).has(thing)) return true;
  return thing.startsIn ? isMovable(world, thing.startsIn) : thing.standsIn.length === 0;
}

function canChange({ world, state }: Play, slot: number): boolean {
  const fact = factAt(state, slot);
  if (fact.section === "game") return fact.name !== "player";
  if (fact.section === "vars") return assignedNamesIn(world).has(`var ${fact.name}`);
  const isSteady = fact.section === "props" || (fact.section === "fields" && steadyKeys.has(fact.name));
  return !isSteady || assignedNamesIn(world).has(propertyName(fact));
}

function readerFor({ reader, state }: Play, bindings: () => Bindings, onHere?: () => void): Reader {
  return {
    ...reader,
    variable: (variable) => bindings().known.get(variableSlotOf(state, variable)) ?? reader.variable(variable),
    property(entity, property) {
      const { known } = bindings();
      const supposed = known.size > 0 ? known.get(propertySlotOf(state, entity, property) ?? -1) : undefined;
      return supposed ?? reader.property(entity, property);
    },
    // The game's own running totals must not see names that are only supposed.
    total: ({ of }, _, shareOf) => reader.members(of).reduce<number>((sum, member) => sum + shareOf(member), 0),
    destination(action) {
      const { room } = bindings();
      if (!room && action.direction) onHere?.();
      return room
        ? (room.exits.find(({ direction }) => direction === action.direction)?.to ?? nowhere)
        : reader.destination(action);
    },
    room(entity) {
      if (entity !== reader.player()) return reader.room(entity);
      onHere?.();
      return bindings().room ?? reader.room(entity);
    },
  };
}

function valueIn(play: Play, tree: Tree, frame: Frame): Value | undefined {
  play.work = 0;
  try {
    return closureFor(tree)(frame);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

function frameOf(reader: Reader, { self, action = noAction, locals }: Bindings): Frame {
  return { reader, self, action, locals: locals as Frame["locals"] };
}

/** Gives the tree's value in a game as it then stands. The tree must roll no dice. */
export function gaugeFor(play: Play, tree: Tree, bindings: Bindings): () => Value | undefined {
  const frame = frameOf(
    readerFor(play, () => bindings),
    bindings,
  );
  return () => valueIn(play, tree, frame);
}

export function tracerFor(play: Play): ExpressionTracer {
  const { state } = play;
  const changing: (boolean | undefined)[] = [];
  const mayChange = (slot: number): boolean => (changing[slot] ??= canChange(play, slot));
  let present: Bindings;
  let [needsRoom, isChancy] = [false, false];
  const guess = <Guess>(value: Guess): Guess => {
    isChancy = true;
    return value;
  };
  const onHere = (): void => {
    needsRoom ||= !present.room;
  };
  const reader: Reader = { ...readerFor(play, () => present, onHere), roll: (count) => guess(count) };
  const unknownAction = new Proxy(noAction, { get: (action, part) => guess(Reflect.get(action, part)) });

  function trace(tree: Tree, bindings: Bindings): Trace {
    if (tree.node === "literal") return { value: tree.value, slots: [], needsRoom: false, isChancy: false };
    present = bindings;
    [needsRoom, isChancy] = [
      false,
      [...bindings.locals].some(([name, value]) => value === undefined && reads(tree, name)),
    ];
    const frame = { ...frameOf(reader, bindings), action: bindings.action ?? unknownAction };
    const [value, slots] = withSlotsRead(state, () => (isChancy ? undefined : valueIn(play, tree, frame)));
    return { value, slots: slots.filter(mayChange), needsRoom, isChancy };
  }
  return { play, trace, canChange: mayChange };
}

const localsIn = remembered(
  (tree: Tree) => new Set(nodesOf(tree).flatMap((node) => (node.node === "local" ? node.name : []))),
);
const reads = (tree: Tree, local: string): boolean => localsIn(tree).has(local);

export const isConstant = ({ value, slots, needsRoom, isChancy }: Trace): boolean =>
  value !== undefined && slots.length === 0 && !needsRoom && !isChancy;

export function withLocal<Outer extends Bindings>(outer: Outer, name: string, value: Value | undefined): Outer {
  return { ...outer, locals: new Map(outer.locals).set(name, value) };
}
