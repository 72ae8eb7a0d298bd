// The analysis, as CodeMirror's extensions: completion, hover, definition, renaming and diagnostics.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { alike, occurrenceAt, savedLocationOf } from "../../analysis/analyse.js";
import { completionsAt } from "../../analysis/completion.js";
import { hoverAt } from "../../analysis/hover.js";
import { rangeOfDiagnostic, type TextPosition } from "../../analysis/ranges.js";
import { renameEdits } from "../../analysis/rename.js";
import { InputError } from "../../model/source/diagnostic.js";
import { element } from "../../web/dom.js";
import { withEdits } from "../project/project.js";
import type { Workbench } from "../workbench.js";

export function offsetOf(text: Text, { line, character }: TextPosition): number {
  const { from, to } = text.line(Math.min(line + 1, text.lines));
  return Math.min(from + character, to);
}

function positionOf(text: Text, offset: number): TextPosition {
  const { number, from } = text.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

/** Words between backquotes become code. */
export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((piece, index) => (index % 2 === 1 ? element("code", "", piece) : piece));
}

export function diagnosticsIn(workbench: Workbench, file: string, text: Text): Diagnostic[] {
  const own = workbench.analysis().diagnostics.filter((diagnostic) => diagnostic.file === file);
  return own.map((diagnostic) => {
    const { start, end } = rangeOfDiagnostic(diagnostic);
    const { severity, message, help = "" } = diagnostic;
    return { from: offsetOf(text, start), to: offsetOf(text, end), severity, message: `${message}. ${help}` };
  });
}

function idAtCursor(workbench: Workbench, file: string, { state }: EditorView) {
  const analysis = workbench.freshAnalysis();
  const chosen = occurrenceAt(analysis, file, positionOf(state.doc, state.selection.main.head));
  if (!chosen) throw new InputError("First put the cursor on an id, such as that of a room or a thing.");
  return { analysis, chosen };
}

export function renameAtCursor(workbench: Workbench, file: string, view: EditorView): Promise<void> {
  return workbench.attempt(() => {
    const { analysis, chosen } = idAtCursor(workbench, file, view);
    const word = prompt(`Rename ${chosen.word} everywhere to:`, chosen.word)?.trim();
    if (word) workbench.change(withEdits(workbench.project(), renameEdits(analysis, chosen, word)));
  });
}

function goToDefinition(workbench: Workbench, file: string, view: EditorView): Promise<void> {
  return workbench.attempt(() => {
    const { analysis, chosen } = idAtCursor(workbench, file, view);
    const definition = alike(analysis, chosen).find(({ declares }) => declares);
    if (definition) workbench.emit("reveal", savedLocationOf(analysis, definition));
  });
}

export function assistanceFor(workbench: Workbench, file: string): Extension {
  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const position = positionOf(state.doc, pos);
    const { range, words, areKeys } = completionsAt(workbench.analysis(), file, state.doc.toString(), position);
    const from = offsetOf(state.doc, range.start);
    const typed = state.sliceDoc(from, pos);
    // Enter must stay a new line after a whole word, and after a capital, which starts a sentence.
    const isUnwanted = from === pos || words.some(({ label }) => label === typed) || /^\p{Lu}/u.test(typed);
    if (isUnwanted && !explicit) return null;
    const fitting = words.filter(({ label }) =>
      label
        .split(/[._]/)
        .concat(label)
        .some((part) => part.startsWith(typed)),
    );
    return {
      from,
      options: fitting.map(({ label, detail }) => ({ label, detail, apply: areKeys ? `${label}: ` : label })),
    };
  }
  const pressing = (key: string, deed: typeof goToDefinition) => ({
    key,
    run: (view: EditorView) => Boolean(deed(workbench, file, view)),
  });
  return [
    autocompletion({ override: [complete], icons: false }),
    keymap.of([pressing("F2", renameAtCursor), pressing("F12", goToDefinition)]),
    hoverTooltip(({ state }, pos) => {
      const told = hoverAt(workbench.analysis(), file, positionOf(state.doc, pos))?.replaceAll("**", "`");
      return told ? { pos, create: () => ({ dom: element("div", "told", ...withCode(told)) }) } : null;
    }),
  ];
}
