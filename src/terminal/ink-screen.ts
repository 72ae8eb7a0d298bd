import type { Key } from "node:readline";
import { sayIn } from "../game/controller/labels.js";
import { defaultLocale } from "../locales/bundled.js";
import type { Passage } from "../model/passage.js";
import { openDisplay } from "./display.js";
import { openKeyboard, type Stroke } from "./keyboard.js";
import { createLineEditor } from "./line-editor.js";
import { echoText, replyText } from "./past-text.js";
import type { Prompt, Screen } from "./screen.js";

const nameOf = (key: Key) => `${key.ctrl ? "ctrl-" : ""}${key.name}`;

/** Past text in the scrollback, and a live area below it. This is where keys get their meanings. */
export function openInkScreen(): Screen {
  const keyboard = openKeyboard(process.stdin);
  const editor = createLineEditor();
  let prompt: Prompt = { choices: [], picks: false, say: sayIn(defaultLocale) };
  let picked = 0;
  let completions: readonly string[] = [];
  let isOpen = true;
  const display = openDisplay(() => ({ prompt, draft: editor.draft(), picked, completions }));

  function print(passages: readonly Passage[]): void {
    if (passages.length > 0) display.print(replyText(passages, display.width()));
  }
  function submit(): string {
    const typed = editor.submit();
    const line = prompt.picks && typed.trim() === "" ? `${picked + 1}` : typed;
    display.print(echoText(line, prompt.choices, display.width()));
    picked = 0;
    return line;
  }
  function turnPage(name: string): void {
    const { from, to } = display.layout().menu;
    picked = Math.max(0, name === "pageup" ? from - (to - from) : Math.min(to, prompt.choices.length - 1));
  }
  function press(stroke: Stroke, name: string): void {
    const count = prompt.choices.length;
    if (name === "tab") completions = editor.complete((line) => prompt.complete?.(line) ?? []);
    else if (name === "up" && prompt.picks) picked = (picked + count - 1) % count;
    else if (name === "down" && prompt.picks) picked = (picked + 1) % count;
    else if (name === "pageup" || name === "pagedown") turnPage(name);
    else if (name === "ctrl-l") display.repaint();
    else if (name === "ctrl-z") display.suspend();
    else editor.press(stroke);
  }

  return {
    show(passages, next) {
      print(passages);
      if (next.choices.length !== prompt.choices.length) picked = 0;
      prompt = next;
      display.refresh();
    },
    async readLine() {
      for (let stroke = await keyboard.next(); stroke !== undefined; stroke = await keyboard.next()) {
        const name = typeof stroke === "string" ? "" : nameOf(stroke);
        completions = [];
        display.refresh();
        if (name === "return") return submit();
        if (name === "ctrl-c" || (name === "ctrl-d" && editor.draft().line === "")) break;
        press(stroke, name);
      }
      return undefined;
    },
    close(passages = []) {
      if (!isOpen) return;
      isOpen = false;
      print(passages);
      display.close();
    },
  };
}
