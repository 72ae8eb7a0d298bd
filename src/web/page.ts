// The script of an exported page.

import { compileWorld } from "../compile/compile-world.js";
import { unpack } from "../export/packed-world.js";
import { passageOf } from "../model/passage.js";
import { browserSaveStore } from "./browser-save-store.js";
import { button, element, part } from "./dom.js";
import { openInputLine } from "./input-line.js";
import { openController, type PlayController } from "./play-controller.js";
import { savesDialog } from "./saves-dialog.js";
import { openScreen } from "./screen.js";
import { addEntry, watchScrolling } from "./scrollback.js";

/** Safari lays its keyboard over the page, and does not shrink the page to make room. */
function fitAboveKeyboard(viewport: VisualViewport): void {
  viewport.addEventListener("resize", () => {
    if (viewport.scale > 1.01) return;
    document.body.style.height = `${viewport.height}px`;
    window.scrollTo(0, 0);
  });
}

async function play(): Promise<void> {
  const world = compileWorld(await unpack(part("world").textContent ?? ""));
  const saveStore = browserSaveStore(world.id);
  const draw = openScreen((line) => controller.send(line));
  const controller: PlayController = openController(world, saveStore, draw);
  const commands = ["Undo", ...(world.hints.length > 0 ? ["Hint"] : []), "Help"];
  const tools = [
    ...commands.map((command) => button(command, () => controller.send(command.toLowerCase()))),
    button("Saves", savesDialog(world.id, saveStore, controller)),
  ];
  part("tools").append(...tools.map((tool) => element("li", "", tool)));
  part<HTMLInputElement>("line").placeholder = world.options.parser ? "What do you do?" : "Choose, or type a number";
  openInputLine(controller);
  watchScrolling();
  if (visualViewport) fitAboveKeyboard(visualViewport);
}

play().catch((error: unknown) => {
  const advice = "The game could not start. This file may be damaged, or the browser too old.";
  addEntry(undefined, [passageOf("fault", advice), passageOf("note", String(error))]);
});
