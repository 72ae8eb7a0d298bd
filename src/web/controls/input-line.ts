// The command line: history, completion and pastes.

import { completedWord, lastWordOf } from "../../game/completion/completed-word.js";
import type { PlayController, PlayState } from "../../game/controller/play-controller.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import { clamp } from "../../model/numbers.js";
import { button, buttonsIn, element, focus, having, labelled, textBox } from "../dom.js";

const longestHistory = 1000;
const mostCompletions = 12;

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
      at = clamp(at + by, 0, lines.length);
      input.value = lines[at] ?? draft;
    },
  };
}

function completerOf(input: HTMLInputElement, list: HTMLElement, complete: (line: string) => string[]) {
  const beforeCursor = () => input.value.slice(0, input.selectionStart ?? undefined);
  const candidates = () => (lastWordOf(beforeCursor()) ? complete(beforeCursor()) : []);
  const fill = buttonsIn(list, (word) => accept(`${word} `));
  const isLonger = (word: string) => word.length > lastWordOf(beforeCursor()).length;
  const suggest = () => fill(candidates().filter(isLonger).slice(0, mostCompletions));

  function accept(word: string): void {
    const end = beforeCursor().length;
    focus(input);
    input.setRangeText(word, end - lastWordOf(beforeCursor()).length, end, "end");
    suggest();
  }
  function extend(): void {
    const word = completedWord(lastWordOf(beforeCursor()), candidates());
    if (word !== undefined) accept(word);
  }
  return { suggest, extend, dismiss: () => fill([]) };
}

export function inputLineOf({ say, send, complete, session }: PlayController, turnPage: (by: number) => void) {
  const enter = () => submit(input.value);
  const input = having(textBox("line", say(labels.page_command), enter), { enterkeyhint: "send", maxlength: 16384 });
  const completions = labelled(element("ul", "completions"), say(labels.page_completions));
  const history = historyOf(input);
  const completer = completerOf(input, completions, complete);

  function submit(line: string): void {
    history.add(line);
    input.value = "";
    completer.dismiss();
    send(line);
  }
  function recall(by: number): void {
    history.step(by);
    completer.dismiss();
  }
  const keys: Record<string, (() => void) | undefined> = {
    Tab: completer.extend,
    Escape: completer.dismiss,
    ArrowUp: () => recall(-1),
    ArrowDown: () => recall(1),
    PageUp: () => turnPage(-1),
    PageDown: () => turnPage(1),
  };
  function press(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    // Tab leaves only an empty line, so that asking for a completion never loses the player's place.
    const deed = event.key === "Tab" && !input.value ? undefined : keys[event.key];
    if (deed) event.preventDefault();
    deed?.();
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

  input.addEventListener("keydown", press);
  input.addEventListener("input", completer.suggest);
  input.addEventListener("paste", paste);
  return {
    input,
    footer: element(
      "footer",
      "",
      completions,
      element("div", "prompt", input, button(say(labels.page_enter), enter, "enter")),
    ),
    /** Leaves the start of a command for the player to finish. */
    draft(words: string): void {
      input.value = words;
      focus(input);
    },
    draw({ view }: PlayState): void {
      const usual = session.world.options.parser ? "page_prompt" : "page_prompt_choices";
      input.placeholder = say(labels[view?.isAsking ? "page_prompt_answer" : usual]);
    },
  };
}
