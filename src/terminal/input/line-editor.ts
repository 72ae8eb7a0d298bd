import { createInterface } from "node:readline";
import { PassThrough, Writable } from "node:stream";
import { completedWord, lastWordOf } from "../../game/completion/completed-word.js";
import { longestKeptLine } from "../screen.js";
import type { Stroke } from "./keyboard.js";

export interface Draft {
  readonly line: string;
  /** An index into `line`. */
  readonly cursor: number;
}

interface LineEditor {
  draft(): Draft;
  press(stroke: Stroke): void;
  /** Completes the word before the cursor as far as the candidates agree, and returns them if there are several. */
  complete(candidatesFor: (line: string) => string[]): string[];
  /** Takes the line, and adds it to the history. */
  submit(): string;
}

/** Node's readline, cut off from the terminal, gives history and the usual keys. Ink draws the result. */
export function createLineEditor(): LineEditor {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const editor = createInterface({ input: new PassThrough(), output, terminal: true, historySize: 1000 });

  function press(stroke: Stroke): void {
    const room = longestKeptLine - editor.line.length;
    if (typeof stroke !== "string") editor.write(null, stroke);
    else if (room > 0) editor.write(stroke.slice(0, room));
  }
  function complete(candidatesFor: (line: string) => string[]): string[] {
    const before = editor.line.slice(0, editor.cursor);
    const candidates = candidatesFor(before);
    const partial = lastWordOf(before);
    const word = completedWord(partial, candidates);
    if (word !== undefined) {
      for (const _letter of partial) press({ name: "backspace" });
      press(word);
    }
    return candidates.length > 1 ? candidates : [];
  }
  function submit(): string {
    const { line } = editor;
    press({ name: "return" });
    return line;
  }
  return { draft: () => ({ line: editor.line, cursor: editor.cursor }), press, complete, submit };
}
