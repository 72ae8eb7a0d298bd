import type { FunctionName } from "../model/expression.js";
import { brokenTerm, type Cursor, type Term } from "./cursor.js";
import { parseKind } from "./parse-operands.js";
import { parseExpression } from "./parse-operators.js";
import { Unreadable } from "./scope.js";
import { type Token, unexpected } from "./tokens.js";
import { reservedWords, signatures } from "./words.js";

export function parseCall(cursor: Cursor, name: Token): Term {
  cursor.expect("(");
  if (name.text === "happened" || name.text === "times") return parseEventTest(cursor, name.text, name.start);
  if (name.text === "sum" || (name.text === "count" && cursor.peek(1).text === "of")) return parseTotal(cursor, name);
  const signature = signatures.get(name.text);
  if (!signature) {
    cursor.scope.reportUnknown("function", name.text, name, [...signatures.keys(), "happened", "times", "sum"]);
    return brokenTerm({ start: name.start, end: skipOperands(cursor) });
  }
  const terms = cursor.peek().text === ")" ? [] : [parseExpression(cursor)];
  while (cursor.accept(",")) terms.push(parseExpression(cursor));
  const span = { start: name.start, end: cursor.expect(")").end };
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

/** What an unknown function is given cannot be judged. Gives the end of the call. */
function skipOperands(cursor: Cursor): number {
  for (let depth = 1; ; ) {
    const token = cursor.next();
    if (token.text === "(") depth += 1;
    if (token.text === ")") depth -= 1;
    if (depth === 0 || token.sort === "end") return token.end;
  }
}

function parseEventTest(cursor: Cursor, node: "happened" | "times", start: number): Term {
  if (cursor.peek().sort === "string") throw unexpected(cursor.peek(), "an event", "An event's id takes no quotes.");
  const word = cursor.expectWord("an event");
  const { end } = cursor.expect(")");
  const tree = { node, event: cursor.scope.event(word.text, word) };
  return { tree, type: node === "times" ? "number" : "boolean", start, end };
}

function parseTotal(cursor: Cursor, name: Token): Term {
  const usage = "Write `count(t of kind if condition)` or `sum(t of kind if condition, t.value)`.";
  const local = cursor.next();
  if (local.sort !== "word" || reservedWords.has(local.text)) throw unexpected(local, "a name for each match", usage);
  cursor.expect("of", usage);
  const kind = parseKind(cursor);
  const outer = cursor.locals;
  cursor.locals = new Map(outer).set(local.text, "entity");
  const condition = cursor.accept("if") && cursor.require(parseExpression(cursor), "boolean");
  const comma = name.text === "sum" ? cursor.expect(",", usage) : undefined;
  const amount = comma && cursor.require(parseExpression(cursor), "number");
  cursor.locals = outer;
  cursor.canFault = true;
  const span = { start: name.start, end: cursor.expect(")").end };
  if (!kind) return brokenTerm(span);
  return { tree: { node: "total", local: local.text, kind, condition, amount }, type: "number", ...span };
}
