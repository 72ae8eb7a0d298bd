// Plays a few moves in an exported page on a phone and in the editor, for docs/page.png and docs/editor.png.
// It needs Chromium: set CHROMIUM if that is not /usr/bin/chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "lampwick-"));
const file = join(folder, "cave.html");
execFileSync(process.execPath, ["bin/lampwick.js", "export", "cave", "--out", file], { stdio: "pipe" });

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const screen = { viewport: { width: 320, height: 520 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };
const page = await browser.newPage(screen);
await page.goto(pathToFileURL(file).href);
for (const line of ["get coin", "give the coin to the guard", "go cave"]) {
  await page.fill(".line", line);
  await page.keyboard.press("Enter");
}
await page.getByRole("button", { name: "door" }).last().tap();
await page.screenshot({ path: "docs/page.png" });

execFileSync(process.execPath, ["bin/lampwick.js", "editor", "--out", file], { stdio: "pipe" });
const editor = await browser.newPage({ viewport: { width: 1100, height: 640 } });
await editor.goto(pathToFileURL(file).href);
await editor.fill(".line", "look under the mat");
await editor.keyboard.press("Enter");
await editor
  .locator(".entry p")
  .getByText("You lift")
  .click({ position: { x: 5, y: 5 } });
await editor.screenshot({ path: "docs/editor.png" });
await browser.close();
rmSync(folder, { recursive: true });
