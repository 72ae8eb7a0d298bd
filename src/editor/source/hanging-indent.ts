import type { Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** Indents are YAML's structure, so a line that wraps must not seem to start at the margin. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines: Range<Decoration>[] = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const width = Math.max(0, text.search(/\S/)) + 2;
    const style = `padding-left: calc(6px + ${width}ch); text-indent: -${width}ch`;
    if (text.length > 30) lines.push(Decoration.line({ attributes: { style } }).range(from));
    from += text.length + 1;
  }
  return Decoration.set(lines);
});
