import { expect, test } from "vitest";
import { winsByTouch } from "../support/offers.js";
import { porch } from "../support/porch.js";
import { lastEntry, listed, phone, type, visit } from "./browser.js";
import { playByTouch, tap, tapTool } from "./touch.js";

test.each(Object.keys(winsByTouch))(
  "%s is won on a phone, typing nothing but codes",
  { timeout: 240_000 },
  async (name) => {
    const { page } = await visit(name, phone);
    await playByTouch(page, winsByTouch[name]);
    expect(await page.locator(".ending").last().textContent()).toMatch(/won|ganado/);
  },
);

test("a thing is a button only while it is at hand", async () => {
  const { page } = await visit(porch, phone);
  const lantern = page.locator(".story").getByRole("button", { name: "lantern" });
  await playByTouch(page, ["north"]);
  expect(await lantern.count()).toBe(0);
  await playByTouch(page, ["south"]);
  await tap(lantern.last());
  expect(await listed(page, "offers")).toEqual(["examine", "take", "use", "more…"]);
  expect(await page.evaluate("document.activeElement.className")).toBe("sheet");
});

test("a question gets buttons, and the game's buttons work where the world owns their words", async () => {
  const { page } = await visit(
    `title: Pots
rooms: {shed: {description: Dust.}}
things: {red: {name: red pot, in: shed}, blue: {name: blue pot, in: shed}}
verbs: {help: {patterns: [help], default: Nobody comes.}}`,
    phone,
  );
  await type(page, "take pot");
  await tap(page.locator(".answers").getByText("blue pot"));
  expect(await listed(page, "inventory")).toEqual(["a blue pot"]);
  expect(await type(page, "help")).toContain("Nobody comes");
  await tapTool(page, "Help");
  expect(await lastEntry(page)).toMatch(/Tap anything.*plain words/s);
});

test("a double tap takes one choice", async () => {
  const world =
    "title: Drum\noptions: {parser: false}\nrooms: {hut: {description: A drum., choices: [{text: Beat it, do: Boom.}]}}";
  const { page } = await visit(world, phone);
  // Once the story is full, each new choice stands where the last one did.
  await type(page, ...Array(12).fill("1"));
  const { x, y } = await page.locator(".choices button").boundingBox();
  await page.mouse.dblclick(x + 40, y + 20);
  expect(await page.textContent(".figures")).toBe("Turn 13");
});

test("the map stands beside the story, centred on the player, and travels", async () => {
  const { page } = await visit("cave");
  await type(page, "take coin", "give coin to guard", "east");
  const middleOf = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.getByRole("img", { name: "Cave" }).waitFor();
  const [here, pane] = [await middleOf(".here"), await middleOf(".pane")];
  expect(Math.hypot(here[0] - pane[0], here[1] - pane[1])).toBeLessThan(12);
  expect(await page.textContent(".pane")).not.toContain("Backroom");
  await page.getByRole("button", { name: "go to Field" }).click();
  expect(await page.textContent(".place")).toBe("Field");
  await type(page, "map");
  await page.locator(".sheet").getByRole("img", { name: "Field" }).waitFor();
});
