import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { withoutControls } from "../../model/text/text.js";

/** Text to insert, or a key that does something else. */
export type Stroke = string | Key;

/** Such as "ctrl-a" or "shift-tab", and "" for text. */
export function keyNameOf(stroke: Stroke): string {
  return typeof stroke === "string" ? "" : `${stroke.ctrl ? "ctrl-" : stroke.shift ? "shift-" : ""}${stroke.name}`;
}

interface Keyboard {
  /** Undefined once the terminal has gone, and all that was typed before then has been given out. */
  next(): Promise<Stroke | undefined>;
}

/**
 * Queues what is typed, to be taken one stroke at a time. So in a paste or a burst of type-ahead, each line and each
 * Tab meets the game as the line before left it.
 */
export function openKeyboard(input: NodeJS.ReadStream): Keyboard {
  const strokes: Stroke[] = [];
  let wake = () => {};
  let hasEnded = false;
  let isPasting = false;
  let previous: string | undefined;

  /** Runs of text are joined, since the editor measures the whole line at each insertion. */
  function addText(text: string): void {
    strokes.push(typeof strokes.at(-1) === "string" ? `${strokes.pop()}${text}` : text);
  }
  function add(text: string | undefined, key: Key): void {
    if (key.name === "paste-start" || key.name === "paste-end") isPasting = key.name === "paste-start";
    else if (text === "\r" || (text === "\n" && previous !== "\r")) strokes.push({ name: "return" });
    else if (text === "\t" && isPasting) addText(" ");
    else if (text === undefined || /\p{Cc}/u.test(text)) strokes.push(...(text === "\n" ? [] : [key]));
    else addText(withoutControls(text));
    previous = text;
    wake();
  }
  function end(): void {
    hasEnded = true;
    wake();
  }

  // Node would wait half a second to see whether an Escape begins some other key.
  emitKeypressEvents(input, createInterface({ input: new PassThrough(), escapeCodeTimeout: 100 }));
  input.on("keypress", add).on("end", end).on("error", end);
  return {
    async next() {
      while (strokes.length === 0 && !hasEnded) await new Promise<void>((resolve) => (wake = resolve));
      return strokes.shift();
    },
  };
}
