import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { porch } from "../support/porch.js";
import { lastEntry, phone, press, type, visit } from "./browser.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const boxOf = (page, selector) => page.locator(selector).last().boundingBox();

test.each([
  ["light", phone],
  ["dark", { viewport: { width: 1280, height: 720 } }],
])("axe-core finds nothing serious in the %s", async (colorScheme, screen) => {
  const { page } = await visit("lighthouse", { ...screen, colorScheme });
  await page.evaluate(axe);
  const findings = [];
  async function check() {
    const { violations } = await page.evaluate("axe.run({preload: false})");
    for (const { id, impact, nodes } of violations) {
      if (["serious", "critical"].includes(impact)) findings.push(`${id}: ${nodes[0].html}`);
    }
  }
  await type(page, "take torch", "talk to girl");
  await check();
  await type(page, "east", "save one", "help", "restart");
  await check();
  for (const tool of ["Do…", "Map", "Saves"]) {
    await press(page, tool);
    await check();
    await press(page, "Close");
  }
  expect(findings).toEqual([]);
});

test.each([
  ["at 320 pixels", 320, 568, 10],
  ["at 200% zoom", 160, 284, 8],
  ["in landscape", 568, 320, 7],
  ["in a short window", 500, 220, 5],
])("%s the story has room, and the status and all that is carried can be reached", async (_, width, height, lines) => {
  const { page } = await visit(`${porch}status: It is raining.\n`, { ...phone, viewport: { width, height } });
  await type(page, "take all", "help");
  const lineHeight = await page
    .locator(".story")
    .evaluate((story) => Number.parseFloat(getComputedStyle(story).lineHeight));
  expect((await boxOf(page, ".story")).height / lineHeight).toBeGreaterThan(lines);
  expect(await page.locator(".story").evaluate((story) => story.scrollWidth - story.clientWidth)).toBe(0);
  for (const selector of [".status", ".inventory button", ".tools button:visible"]) {
    await page.locator(selector).last().click({ trial: true });
    const [box, line] = [await boxOf(page, selector), await boxOf(page, ".prompt")];
    const isBeside = box.x >= line.x + line.width;
    expect(box.y + box.height, selector).toBeLessThanOrEqual((isBeside ? height : line.y) + 1);
  }
});

test("after a long ending, Undo and Restart are in sight, and Help and saves still answer", async () => {
  const world = `title: End\nrooms: {hut: {description: Dust., verbs: {sing: {win: ${"On it goes. ".repeat(90)}}}}}`;
  const { page } = await visit(world, phone);
  await type(page, "sing");
  const [answers, more, story] = await Promise.all([".answers", ".more", ".story"].map((it) => boxOf(page, it)));
  expect(await page.locator(".answers button").allTextContents()).toEqual(["undo", "load", "restart", "quit"]);
  expect(answers.y + answers.height).toBeLessThan(568);
  expect(more.y).toBeGreaterThanOrEqual(story.y + story.height);
  await press(page, "Help");
  expect(await lastEntry(page)).toContain("plain words");
  expect(await type(page, "saves")).not.toContain("Would you like");
});

test("a right-to-left choice starts on the right", async () => {
  const choices = '[{text: "לפתוח את הדלת!", do: {win: הדלת נפתחת.}}]';
  const { page } = await visit(
    `title: מבחן\noptions: {parser: false}\nrooms: {hall: {description: אולם., choices: ${choices}}}`,
  );
  expect(await page.locator(".choices button").evaluate((choice) => getComputedStyle(choice).direction)).toBe("rtl");
});

test("in a frame that allows only scripts, it leaves its host where it is, and Enter works", async () => {
  const { page, folder, troubles } = await visit(porch);
  const frame = '<iframe sandbox="allow-scripts" src="game.html" width="600" height="500"></iframe>';
  writeFileSync(join(folder, "host.html"), `<!doctype html><div style="height: 3000px"></div>${frame}`);
  await page.goto(page.url().replace("game.html", "host.html"));
  const line = page.frameLocator("iframe").locator(".line");
  await line.waitFor();
  expect(await page.evaluate("[scrollY, document.activeElement.tagName]")).toEqual([0, "BODY"]);
  await line.fill("north");
  await line.press("Enter");
  expect(await page.frameLocator("iframe").locator(".place").textContent()).toBe("Hall");
  expect(troubles.splice(0)).toEqual([expect.stringContaining("host.html")]);
});

test("on a phone, Carrying shows whole names and opens the rest, and a cut among the choices is told of", async () => {
  const names = ["box of matches", "length of rope", "sea chest", "brass compass", "mooring line"];
  const things = names.map((name, at) => `t${at}: {name: ${name}, in: player}`);
  const choices = Array.from({ length: 12 }, (_, at) => `{text: Sing verse ${at}, do: La.}`);
  const { page } = await visit(`title: Hut\nrooms: {hut: {choices: [${choices}]}}\nthings: {${things}}`, phone);
  await type(page, "look");
  expect(await page.textContent(".more")).toBe("more choices ↓");
  const [strip, newest] = [await boxOf(page, ".inventory"), await boxOf(page, ".inventory button")];
  expect(newest.y).toBeCloseTo(strip.y, 0);
  expect(newest.x + newest.width).toBeLessThanOrEqual(strip.x + strip.width);
  await press(page, "Carrying 5…");
  expect(await page.locator(".offers button").allTextContents()).toEqual(names.map((name) => `a ${name}`));
});
