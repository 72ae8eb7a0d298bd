// The edit that a diagnostic's advice amounts to, where there is only one way to take it.
import type { Diagnostic } from "../model/diagnostic.js";
import { type Edit, rangeOfDiagnostic, rangeOn } from "./ranges.js";

export interface Fix {
  readonly title: string;
  readonly edit: Edit;
}

function quoted({ file, line }: Diagnostic, text: string): Fix | undefined {
  const start = /^\s*(?:- +)*(?:[a-z_][^:]*: +)?/.exec(text)?.[0].length ?? 0;
  const value = text.slice(start).trimEnd();
  if (!value || value.startsWith("{")) return undefined;
  const edit = { file, range: rangeOn(line - 1, start, value.length), newText: `'${value.replaceAll("'", "''")}'` };
  return { title: "Put the text in quotes", edit };
}

/** `text` is the line at fault. */
export function fixFor(diagnostic: Diagnostic, text: string): Fix | undefined {
  const { file, code, help = "" } = diagnostic;
  const pattern =
    code === "yaml-boolean" || code === "bad-id" ? /(?:Write|Try) `([^`]+)`/ : /^Did you mean `([^`]+)`\?/;
  const meant = pattern.exec(help)?.[1];
  if (meant === undefined)
    return /whole (?:text|value|line) in quotes/.test(help) ? quoted(diagnostic, text) : undefined;
  const range = rangeOfDiagnostic(diagnostic);
  const quote = /^["']/.exec(text.slice(range.start.character))?.[0] ?? "";
  return { title: `Change to ${meant}`, edit: { file, range, newText: quote + meant + quote } };
}
