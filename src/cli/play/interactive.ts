import { isatty } from "node:tty";
import { inspectAutosave } from "../../game/saves/autosave.js";
import { InputError } from "../../model/diagnostic.js";
import { passageOf } from "../../model/passage.js";
import type { Screen } from "../../terminal/screen.js";
import { converse } from "./conversation.js";
import { type LoadedWorld, withLoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { openController } from "./play-controller.js";
import { askToContinue, askWhichWorld } from "./questions.js";
import { findSave } from "./saved-game.js";

const isPlain = (options: PlayOptions) => options.plain || process.env.TERM === "dumb";

async function openScreen(options: PlayOptions): Promise<Screen> {
  if (isPlain(options)) return (await import("./plain-screen.js")).openPlainScreen();
  // Raw mode comes first, or what is typed while Ink loads would echo over the opening.
  process.stdin.setRawMode(true);
  return (await import("../../terminal/ink-screen.js")).openInkScreen();
}

function dieOf(signal: string): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** A handler runs only between lines, so the autosave is whole by then. */
function closeOnSignals(screen: Screen): void {
  for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"]) {
    process.on(signal, () => {
      screen.close();
      dieOf(signal);
    });
  }
  // Input can end before a closed window's signal comes, and Node aborts if it exits with its terminal gone.
  process.on("exit", () => isatty(1) || dieOf("SIGHUP"));
}

async function playOn(screen: Screen, loaded: LoadedWorld, options: PlayOptions): Promise<void> {
  const leftBehind = inspectAutosave(loaded.saveStore, loaded.world);
  const { game, problem } = leftBehind;
  if (problem && options.continue) throw new InputError(problem);
  let start = options.load === undefined ? undefined : findSave(loaded.saveStore, options.load);
  let firstLine: string | undefined;
  if (game && !start) {
    const continues = options.continue || (await askToContinue(screen, loaded.world.title, game.view));
    if (continues === undefined) return;
    if (continues) start = game;
    if (typeof continues === "string") firstLine = continues;
  }
  const warnings = problem ? [passageOf("fault", problem)] : [];
  const warn = (text: string) => warnings.push(passageOf("fault", text));
  const manner = { start, leftBehind, warn, confirms: true, marksThings: !isPlain(options) };
  await converse(screen, await openController(loaded, options, manner), loaded.watch, warnings, firstLine);
}

/** Plays with a person at a terminal. */
export async function playInteractively(options: PlayOptions): Promise<void> {
  const screen = await openScreen(options);
  closeOnSignals(screen);
  try {
    const path = options.world ?? (await askWhichWorld(screen));
    if (path !== undefined) await withLoadedWorld(path, options, (loaded) => playOn(screen, loaded, options));
  } finally {
    screen.close();
    process.stdin.destroy();
  }
}
