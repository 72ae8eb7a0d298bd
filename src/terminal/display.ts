import { type Canvas, createCanvas } from "./canvas.js";
import { type Layout, type LiveState, layOut } from "./layout.js";

const pasteMarksOn = "\u001B[?2004h";
const pasteMarksOffAndCursorOn = "\u001B[?2004l\u001B[?25h";

/** Owns the terminal: its modes, its size, and when it is redrawn. */
interface Display {
  width(): number;
  layout(): Layout;
  /** Adds to the scrollback. */
  print(text: string): void;
  /** Redraws once the keys that are waiting have been dealt with. */
  refresh(): void;
  /** Draws the live area anew, in case something else has written over it. */
  repaint(): void;
  /** Stops the program as Ctrl-Z does, and takes the terminal back when it is resumed. */
  suspend(): void;
  close(): void;
}

export function openDisplay(stateNow: () => LiveState): Display {
  const { stdin, stdout } = process;
  const unprinted: string[] = [];
  let canvas: Canvas | undefined;
  let frame: NodeJS.Immediate | undefined;

  const width = () => Math.max(4, stdout.columns || 80);
  const layout = () => layOut(stateNow(), width(), stdout.rows || 24);

  function refresh(): void {
    frame ??= setImmediate(() => {
      frame = undefined;
      canvas ??= createCanvas(stdout, width());
      canvas.draw(unprinted.splice(0), layout());
    });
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
    clearImmediate(frame);
    frame = undefined;
    erase();
    process.off("SIGTSTP", suspend);
    stdout.off("resize", repaint).write([...unprinted.splice(0), pasteMarksOffAndCursorOn].join("\n"));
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
  return { width, layout, print: (text) => unprinted.push(text), refresh, repaint, suspend, close };
}
