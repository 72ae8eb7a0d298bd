// Plays the steps of test/support/offers.ts with a finger.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { labelMeant } from "../support/offers.js";
import { pressOn } from "./browser.js";

export const tap = (control: Locator) => pressOn(control, "tap");
export const tapTool = (page: Page, name: string) => tap(page.locator(".tools").getByText(name, { exact: true }));

async function tapOffer(page: Page, words: string): Promise<void> {
  const offers = page.locator(".offers button");
  const labels = await offers.allTextContents();
  const place = labels.indexOf(labelMeant(labels, words));
  expect(place, `${words} among ${labels}`).toBeGreaterThanOrEqual(0);
  await tap(offers.nth(place));
}

/** It taps the words in the newest reply or beneath the story if they are there, and otherwise looks under Do. */
async function tapFirst(page: Page, words: string): Promise<void> {
  const buttons = page.locator(".entry:last-child .thing[role], .ways button, .inventory button");
  const place = (await buttons.allTextContents()).indexOf(words);
  if (place >= 0) return tap(buttons.nth(place));
  await tap(page.locator(".tools .act"));
  await tapOffer(page, words);
}

export async function playByTouch(page: Page, steps: readonly string[]): Promise<void> {
  for (const step of steps) {
    if (/^\d+$/.test(step)) await tap(page.locator(".choices button").nth(Number(step) - 1));
    else if (step.startsWith(">")) await page.keyboard.type(`${step.slice(1)}\n`);
    else if (step.startsWith("@")) {
      await tapTool(page, "Map");
      // The map is drawn again once it knows its size.
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      await tap(page.locator(".sheet .spot:not(.signpost)").and(page.getByRole("button", { name: step.slice(1) })));
    } else {
      const [first, ...rest] = step.split("/");
      await tapFirst(page, first);
      for (const words of rest) await tapOffer(page, words);
    }
  }
}
