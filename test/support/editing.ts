import { TextDocument } from "vscode-languageserver-textdocument";

/** The text without its `|`, and where that stood. */
export function marked(written: string) {
  const lines = written.slice(0, written.indexOf("|")).split(/\r?\n/);
  return { text: written.replace("|", ""), position: { line: lines.length - 1, character: lines.at(-1).length } };
}

/** Texts by their paths, once an editor has made these edits. */
export function edited(texts: Record<string, string>, edits) {
  const apply = (path, text) =>
    TextDocument.applyEdits(
      TextDocument.create(path, "yaml", 1, text),
      edits.filter(({ file }) => file === path),
    );
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, apply(path, text)]));
}
