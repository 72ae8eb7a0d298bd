import { sayIn } from "../game/controller/labels.js";
import { defaultLocale } from "../locales/bundled.js";
import { type Passage, withoutMarks } from "../model/text/passage.js";
import { openDisplay } from "./display.js";
import type { Controls } from "./frame.js";
import { keyNameOf, openKeyboard, type Stroke } from "./input/keyboard.js";
import { steerChoices, steerMap, steerOffers } from "./input/keys.js";
import { createLineEditor } from "./input/line-editor.js";
import { rowsOfMap, sizeOfMap } from "./map-view.js";
import { menuOf } from "./offer-menu.js";
import { echoRows, paintedMap, replyRows } from "./past-text.js";
import type { Screen, ScreenPrompt } from "./screen.js";
import { proseWidthIn } from "./wrap.js";

/** Past text in the scrollback, and a live area below it. This is where keys are given to its parts. */
export function openInkScreen(): Screen {
  const keyboard = openKeyboard(process.stdin);
  const editor = createLineEditor();
  const controls: Controls = { picked: 0, completions: [] };
  /** Lines that were sent while the game was thinking. Each is echoed when its turn comes. */
  const waiting: string[] = [];
  let prompt: ScreenPrompt = { choices: [], picks: false, say: sayIn(defaultLocale) };
  let isOpen = true;
  const display = openDisplay(() => ({ prompt, draft: editor.draft(), controls: { ...controls } }));
  const { pager } = display;
  const isLineEmpty = () => editor.draft().line.trim() === "";

  function print(passages: readonly Passage[]): void {
    if (passages.some(({ text }) => text)) pager.add(replyRows(passages, display.window().width));
  }
  function echo(line: string): void {
    pager.add(echoRows(line, prompt.choices.map(withoutMarks), display.window().width));
    pager.skip();
  }
  /** It stays in the scrollback as it was last seen. */
  function closeMap(): void {
    const rows = controls.map && display.layout().map?.rows;
    if (rows) pager.add([...paintedMap(rows), ""]);
    pager.skip();
    controls.map = undefined;
  }
  function submit(): string {
    closeMap();
    const typed = editor.submit();
    const line = prompt.picks && typed.trim() === "" ? `${controls.picked + 1}` : typed;
    if (prompt.isThinking) waiting.push(line);
    else echo(line);
    controls.picked = 0;
    return line;
  }
  /** Gives the line, if that is what the picked offer comes to. */
  function takeOffer(): string | undefined {
    const menu = controls.offers;
    const offer = menu?.offers[menu.picked];
    if (!offer) return undefined;
    controls.offers = "open" in offer ? menuOf(offer.open(), menu) : undefined;
    if ("open" in offer) return undefined;
    editor.press("draft" in offer ? offer.draft : offer.command);
    return "draft" in offer ? undefined : submit();
  }
  function tab(): void {
    if (!isLineEmpty()) controls.completions = editor.complete((line) => prompt.complete?.(line) ?? []);
    else if (!prompt.isThinking) {
      closeMap();
      controls.offers = menuOf(prompt.offersAtHand?.() ?? []);
    }
  }
  function steer(key: string): boolean {
    const layout = display.layout();
    if (steerOffers(controls, key, layout) || (isLineEmpty() && steerMap(controls, key, layout))) return true;
    return steerChoices(controls, key, layout, prompt);
  }
  /** Gives the line, if this stroke sends one. Any key that does not turn the page skips to the end, and is not lost. */
  function press(stroke: Stroke, key: string): string | undefined {
    const turnsPage = isLineEmpty() && (stroke === " " || ["return", "down", "pagedown"].includes(key));
    if (pager.isPaused() && turnsPage) return void pager.turnPage();
    pager.skip();
    controls.completions = [];
    if (key === "return" && controls.offers) return takeOffer();
    if (key && steer(key)) return undefined;
    if (controls.map && (key === "escape" || (key === "return" && isLineEmpty()))) return void closeMap();
    if (key === "return") return submit();
    controls.offers = undefined;
    if (key === "tab") tab();
    else if (key === "ctrl-l") display.repaint();
    else if (key === "ctrl-z") display.suspend();
    else editor.press(stroke);
    return undefined;
  }

  return {
    show(passages, next) {
      print(passages);
      if (next.choices.length !== prompt.choices.length) controls.picked = 0;
      prompt = next;
      controls.offers = undefined;
      const line = next.echo === undefined ? undefined : waiting.shift();
      if (line !== undefined) echo(line);
      display.refresh();
    },
    showLargeMap(passages) {
      const { width, height } = display.window();
      const size = sizeOfMap(rowsOfMap(passages, proseWidthIn(width)));
      const fits = size.width <= width && size.height + 2 <= height - display.layout().height;
      controls.map = fits ? undefined : { passages };
      return !fits;
    },
    isBeingRead: () => pager.isPaused() || controls.offers !== undefined,
    async readLine() {
      for (let stroke = await keyboard.next(); stroke !== undefined; stroke = await keyboard.next()) {
        const key = keyNameOf(stroke);
        display.refresh();
        if (key === "ctrl-c" || (key === "ctrl-d" && isLineEmpty())) break;
        const line = press(stroke, key);
        if (line !== undefined) return line;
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
