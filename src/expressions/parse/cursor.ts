import { nowhere } from "../../model/entity.js";
import type { Tree, Type } from "../../model/expression.js";
import { type ExpressionScope, type Locals, type Span, Unreadable } from "../scope.js";
import { nameOfType } from "../words.js";
import { type ExpressionToken, tokenise, unexpected } from "./tokens.js";

/** A checked part of an expression. It has no type once a mistake in it is reported, so that none follows from it. */
export interface Term extends Span {
  readonly tree: Tree;
  readonly type: Type | undefined;
}

export const deepestNesting = 64;

export function brokenTerm({ start, end }: Span): Term {
  return { tree: { node: "literal", value: nowhere }, type: undefined, start, end };
}

/** A position in one expression, and what is in force there. */
export class TokenCursor {
  locals: Locals;
  canFault = false;
  private readonly tokens: readonly ExpressionToken[];
  private readonly last: ExpressionToken;
  private position = 0;
  private depth = 0;

  constructor(
    readonly source: string,
    span: Span,
    readonly scope: ExpressionScope,
    readonly allowsDice: boolean,
  ) {
    this.tokens = tokenise(source, span);
    this.last = { sort: "end", text: "", start: span.end, end: span.end };
    this.locals = scope.locals;
    scope.spend(this.tokens.length);
  }

  peek(ahead = 0): ExpressionToken {
    return this.tokens[this.position + ahead] ?? this.last;
  }

  next(): ExpressionToken {
    const token = this.peek();
    this.position += 1;
    return token;
  }

  accept(text: string): ExpressionToken | undefined {
    return this.peek().text === text ? this.next() : undefined;
  }

  expect(text: string, help?: string): ExpressionToken {
    if (this.peek().text !== text) throw unexpected(this.peek(), `\`${text}\``, help);
    return this.next();
  }

  expectWord(wanted: string): ExpressionToken {
    if (this.peek().sort !== "word") throw unexpected(this.peek(), wanted);
    return this.next();
  }

  expectEnd(): void {
    if (this.peek().sort !== "end") throw unexpected(this.peek(), "an operator or the end of the expression");
  }

  nested(read: () => Term): Term {
    if (this.depth > deepestNesting) {
      const message = `this expression nests past the limit of ${deepestNesting} deep`;
      throw new Unreadable({ code: "limit", message }, this.peek());
    }
    this.depth += 1;
    const term = read();
    this.depth -= 1;
    return term;
  }

  quote({ start, end }: Span): string {
    return `\`${this.source.slice(start, end)}\``;
  }

  /** The term's tree, with a report if it is not of the wanted type. */
  require(term: Term, wanted: Type): Tree {
    if (term.type !== undefined && term.type !== wanted) {
      const message = `${this.quote(term)} is ${nameOfType(term.type)}, but ${nameOfType(wanted)} is needed here`;
      const written = this.source.slice(term.start, term.end);
      this.scope.report({ code: "type-clash", message, help: conversion(written, term.type, wanted) }, term);
    }
    return term.tree;
  }

  /** For what is printed, which a row cannot be. */
  requireValue(term: Term): Tree {
    return this.require(term, typeof term.type === "object" || !term.type ? "string" : term.type);
  }
}

function conversion(written: string, found: Type, wanted: Type): string | undefined {
  if (typeof found === "object") return `Name a column, as in \`${written}.${[...found.columns.keys()][0]}\`.`;
  if (typeof wanted === "object") return `Take one from a loop, as in \`pick: e\` with \`of: ${wanted.id}\`.`;
  if (wanted === "boolean" && found === "number") return `Compare it, as in \`${written} > 0\`.`;
  if (wanted === "boolean" && found === "string") return `Compare it, as in \`${written} != ""\`.`;
  if (wanted === "boolean") return `Ask something of it, as in \`${written} in player\`.`;
  if (wanted === "entity" && /^["']/.test(written)) return "An id takes no quotes.";
  if (wanted === "string" && found === "entity") return `For the word itself, write \`"${written}"\`.`;
  return undefined;
}
