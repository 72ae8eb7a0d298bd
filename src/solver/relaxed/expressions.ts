// The values that an expression may have, given a relaxed state.

import { type Entity, nowhere } from "../../model/entity.js";
import type {
  BinaryOperator,
  BuiltInName,
  Expression,
  FunctionName,
  Parameter,
  Property,
  Tree,
  Value,
} from "../../model/expression.js";
import { isName } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import { isOfKind, isRoom, isSwitchable } from "../../model/traits.js";
import { nodesOf } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { othersWhoActIn } from "../survey/actors.js";
import { mayEverBe } from "../survey/keys.js";
import { isComparison } from "../survey/syntax.js";
import { holdersOf, mayBeHeld, mustBeWithin, possibleContentsOf, roomsOf } from "./placements.js";
import {
  anyNumber,
  arithmetic,
  either,
  equality,
  type Interval,
  join,
  lessThan,
  mayFail,
  mayHold,
  mostNumber,
  negation,
  no,
  only,
  type Possible,
  truthOf,
  yes,
} from "./possible.js";
import {
  closenessOf,
  isSpent,
  mayBe,
  possibleFor,
  possibleKey,
  possibleProperty,
  type RelaxedState,
} from "./relaxed-state.js";

/** The names in force while a rule runs. A part of the action that is left out may be anything. */
export interface Setting {
  readonly relaxed: RelaxedState;
  readonly names: Readonly<Partial<Record<BuiltInName, Possible>>>;
  readonly locals: ReadonlyMap<string, Possible>;
  /** By `termOf`: what is known of them at this very moment. */
  readonly narrowed?: ReadonlyMap<string, Possible> | undefined;
}

const noLocals: Setting["locals"] = new Map();

export function settingFor(relaxed: RelaxedState, self: Entity, names: Setting["names"] = {}): Setting {
  return { relaxed, names: { self: only(self), ...names }, locals: noLocals };
}

export function withLocal<Outer extends Setting>(setting: Outer, local: string, member: Value): Outer {
  return { ...setting, locals: new Map(setting.locals).set(local, only(member)) };
}

export function withLocals<Outer extends Setting>(
  setting: Outer,
  locals: Iterable<readonly [string, Possible]>,
): Outer {
  return { ...setting, locals: new Map([...setting.locals, ...locals]) };
}

export function withParameters<Outer extends Setting>(
  setting: Outer,
  parameters: readonly Parameter[],
  operands: readonly Tree[],
): Outer {
  return withLocals(
    setting,
    operands.map((operand, index) => [parameters[index]?.name ?? "", possibleOf(operand, setting)]),
  );
}

/** A name for a number, or a thing's whereabouts, that means the same wherever it stands in one rule. */
export function termOf(tree: Tree): string | undefined {
  if (tree.node === "variable")
    return typeof tree.variable.initial === "number" ? `var ${tree.variable.index}` : undefined;
  const part =
    tree.node === "property" && tree.property.type === "number"
      ? `property ${tree.property.name} ${tree.property.key}`
      : tree.node === "attribute" && (tree.attribute === "room" || tree.attribute === "holder") && tree.attribute;
  if (!part || !("subject" in tree)) return undefined;
  const { subject } = tree;
  if (isName(subject, "self")) return `self ${part}`;
  return subject.node === "literal" && typeof subject.value === "object" ? `${subject.value.index} ${part}` : undefined;
}

export function withNarrowed<Outer extends Setting>(setting: Outer, tree: Tree, possible: Possible): Outer {
  return { ...setting, narrowed: new Map(setting.narrowed).set(termOf(tree) ?? "", possible) };
}

// The parser has proved the types, so they are only asserted here.
const spanOf = (tree: Tree, setting: Setting) => possibleOf(tree, setting) as Interval;
export const entitiesOf = (tree: Tree, setting: Setting) => possibleOf(tree, setting) as ReadonlySet<Entity>;

export function truthOfCondition(condition: Pick<Expression, "tree"> | undefined, setting: Setting): Interval {
  return condition ? spanOf(condition.tree, setting) : yes;
}

function forAny(entities: Iterable<Entity>, setting: Setting, each: (entity: Entity) => Possible): Possible {
  const all = [...entities].map(each);
  setting.relaxed.work += all.length;
  return all.length > 0 ? all.reduce(join) : each(nowhere);
}

/** `dark` and `score` may be defined by way of themselves, so they are followed only one level down. */
const indirect = "";

export function darknessOf(room: Entity, { relaxed, locals }: Setting): Interval {
  if (!room.darkWhen) return possibleKey(relaxed, room, "dark");
  if (locals.has(indirect)) return either;
  return spanOf(room.darkWhen.tree, withLocal(settingFor(relaxed, room), indirect, nowhere));
}

function mayShine(relaxed: RelaxedState, thing: Entity): boolean {
  return mayBe(relaxed, thing, "light") && (!isSwitchable(thing) || mayBe(relaxed, thing, "on"));
}

const mayGiveLight = remembered((world: World) => world.entities.filter((thing) => mayEverBe(world, thing, "light")));

export const lampsIn = (relaxed: RelaxedState): Entity[] =>
  mayGiveLight(relaxed.play.world).filter((thing) => mayShine(relaxed, thing));

const worthIf = (truth: Interval, worth: Interval) =>
  (!mayHold(truth) ? no : mayFail(truth) ? join(no, worth) : worth) as Interval;

function scoreIn({ relaxed, locals, narrowed }: Setting): Interval {
  if (locals.has(indirect)) return anyNumber;
  const shared = narrowed && new Map([...narrowed].filter(([term]) => !term.startsWith("self")));
  const setting = withLocal({ ...settingFor(relaxed, nowhere), narrowed: shared }, indirect, nowhere);
  return relaxed.play.world.awards.reduce((score, award) => {
    if ("earned" in award) return arithmetic("+", score, spanOf(award.earned.tree, setting));
    const tree: Tree = "event" in award ? { node: "happened", event: award.event } : award.condition.tree;
    return arithmetic("+", score, worthIf(spanOf(tree, setting), [award.worth, award.worth]));
  }, no);
}

function named(name: BuiltInName, setting: Setting): Possible {
  const { relaxed } = setting;
  const { reader, world } = relaxed.play;
  switch (name) {
    case "player":
      return relaxed.players;
    case "actor":
      return new Set([...relaxed.players, ...othersWhoActIn(world)]);
    case "here":
      return relaxed.rooms;
    case "turns":
    case "seconds":
      return [reader[name](), mostNumber];
    case "score":
      return scoreIn(setting);
    case "number":
      return anyNumber;
    case "destination":
      return new Set([nowhere, ...[...relaxed.rooms].flatMap(({ exits }) => exits.map(({ to }) => to))]);
    case "item":
      return new Set(world.entities);
    case "target":
    case "tool":
      return new Set([nowhere, ...relaxed.closeness.keys()]);
    default:
      return "any text";
  }
}

function containment(
  isDirect: boolean,
  things: ReadonlySet<Entity>,
  holders: ReadonlySet<Entity>,
  relaxed: RelaxedState,
) {
  const { placements } = relaxed;
  relaxed.work += things.size;
  const mayBeThere = (holders.has(nowhere) && things.has(nowhere)) || mayBeHeld(placements, things, holders, isDirect);
  const isCertain = (thing: Entity): boolean =>
    !placements.moved.has(thing) && [...holders].every((holder) => mustBeWithin(placements, thing, holder, isDirect));
  return truthOf(mayBeThere, !mayBeThere || ![...things].every(isCertain));
}

function operation(operator: BinaryOperator, leftTree: Tree, rightTree: Tree, setting: Setting): Interval {
  if (operator === "in" || operator === "within") {
    return containment(
      operator === "in",
      entitiesOf(leftTree, setting),
      entitiesOf(rightTree, setting),
      setting.relaxed,
    );
  }
  const [left, right] = [spanOf(leftTree, setting), spanOf(rightTree, setting)];
  switch (operator) {
    case "or":
      return truthOf(mayHold(left) || mayHold(right), mayFail(left) && mayFail(right));
    case "and":
      return truthOf(mayHold(left) && mayHold(right), mayFail(left) || mayFail(right));
    case "==":
      return equality(left, right);
    case "!=":
      return negation(equality(left, right));
    case "<":
      return lessThan(left, right);
    case ">":
      return lessThan(right, left);
    case "<=":
      return negation(lessThan(right, left));
    case ">=":
      return negation(lessThan(left, right));
    default:
      return arithmetic(operator, left, right);
  }
}

function lightIn(room: Entity, setting: Setting): Interval {
  const { relaxed } = setting;
  if (room === nowhere) return either;
  const darkness = darknessOf(room, setting);
  const hasLamp = () => mayBeHeld(relaxed.placements, lampsIn(relaxed), new Set([room]), false);
  return truthOf(mayFail(darkness) || hasLamp(), mayHold(darkness));
}

function asked(name: FunctionName, subject: Entity, setting: Setting): Possible {
  const { relaxed } = setting;
  const { placements, play, rooms } = relaxed;
  if (name === "lit") return forAny(roomsOf(placements, [subject]), setting, (room) => lightIn(room, setting));
  if (name === "visits")
    return [play.reader.visits(subject), rooms.has(subject) ? mostNumber : play.reader.visits(subject)];
  if (name === "count") return [0, subject === nowhere ? mostNumber : possibleContentsOf(placements, subject).length];
  return truthOf(subject === nowhere || isRoom(subject) || closenessOf(relaxed, subject) > 0, true);
}

function call(name: FunctionName, operands: readonly Tree[], setting: Setting): Possible {
  if (name === "distance") return [-1, setting.relaxed.play.world.entities.length];
  if (name !== "min" && name !== "max" && name !== "roll") {
    return forAny(entitiesOf(operands[0] as Tree, setting), setting, (subject) => asked(name, subject, setting));
  }
  const [second = yes, first = yes] = operands.map((operand) => spanOf(operand, setting)).reverse();
  if (name !== "roll") return [Math[name](first[0], second[0]), Math[name](first[1], second[1])];
  return join([Math.max(first[0], 0), Math.max(first[0], 0)], arithmetic("*", first, [1, Math.max(second[1], 1)]));
}

function propertyIn(entity: Entity, property: Property, setting: Setting): Possible {
  const isWorkedOut = entity.darkWhen && property.key === "dark";
  return isWorkedOut ? darknessOf(entity, setting) : possibleProperty(setting.relaxed, entity, property);
}

/** An index that is sure to fault may give anything. */
function entriesAt(values: readonly Value[], [least, most]: Interval, relaxed: RelaxedState): Possible {
  const within = values.slice(Math.max(least - 1, 0), Math.max(most, 0));
  const entries = within.length > 0 ? within : values;
  relaxed.work += entries.length;
  const [first = nowhere] = entries;
  if (typeof first === "object" || typeof first === "string") return new Set(entries as (Entity | string)[]);
  return entries.map(only).reduce(join);
}

const mostCases = 4;

const varsBesideScore = remembered((tree: Tree) => {
  const nodes = isComparison(tree) ? nodesOf(tree) : [];
  const hasScore = nodes.some((node) => isName(node, "score"));
  return hasScore ? nodes.filter((node) => node.node === "variable" && termOf(node)) : [];
});

/** The points may hang on a var that is compared with them, as in `score + 10 * deaths == 350`. */
function caseByCase(tree: Tree, setting: Setting): Possible | undefined {
  for (const variable of varsBesideScore(tree)) {
    const [least, most] = spanOf(variable, setting);
    if (least === most || most - least >= mostCases) continue;
    const values = Array.from({ length: most - least + 1 }, (_, step) => only(least + step));
    return values.map((value) => possibleOf(tree, withNarrowed(setting, variable, value))).reduce(join);
  }
  return undefined;
}

export function possibleOf(tree: Tree, setting: Setting): Possible {
  const { relaxed } = setting;
  const { reader } = relaxed.play;
  relaxed.work += 1;
  const known = setting.narrowed?.get(termOf(tree) ?? "");
  if (known) return known;
  switch (tree.node) {
    case "literal":
      return only(tree.value);
    case "variable":
      return possibleFor(relaxed, tree.variable, reader.variable(tree.variable));
    case "name":
      return setting.names[tree.name] ?? named(tree.name, setting);
    case "local":
      return setting.locals.get(tree.name) ?? only(nowhere);
    case "property":
      return forAny(entitiesOf(tree.subject, setting), setting, (each) => propertyIn(each, tree.property, setting));
    case "attribute": {
      const subjects = [...entitiesOf(tree.subject, setting)];
      if (tree.attribute === "room") return roomsOf(relaxed.placements, subjects);
      if (tree.attribute === "holder") return new Set(subjects.flatMap((each) => holdersOf(relaxed.placements, each)));
      if (tree.attribute === "totalWeight") return anyNumber;
      return tree.attribute === "name"
        ? new Set(subjects.flatMap(({ name, changingName }) => changingName?.forms ?? name))
        : "any text";
    }
    case "not":
      return negation(spanOf(tree.operand, setting));
    case "negate":
      return arithmetic("-", no, spanOf(tree.operand, setting));
    case "binary":
      return caseByCase(tree, setting) ?? operation(tree.operator, tree.left, tree.right, setting);
    case "is":
      return forAny(entitiesOf(tree.subject, setting), setting, (each) => only(isOfKind(each, tree.kind)));
    case "times":
      return possibleFor(relaxed, tree.event, reader.times(tree.event));
    case "happened":
      return lessThan(no, spanOf({ node: "times", event: tree.event }, setting));
    case "call":
      return call(tree.name, tree.operands, setting);
    case "apply": {
      const { body, parameters } = tree.callee;
      return "tree" in body ? possibleOf(body.tree, withParameters(setting, parameters, tree.operands)) : "any text";
    }
    case "conditional": {
      const truth = spanOf(tree.condition, setting);
      const branches = [mayHold(truth) ? tree.whenTrue : [], mayFail(truth) ? tree.whenFalse : []].flat();
      return branches.map((branch) => possibleOf(branch, setting)).reduce(join);
    }
    case "entry":
      return entriesAt(tree.table.members, spanOf(tree.index, setting), relaxed);
    case "cell":
      return entriesAt(tree.column.values, spanOf(tree.row, setting), relaxed);
    case "passable":
      return either;
    case "among": {
      const subject = possibleOf(tree.subject, setting);
      const truths = tree.table.members.map((member) => equality(subject, only(member)));
      relaxed.work += truths.length;
      return truthOf(truths.some(mayHold), truths.every(mayFail));
    }
    case "total":
      return (tree.of.members as readonly Value[]).reduce<Interval>((total, member) => {
        if (isSpent(relaxed)) return anyNumber;
        const inner = withLocal(setting, tree.local, member);
        const truth = tree.condition ? spanOf(tree.condition, inner) : yes;
        return arithmetic("+", total, worthIf(truth, tree.amount ? spanOf(tree.amount, inner) : yes));
      }, no);
  }
}
