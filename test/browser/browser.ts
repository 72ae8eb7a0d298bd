import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to the path of its program.");
  return path;
}

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

interface Visit extends BrowserContextOptions {
  /** Files beside the world's own. */
  readonly files?: Record<string, string>;
  prepare?(page: Page): Promise<unknown>;
}

/** Exports a world and opens it. The test fails if the page makes any request, or logs any error. */
export async function visit(world: string, { files, prepare, ...options }: Visit = {}) {
  const folder = scratchFolder({ "world.yaml": world, ...files });
  expect(lampwick(["export", "world.yaml", "--out", "game.html"], { cwd: folder }).status).toBe(0);
  const url = pathToFileURL(join(folder, "game.html")).href;
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const troubles: string[] = [];
  context.on("request", (request) => request.url() === url || troubles.push(`request: ${request.url()}`));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(url);
  await page.waitForSelector("#line:enabled");
  return { page, folder, troubles };
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForSelector("#line:enabled");
}

export function lastEntry(page: Page): Promise<string> {
  return page.locator(".entry").last().innerText();
}

/** Returns the last line's entry in the scrollback. */
export async function type(page: Page, ...lines: string[]): Promise<string> {
  for (const line of lines) {
    await page.fill("#line", line);
    await page.keyboard.press("Enter");
  }
  return lastEntry(page);
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export function listed(page: Page, id: string): Promise<string[]> {
  return page.locator(`#${id} li`).allTextContents();
}
