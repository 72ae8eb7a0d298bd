// The operators, from loosest to tightest. Names are resolved and types checked in the same pass.

import { placements } from "../../model/entity.js";
import type { BinaryOperator, Type, ValueType } from "../../model/expression.js";
import { brokenTerm, type Term, type TokenCursor } from "./cursor.js";
import { parseKind, parseOperand } from "./operands.js";
import { checkPossession } from "./possession.js";
import { parseMembership, tableCalled } from "./tables.js";
import { unexpected } from "./tokens.js";

const comparisons: readonly string[] = ["==", "!=", "<", "<=", ">", ">=", "in", "within", "is"];

export function parseExpression(cursor: TokenCursor): Term {
  return cursor.nested(() => parseConditional(cursor));
}

/** `else` is read only where no value could stand, so a world may still have that id. */
function parseConditional(cursor: TokenCursor): Term {
  const first = parseDisjunction(cursor);
  if (!cursor.accept("if")) return first;
  const condition = cursor.require(parseDisjunction(cursor), "boolean");
  cursor.expect("else", "Write `a if condition else b`.");
  const second = parseExpression(cursor);
  const whenFalse = first.type ? cursor.require(second, first.type) : second.tree;
  const type = first.type === second.type ? first.type : undefined;
  return {
    tree: { node: "conditional", condition, whenTrue: first.tree, whenFalse },
    type,
    start: first.start,
    end: second.end,
  };
}

const parseDisjunction = (cursor: TokenCursor) => parseChain(cursor, ["or"], "boolean", parseConjunction);
const parseConjunction = (cursor: TokenCursor) => parseChain(cursor, ["and"], "boolean", parseNegation);
const parseSum = (cursor: TokenCursor) => parseChain(cursor, ["+", "-"], "number", parseProduct);
const parseProduct = (cursor: TokenCursor) => parseChain(cursor, ["*", "/", "%"], "number", parseMinus);

function parseChain(
  cursor: TokenCursor,
  operators: readonly string[],
  type: ValueType,
  parse: (cursor: TokenCursor) => Term,
): Term {
  let left = parse(cursor);
  while (operators.includes(cursor.peek().text)) {
    const operator = cursor.next().text as BinaryOperator;
    if (type === "number") cursor.canFault = true;
    left = combine(cursor, operator, left, parse(cursor), type, type);
  }
  return left;
}

export function combine(
  cursor: TokenCursor,
  operator: BinaryOperator,
  left: Term,
  right: Term,
  takes: Type | undefined,
  gives: ValueType,
): Term {
  if (takes) {
    cursor.require(left, takes);
    if (left.type === takes || left.type !== right.type) cursor.require(right, takes);
  }
  const isSound = left.type === takes && right.type === takes;
  const tree = { node: "binary", operator, left: left.tree, right: right.tree } as const;
  return { tree, type: takes && isSound ? gives : undefined, start: left.start, end: right.end };
}

function parseNegation(cursor: TokenCursor): Term {
  const not = cursor.accept("not");
  if (!not) return parseComparison(cursor);
  const operand = cursor.nested(() => parseNegation(cursor));
  const tree = { node: "not", operand: cursor.require(operand, "boolean") } as const;
  return { tree, type: "boolean", start: not.start, end: operand.end };
}

function parseComparison(cursor: TokenCursor): Term {
  checkPossession(cursor);
  const left = parseSum(cursor);
  checkPossession(cursor, left);
  if (!comparisons.includes(cursor.peek().text)) return left;
  const operator = cursor.next().text;
  const term = operator === "is" ? parseKindTest(cursor, left) : compare(cursor, operator as BinaryOperator, left);
  if (comparisons.includes(cursor.peek().text)) {
    throw unexpected(cursor.peek(), "`and` or `or`", "Comparisons do not chain: write `a < b and b < c`.");
  }
  return term;
}

function parseKindTest(cursor: TokenCursor, subject: Term): Term {
  const word = cursor.peek();
  if (!cursor.scope.kind(word.text)) checkPossession(cursor, subject);
  if (word.text === "not") throw unexpected(word, "a kind");
  if (word.text === "in") throw unexpected(word, "a kind", "Leave out `is`, as in `coin in box`.");
  const kind = parseKind(cursor);
  const span = { start: subject.start, end: word.end };
  if (!kind) return brokenTerm(span);
  return { tree: { node: "is", subject: cursor.require(subject, "entity"), kind }, type: "boolean", ...span };
}

function compare(cursor: TokenCursor, operator: BinaryOperator, left: Term): Term {
  const table = operator === "in" && cursor.peek(1).text !== "[" && tableCalled(cursor, cursor.peek());
  if (table) return parseMembership(cursor, left, table);
  const right = parseSum(cursor);
  if (operator === "in" || operator === "within") return combine(cursor, operator, left, right, "entity", "boolean");
  if (operator !== "==" && operator !== "!=") return combine(cursor, operator, left, right, "number", "boolean");
  checkWord(cursor, left, right);
  checkWord(cursor, right, left);
  return combine(cursor, operator, left, right, left.type, "boolean");
}

/** A misspelt `verb == "jmup"` would otherwise be quietly false for ever. */
function checkWord({ scope }: TokenCursor, { tree }: Term, other: Term): void {
  const place =
    tree.node === "attribute" && tree.attribute === "place" && other.tree.node === "literal" && other.tree.value;
  if (typeof place === "string" && place && !placements.some((each) => each === place)) {
    const help = 'A place is "under", "behind" or "part", or "" for what is simply in or on its holder.';
    scope.report({ code: "unknown-place", message: `there is no place \`${place}\``, help }, other);
  }
  const word = other.tree.node === "literal" && other.tree.value;
  if (!word || typeof word !== "string") return;
  const inQuotes = { start: other.start + 1, end: other.end - 1 };
  if (tree.node === "attribute" && tree.attribute === "spot") scope.refer?.("spot", word, inQuotes);
  const name = tree.node === "name" && tree.name;
  if (name === "verb" || name === "core") scope.refer?.("verb", word, inQuotes);
  else if (name !== "direction") return;
  if (!scope.knowsWord(name, word)) scope.reportUnknown(name, word, other);
}

function parseMinus(cursor: TokenCursor): Term {
  if (cursor.peek().text !== "-" || cursor.peek(1).sort === "number") return parseOperand(cursor);
  const minus = cursor.next();
  const operand = cursor.nested(() => parseMinus(cursor));
  cursor.canFault = true;
  const tree = { node: "negate", operand: cursor.require(operand, "number") } as const;
  return { tree, type: "number", start: minus.start, end: operand.end };
}
