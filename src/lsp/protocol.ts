// The analysis's answers, in the protocol's forms.
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver/node";
import type { Completions } from "../analysis/completion.js";
import { type Edit, type Location, rangeOfDiagnostic } from "../analysis/ranges.js";
import type { WordSort } from "../analysis/vocabulary.js";
import type { Diagnostic } from "../model/source/diagnostic.js";

const { CompletionItemKind: item, SymbolKind: symbol } = lsp;

export const icons: Readonly<Record<WordSort, readonly [lsp.CompletionItemKind, lsp.SymbolKind]>> = {
  room: [item.Module, symbol.Module],
  zone: [item.Folder, symbol.Namespace],
  thing: [item.Struct, symbol.Object],
  kind: [item.Class, symbol.Class],
  var: [item.Variable, symbol.Variable],
  table: [item.Constant, symbol.Array],
  verb: [item.Method, symbol.Method],
  script: [item.Function, symbol.Function],
  function: [item.Function, symbol.Function],
  menu: [item.Enum, symbol.Enum],
  message: [item.Text, symbol.String],
  event: [item.Event, symbol.Event],
  countdown: [item.Event, symbol.Event],
  prop: [item.Field, symbol.Field],
  spot: [item.Field, symbol.Field],
  key: [item.Property, symbol.Key],
  direction: [item.EnumMember, symbol.EnumMember],
  word: [item.Keyword, symbol.Constant],
};

export const uriOf = (file: string): string => pathToFileURL(file).href;

export const toLocation = ({ file, range }: Location): lsp.Location => ({ uri: uriOf(file), range });

export function toDiagnostic(diagnostic: Diagnostic): lsp.Diagnostic {
  const { severity, code, message, help } = diagnostic;
  return {
    range: rangeOfDiagnostic(diagnostic),
    severity: severity === "error" ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    code,
    source: "lampwick",
    message: help ? `${message}\n${help}` : message,
  };
}

const mostCompletions = 1000;

/** A client narrows a whole list itself. One too long to send is narrowed here, and asked for again at each key. */
export function toCompletionList({ range, typed, words, areKeys }: Completions): lsp.CompletionList {
  const isIncomplete = words.length > mostCompletions;
  const sent = isIncomplete ? words.filter(({ label }) => label.includes(typed)).slice(0, mostCompletions) : words;
  const items = sent.map(({ label, sort, detail }) => ({
    label,
    kind: icons[sort][0],
    detail: detail ?? sort,
    textEdit: { range, newText: areKeys ? `${label}: ` : label },
  }));
  return { isIncomplete, items };
}

export function toWorkspaceEdit(edits: readonly Edit[], uriFor: (file: string) => string): lsp.WorkspaceEdit {
  const changes: Record<string, lsp.TextEdit[]> = {};
  for (const { file, range, newText } of edits) {
    changes[uriFor(file)] ??= [];
    changes[uriFor(file)]?.push({ range, newText });
  }
  return { changes };
}
