import type { FunctionName, Parameter, WorldFunction } from "../../model/expression.js";
import { type Span, Unreadable } from "../scope.js";
import { signatures } from "../words.js";
import { brokenTerm, type Term, type TokenCursor } from "./cursor.js";
import { parseExpression } from "./operators.js";
import { parseMatches, tableCalled } from "./tables.js";
import { type ExpressionToken, unexpected } from "./tokens.js";

export function parseCall(cursor: TokenCursor, name: ExpressionToken): Term {
  cursor.expect("(");
  const callee = cursor.scope.callee(name.text);
  if (callee) {
    cursor.scope.refer?.("function", name.text, name);
    return parseApplication(cursor, callee, name);
  }
  const table = name.text === "count" && cursor.peek(1).text === ")" && tableCalled(cursor, cursor.peek());
  if (table) {
    cursor.next();
    return {
      tree: { node: "literal", value: table.members.length },
      type: "number",
      start: name.start,
      end: cursor.next().end,
    };
  }
  if (name.text === "happened" || name.text === "times") return parseEventTest(cursor, name.text, name.start);
  if (name.text === "pending") return parsePending(cursor, name.start);
  if (name.text === "sum" || (name.text === "count" && cursor.peek(1).text === "of")) return parseTotal(cursor, name);
  const signature = signatures.get(name.text);
  if (!signature) {
    cursor.scope.reportUnknown("function", name.text, name, [
      ...signatures.keys(),
      "happened",
      "times",
      "sum",
      "pending",
    ]);
    return brokenTerm({ start: name.start, end: skipOperands(cursor) });
  }
  const { terms, span } = parseOperands(cursor, name);
  if (!signature.counts.includes(terms.length)) {
    const message = `\`${name.text}\` is given the wrong number of values`;
    throw new Unreadable({ code: "expression-syntax", message, help: `Write \`${signature.usage}\`.` }, span);
  }
  if (name.text === "roll" && !cursor.allowsDice) {
    const message = "dice are rolled only in steps and in `damage`, so that looking never changes the game";
    const help = "Roll into a var with a step such as `set: luck = roll(6)`, and use the var here.";
    cursor.scope.report({ code: "misplaced-roll", message, help }, span);
  }
  const operands = terms.map((term) => cursor.require(term, signature.takes));
  return { tree: { node: "call", name: name.text as FunctionName, operands }, type: signature.gives, ...span };
}

/** From after the opening bracket. */
export function parseOperands(cursor: TokenCursor, name: ExpressionToken): { terms: Term[]; span: Span } {
  const terms = cursor.peek().text === ")" ? [] : [parseExpression(cursor)];
  while (cursor.accept(",")) terms.push(parseExpression(cursor));
  return { terms, span: { start: name.start, end: cursor.expect(")").end } };
}

export function checkOperands(
  cursor: TokenCursor,
  id: string,
  parameters: readonly Parameter[],
  terms: readonly Term[],
  span: Span,
): void {
  if (terms.length !== parameters.length) {
    const message = `\`${id}\` takes ${parameters.length} ${parameters.length === 1 ? "value" : "values"}, but is given ${terms.length}`;
    const help = `Write \`${id}(${parameters.map(({ name }) => name).join(", ")})\`.`;
    throw new Unreadable({ code: "wrong-arguments", message, help }, span);
  }
  for (const [index, term] of terms.entries()) {
    const type = parameters[index]?.type;
    if (type) cursor.require(term, type);
  }
}

function parseApplication(cursor: TokenCursor, callee: WorldFunction, name: ExpressionToken): Term {
  const { terms, span } = parseOperands(cursor, name);
  checkOperands(cursor, callee.id, callee.parameters, terms, span);
  cursor.canFault = true;
  return { tree: { node: "apply", callee, operands: terms.map(({ tree }) => tree) }, type: callee.type, ...span };
}

/** What an unknown function is given cannot be judged. Gives the end of the call. */
function skipOperands(cursor: TokenCursor): number {
  for (let depth = 1; ; ) {
    const token = cursor.next();
    if (token.text === "(") depth += 1;
    if (token.text === ")") depth -= 1;
    if (depth === 0 || token.sort === "end") return token.end;
  }
}

function parseEventTest(cursor: TokenCursor, node: "happened" | "times", start: number): Term {
  if (cursor.peek().sort === "string") throw unexpected(cursor.peek(), "an event", "An event's id takes no quotes.");
  const word = cursor.expectWord("an event");
  const { end } = cursor.expect(")");
  const tree = { node, event: cursor.scope.event(word.text, word) };
  return { tree, type: node === "times" ? "number" : "boolean", start, end };
}

function parsePending(cursor: TokenCursor, start: number): Term {
  if (cursor.peek().sort === "string") throw unexpected(cursor.peek(), "an id", "The id of a `later` takes no quotes.");
  const word = cursor.expectWord("the id of a `later`");
  const left = { node: "variable", variable: cursor.scope.countdown(word.text, word).wait } as const;
  const tree = { node: "binary", operator: ">", left, right: { node: "literal", value: 0 } } as const;
  return { tree, type: "boolean", start, end: cursor.expect(")").end };
}

function parseTotal(cursor: TokenCursor, name: ExpressionToken): Term {
  const usage = "Write `count(t of kind if condition)` or `sum(t of kind if condition, t.value)`.";
  const outer = cursor.locals;
  const matches = parseMatches(cursor, usage);
  const comma = name.text === "sum" ? cursor.expect(",", usage) : undefined;
  const amount = comma && cursor.require(parseExpression(cursor), "number");
  cursor.locals = outer;
  const span = { start: name.start, end: cursor.expect(")").end };
  if (!matches) return brokenTerm(span);
  return {
    tree: { node: "total", ...matches, amount },
    type: "number",
    ...span,
  };
}
