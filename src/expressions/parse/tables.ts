// Tables, and what else can be looked through after `of`.

import type { Tree, Type } from "../../model/expression.js";
import { type Collection, isExitTable, memberTypeOf, type Table } from "../../model/table.js";
import { Unreadable } from "../scope.js";
import { reservedWords } from "../words.js";
import { brokenTerm, type Term, type TokenCursor } from "./cursor.js";
import { parseZonedId } from "./operands.js";
import { parseExpression } from "./operators.js";
import { type ExpressionToken, unexpected } from "./tokens.js";

/** The table that a word names here, unless something nearer has that name. */
export function tableCalled({ scope, locals }: TokenCursor, word: ExpressionToken): Table | undefined {
  const table = scope.table(word.text);
  if (!table || locals.has(word.text) || scope.find(word.text)) return undefined;
  scope.refer?.("name", table.id, word);
  return table;
}

/** `fares[2]` */
export function parseEntry(cursor: TokenCursor, table: Table, name: ExpressionToken): Term {
  const { id, members } = table;
  if (!cursor.accept("[")) {
    const help = `Take an entry with \`${id}[1]\`, or look through it with \`count(x of ${id})\`, \`each\` or \`pick\`.`;
    throw new Unreadable({ code: "type-clash", message: `\`${id}\` is a table, which is no value`, help }, name);
  }
  const position = parseExpression(cursor);
  const index = cursor.require(position, "number");
  const span = { start: name.start, end: cursor.expect("]").end };
  if (index.node === "literal" && typeof index.value === "number" && members[index.value - 1] === undefined) {
    const message = `\`${id}\` has no entry ${index.value}, so this is a fault`;
    cursor.scope.warn({ code: "bad-index", message, help: `Its entries count from 1 to ${members.length}.` }, position);
  }
  cursor.canFault = true;
  return { tree: { node: "entry", table, index }, type: memberTypeOf(table), ...span };
}

/** What follows the dot in `fare.price`. */
export function parseCell(cursor: TokenCursor, row: Term, table: Table): Term {
  const word = cursor.expectWord("a column");
  const span = { start: row.start, end: word.end };
  if (word.text === "open" && isExitTable(table)) {
    cursor.canFault = true;
    return { tree: { node: "passable", row: row.tree, table }, type: "boolean", ...span };
  }
  const column = table.columns.get(word.text);
  if (column) return { tree: { node: "cell", row: row.tree, column }, type: column.type, ...span };
  cursor.scope.reportUnknown("column", word.text, word, [...table.columns.keys()]);
  return brokenTerm(span);
}

/** What follows `in` in `here in drops`. */
export function parseMembership(cursor: TokenCursor, subject: Term, table: Table): Term {
  const name = cursor.next();
  if (!table.valueType && subject.type !== table) {
    const test = `count(r of ${table.id} if r.${[...table.columns.keys()][0]} == …) > 0`;
    const message = `\`${table.id}\` holds rows, and \`in\` tests a list of values`;
    throw new Unreadable({ code: "type-clash", message, help: `Write \`${test}\`.` }, name);
  }
  const tree = { node: "among", subject: cursor.require(subject, memberTypeOf(table)), table } as const;
  return { tree, type: "boolean", start: subject.start, end: name.end };
}

export interface Matches {
  readonly local: string;
  readonly of: Collection;
  readonly condition: Tree | undefined;
}

/** `t of kind if c`. The name stays in force, for the caller to take back. Undefined if there is no such kind. */
export function parseMatches(cursor: TokenCursor, usage: string): Matches | undefined {
  const local = cursor.next();
  if (local.sort !== "word" || reservedWords.has(local.text)) throw unexpected(local, "a name for each match", usage);
  cursor.expect("of", usage);
  const { id, span } = parseZonedId(cursor, "a kind");
  const of = cursor.scope.collection(id);
  if (of) cursor.scope.refer?.("ancestors" in of ? "kind" : "name", of.id, span);
  else cursor.scope.reportUnknown("collection", id, span);
  const type: Type | undefined = of && memberTypeOf(of);
  cursor.locals = new Map(cursor.locals).set(local.text, type);
  const condition = cursor.accept("if") && cursor.require(parseExpression(cursor), "boolean");
  cursor.canFault = true;
  return of && { local: local.text, of, condition };
}
