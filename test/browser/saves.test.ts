import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { lampwick } from "../support/cli.js";
import { firstReleaseFiles, inPorch, porch } from "../support/porch.js";
import { lastEntry, listed, press, reload, type, visit } from "./browser.js";

async function download(page: Page, label = "Download this game"): Promise<string> {
  await press(page, "Saves");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return file.path();
}

async function upload(page: Page, name: string, buffer: Buffer): Promise<string> {
  const entries = await page.locator(".entry").count();
  await press(page, "Saves");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Upload a save")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer });
  await page.locator(".entry").nth(entries).waitFor();
  return lastEntry(page);
}

function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

const stored = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `lampwick/porch/${name}`);

test("a save goes from the page to the terminal and back, dice and all", async () => {
  const { page, folder } = await visit(porch);
  await type(page, "take lantern", "north");
  const words = [...inPorch, "--json", "--saves", ".", "--load", await download(page)];
  const { stdout } = lampwick(words, { cwd: folder, input: "touch die\ntake die\nsave back" });
  expect(await type(page, "touch die")).toContain(JSON.parse(stdout.split("\n")[1]).text);
  const save = readFileSync(join(folder, "back.json"), "utf8");
  await reload(page);
  expect(await upload(page, "back.json", Buffer.from(`\ufeff${save}`, "utf16le"))).toContain("A clock ticks.");
  expect((await listed(page, "inventory")).sort()).toEqual(["a die", "a lantern"]);
  const gameIn = (json) => ({ ...JSON.parse(json), about: null, undo: null, recap: null });
  expect(gameIn(readFileSync(await download(page), "utf8"))).toEqual(gameIn(save));
  expect(gameIn(await stored(page, "autosave"))).toEqual(gameIn(save));
});

test.each(["", "ifid: 0A1B2C3D-MILL"])("the first release's saves load, in a world with %j", async (ifid) => {
  const files = firstReleaseFiles();
  const { page } = await visit(files["world.yaml"] + ifid);
  for (const name of ["autosave", "lever"]) {
    const pair = [`lampwick/mill/${name}`, files[`saves/${name}.json`]];
    await page.evaluate(([key, json]) => localStorage.setItem(key, json), pair);
  }
  await reload(page);
  await press(page, /Continue: Top, turn 3/);
  expect(await listed(page, "inventory")).toEqual(["a sack"]);
  await type(page, "load lever");
  expect(await page.textContent("header")).toMatch(/Floor.*Turn 2/s);
});

test("a look in an old tab keeps the other tab's game", async () => {
  const { page } = await visit(porch);
  const old = await page.context().newPage();
  await old.goto(page.url());
  await old.waitForSelector(".line");
  await type(page, "take ladder", "north");
  await old.waitForFunction("JSON.parse(localStorage['lampwick/porch/autosave'] ?? '{}').game?.turns === 2");
  expect(await type(old, "look")).toContain('kept as "previous-1"');
  await press(old, "Saves");
  expect(await old.textContent(".save-list")).toContain("previous game: Hall, turn 2");
  await press(old, "Load previous-1");
  expect(await listed(old, "inventory")).toEqual(["a ladder"]);
});

test("a bad upload is refused by name, and the game stands", async () => {
  const { page } = await visit(porch);
  await type(page, "north");
  expect(await upload(page, "torn.json", Buffer.from('{"format'))).toContain("torn.json is damaged");
  expect(await upload(page, "cat.jpg", Buffer.from([0xff, 0xd8, 0xff]))).toContain("cat.jpg is not a saved game.");
  const foreign = Buffer.from('{"format": 1, "world": {"id": "cave"}}');
  expect(await upload(page, "torn.json", foreign)).toContain('belongs to the world "cave"');
  expect(await listed(page, "exits")).toEqual(["south"]);
});

test("named saves outlast a reload, and belong to their world", async () => {
  const { page } = await visit(porch);
  await page.evaluate("localStorage.setItem('lampwick/porch-2/other', '{}')");
  await type(page, "north", "save hall", "south");
  await reload(page);
  await press(page, "Saves");
  expect(await page.locator(".save-list .name").allTextContents()).toEqual(["autosave", "hall"]);
  await press(page, "Load hall");
  expect(await page.textContent(".place")).toBe("Hall");
  await press(page, "Saves");
  expect(await page.evaluate("document.activeElement.className")).toBe("save-name");
  for (const label of ["Delete hall", "Keep hall", "Delete hall", "Delete hall"]) await press(page, label);
  expect(await page.locator("dialog[open] .name").allTextContents()).toEqual(["autosave", "previous-1"]);
  await press(page, "Close");
  expect(await type(page, "load hall")).toContain('There is no save called "hall"');
});

test("any name that the dialog takes can be typed after load", async () => {
  const { page } = await visit(porch);
  for (const name of ["game 2", "game", "hall, then north"]) {
    await press(page, "Saves");
    await page.fill(".save-name", name);
    await page.keyboard.press("Enter");
    expect(await type(page, `load ${name}`)).toContain(`Loaded "${name}"`);
  }
});

test("starting afresh keeps the autosave until a turn is taken, and an ending is not autosaved", async () => {
  const { page } = await visit(porch);
  await type(page, "north", "push bell");
  await reload(page);
  expect(await type(page, "south")).toContain("Choose an answer first");
  await type(page, "2");
  await reload(page);
  expect(await listed(page, "choices")).toEqual(["Continue: Hall, turn 1", "Start afresh"]);
  await type(page, "no", "wait");
  await reload(page);
  expect((await listed(page, "choices"))[0]).toBe("Continue: Porch, turn 1");
});

test("a damaged autosave is reported and kept, even while storage is full", async () => {
  const { page } = await visit(porch);
  await page.evaluate("localStorage.setItem('lampwick/porch/autosave', '{torn')");
  await fillStorage(page);
  await reload(page);
  expect(await lastEntry(page)).toContain('"autosave" is damaged');
  expect(await type(page, "north")).toContain("storage is full");
  expect(await stored(page, "autosave")).toBe("{torn");
  await page.evaluate("for (const key of Object.keys(localStorage)) if (key >= 0) localStorage.removeItem(key)");
  expect(await type(page, "south")).toContain('is kept as "autosave-kept-1"');
  expect(readFileSync(await download(page, "Download autosave-kept-1"), "utf8")).toBe("{torn");
  expect(JSON.parse(await stored(page, "autosave")).world.id).toBe("porch");
});

test("full storage is reported once, and play goes on", async () => {
  const { page } = await visit(porch);
  await fillStorage(page);
  expect(await type(page, "north")).toMatch(/A clock ticks.*not being autosaved.*storage is full/s);
  expect(await type(page, "south")).not.toContain("storage");
  expect(await type(page, "save")).toMatch(/was not saved.*storage is full/);
  expect(await type(page, "quit", "yes")).not.toContain("is saved");
});

test("blocked storage is reported, and files still work", async () => {
  const block =
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})";
  const { page } = await visit(porch, { prepare: (fresh) => fresh.addInitScript(block) });
  expect(await lastEntry(page)).toContain("storage is blocked");
  expect(await type(page, "north", "save")).toMatch(/was not saved.*storage is blocked/);
  const save = readFileSync(await download(page));
  await reload(page);
  expect(await upload(page, "porch.json", save)).toContain("A clock ticks.");
});
