import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";

export const phone = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

/** `variable` is the name of one in the environment, which may give the program's path. */
export function findBrowser(variable: string, names: string[]): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to the path of its program.`);
  return path;
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** `world` is a bundled world's name, or else a world's text. */
export function exportPage(world: string, files?: Record<string, string>) {
  const isBundled = /^\w+$/.test(world);
  const folder = scratchFolder(isBundled ? {} : { "world.yaml": world, ...files });
  const words = ["export", isBundled ? world : "world.yaml", "--out", "game.html"];
  expect(lampwick(words, { cwd: folder }).status).toBe(0);
  return { folder, url: pathToFileURL(join(folder, "game.html")).href };
}

interface Visit extends BrowserContextOptions {
  /** Files beside the world's own. */
  readonly files?: Record<string, string>;
  prepare?(page: Page): Promise<unknown>;
}

/** Exports a world and opens it. The test fails if the page makes any request, or logs any error. */
export async function visit(world: string, { files, prepare, ...options }: Visit = {}) {
  const { folder, url } = exportPage(world, files);
  launched ??= launchChromium();
  const context = await (await launched).newContext(options);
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
  await page.waitForSelector(".line");
  return { page, folder, troubles };
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForSelector(".line");
}

export function lastEntry(page: Page): Promise<string> {
  return page.locator(".entry").last().innerText();
}

/** Returns the last line's entry in the scrollback. */
export async function type(page: Page, ...lines: string[]): Promise<string> {
  for (const line of lines) {
    await page.fill(".line", line);
    await page.keyboard.press("Enter");
  }
  return lastEntry(page);
}

const lastPresses = new WeakMap<Page, { x: number; y: number; at: number }>();

/** Clicks or taps. It waits first where the page would take this for the second half of a double tap. */
export async function pressOn(control: Locator, how: "click" | "tap" = "click"): Promise<void> {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const last = lastPresses.get(control.page());
  const isNear =
    last && last.x > x - 30 && last.x < x + width + 30 && Math.abs(last.y - y - height / 2) < 30 + height / 2;
  if (isNear) await setTimeout(Math.max(0, last.at + 400 - Date.now()));
  await control[how]();
  lastPresses.set(control.page(), { x: x + width / 2, y: y + height / 2, at: Date.now() });
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return pressOn(page.getByRole("button", { name, exact: true }));
}

export function listed(page: Page, id: string): Promise<string[]> {
  return page.locator(`.${id} li`).allTextContents();
}
