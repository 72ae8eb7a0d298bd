// The text of the open file.
import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { Location } from "../../analysis/ranges.js";
import { button, element, labelled } from "../../web/dom.js";
import { withFile } from "../project/project.js";
import type { Workbench } from "../workbench.js";
import { assistanceFor, diagnosticsIn, offsetOf, renameAtCursor } from "./assistance.js";
import { fileListOf } from "./file-list.js";
import { hangingIndent } from "./hanging-indent.js";
import { newLineIndent } from "./new-line-indent.js";
import { problemsOf } from "./problems.js";

export function sourceViewOf(workbench: Workbench): HTMLElement {
  const view = new EditorView();
  /** Each file keeps its cursor and its undo history while another is open. */
  const states = new Map<string, EditorState>();
  let file = "";
  let shown: unknown;

  function newState(path: string): EditorState {
    const isText = typeof workbench.project().files.get(path) === "string";
    const noteTyping = EditorView.updateListener.of(({ docChanged, state }) => {
      const text = docChanged ? state.doc.toString() : undefined;
      if (text === undefined || text === textNow()) return;
      shown = text;
      workbench.change(withFile(workbench.project(), path, text));
    });
    const extensions = [
      /\.(?:ya?ml|json)$/i.test(path) ? [yaml(), newLineIndent, assistanceFor(workbench, path)] : [],
      [basicSetup, lintGutter(), keymap.of([indentWithTab]), EditorView.lineWrapping, hangingIndent],
      EditorView.contentAttributes.of({ "aria-label": path }),
      isText ? noteTyping : EditorState.readOnly.of(true),
    ];
    return EditorState.create({ doc: textNow(), extensions });
  }

  function textNow(): string {
    const contents = workbench.project().files.get(file);
    return typeof contents === "string" ? contents.replace(/\r\n?/g, "\n") : "This file is not text.";
  }

  /** Something other than typing may have changed the file, as a rename or a fix does. */
  function catchUp(): void {
    const { files, main } = workbench.project();
    if (!files.has(file)) show(main);
    if (files.get(file) === shown) return;
    shown = files.get(file);
    const [old, text] = [view.state.doc.toString(), textNow()];
    if (old === text) return;
    const anchor = Math.min(view.state.selection.main.head, text.length);
    view.dispatch({ changes: { from: 0, to: old.length, insert: text }, selection: { anchor } });
  }

  const markProblems = () => view.dispatch(setDiagnostics(view.state, diagnosticsIn(workbench, file, view.state.doc)));

  function show(path: string): void {
    if (file) states.set(file, view.state);
    [file, shown] = [path, undefined];
    view.setState(states.get(path) ?? newState(path));
    view.dispatch({ scrollIntoView: true });
    catchUp();
    markProblems();
    files.draw(path);
  }

  function reveal({ file: path, range }: Location): void {
    if (!workbench.project().files.has(path)) return;
    if (path !== file) show(path);
    const [anchor, head] = [offsetOf(view.state.doc, range.start), offsetOf(view.state.doc, range.end)];
    view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }

  function startOver(): void {
    states.clear();
    file = "";
    show(workbench.project().main);
  }

  const files = fileListOf(workbench, show);
  files.tools.append(button("Rename id", () => renameAtCursor(workbench, file, view)));
  workbench.on("opened", startOver);
  workbench.on("changed", catchUp);
  workbench.on("analysed", markProblems);
  workbench.on("reveal", reveal);
  startOver();
  return labelled(element("section", "source", files.nav, view.dom, problemsOf(workbench)), "Source");
}
