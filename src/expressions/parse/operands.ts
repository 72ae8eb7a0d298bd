// Literals, names, and what follows a dot.

import { type Entity, type Kind, nowhere } from "../../model/entity.js";
import { type Attribute, type BuiltInName, isName, type Tree, typeOf, type Value } from "../../model/expression.js";
import type { ExpressionScope, Span } from "../scope.js";
import { attributes, builtInNames, builtInProperties, isWholeNumber, joiningWords, laterNames } from "../words.js";
import { parseCall } from "./calls.js";
import { brokenTerm, type Term, type TokenCursor } from "./cursor.js";
import { parseExpression } from "./operators.js";
import { parseCell, parseEntry, tableCalled } from "./tables.js";
import { type ExpressionToken, unexpected } from "./tokens.js";

const constants = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["nowhere", nowhere],
]);

export function parseOperand(cursor: TokenCursor): Term {
  let term = parseAtom(cursor);
  while (cursor.accept(".")) {
    term = typeof term.type === "object" ? parseCell(cursor, term, term.type) : parseProperty(cursor, term);
  }
  return term;
}

export function parseZonedId(cursor: TokenCursor, wanted: string): { id: string; span: Span } {
  const word = cursor.expectWord(wanted);
  const zoned = cursor.scope.isZone(word.text) && cursor.accept(".") && cursor.expectWord(wanted);
  return {
    id: zoned ? `${word.text}.${zoned.text}` : word.text,
    span: { start: word.start, end: (zoned || word).end },
  };
}

export function parseKind(cursor: TokenCursor): Kind | undefined {
  const { id, span } = parseZonedId(cursor, "a kind");
  const kind = cursor.scope.kind(id);
  if (kind) cursor.scope.refer?.("kind", kind.id, span);
  else cursor.scope.reportUnknown("kind", id, span);
  return kind;
}

/** All that a tree can stand for, where that is known before play. Otherwise empty. */
export function knownEntitiesOf(tree: Tree, scope: ExpressionScope): readonly Entity[] {
  if (tree.node === "literal" && typeof tree.value === "object") return [tree.value];
  return isName(tree, "self") ? scope.selves : [];
}

function literal(value: Value, { start, end }: Span): Term {
  return { tree: { node: "literal", value }, type: typeOf(value), start, end };
}

function parseAtom(cursor: TokenCursor): Term {
  const token = cursor.next();
  if (token.sort === "string") return literal(token.text.slice(1, -1), token);
  if (token.sort === "number") return numberLiteral(cursor, Number(token.text), token);
  if (token.text === "-") {
    const digits = cursor.next();
    return numberLiteral(cursor, 0 - Number(digits.text), { start: token.start, end: digits.end });
  }
  if (token.text === "(") {
    const inner = parseExpression(cursor);
    return { ...inner, start: token.start, end: cursor.expect(")").end };
  }
  if (token.sort !== "word" || joiningWords.has(token.text)) throw unexpected(token, "a value");
  if (token.text === "not") throw unexpected(token, "a value", "Put brackets around it: `(not …)`.");
  return cursor.peek().text === "(" ? parseCall(cursor, token) : parseName(cursor, token);
}

function numberLiteral(cursor: TokenCursor, value: number, span: Span): Term {
  if (isWholeNumber(value)) return literal(value, span);
  const message = `${cursor.quote(span)} is not a whole number from -2147483648 to 2147483647`;
  cursor.scope.report({ code: "bad-number", message }, span);
  return brokenTerm(span);
}

function parseName(cursor: TokenCursor, word: ExpressionToken): Term {
  const { text: name, start, end } = word;
  const constant = constants.get(name);
  if (constant !== undefined) return literal(constant, word);
  const builtIn = builtInNames.get(name);
  if (builtIn) return { tree: { node: "name", name: name as BuiltInName }, type: builtIn, start, end };
  const type = cursor.locals.get(name);
  if (type) return { tree: { node: "local", name, type }, type, start, end };
  if (cursor.locals.has(name)) return brokenTerm(word);
  const table = tableCalled(cursor, word);
  if (table) return parseEntry(cursor, table, word);
  if (!namesZone(cursor, name)) return resolve(cursor, name, word);
  cursor.next();
  const member = cursor.expectWord("the id of a room or thing");
  return resolve(cursor, `${name}.${member.text}`, { start, end: member.end });
}

/** Within a zone, a thing may have the id of a zone, so the word after the dot decides. */
function namesZone(cursor: TokenCursor, name: string): boolean {
  const { scope } = cursor;
  if (cursor.peek().text !== "." || !scope.isZone(name)) return false;
  return scope.find(`${name}.${cursor.peek(1).text}`) !== undefined || scope.find(name) === undefined;
}

function resolve(cursor: TokenCursor, id: string, span: Span): Term {
  const { scope, locals } = cursor;
  const found = scope.find(id);
  const later = found ? undefined : laterNames.get(id);
  if (later) return { tree: { node: "name", name: id as BuiltInName }, type: later, start: span.start, end: span.end };
  if (!found) {
    scope.reportUnknown("name", id, span, [
      ...locals.keys(),
      ...builtInNames.keys(),
      ...laterNames.keys(),
      ...constants.keys(),
    ]);
    // It may be a table that is misspelt.
    if (cursor.accept("[")) {
      parseExpression(cursor);
      cursor.expect("]");
    }
    return brokenTerm(span);
  }
  scope.refer?.("name", found.id, span);
  if ("base" in found) return literal(found, span);
  return { tree: { node: "variable", variable: found }, type: typeOf(found.initial), start: span.start, end: span.end };
}

function parseProperty(cursor: TokenCursor, term: Term): Term {
  const { scope } = cursor;
  const word = cursor.expectWord("a property");
  const name = word.text;
  const span = { start: term.start, end: word.end };
  const subject = cursor.require(term, "entity");
  if (term.type !== "entity") return brokenTerm(span);

  const subjects = knownEntitiesOf(subject, scope);
  const prop = scope.prop(name);
  const isOwn = prop !== undefined && subjects.some((entity) => entity.props.has(name));
  // Worlds had props of these names before they were attributes, so theirs wins wherever it may be meant.
  const yields = (name === "totalWeight" || name === "place") && prop !== undefined && subjects.length === 0;
  const attribute = isOwn || yields ? undefined : attributes.get(name);
  if (attribute)
    return { tree: { node: "attribute", subject, attribute: name as Attribute }, type: attribute, ...span };

  const builtIn = builtInProperties.get(name);
  const mayBeProp = isOwn || subjects.length === 0 || (builtIn && prop?.type === builtIn.type);
  const property = (mayBeProp ? prop : undefined) ?? builtIn;
  if (property?.key === "damage" && !isOwn) scope.noteDamage(subjects, span);
  if (prop && property === prop) scope.refer?.("prop", name, word);
  if (property) return { tree: { node: "property", subject, property }, type: property.type, ...span };

  if (prop) {
    const help = `Give it one, as in \`props: {${name}: …}\`.`;
    scope.report({ code: "missing-prop", message: `${cursor.quote(term)} has no prop \`${name}\``, help }, word);
  } else scope.reportUnknown("property", name, word, [...attributes.keys(), ...builtInProperties.keys()]);
  return brokenTerm(span);
}
