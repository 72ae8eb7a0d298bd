import type { NameForm, Part, Tree, VariationOrder } from "../../model/expression.js";
import { isName } from "../../model/expression.js";
import { memberTypeOf } from "../../model/table.js";
import { deepestNesting, TokenCursor } from "../parse/cursor.js";
import { parseExpression } from "../parse/operators.js";
import { parseMatches, tableCalled } from "../parse/tables.js";
import { type ExpressionScope, reportingUnreadable, type Span, Unreadable } from "../scope.js";
import { joiningWords } from "../words.js";
import { piecesOf, type Tag } from "./tags.js";

/** An `${if}` or a variation whose `${end}` is still to come. */
type OpenBlock = { readonly tag: Tag; readonly outer: Part[]; readonly hadNamedActor: boolean } & (
  | { readonly branches: { condition: Tree | undefined; parts: Part[] }[] }
  | { readonly entries: Part[][] }
);

interface PartialText {
  readonly scope: ExpressionScope;
  readonly lastOr: number;
  readonly blocks: OpenBlock[];
  parts: Part[];
  hasNamedActor: boolean;
}

const nameForms = new Map<string, NameForm>([
  ["the", "the"],
  ["a", "a"],
  ["an", "a"],
  ["they", "they"],
  ["them", "them"],
  ["their", "their"],
  ["themselves", "themselves"],
]);
const actorPronouns = new Map<string, NameForm>([
  ["you", "them"],
  ["your", "their"],
  ["yourself", "themselves"],
]);
const actor: Tree = { node: "name", name: "actor" };
const isDeclared = (scope: ExpressionScope, word: string): boolean =>
  scope.locals.has(word) || scope.find(word) !== undefined;
const orders: readonly string[] = ["once", "cycle", "vary", "shuffle"];
const unreadCondition: Tree = { node: "literal", value: false };

export function parseText(source: string, scope: ExpressionScope): { parts: Part[]; canFault: boolean } {
  const parts: Part[] = [];
  const progress: PartialText = { scope, lastOr: source.lastIndexOf("${or}"), blocks: [], parts, hasNamedActor: false };
  let canFault = false;
  reportingUnreadable(scope, () => {
    for (const piece of piecesOf(source)) {
      if (typeof piece === "string") progress.parts.push(piece);
      else {
        const cursor = new TokenCursor(source, piece.body, scope, false);
        if (!readStructure(progress, cursor, piece))
          progress.parts.push(
            reportingUnreadable(scope, () => readActor(progress, cursor, piece) ?? readPart(cursor, piece)) ?? "",
          );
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
function hasOperand(cursor: TokenCursor): boolean {
  const next = cursor.peek(1);
  return next.sort === "sign" ? next.text === "(" : next.sort !== "end" && !joiningWords.has(next.text);
}

/** Reads a tag that opens, divides or ends a block. Where such a word cannot do that, it may be one of the world's. */
function readStructure(progress: PartialText, cursor: TokenCursor, tag: Tag): boolean {
  const { scope, blocks, parts: outer, hasNamedActor: hadNamedActor } = progress;
  const word = cursor.peek().text;
  const block = blocks.at(-1);
  const isAlone = cursor.peek(1).sort === "end" && tag.forms === undefined;
  const isOwn = () => isDeclared(scope, word);

  if (word === "if") {
    const branches: { condition: Tree | undefined; parts: Part[] }[] = [];
    open(progress, { part: "if", branches }, { tag, outer, hadNamedActor, branches });
    addBranch(progress, cursor, tag);
  } else if (isAlone && orders.includes(word) && ((word !== "shuffle" && progress.lastOr > tag.start) || !isOwn())) {
    const entries: Part[][] = [];
    const part = {
      part: "variation",
      order: word as VariationOrder,
      variation: scope.nextVariation(),
      entries,
    } as const;
    open(progress, part, { tag, outer, hadNamedActor, entries });
    addEntry(progress, tag);
  } else if (isAlone && word === "or") addEntry(progress, tag);
  else if (word === "else" && cursor.peek(1).text === "if" && !isOwn())
    throw mistake("`else if` is one word here", "Write `${elif …}`.", tag);
  else if (word === "elif" && (hasOperand(cursor) || !isOwn())) addBranch(progress, cursor, tag);
  else if (isAlone && word === "else" && ((block && "branches" in block) || !isOwn())) addBranch(progress, cursor, tag);
  else if (isAlone && word === "end" && (block || !isOwn())) {
    if (!block) throw mistake("this `${end}` has nothing to end", "Remove it, or open with `${if …}`.", tag);
    progress.parts = block.outer;
    blocks.pop();
  } else return false;
  return true;
}

function open(progress: PartialText, part: Part, block: OpenBlock): void {
  progress.parts.push(part);
  if (progress.blocks.push(block) > deepestNesting) {
    throw new Unreadable(
      { code: "limit", message: `this text nests past the limit of ${deepestNesting} deep` },
      block.tag,
    );
  }
}

function addBranch(progress: PartialText, cursor: TokenCursor, tag: Tag): void {
  const block = progress.blocks.at(-1);
  const word = cursor.next().text;
  if (!block || !("branches" in block)) {
    throw mistake(`this \`${word}\` belongs to no \`\${if …}\``, "Write `${if …}…${elif …}…${else}…${end}`.", tag);
  }
  if (block.branches.length > 0 && !block.branches.at(-1)?.condition) {
    throw mistake("nothing can follow `${else}`", "Put `${else}` last, or close it with `${end}`.", tag);
  }
  if (tag.forms !== undefined) throw mistake("a condition takes no colon", "Write `${if …}…${end}`.", tag);
  const readCondition = () => reportingUnreadable(progress.scope, () => readTree(cursor, "boolean")) ?? unreadCondition;
  progress.parts = [];
  progress.hasNamedActor = block.hadNamedActor;
  block.branches.push({ condition: word === "else" ? undefined : readCondition(), parts: progress.parts });
}

function addEntry(progress: PartialText, tag: Tag): void {
  const block = progress.blocks.at(-1);
  if (!block || !("entries" in block)) {
    const help = block ? "Within `${if …}`, write `${else}`." : "Write `${cycle}first${or}second${end}`.";
    throw mistake("this `${or}` belongs to no `${once}`, `${cycle}`, `${vary}` or `${shuffle}`", help, tag);
  }
  progress.parts = [];
  progress.hasNamedActor = block.hadNamedActor;
  block.entries.push(progress.parts);
}

function readTree(cursor: TokenCursor, type?: "boolean" | "entity"): Tree {
  const term = parseExpression(cursor);
  cursor.expectEnd();
  return type ? cursor.require(term, type) : cursor.requireValue(term);
}

/** Whether the tag's first word says how to print what follows, and is not the name of a world's function. */
function hasPrefix(cursor: TokenCursor): boolean {
  return hasOperand(cursor) && !(cursor.peek(1).text === "(" && cursor.scope.callee(cursor.peek().text));
}

function readName(cursor: TokenCursor): { form: NameForm; capital: boolean; subject: Tree } | undefined {
  const word = cursor.peek().text;
  const form = nameForms.get(word.toLowerCase());
  if (!form || !hasPrefix(cursor)) return undefined;
  cursor.next();
  const subject = readTree(cursor, "entity");
  return {
    form: form === "the" && isName(subject, "actor") ? "you" : form,
    capital: word !== word.toLowerCase(),
    subject,
  };
}

function readPart(cursor: TokenCursor, tag: Tag): Part {
  if (tag.forms !== undefined) return readAgreement(cursor, tag);
  const name = readName(cursor);
  if (name) return { part: "name", ...name };
  const word = cursor.peek().text;
  if ((word !== "list" && word !== "List") || !hasPrefix(cursor)) return { part: "value", value: readTree(cursor) };
  cursor.next();
  return readList(cursor, tag, word === "List");
}

function readList(cursor: TokenCursor, tag: Tag, capital: boolean): Part {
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

function formsIn(tag: Tag, hasSubject: boolean): string[] {
  const forms = (tag.forms ?? "").split("|").map((form) => form.trim());
  if (forms.length > (hasSubject ? 6 : 2)) {
    const help = hasSubject ? "Write `${x: is}`, or `${x: coin|coins}`." : "Write `${:here|there}`, the present first.";
    throw mistake(`${forms.length} forms are too many to choose from`, help, tag);
  }
  if (forms.length === 1 && !forms[0]) throw mistake("a colon is followed by a verb", "Write `${x: is}`.", tag);
  return forms;
}

/** `${x: is}`, `${The x: is}` or `${:is}` */
function readAgreement(cursor: TokenCursor, tag: Tag): Part {
  const hasSubject = cursor.peek().sort !== "end";
  const forms = formsIn(tag, hasSubject);
  const name = readName(cursor);
  if (name) return { ...name, part: "agreement", forms, isNamed: true };
  const term = hasSubject ? parseExpression(cursor) : undefined;
  cursor.expectEnd();
  if (term && term.type !== "number") cursor.require(term, "entity");
  const subject = term?.tree;
  return {
    part: "agreement",
    subject,
    forms,
    form: isName(subject, "actor") ? "you" : "the",
    isNamed: false,
    capital: false,
  };
}

/** `${You pick}`, `${you}`, `${your}` or `${yourself}`. A text names the actor once, and then goes on with pronouns. */
function readActor(progress: PartialText, cursor: TokenCursor, tag: Tag): Part | undefined {
  const { text, end } = cursor.peek();
  const word = text.toLowerCase();
  const pronoun = actorPronouns.get(word);
  const verb = cursor.source.slice(end, tag.body.end).trim();
  if (!pronoun || (isDeclared(progress.scope, text) && !(cursor.peek(1).sort === "word" && hasOperand(cursor))))
    return undefined;
  if (tag.forms !== undefined || (verb && (word !== "you" || cursor.peek(1).sort !== "word"))) {
    const help = "Write `${You pick} up`, `${you}`, `${your}` or `${yourself}`.";
    throw mistake(word === "you" ? "only a verb can follow `you`" : `nothing can follow \`${word}\``, help, tag);
  }
  const capital = text !== word;
  const isFirst = !progress.hasNamedActor && word !== "yourself";
  progress.hasNamedActor ||= isFirst;
  const later = verb || (capital && word === "you") ? "they" : pronoun;
  const name = { subject: actor, capital, form: isFirst ? (word as NameForm) : later };
  return verb ? { part: "agreement", ...name, forms: [verb], isNamed: true } : { part: "name", ...name };
}
