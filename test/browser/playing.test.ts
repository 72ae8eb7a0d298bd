import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick, root } from "../support/cli.js";
import { inPorch, porch } from "../support/porch.js";
import { lastEntry, listed, phone, press, reload, type, visit } from "./browser.js";

const fork = `
title: The Fork
options: {parser: false}
rooms:
  fork:
    description: The road divides.
    choices:
      - {text: Rest, do: You rest.}
      - {text: Go home, do: {win: You are home.}}
`;

test("the cave is won with the terminal's replies, across a reload", async () => {
  const { page, folder } = await visit(readFileSync(join(root, "worlds/cave.yaml"), "utf8"));
  const before = ["get coin", "give coin to guard", "go cave", "get key", "open door", "south"];
  const after = ["unlock box", "open box", "get gold", "north", "west"];
  const { stdout } = lampwick([...inPorch, "--json"], { cwd: folder, input: [...before, ...after].join("\n") });
  const [, ...replies] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const squeezed = (text: string) => text.replace(/\s+/g, " ");
  for (const [index, { input, text }] of replies.entries()) {
    if (index === before.length) {
      await reload(page);
      await press(page, /Continue: .*, turn 6/);
    }
    expect(squeezed(await type(page, input))).toBe(squeezed(`${input} ${text}`));
  }
  expect(replies.at(-1).ended).toBe("won");
  expect(await page.locator(".ending").count()).toBe(1);
});

test("exits, the inventory, the status and undo follow the game", async () => {
  const { page } = await visit(`${porch}status: It is raining.\n`);
  await type(page, "take umbrella");
  await press(page, "north");
  expect(await page.locator("header > *, .status").allTextContents()).toEqual(["Hall", "Turn 2", "It is raining."]);
  expect([await listed(page, "exits"), await listed(page, "inventory")]).toEqual([["south"], ["an umbrella"]]);
  await press(page, "Undo");
  await press(page, "Undo");
  expect([await listed(page, "exits"), await listed(page, "inventory")]).toEqual([["north"], []]);
});

test("a gamebook is won by keyboard alone, and the focus is never dropped", async () => {
  const { page } = await visit(fork);
  for (const key of [...Array(5).fill("Shift+Tab"), "Enter"]) await page.keyboard.press(key);
  expect(await lastEntry(page)).toMatch(/2\. Go home\s+You are home/);
  expect(await page.evaluate("document.activeElement.className")).toBe("line");
  await press(page, "restart");
  expect(await listed(page, "choices")).toEqual(["Rest", "Go home"]);
});

test("the arrows walk through the history, and keep the draft", async () => {
  const { page } = await visit(porch);
  await type(page, "look", "wait");
  await page.keyboard.type("dra");
  const seen = [];
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
    seen.push(await page.inputValue(".line"));
  }
  expect(seen).toEqual(["wait", "look", "look", "wait", "dra"]);
});

test("Tab completes a word, and leaves only an empty line", async () => {
  const { page } = await visit(porch);
  await page.keyboard.type("take umb");
  await page.keyboard.press("Tab");
  expect(await page.inputValue(".line")).toBe("take umbrella ");
  await page.keyboard.press("Tab");
  expect(await page.evaluate("document.activeElement.className")).toBe("line");
  for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate("document.activeElement.className")).toBe("enter");
});

test("a paste plays its lines in order, and the scrollback is bounded", async () => {
  const { page } = await visit(porch);
  await page.locator(".line").evaluate(
    (line, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      line.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    `${"wait\r\n".repeat(510)}north\nsou`,
  );
  expect(await page.textContent("header")).toMatch(/Hall.*Turn 511/);
  expect(await page.inputValue(".line")).toBe("sou");
  expect(await page.locator(".entry").count()).toBe(500);
});

test("a phone taps completions, and keeps the reply and the input in sight above its keyboard", async () => {
  const { page } = await visit(porch, phone);
  expect(await page.evaluate("document.activeElement.tagName")).toBe("BODY");
  await type(page, "help", "x".repeat(300));
  await page.keyboard.type("take la");
  expect(await listed(page, "completions")).toEqual(["ladder", "lantern"]);
  await page.locator(".completions").getByText("lantern").tap();
  await page.tap(".enter");
  expect(await listed(page, "inventory")).toEqual(["a lantern"]);
  expect(await page.evaluate("document.activeElement.className")).toBe("line");
  await page.setViewportSize({ width: 320, height: 300 });
  const bottomOf = (selector: string) =>
    page
      .locator(selector)
      .last()
      .evaluate((it) => it.getBoundingClientRect().bottom);
  await expect.poll(() => bottomOf("footer")).toBeLessThanOrEqual(300);
  await expect.poll(async () => (await bottomOf(".entry")) <= (await bottomOf(".story"))).toBe(true);
  expect(
    await page.evaluate("[document.documentElement.scrollWidth, document.querySelector('.story').scrollWidth]"),
  ).toEqual([320, 320]);
});

test("a reply taller than the window is shown from its start, with a sign that there is more", async () => {
  const { page } = await visit(porch.replace("A clock ticks.", "A clock ticks. ".repeat(50)), phone);
  await press(page, "north");
  expect((await page.locator(".echo").boundingBox()).y).toBeGreaterThan((await page.locator(".story").boundingBox()).y);
  while (await page.locator(".more").isVisible()) await page.tap(".more");
  const [entry, story] = [
    await page.locator(".entry").last().boundingBox(),
    await page.locator(".story").boundingBox(),
  ];
  expect(entry.y + entry.height).toBeLessThan(story.y + story.height + 2);
  expect(await page.locator(".more-bar").isVisible()).toBe(true);
});

test("the one live region holds only the newest reply", async () => {
  const { page } = await visit(porch);
  await type(page, "take lantern", "examine umbrella");
  const live = page.locator("[aria-live], [role=log], [role=status], [role=alert], output");
  expect(await live.allTextContents()).toEqual(["It has lost a rib."]);
});

test("time passes in a realtime world, but not behind a question or the dialog", async () => {
  const world = `${porch}options: {realtime: true, secondsPerTurn: 60}\neachTurn: A drop falls.\n`;
  const { page } = await visit(world, { prepare: (fresh) => fresh.clock.install() });
  await page.keyboard.type("half a li");
  await page.clock.runFor(130_000);
  expect([await page.textContent(".figures"), await lastEntry(page)]).toEqual(["Turn 2", "A drop falls."]);
  expect(await page.inputValue(".line")).toBe("half a li");
  await page.keyboard.press("Escape");
  await press(page, "Saves");
  await page.clock.runFor(130_000);
  await press(page, "Close");
  await type(page, "restart");
  await page.clock.runFor(130_000);
  expect(await page.textContent(".figures")).toBe("Turn 2");
});

test("quit puts the game down, and it can be picked up", async () => {
  const { page } = await visit(porch);
  await type(page, "north", "quit");
  await press(page, "yes");
  expect(await lastEntry(page)).toMatch(/Goodbye.\s+Your game is saved/);
  await press(page, /Return to the game/);
  expect(await type(page, "south")).toContain("Rain drips");
});

test("text from the world and the player stays text", async () => {
  const text = "</title></script><!-- <script> $& $' &amp; <img src=x onerror=alert(1)> é😀";
  const room = { name: text, description: text, choices: [{ text, do: text }] };
  const world = {
    title: text,
    author: text,
    status: text,
    rooms: { room },
    things: { it: { name: text, in: "hero" } },
  };
  const { page } = await visit(JSON.stringify(world));
  expect([await page.title(), await page.textContent("h1")]).toEqual([text, text]);
  expect([await page.textContent(".status"), ...(await listed(page, "choices"))]).toEqual([text, text]);
  expect((await listed(page, "inventory"))[0]).toContain(text);
  expect(await type(page, text)).toContain(text);
  await press(page, "Saves");
  await page.fill(".save-name", "<img src=x>");
  await press(page, "Save");
  await press(page, "Saves");
  expect(await page.textContent(".save-list")).toContain("<img src=x>");
  expect([await page.locator("img").count(), await page.locator("script").count()]).toEqual([0, 4]);
});

test("the page's policy forbids requests and other scripts", async () => {
  const { page, troubles } = await visit(porch);
  expect(await page.evaluate("fetch('data:,x').then(() => 'fetched', () => 'refused')")).toBe("refused");
  await page.evaluate("void document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))");
  expect(await page.evaluate("typeof ran")).toBe("undefined");
  await expect.poll(() => troubles.join()).toMatch(/connect-src.*script-src/s);
  troubles.length = 0;
});

test("a world of several files plays", async () => {
  const files = {
    "parts/rooms.yaml": "rooms: {yard: {description: Cobbles., exits: {down: cellar.vault}}}",
    "cellar.yaml": "rooms: {vault: {description: Damp stone.}}",
  };
  const { page } = await visit("title: Parts\nstart: yard\ninclude: [parts]\nzones: {cellar: cellar.yaml}", { files });
  expect(await type(page, "down")).toContain("Damp stone.");
});
