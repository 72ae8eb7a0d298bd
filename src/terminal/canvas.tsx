import { Writable } from "node:stream";
import { type Instance, render, renderToString } from "ink";
import stringWidth from "string-width";
import { GameScreen, LiveArea } from "./components/game-screen.js";
import type { Drawing } from "./hooks/use-frame.js";

/** One mounting of Ink. A resize or a suspension erases it, and a new one takes over. */
export interface Canvas {
  /** Adds text to the scrollback, and redraws the live area below it. */
  draw(newText: readonly string[], drawing: Drawing): void;
  /** Removes the live area, leaving the cursor where it began. */
  erase(): void;
}

/** How far the cursor is below the top of the live area, once the terminal has folded it to this width. */
function depthOfCursor(drawing: Drawing, columns: number): number {
  const { cursor } = drawing.layout;
  const text = renderToString(<LiveArea drawing={drawing} />, { columns: drawing.frame.window.width });
  const above = text.split("\n").slice(0, cursor.y);
  const heights = above.map((row) => Math.max(1, Math.ceil(stringWidth(row.trimEnd()) / columns)));
  return heights.reduce((sum, height) => sum + height, Math.floor(cursor.x / columns));
}

export function createCanvas(terminal: NodeJS.WriteStream, columns: number): Canvas {
  let ink: Instance | undefined;
  let past: string[] = [];
  let drawn: Drawing | undefined;

  // Ink is told of no height and no resize. Its own answer to a smaller window is to wipe the scrollback.
  const relay = new Writable({
    write(chunk, _encoding, done) {
      if (drawn) terminal.write(chunk);
      done();
    },
  });
  const stdout = Object.assign(relay, { isTTY: true, columns }) as NodeJS.WriteStream;

  return {
    draw(newText, drawing) {
      if (newText.length > 0) past = [...past, newText.join("\n") || " "];
      drawn = drawing;
      const screen = <GameScreen past={past} drawing={drawing} />;
      // With no limit on frames, what was last drawn is always what is on the screen.
      if (ink) ink.rerender(screen);
      else ink = render(screen, { stdout, maxFps: 0, patchConsole: false, isScreenReaderEnabled: false });
    },
    erase() {
      if (!drawn) return;
      const depth = depthOfCursor(drawn, terminal.columns || columns);
      drawn = undefined;
      ink?.unmount();
      terminal.cursorTo(0);
      terminal.moveCursor(0, -depth);
      // Cleared from the very corner, tmux would first copy the screen into its history.
      terminal.clearLine(0);
      terminal.cursorTo(1);
      terminal.clearScreenDown();
      terminal.cursorTo(0);
    },
  };
}
