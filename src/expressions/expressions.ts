// Whole expressions, and the steps that are written as a line of them. Each gives undefined for what it cannot read.

import type { Entity } from "../model/entity.js";
import type { Expression, Parameter, Tree, Type, Value } from "../model/expression.js";
import { isName } from "../model/expression.js";
import type { Assignable } from "../model/rule.js";
import type { Place } from "../model/source/place.js";
import { type Closure, closureOf, withBlame } from "./evaluate.js";
import { checkOperands, parseOperands } from "./parse/calls.js";
import { type Term, TokenCursor } from "./parse/cursor.js";
import { parseOperand } from "./parse/operands.js";
import { combine, parseExpression } from "./parse/operators.js";
import { unexpected } from "./parse/tokens.js";
import { type ExpressionScope, reportingUnreadable, Unreadable } from "./scope.js";

/** An expression as it stands in a world. */
export interface Written {
  readonly source: string;
  readonly place: Place;
  readonly scope: ExpressionScope;
  readonly allowsDice: boolean;
}

function readWhole<Result>(written: Written, read: (cursor: TokenCursor) => Result): Result | undefined {
  const { source, scope, allowsDice } = written;
  return reportingUnreadable(scope, () => {
    const cursor = new TokenCursor(source, { start: 0, end: source.length }, scope, allowsDice);
    const result = read(cursor);
    cursor.expectEnd();
    return result;
  });
}

/** For a tree that the compiler puts together. */
export function expressionFrom<Result extends Value>(
  tree: Tree,
  type: Type,
  source: string,
  place: Place,
): Expression<Result> {
  return { source, place, type, tree, evaluate: withBlame(closureOf(tree) as Closure<Result>, place) };
}

function expressionOf<Result extends Value>({ source, place }: Written, term: Term): Expression<Result> {
  return expressionFrom(term.tree, term.type ?? "entity", source.slice(term.start, term.end), place);
}

/** With no `type` it may be any value, and with `any` a row too. */
export function compileExpression<Result extends Value>(
  written: Written,
  type?: Type | "any",
): Expression<Result> | undefined {
  const term = readWhole(written, (cursor) => {
    const whole = parseExpression(cursor);
    cursor.expectEnd();
    if (!type) cursor.requireValue(whole);
    else if (type !== "any") cursor.require(whole, type);
    return whole;
  });
  return term?.type && (!type || type === "any" || type === term.type) ? expressionOf(written, term) : undefined;
}

/** `n = roll(6)` */
export function compileLet(written: Written): Expression | undefined {
  const term = readWhole(written, (cursor) => {
    cursor.expectWord("a name");
    cursor.expect("=", "Write `let: n = roll(6)`.");
    return parseExpression(cursor);
  });
  return term?.type && expressionOf(written, term);
}

/** `wound(troll, 3)`, or a bare id for a script that takes nothing. */
export function compileOperands(written: Written, parameters: readonly Parameter[]): Expression[] | undefined {
  return readWhole(written, (cursor) => {
    const name = cursor.next();
    const { terms, span } = cursor.accept("(") ? parseOperands(cursor, name) : { terms: [], span: name };
    checkOperands(cursor, name.text, parameters, terms, span);
    return terms.map((term) => expressionOf(written, term));
  });
}

/** `coin to player` */
export function compileMove(written: Written): { thing: Expression<Entity>; holder: Expression<Entity> } | undefined {
  return readWhole(written, (cursor) => {
    const thing = parseExpression(cursor);
    cursor.expect("to", "Write `move: coin to player`.");
    const holder = parseExpression(cursor);
    cursor.require(thing, "entity");
    cursor.require(holder, "entity");
    if (thing.type !== "entity" || holder.type !== "entity") return undefined;
    return { thing: expressionOf<Entity>(written, thing), holder: expressionOf<Entity>(written, holder) };
  });
}

/** `lamp.on = true`, `coins += 1` */
export function compileAssignment(written: Written): { assignable: Assignable; value: Expression } | undefined {
  return readWhole(written, (cursor) => {
    const left = parseOperand(cursor);
    const sign = cursor.next();
    if (!["=", "+=", "-="].includes(sign.text)) {
      throw unexpected(sign, "`=`, `+=` or `-=`", "Write `set: lamp.on = true` or `set: coins += 1`.");
    }
    const right = parseExpression(cursor);
    if (!left.type) return undefined;
    const assignable = assignableOf(written, cursor, left);
    if (sign.text === "=") cursor.require(right, left.type);
    const operator = sign.text === "+=" ? "+" : "-";
    const value = sign.text === "=" ? right : combine(cursor, operator, left, right, "number", "number");
    return { assignable, value: expressionOf(written, value) };
  });
}

function assignableOf(written: Written, cursor: TokenCursor, left: Term): Assignable {
  const { tree } = left;
  if (tree.node === "variable") return { variable: tree.variable };
  if (tree.node === "property") {
    const end = written.source.lastIndexOf(".", left.end);
    const subject = expressionOf<Entity>(written, { tree: tree.subject, type: "entity", start: left.start, end });
    return { subject, property: tree.property };
  }
  const help = adviceOnSetting(tree);
  throw new Unreadable({ code: "not-settable", message: `${cursor.quote(left)} cannot be set`, help }, left);
}

function adviceOnSetting(tree: Tree): string {
  if (isName(tree, "score")) return "The score follows `points`: give an event some points, and `mark` it.";
  if (tree.node === "attribute" && tree.attribute === "totalWeight") return "It is worked out. Set a `weight`.";
  if (tree.node === "attribute" && tree.attribute === "name")
    return "For a name that changes, set a prop, and test it in the `name` with `${if …}`.";
  if (tree.node === "attribute") return "To move a thing, write `move: coin to player`.";
  if (tree.node === "local") return `Name a new value with \`let: ${tree.name} = …\`, or keep it in a var.`;
  if (tree.node === "entry" || tree.node === "cell") return "A table never changes. Keep what does in a var or a prop.";
  return "`set` changes a var, a prop, or a boolean or numeric key such as `lamp.on`.";
}
