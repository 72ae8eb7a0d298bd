// Plays a few moves in an exported page on a phone-sized screen, and keeps a picture of it as docs/page.png.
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
await browser.close();
rmSync(folder, { recursive: true });
