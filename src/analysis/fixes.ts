// The edit that a diagnostic's advice amounts to, where there is only one way to take it.
import { falseDash, tightColon, wrongDash } from "../compile/yaml/syntax-traps.js";
import type { Diagnostic } from "../model/source/diagnostic.js";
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

/** Slips of a character or two, where the diagnostic starts. */
function punctuated(diagnostic: Diagnostic, text: string): Fix | undefined {
  const { file, code, message } = diagnostic;
  const { line, character } = rangeOfDiagnostic(diagnostic).start;
  const rest = text.slice(character);
  const replacing = (title: string, pattern: RegExp, replacement: string) => {
    const old = pattern.exec(rest)?.[0];
    if (old === undefined) return undefined;
    const newText = old.replace(pattern, replacement);
    return { title, edit: { file, range: rangeOn(line, character, old.length), newText } };
  };
  if (message === tightColon.message) return replacing("Add the space", /^:/, ": ");
  if (code === "step-as-text") return replacing("Make it a step", /^(\w+)[:;]? */, "$1: ");
  if (message === wrongDash.message && falseDash.test(rest)) return replacing("Make it an item", /^. */, "- ");
  return undefined;
}

/** `text` is the line at fault. */
export function fixFor(diagnostic: Diagnostic, text: string): Fix | undefined {
  const { file, code, help = "" } = diagnostic;
  const pattern =
    code === "yaml-boolean" || code === "bad-id" ? /(?:Write|Try) `([^`]+)`/ : /^Did you mean `([^`]+)`\?/;
  const meant = pattern.exec(help)?.[1];
  const wantsQuotes = /whole (?:text|value|line) in quotes|^Wrap the whole text(?!.*comma)/.test(help);
  if (meant === undefined) return punctuated(diagnostic, text) ?? (wantsQuotes ? quoted(diagnostic, text) : undefined);
  const range = rangeOfDiagnostic(diagnostic);
  const quote = /^["']/.exec(text.slice(range.start.character))?.[0] ?? "";
  return { title: `Change to ${meant}`, edit: { file, range, newText: quote + meant + quote } };
}
