// The script of an exported page.

import { compileWorld } from "../compile/compile-world.js";
import { unpack } from "../export/packed-world.js";
import { systemClock } from "../game/controller/clock.js";
import { sayIn } from "../game/controller/labels.js";
import { openController, type PlayController } from "../game/controller/play-controller.js";
import { saveStoreFor } from "../game/saves/world-save-store.js";
import { defaultLocale } from "../locales/bundled.js";
import { screenMessages } from "../locales/messages/screen.js";
import { passageOf } from "../model/passage.js";
import { openAdviser } from "../transcripts/walkthrough.js";
import { browserSaveStore } from "./browser-save-store.js";
import { button, element, part } from "./dom.js";
import { openInputLine } from "./input-line.js";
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

function addTools(controller: PlayController): void {
  const { say, send, session } = controller;
  const { hints, locale, options } = session.world;
  const commands =
    hints.length > 0 || options.assist ? (["undo", "hint", "help"] as const) : (["undo", "help"] as const);
  const typing = commands.map((id) =>
    button(say(screenMessages[`page_${id}`]), () => send(locale.commands[id][0] ?? "")),
  );
  const tools = [...typing, button(say(screenMessages.page_saves), savesDialog(controller))];
  part("tools").append(...tools.map((tool) => element("li", "", tool)));

  function suitPrompt(): void {
    const isAsking = controller.state().view?.isAsking ?? false;
    const usual = options.parser ? "page_prompt" : "page_prompt_choices";
    part<HTMLInputElement>("line").placeholder = say(screenMessages[isAsking ? "page_prompt_answer" : usual]);
    // All but `undo` would be taken for the answer.
    for (const tool of typing.slice(1)) tool.toggleAttribute("disabled", isAsking);
  }
  suitPrompt();
  controller.subscribe(suitPrompt);
}

async function play(): Promise<void> {
  const world = compileWorld(await unpack(part("world").textContent ?? ""));
  const controller = openController({
    world,
    saveStore: saveStoreFor(world, (key) => browserSaveStore(key, sayIn(world.locale))),
    clock: systemClock,
    openAdviser,
    confirms: "all",
    marksThings: true,
    staysOpen: true,
    isHidden: () => document.hidden || document.querySelector("dialog[open]") !== null,
  });
  addTools(controller);
  openScreen(controller);
  openInputLine(controller);
  watchScrolling();
  if (visualViewport) fitAboveKeyboard(visualViewport);
}

play().catch((error: unknown) => {
  const advice = sayIn(defaultLocale)(screenMessages.page_cannot_start);
  addEntry(undefined, [passageOf("fault", advice), passageOf("note", String(error))]);
});
