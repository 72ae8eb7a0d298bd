// The command line: history, completion and pastes.
import { completedWord, lastWordOf } from "../game/input/word-completion.js";
import { button, leaveFocusAlone, listOf, part } from "./dom.js";

const longestHistory = 1000;
const mostCompletions = 12;

interface LineListener {
  send(line: string): void;
  complete(line: string): string[];
}

function historyOf(input: HTMLInputElement) {
  const lines: string[] = [];
  let at = 0;
  let draft = "";
  return {
    add(line: string): void {
      if (line.trim() && line !== lines.at(-1)) lines.push(line);
      if (lines.length > longestHistory) lines.shift();
      at = lines.length;
    },
    step(by: number): void {
      if (at === lines.length) draft = input.value;
      at = Math.max(0, Math.min(lines.length, at + by));
      input.value = lines[at] ?? draft;
    },
  };
}

function completerOf(input: HTMLInputElement, listener: LineListener) {
  const beforeCursor = () => input.value.slice(0, input.selectionStart ?? undefined);
  const candidates = () => (lastWordOf(beforeCursor()) ? listener.complete(beforeCursor()) : []);
  const fill = listOf("completions", (word) => button(word, () => accept(`${word} `)));
  const isLonger = (word: string) => word.length > lastWordOf(beforeCursor()).length;
  const suggest = () => fill(candidates().filter(isLonger).slice(0, mostCompletions));

  function accept(word: string): void {
    const end = beforeCursor().length;
    input.focus();
    input.setRangeText(word, end - lastWordOf(beforeCursor()).length, end, "end");
    suggest();
  }
  /** False if there is nothing to add, and then Tab moves the focus as usual. */
  function extend(): boolean {
    const word = completedWord(lastWordOf(beforeCursor()), candidates());
    if (word !== undefined) accept(word);
    return word !== undefined;
  }
  return { suggest, extend, dismiss: () => fill([]) };
}

export function openInputLine(listener: LineListener): void {
  const input = part<HTMLInputElement>("line");
  const history = historyOf(input);
  const completer = completerOf(input, listener);

  function submit(line: string): void {
    history.add(line);
    input.value = "";
    completer.dismiss();
    listener.send(line);
  }
  function press(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === "Tab" && completer.extend()) event.preventDefault();
    if (event.key === "Escape") completer.dismiss();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    history.step(event.key === "ArrowUp" ? -1 : 1);
    completer.dismiss();
  }
  /** Left alone, the browser would run the lines together. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = input;
    const lines = (value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0)).split(/[\r\n]+/);
    const unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.trim()) submit(line);
    input.value = unfinished;
  }

  part("prompt").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  input.addEventListener("keydown", press);
  input.addEventListener("input", completer.suggest);
  input.addEventListener("paste", paste);
  leaveFocusAlone(part("enter"));
  input.disabled = false;
  // On a phone, the keyboard would cover the opening.
  if (matchMedia("(pointer: coarse)").matches) return;
  input.focus();
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !part<HTMLDialogElement>("saves").open) input.focus();
  });
}
