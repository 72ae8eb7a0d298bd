// Plain JavaScript, because scripts/capture.js uses it too.
import headless from "@xterm/headless";
import { spawn } from "node-pty";

const patience = 30_000;

/** Runs a program on a real pseudo-terminal, and keeps what a terminal emulator would show. */
export function openTerminal(file, words, { columns = 80, rows = 24, cwd, env = {} } = {}) {
  const emulator = new headless.Terminal({ cols: columns, rows, scrollback: 10_000, allowProposedApi: true });
  const environment = { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8", ...env };
  const child = spawn(file, words, { cols: columns, rows, cwd, env: environment });
  let output = "";
  let check = () => {};
  child.onData((data) => {
    output += data;
    emulator.write(data, () => check());
  });
  const exit = new Promise((resolve) => child.onExit((status) => emulator.write("", () => resolve(status))));

  const rowAt = (index) => emulator.buffer.active.getLine(index).translateToString(true).trimEnd();
  /** The scrollback and the window together. */
  const text = () =>
    Array.from({ length: emulator.buffer.active.length }, (_, index) => rowAt(index))
      .join("\n")
      .trimEnd();
  const cursorRow = () => rowAt(emulator.buffer.active.baseY + emulator.buffer.active.cursorY);

  /** Waits for some words to show, for a pattern to match, or for a function to return true. */
  function until(wanted) {
    const holds = () => {
      if (typeof wanted === "function") return wanted();
      return typeof wanted === "string" ? text().includes(wanted) : wanted.test(text());
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Waited in vain for ${wanted}, on:\n${text()}`)), patience);
      check = () => {
        // Ink marks the start and end of each frame, which may arrive in pieces.
        if (emulator.modes.synchronizedOutputMode || !holds()) return;
        clearTimeout(timer);
        resolve();
      };
      check();
    });
  }

  return {
    emulator,
    exit,
    text,
    cursorRow,
    until,
    /** Every byte that the program has written, escape codes included. */
    output: () => output,
    type: (keys) => child.write(keys),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    signal: (name) => child.kill(name),
    /** Closes the window. */
    hangUp: () => child.destroy(),
  };
}
