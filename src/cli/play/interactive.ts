import { isatty } from "node:tty";
import { openController, type PlayController } from "../../game/controller/play-controller.js";
import type { Screen } from "../../terminal/screen.js";
import { type LoadedWorld, withLoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { settingsFor } from "./play-settings.js";
import { findSave } from "./saved-game.js";
import { commandsOn, promptOf } from "./screen-link.js";
import { askWhichWorld } from "./world-picker.js";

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

/** Trades lines for replies until the player leaves. */
async function playOn(screen: Screen, loaded: LoadedWorld, options: PlayOptions): Promise<void> {
  const named = options.load === undefined ? undefined : findSave(loaded.saveStore, options.load);
  const settings = await settingsFor(loaded, options, "all", (text) => queueMicrotask(() => controller.report(text)));
  const controller: PlayController = openController({
    ...settings,
    start: named ?? (options.continue ? "continue" : undefined),
    marksThings: !isPlain(options),
    commands: { ...settings.commands, ...(isPlain(options) ? {} : commandsOn(screen)) },
    isHidden: screen.isBeingRead,
  });
  let stopReading = () => {};

  function draw(): void {
    const state = controller.state();
    if (state.hasLeft) {
      screen.close(state.passages);
      stopReading();
    } else screen.show(state.passages, promptOf(controller));
  }
  /** A `quit` that waited behind a slow reply takes effect while the next line is awaited. */
  const nextLine = () =>
    new Promise<string | undefined>((resolve, reject) => {
      stopReading = () => resolve(undefined);
      screen.readLine().then(resolve, reject);
    });

  draw();
  const unsubscribe = controller.subscribe(draw);
  loaded.watch?.listen(controller.reload, controller.report);
  try {
    while (!controller.state().hasLeft) {
      const line = await nextLine();
      if (line === undefined) break;
      controller.send(line);
    }
  } finally {
    controller.leave();
    unsubscribe();
  }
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
