// The language server: each request of the protocol, answered from the analysis.
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Analysis, alike, type Occurrence, occurrenceAt, savedLocationOf } from "../analysis/analyse.js";
import { completionsAt } from "../analysis/completion.js";
import { fixFor } from "../analysis/fixes.js";
import { hoverAt } from "../analysis/hover.js";
import { renameEdits } from "../analysis/rename.js";
import { InputError } from "../model/source/diagnostic.js";
import { icons, toCompletionList, toDiagnostic, toLocation, toWorkspaceEdit, uriOf } from "./protocol.js";
import { openWorkspace } from "./workspace.js";

/** Long enough for a burst of typing to be analysed once. */
const millisecondsToSettle = 40;

const capabilities: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [".", "{", "(", ">"] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentSymbolProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
};

const pathOf = (uri: string): string | undefined => (uri.startsWith("file:") ? fileURLToPath(uri) : undefined);

export function serve(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void {
  const connection = lsp.createConnection(input, output);
  const documents = new lsp.TextDocuments(TextDocument);
  const openAt = (path: string) => documents.all().find(({ uri }) => pathOf(uri) === path);
  // Editors differ in what they escape, and each knows its open files by its own spelling.
  const uriFor = (path: string) => openAt(path)?.uri ?? uriOf(path);
  const workspace = openWorkspace((path) => openAt(path)?.getText());
  let published = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  function about<Result>(
    { uri }: lsp.TextDocumentIdentifier,
    answer: (analysis: Analysis, file: string) => Result,
    mayBeStale = false,
  ): Result | null {
    const file = pathOf(uri);
    const analysis = file && workspace.analysisFor(file, mayBeStale);
    return file && analysis ? answer(analysis, file) : null;
  }

  function aboutId<Result>(
    { textDocument, position }: lsp.TextDocumentPositionParams,
    answer: (analysis: Analysis, occurrence: Occurrence) => Result,
  ): Result | null {
    return about(textDocument, (analysis, file) => {
      const occurrence = occurrenceAt(analysis, file, position);
      return occurrence ? answer(analysis, occurrence) : null;
    });
  }

  /** A bundled kit is no file that an editor could open. */
  const locationsOf = (analysis: Analysis, occurrences: readonly Occurrence[]) =>
    occurrences
      .map((each) => savedLocationOf(analysis, each))
      .filter(({ file }) => isAbsolute(file))
      .map(toLocation);

  function publish(): void {
    const analyses = new Set(documents.all().flatMap((each) => about(each, (analysis) => analysis) ?? []));
    const all = [...analyses].flatMap(({ diagnostics }) => diagnostics);
    const open = documents.all().flatMap(({ uri }) => pathOf(uri) ?? []);
    const faulty = new Set(all.map(({ file }) => file).filter(isAbsolute));
    for (const path of new Set([...open, ...faulty, ...published])) {
      const diagnostics = all.filter(({ file }) => file === path).map(toDiagnostic);
      void connection.sendDiagnostics({ uri: uriFor(path), diagnostics });
    }
    published = faulty;
  }

  function noteChange(): void {
    workspace.invalidate();
    clearTimeout(timer);
    timer = setTimeout(publish, millisecondsToSettle);
  }

  documents.onDidChangeContent(noteChange);
  documents.onDidClose(noteChange);
  documents.onDidSave(noteChange);
  connection.onDidChangeWatchedFiles(noteChange);
  connection.onInitialize(() => ({ capabilities, serverInfo: { name: "lampwick" } }));

  connection.onCompletion(({ textDocument, position }) => {
    const text = documents.get(textDocument.uri)?.getText() ?? "";
    return about(
      textDocument,
      (analysis, file) => toCompletionList(completionsAt(analysis, file, text, position)),
      true,
    );
  });

  connection.onHover(({ textDocument, position }) => {
    const value = about(textDocument, (analysis, file) => hoverAt(analysis, file, position));
    return value ? { contents: { kind: lsp.MarkupKind.Markdown, value } } : null;
  });

  connection.onDefinition((at) =>
    aboutId(at, (analysis, chosen) =>
      locationsOf(
        analysis,
        alike(analysis, chosen).filter(({ declares }) => declares),
      ),
    ),
  );

  connection.onReferences((at) =>
    aboutId(at, (analysis, chosen) => {
      const wanted = alike(analysis, chosen).filter(({ declares }) => at.context?.includeDeclaration || !declares);
      return locationsOf(analysis, wanted);
    }),
  );

  connection.onDocumentSymbol(({ textDocument }) =>
    about(textDocument, (analysis, file) =>
      analysis.symbols
        .filter(({ key, role }) => key.source.name === file && role !== "prop" && role !== "spot")
        .sort((one, other) => one.key.offset - other.key.offset)
        .map(({ key, role }) => {
          const { range } = savedLocationOf(analysis, { place: key, word: key.text });
          return { name: key.text || "?", detail: role, kind: icons[role][1], range, selectionRange: range };
        }),
    ),
  );

  connection.onPrepareRename((at) => aboutId(at, (analysis, chosen) => savedLocationOf(analysis, chosen).range));

  connection.onRenameRequest((at) => {
    try {
      return aboutId(at, (analysis, chosen) => toWorkspaceEdit(renameEdits(analysis, chosen, at.newName), uriFor));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, error.message);
    }
  });

  connection.onCodeAction(({ textDocument, range }) =>
    about(textDocument, ({ diagnostics, lines }, file) =>
      diagnostics
        .filter((each) => each.file === file && each.line > range.start.line && each.line <= range.end.line + 1)
        .flatMap((diagnostic) => {
          const fix = fixFor(diagnostic, lines.get(file)?.[diagnostic.line - 1] ?? "");
          if (!fix) return [];
          const edit = toWorkspaceEdit([fix.edit], uriFor);
          return { title: fix.title, kind: lsp.CodeActionKind.QuickFix, diagnostics: [toDiagnostic(diagnostic)], edit };
        }),
    ),
  );

  documents.listen(connection);
  connection.listen();
}
