import { onTestFinished } from "vitest";
import { program } from "./cli.js";
import { openTerminal } from "./pseudo-terminal.js";

export const keys = {
  up: "\u001B[A",
  down: "\u001B[B",
  left: "\u001B[D",
  right: "\u001B[C",
  escape: "\u001B",
  home: "\u001B[H",
  end: "\u001B[F",
  pageDown: "\u001B[6~",
  ctrl: (letter: string) => String.fromCharCode(letter.charCodeAt(0) - 96),
};

interface Window {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: NodeJS.ProcessEnv;
}

function openForTest(file: string, words: string[], cwd: string, window: Window) {
  const terminal = openTerminal(file, words, { ...window, cwd, env: { HOME: cwd, ...window.env } });
  onTestFinished(async () => {
    terminal.hangUp();
    await terminal.exit;
  });
  return terminal;
}

/** Runs the built program in a folder, with its saves in `saves` there. */
export function playOnTerminal(folder: string, words: string[], window: Window = {}) {
  return openForTest(process.execPath, [program, "--saves", "saves", "--seed", "1", ...words], folder, window);
}

/** A shell with job control, in which `$LAMPWICK` runs the program and `$PLAY` plays with it. */
export function openShell(folder: string) {
  const LAMPWICK = `${process.execPath} ${program}`;
  const env = { PS1: "shell$ ", LAMPWICK, PLAY: `${LAMPWICK} --saves saves`, HISTFILE: "" };
  return openForTest("bash", ["--norc", "--noprofile"], folder, { env });
}
