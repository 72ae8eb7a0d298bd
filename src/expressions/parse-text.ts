import type { NameForm, Part, Tree, VariationOrder } from "../model/expression.js";
import { memberTypeOf } from "../model/table.js";
import { Cursor, deepestNesting } from "./cursor.js";
import { parseExpression } from "./parse-operators.js";
import { parseMatches, tableCalled } from "./parse-tables.js";
import { attempt, type Scope, type Span, Unreadable } from "./scope.js";
import { piecesOf, type Tag } from "./tags.js";
import { joiningWords } from "./words.js";

/** An `${if}` or a variation whose `${end}` is still to come. */
type Block = { readonly tag: Tag; readonly outer: Part[] } & (
  | { readonly branches: { condition: Tree | undefined; parts: Part[] }[] }
  | { readonly entries: Part[][] }
);

interface Progress {
  readonly scope: Scope;
  readonly lastOr: number;
  readonly blocks: Block[];
  parts: Part[];
}

const nameForms = new Map<string, NameForm>([
  ["the", "the"],
  ["a", "a"],
  ["an", "a"],
  ["they", "they"],
  ["them", "them"],
  ["their", "their"],
]);
const orders: readonly string[] = ["once", "cycle", "vary", "shuffle"];
const unreadCondition: Tree = { node: "literal", value: false };

export function parseText(source: string, scope: Scope): { parts: Part[]; canFault: boolean } {
  const parts: Part[] = [];
  const progress: Progress = { scope, lastOr: source.lastIndexOf("${or}"), blocks: [], parts };
  let canFault = false;
  attempt(scope, () => {
    for (const piece of piecesOf(source)) {
      if (typeof piece === "string") progress.parts.push(piece);
      else {
        const cursor = new Cursor(source, piece.body, scope, false);
        if (!readStructure(progress, cursor, piece))
          progress.parts.push(attempt(scope, () => readPart(cursor, piece)) ?? "");
        canFault ||= cursor.canFault;
      }
    }
    const open = progress.blocks.at(-1);
    if (open) throw mistake("this is never ended", "Put `${end}` where it should stop.", open.tag);
  });
  return { parts, canFault };
}

function mistake(message: string, help: string, span: Span): Unreadable {
  return new Unreadable({ code: "text-syntax", message, help }, span);
}

/** Whether the tag's first word is followed by a value, as in `${a coin}` but not `${a + 1}`. */
function hasOperand(cursor: Cursor): boolean {
  const next = cursor.peek(1);
  return next.sort === "sign" ? next.text === "(" : next.sort !== "end" && !joiningWords.has(next.text);
}

/** Reads a tag that opens, divides or ends a block. Where such a word cannot do that, it may be one of the world's. */
function readStructure(progress: Progress, cursor: Cursor, tag: Tag): boolean {
  const { scope, blocks } = progress;
  const word = cursor.peek().text;
  const block = blocks.at(-1);
  const isAlone = cursor.peek(1).sort === "end" && tag.forms === undefined;
  const isDeclared = () => scope.locals.has(word) || scope.find(word) !== undefined;

  if (word === "if") {
    const branches: { condition: Tree | undefined; parts: Part[] }[] = [];
    open(progress, { part: "if", branches }, { tag, outer: progress.parts, branches });
    addBranch(progress, cursor, tag);
  } else if (
    isAlone &&
    orders.includes(word) &&
    ((word !== "shuffle" && progress.lastOr > tag.start) || !isDeclared())
  ) {
    const entries: Part[][] = [];
    const part = {
      part: "variation",
      order: word as VariationOrder,
      variation: scope.nextVariation(),
      entries,
    } as const;
    open(progress, part, { tag, outer: progress.parts, entries });
    addEntry(progress, tag);
  } else if (isAlone && word === "or") addEntry(progress, tag);
  else if (word === "else" && cursor.peek(1).text === "if" && !isDeclared())
    throw mistake("`else if` is one word here", "Write `${elif …}`.", tag);
  else if (word === "elif" && (hasOperand(cursor) || !isDeclared())) addBranch(progress, cursor, tag);
  else if (isAlone && word === "else" && ((block && "branches" in block) || !isDeclared()))
    addBranch(progress, cursor, tag);
  else if (isAlone && word === "end" && (block || !isDeclared())) {
    if (!block) throw mistake("this `${end}` has nothing to end", "Remove it, or open with `${if …}`.", tag);
    progress.parts = block.outer;
    blocks.pop();
  } else return false;
  return true;
}

function open(progress: Progress, part: Part, block: Block): void {
  progress.parts.push(part);
  if (progress.blocks.push(block) > deepestNesting) {
    throw new Unreadable(
      { code: "limit", message: `this text nests past the limit of ${deepestNesting} deep` },
      block.tag,
    );
  }
}

function addBranch(progress: Progress, cursor: Cursor, tag: Tag): void {
  const block = progress.blocks.at(-1);
  const word = cursor.next().text;
  if (!block || !("branches" in block)) {
    throw mistake(`this \`${word}\` belongs to no \`\${if …}\``, "Write `${if …}…${elif …}…${else}…${end}`.", tag);
  }
  if (block.branches.length > 0 && !block.branches.at(-1)?.condition) {
    throw mistake("nothing can follow `${else}`", "Put `${else}` last, or close it with `${end}`.", tag);
  }
  if (tag.forms !== undefined) throw mistake("a condition takes no colon", "Write `${if …}…${end}`.", tag);
  const readCondition = () => attempt(progress.scope, () => readTree(cursor, "boolean")) ?? unreadCondition;
  progress.parts = [];
  block.branches.push({ condition: word === "else" ? undefined : readCondition(), parts: progress.parts });
}

function addEntry(progress: Progress, tag: Tag): void {
  const block = progress.blocks.at(-1);
  if (!block || !("entries" in block)) {
    const help = block ? "Within `${if …}`, write `${else}`." : "Write `${cycle}first${or}second${end}`.";
    throw mistake("this `${or}` belongs to no `${once}`, `${cycle}`, `${vary}` or `${shuffle}`", help, tag);
  }
  progress.parts = [];
  block.entries.push(progress.parts);
}

function readTree(cursor: Cursor, type?: "boolean" | "entity"): Tree {
  const term = parseExpression(cursor);
  cursor.expectEnd();
  return type ? cursor.require(term, type) : cursor.requireValue(term);
}

function readPart(cursor: Cursor, tag: Tag): Part {
  if (tag.forms !== undefined) return readAgreement(cursor, tag, tag.forms);
  const word = cursor.peek().text;
  const lower = word.toLowerCase();
  const form = nameForms.get(lower);
  const isForm = (form !== undefined || word === "list" || word === "List") && hasOperand(cursor);
  if (!isForm || (cursor.peek(1).text === "(" && cursor.scope.callee(word)))
    return { part: "value", value: readTree(cursor) };
  cursor.next();
  const capital = word !== lower;
  return form ? { part: "name", form, capital, subject: readTree(cursor, "entity") } : readList(cursor, tag, capital);
}

function readList(cursor: Cursor, tag: Tag, capital: boolean): Part {
  const table = cursor.peek(1).sort === "end" && tableCalled(cursor, cursor.peek());
  if (!table && cursor.peek(1).text !== "of") return { part: "list", capital, subject: readTree(cursor, "entity") };
  const matches = table
    ? { local: cursor.next().text, of: table, condition: undefined }
    : parseMatches(cursor, "Write `${list t of kind if condition}`.");
  cursor.expectEnd();
  if (!matches || typeof memberTypeOf(matches.of) === "string")
    return matches ? { part: "matches", capital, ...matches } : "";
  const message = `\`${matches.of.id}\` holds rows, which cannot be listed`;
  throw new Unreadable({ code: "type-clash", message, help: "Print a column of each with the step `each`." }, tag);
}

function readAgreement(cursor: Cursor, tag: Tag, forms: string): Part {
  const [singular = "", plural, extra] = forms.split("|");
  if (plural === undefined || extra !== undefined) {
    throw mistake("a colon is followed by a singular and a plural form", "Write `${x: is|are}`.", tag);
  }
  const term = parseExpression(cursor);
  cursor.expectEnd();
  if (term.type !== "number") cursor.require(term, "entity");
  return { part: "agreement", subject: term.tree, singular: singular.trim(), plural: plural.trim() };
}
