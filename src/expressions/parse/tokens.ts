import { isPrintableAscii } from "../../model/text/text.js";
import { type Problem, type Span, Unreadable } from "../scope.js";
import { idPattern } from "../words.js";

export interface ExpressionToken extends Span {
  readonly sort: "word" | "number" | "string" | "sign" | "end";
  /** As written, so a string keeps its quotes and is never taken for a word or a sign. */
  readonly text: string;
}

const mostTokens = 4000;
const patternWith = (id: string): RegExp =>
  new RegExp(`\\s*(?:(${id})|(\\d+(?:\\.\\d+)?)|("[^"]*"|'[^']*')|([=!<>+-]=|&&|\\|\\||\\$\\{|\\S))`, "uy");

// A pattern that knows every letter is slow to compile, and most worlds never need it.
const asciiPattern = patternWith("[A-Za-z_]\\w*");
let fullPattern: RegExp | undefined;

function patternFor(text: string): RegExp {
  if (isPrintableAscii(text)) return asciiPattern;
  fullPattern ??= patternWith(idPattern);
  return fullPattern;
}

export function tokenise(source: string, { start, end }: Span): ExpressionToken[] {
  const text = source.slice(start, end);
  const tokens: ExpressionToken[] = [];
  const tokenPattern = patternFor(text);
  tokenPattern.lastIndex = 0;
  for (let match = tokenPattern.exec(text); match; match = tokenPattern.exec(text)) {
    const [, word, number, string, sign = ""] = match;
    const written = word ?? number ?? string ?? sign;
    const sort = word ? "word" : number ? "number" : string ? "string" : "sign";
    const stop = start + tokenPattern.lastIndex;
    if (tokens.push({ sort, text: written, start: stop - written.length, end: stop }) > mostTokens) {
      const message = "this expression is past the limit of 4,000 words and signs";
      const help = "Split it up, or test a whole kind with `count(t of kind if …)`.";
      throw new Unreadable({ code: "limit", message, help }, { start, end });
    }
  }
  return tokens;
}

const habits = new Map([
  ["=", "To compare, write `==`."],
  ["&&", "Write `and`."],
  ["&", "Write `and`."],
  ["||", "Write `or`."],
  ["|", "Write `or`."],
  ["!", "Write `not`."],
  ["not", "`not` goes in front, as in `not coin in box` or `not ruby is treasure`."],
  ["?", "Write `a if condition else b`."],
  ["[", "Only a table takes an index, as in `fares[2]`."],
  ["${", "`${…}` belongs in text. Here, write the expression by itself."],
  ['"', "This quote is never closed."],
  ["'", "This quote is never closed."],
  ["“", 'Strings take straight quotes: "like this".'],
  ["‘", "Strings take straight quotes: 'like this'."],
]);

export function unexpected(token: ExpressionToken, wanted: string, help?: string): Unreadable {
  const found = token.sort === "end" ? "the expression ends" : `found \`${token.text}\``;
  const problem: Problem = {
    code: "expression-syntax",
    message: `expected ${wanted}, but ${found}`,
    help: help ?? habits.get(token.text),
  };
  return new Unreadable(problem, token);
}
