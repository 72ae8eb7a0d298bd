import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { constants } from "../../scripts/build/constants.js";
import { root } from "../support/cli.js";
import { porch } from "../support/porch.js";
import { launchChromium, type } from "./browser.js";

const host = `
import { compileWorld } from "./compile/compile-world.js";
import { memoryFiles } from "./compile/memory-files.js";
import { memorySaveStore } from "./game/saves/memory-save-store.js";
import { mountPlayer } from "./web/player.js";
import "./web/player.css";
const worldOf = (text) => compileWorld(memoryFiles("world.yaml", { "world.yaml": text }));
const player = mountPlayer(document.querySelector("div"), { world: worldOf(${JSON.stringify(porch)}), saveStore: memorySaveStore() });
Object.assign(window, { player, edit: (text) => player.controller.reload(worldOf(text)) });`;

test("a mounted player keeps to its element, and keeps its place when the world is edited", async () => {
  const stdin = { contents: host, resolveDir: join(root, "src") };
  const { outputFiles } = await build({ stdin, bundle: true, define: constants, write: false, outdir: "out" });
  const built = (ending) => ({ content: outputFiles.find(({ path }) => path.endsWith(ending)).text });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent('<!doctype html><textarea></textarea><div style="width: 400px; height: 500px"></div>');
  await page.addStyleTag(built(".css"));
  await page.addScriptTag(built(".js"));
  await type(page, "north");
  expect((await page.locator(".frame").boundingBox()).width).toBe(400);

  await page.locator("textarea").pressSequentially("hall");
  await page.evaluate((text) => window.edit(text), porch.replace("A clock ticks.", "A kettle sings."));
  expect(await page.evaluate("[document.activeElement.tagName, document.activeElement.value]")).toEqual([
    "TEXTAREA",
    "hall",
  ]);
  expect(await type(page, "look")).toContain("A kettle sings.");
  await page.evaluate("player.unmount()");
  expect(await page.innerHTML("div")).toBe("");
});
