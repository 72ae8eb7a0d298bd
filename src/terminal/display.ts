import { type Canvas, createCanvas } from "./canvas.js";
import type { ScreenFrame } from "./frame.js";
import type { Size } from "./geometry.js";
import type { Drawing } from "./hooks/use-frame.js";
import { layOutScreen, type ScreenLayout } from "./layout/layout.js";
import { createPager, type Pager } from "./pager.js";

const pasteMarksOn = "\u001B[?2004h";
const pasteMarksOffAndCursorOn = "\u001B[?2004l\u001B[?25h";

/** Owns the terminal: its modes, its size, and when it is redrawn. */
interface Display {
  window(): Size;
  layout(): ScreenLayout;
  /** The way into the scrollback. */
  readonly pager: Pager;
  /** Redraws once the keys that are waiting have been dealt with. */
  refresh(): void;
  /** Draws the live area anew, in case something else has written over it. */
  repaint(): void;
  /** Stops the program as Ctrl-Z does, and takes the terminal back when it is resumed. */
  suspend(): void;
  close(): void;
}

export function openDisplay(stateNow: () => Pick<ScreenFrame, "prompt" | "draft" | "controls">): Display {
  const { stdin, stdout } = process;
  const pager = createPager();
  let canvas: Canvas | undefined;
  let pending: NodeJS.Immediate | undefined;

  const window = () => ({ width: Math.max(4, stdout.columns || 80), height: stdout.rows || 24 });

  function drawingNow(isPaging = pager.isPaused()): Drawing {
    const frame = { ...stateNow(), window: window(), isPaging };
    return { frame, layout: layOutScreen(frame) };
  }
  function draw(): void {
    pending = undefined;
    const [usual, paused] = [drawingNow(false), drawingNow(true)];
    const roomAbove = ({ layout }: Drawing) => window().height - layout.height - 1;
    const rows = pager.take({ last: roomAbove(usual), page: roomAbove(paused) });
    canvas ??= createCanvas(stdout, window().width);
    canvas.draw(rows, pager.isPaused() ? paused : usual);
  }
  function refresh(): void {
    pending ??= setImmediate(draw);
  }
  function erase(): void {
    canvas?.erase();
    canvas = undefined;
  }
  function repaint(): void {
    erase();
    refresh();
  }
  function take(): void {
    stdin.setRawMode(true);
    stdout.on("resize", repaint).write(pasteMarksOn);
    if (process.platform !== "win32") process.on("SIGTSTP", suspend);
  }
  function close(): void {
    clearImmediate(pending);
    pending = undefined;
    erase();
    process.off("SIGTSTP", suspend);
    pager.skip();
    stdout.off("resize", repaint).write([...pager.take({ last: 0, page: 0 }), pasteMarksOffAndCursorOn].join("\n"));
    stdin.setRawMode(false);
  }
  function suspend(): void {
    if (process.platform === "win32") return;
    close();
    // The whole process group stops, as it would in cooked mode, so that `npm start` returns to the shell too.
    process.kill(0, "SIGTSTP");
    take();
    // The window may have changed while another program had it.
    process.kill(process.pid, "SIGWINCH");
    refresh();
  }

  // Keys pressed before raw mode began were echoed here, and will be drawn again.
  stdout.cursorTo(0);
  stdout.clearLine(0);
  take();
  return { window, layout: () => drawingNow().layout, pager, refresh, repaint, suspend, close };
}
