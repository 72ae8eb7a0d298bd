// Playwright drives only its own build of Firefox, so this one test goes through Puppeteer.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { exportPage, findBrowser } from "./browser.js";

test("the cave is won in Firefox, across a reload", { timeout: 120_000 }, async () => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const press = (selector) => page.locator(selector).click();
  async function type(...lines) {
    await press(".line");
    await page.keyboard.type(`${lines.join("\n")}\n`);
  }

  await page.setViewport({ width: 1200, height: 700 });
  await page.goto(exportPage("cave").url);
  await press(".thing::-p-text(silver coin)");
  await press(".offers button::-p-text(take)");
  await type("give coin to guard", "east", "take key", "open door", "south");
  await page.reload();
  await press(".choices button::-p-text(turn 6)");
  await type("unlock box", "open box", "take gold");
  // Puppeteer's own click would first scroll to the middle of the whole map.
  const { x, y } = await (await page.waitForSelector('[aria-label="go to Cave"]')).boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await press(".exits button::-p-text(west)");
  const ending = await page
    .locator(".ending")
    .map((block) => block.textContent)
    .wait();
  expect([ending, errors]).toEqual([expect.stringContaining("won"), []]);
});
