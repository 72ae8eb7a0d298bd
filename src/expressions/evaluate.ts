import { type Entity, nowhere } from "../model/entity.js";
import type {
  Arithmetic,
  Attribute,
  BinaryOperator,
  BuiltInName,
  Frame,
  FunctionName,
  Parameter,
  Total,
  Tree,
  Value,
} from "../model/expression.js";
import { blame, Fault } from "../model/fault.js";
import { remembered } from "../model/lookups.js";
import type { Place } from "../model/source/place.js";
import type { Collection } from "../model/table.js";
import { isOfKind } from "../model/traits.js";
import { isWholeNumber } from "./words.js";

export type Closure<Result = Value> = (frame: Frame) => Result;

export const conditionOf = (tree: Tree) => closureOf(tree) as Closure<boolean>;
export const entityOf = (tree: Tree) => closureOf(tree) as Closure<Entity>;
const numberOf = (tree: Tree) => closureOf(tree) as Closure<number>;

export function withBlame<Result>(closure: Closure<Result>, place: Place): Closure<Result> {
  return (frame) => {
    try {
      return closure(frame);
    } catch (error) {
      throw blame(error, frame.self, place);
    }
  };
}

export function closureOf(tree: Tree): Closure {
  switch (tree.node) {
    case "literal":
      return () => tree.value;
    case "variable":
      return (frame) => frame.reader.variable(tree.variable);
    case "name":
      return names[tree.name];
    case "local":
      return (frame) => frame.locals.get(tree.name) ?? nowhere;
    case "property": {
      const subject = entityOf(tree.subject);
      return (frame) => frame.reader.property(subject(frame), tree.property);
    }
    case "attribute":
      return attributes[tree.attribute](entityOf(tree.subject));
    case "not": {
      const operand = conditionOf(tree.operand);
      return (frame) => !operand(frame);
    }
    case "negate": {
      const operand = numberOf(tree.operand);
      return (frame) => whole(0 - operand(frame));
    }
    case "binary":
      return binaryClosure(tree.operator, tree.left, tree.right);
    case "is": {
      const subject = entityOf(tree.subject);
      return (frame) => isOfKind(subject(frame), tree.kind);
    }
    case "happened":
      return (frame) => frame.reader.times(tree.event) > 0;
    case "times":
      return (frame) => frame.reader.times(tree.event);
    case "call":
      return callClosure(tree.name, tree.operands);
    case "apply":
      return applicationClosure(tree, false);
    case "conditional": {
      const [holds, whenTrue, whenFalse] = [
        conditionOf(tree.condition),
        closureOf(tree.whenTrue),
        closureOf(tree.whenFalse),
      ];
      return (frame) => (holds(frame) ? whenTrue(frame) : whenFalse(frame));
    }
    case "entry": {
      const index = numberOf(tree.index);
      return (frame) => entryOf(tree.table.members, index(frame));
    }
    case "cell": {
      const row = numberOf(tree.row);
      return (frame) => entryOf(tree.column.values, row(frame));
    }
    case "passable": {
      const row = numberOf(tree.row);
      return (frame) => frame.reader.isPassable(entryOf(tree.table.ways, row(frame)));
    }
    case "among": {
      const [subject, members] = [closureOf(tree.subject), setOf(tree.table)];
      return (frame) => members.has(subject(frame));
    }
    case "total":
      return totalClosure(tree);
  }
}

const names: Record<BuiltInName, Closure> = {
  player: ({ reader }) => reader.player(),
  actor: ({ reader }) => reader.actor(),
  here: ({ reader }) => reader.room(reader.player()),
  self: ({ self }) => self,
  verb: ({ action }) => action.verb.id,
  core: ({ action }) => (action.verb.core ?? action.verb).id,
  direction: ({ action }) => action.direction,
  text: ({ action }) => action.text,
  number: ({ action }) => action.number ?? 0,
  target: ({ action }) => action.target,
  item: ({ action }) => action.item,
  tool: ({ action }) => action.tool,
  turns: ({ reader }) => reader.turns(),
  seconds: ({ reader }) => reader.seconds(),
  destination: ({ reader, action }) => reader.destination(action),
  typed: ({ reader, action }) => reader.typed(action),
  score: ({ reader }) => reader.score(),
};

const attributes: Record<Attribute, (subject: Closure<Entity>) => Closure> = {
  holder: (subject) => (frame) => frame.reader.holder(subject(frame)),
  room: (subject) => (frame) => frame.reader.room(subject(frame)),
  name: (subject) => (frame) => frame.reader.presentName(subject(frame)),
  totalWeight: (subject) => (frame) => frame.reader.totalWeight(subject(frame)),
  place: (subject) => (frame) => frame.reader.place(subject(frame)),
  spot: (subject) => (frame) => frame.reader.spot(subject(frame)),
};

function whole(value: number): number {
  if (!isWholeNumber(value)) throw new Fault("overflow");
  // JavaScript's -0 becomes 0.
  return value | 0;
}

function divisor(value: number): number {
  if (value === 0) throw new Fault("division");
  return value;
}

type NumberOperator = Arithmetic | "<" | "<=" | ">" | ">=";
const numberOperators: Record<NumberOperator, (left: Closure<number>, right: Closure<number>) => Closure> = {
  "+": (left, right) => (frame) => whole(left(frame) + right(frame)),
  "-": (left, right) => (frame) => whole(left(frame) - right(frame)),
  "*": (left, right) => (frame) => whole(left(frame) * right(frame)),
  "/": (left, right) => (frame) => whole(Math.trunc(left(frame) / divisor(right(frame)))),
  "%": (left, right) => (frame) => whole(left(frame) % divisor(right(frame))),
  "<": (left, right) => (frame) => left(frame) < right(frame),
  "<=": (left, right) => (frame) => left(frame) <= right(frame),
  ">": (left, right) => (frame) => left(frame) > right(frame),
  ">=": (left, right) => (frame) => left(frame) >= right(frame),
};

function binaryClosure(operator: BinaryOperator, leftTree: Tree, rightTree: Tree): Closure {
  const left = closureOf(leftTree);
  const right = closureOf(rightTree);
  switch (operator) {
    case "or":
      return (frame) => left(frame) || right(frame);
    case "and":
      return (frame) => left(frame) && right(frame);
    case "==":
      return (frame) => left(frame) === right(frame);
    case "!=":
      return (frame) => left(frame) !== right(frame);
    case "in":
      return (frame) => frame.reader.isIn(left(frame) as Entity, right(frame) as Entity);
    case "within":
      return (frame) => frame.reader.isWithin(left(frame) as Entity, right(frame) as Entity);
    default:
      return numberOperators[operator](left as Closure<number>, right as Closure<number>);
  }
}

function callClosure(name: FunctionName, operands: readonly Tree[]): Closure {
  if (name === "min" || name === "max" || name === "roll") {
    const numbers = operands.map(numberOf);
    const [first, second] = (numbers.length === 1 ? [() => 1, ...numbers] : numbers) as [
      Closure<number>,
      Closure<number>,
    ];
    if (name === "roll") return (frame) => frame.reader.roll(first(frame), second(frame));
    return (frame) => Math[name](first(frame), second(frame));
  }
  const [subject, other] = operands.map(entityOf) as [Closure<Entity>, Closure<Entity>];
  if (name === "distance") return (frame) => frame.reader.distance(subject(frame), other(frame));
  return (frame) => frame.reader[name](subject(frame));
}

const setOf = remembered(({ members }: Collection) => new Set<Value>(members));

function entryOf<Entry>(values: readonly Entry[], position: number): Entry {
  const value = values[position - 1];
  if (value === undefined) throw new Fault("index");
  return value;
}

export function bindParameters(
  locals: Map<string, Value>,
  parameters: readonly Parameter[],
  values: readonly Value[],
): Map<string, Value> {
  for (const [index, { name }] of parameters.entries()) locals.set(name, values[index] ?? nowhere);
  return locals;
}

export function applicationClosure(
  { callee, operands }: Extract<Tree, { node: "apply" }>,
  isPrinted: boolean,
): Closure {
  const closures = operands.map(closureOf);
  return (frame) => {
    const locals = bindParameters(
      new Map(),
      callee.parameters,
      closures.map((operand) => operand(frame)),
    );
    return frame.reader.apply(callee, { ...frame, locals }, isPrinted);
  };
}

/** The members for which the condition holds under that name. */
export function matchesIn(
  of: Collection,
  local: string,
  holds: Closure<boolean> | undefined,
  frame: Frame,
): readonly Value[] {
  const members = frame.reader.members(of);
  if (!holds) return members;
  const locals = new Map(frame.locals);
  const inner = { ...frame, locals };
  return members.filter((member) => {
    locals.set(local, member);
    return holds(inner);
  });
}

function totalClosure(tree: Total): Closure {
  const { local, condition, amount } = tree;
  const matches = condition ? conditionOf(condition) : () => true;
  const worth = amount ? numberOf(amount) : () => 1;
  return (frame) => {
    const locals = new Map(frame.locals);
    const inner = { ...frame, locals };
    const shareOf = (member: Value): number => {
      locals.set(local, member);
      return matches(inner) ? worth(inner) : 0;
    };
    return whole(frame.reader.total(tree, frame, shareOf));
  };
}
