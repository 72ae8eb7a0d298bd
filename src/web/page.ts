// The script of an exported page.

import { compileWorld } from "../compile/compile-world.js";
import { unpack } from "../export/packed-world.js";
import { sayIn } from "../game/controller/labels.js";
import { saveStoreFor } from "../game/saves/world-save-store.js";
import { defaultLocale } from "../locales/bundled.js";
import { screenMessages } from "../locales/messages/screen.js";
import { element, isTouched } from "./dom.js";
import { mountPlayer } from "./player.js";
import { browserSaveStore } from "./saves/browser-save-store.js";

/** Safari lays its keyboard over the page, and does not shrink the page to make room. */
function fitAboveKeyboard(viewport: VisualViewport): void {
  viewport.addEventListener("resize", () => {
    if (viewport.scale > 1.01) return;
    document.body.style.height = `${viewport.height}px`;
    window.scrollTo(0, 0);
  });
}

async function play(root: HTMLElement): Promise<void> {
  const files = await unpack(document.getElementById("world")?.textContent ?? "");
  const world = compileWorld(files);
  const saveStore = saveStoreFor(world, (key) => browserSaveStore(key, sayIn(world.locale)));
  const player = mountPlayer(root, { world, saveStore, urlOf: files.urlOf });
  // A key that is pressed with nothing in focus is meant for the game.
  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
    if (target === document.body && /^\S$/u.test(key) && !ctrlKey && !metaKey) player.focus();
  });
  // In a frame, the focus is the host's to give. On a phone, the keyboard would cover the opening.
  if (window.top !== window) return;
  if (!isTouched()) player.focus();
  if (visualViewport) fitAboveKeyboard(visualViewport);
}

const root = document.querySelector("main") ?? document.body;
play(root).catch((error: unknown) => {
  const advice = sayIn(defaultLocale)(screenMessages.page_cannot_start);
  root.replaceChildren(element("p", "", advice), element("p", "", String(error)));
});
