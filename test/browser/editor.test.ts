import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";
import { lastEntry, launchChromium, type } from "./browser.js";

const browser = launchChromium();
afterAll(async () => (await browser).close());
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const showTab = (page, name) => page.getByRole("tab", { name }).click();

async function openEditor(prepare?) {
  const folder = scratchFolder();
  expect(lampwick(["editor", "--out", "editor.html"], { cwd: folder }).status).toBe(0);
  const url = pathToFileURL(join(folder, "editor.html")).href;
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 } });
  const troubles = [];
  context.on("weberror", (error) => troubles.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  context.on("request", (request) => /^(file|blob):/.test(request.url()) || troubles.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  if (prepare) await context.addInitScript(prepare);
  async function newTab(address = url) {
    const page = await context.newPage();
    await page.goto(address);
    await page.waitForSelector(".line");
    return page;
  }
  return { page: await newTab(), newTab, folder };
}

async function write(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function downloaded(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  await download.saveAs(path);
  return path;
}

async function openZip(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Open zip")]);
  await chooser.setFiles({ name: "game.zip", mimeType: "application/zip", buffer: Buffer.from(files) });
}

const mill = `title: The Mill
rooms:
  lane: {description: Ruts and nettles., exits: {east: yard}}
  yard: {exits: {west: lane, north: barn, east: {to: mill, if: happened(fed), refuse: The goose hisses.}}}
  barn: {description: Chaff everywhere., exits: {south: yard}}
  mill: {exits: {west: yard, up: loft}}
  loft: {arrive: {win: Flour at last.}}
things:
  bun: {in: barn, edible: true}
  goose: {kind: person, in: yard, verbs: {give -> bun: [{move: bun to nowhere}, {mark: fed}, It waddles off.]}}
`;

test("Enter moves in after a key with no value, and otherwise stays level", async () => {
  const { page } = await openEditor();
  await write(page, "title: T");
  await page.keyboard.type("\nrooms:\nporch:\ndescription: >-\nA sign reads:\nKeep out.\n");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("arrive:\n- Hello.\n- win:\nDone.");
  for (const key of ["Home", "Home", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator(".cm-line").allTextContents()).toEqual([
    "title: T",
    "rooms:",
    "  porch:",
    "    description: >-",
    "      A sign reads:",
    "      Keep out.",
    "    arrive:",
    "      - Hello.",
    "      - win:",
    "",
    "          Done.",
  ]);
});

test("a game is written, mended, played, proved and exported", async () => {
  const { page, newTab, folder } = await openEditor();
  expect(await lastEntry(page)).toContain("Kitchen");
  await write(page, mill.replace("in: barn", "in: bran"));
  await click(page, "Change to barn");
  await soon(() => lastEntry(page)).toContain("Ruts and nettles.");

  await type(page, "east", "north");
  await write(page, mill.replace("Chaff", "Straw"));
  await soon(() => lastEntry(page)).toContain("Straw everywhere.");
  await page.locator(".entry").getByText("Ruts and nettles.").click();
  await soon(() => page.textContent(".cm-activeLine")).toContain("lane: {");
  await showTab(page, "Map");
  await page.locator("g", { hasText: "(loft)" }).click();
  await soon(() => page.textContent(".cm-activeLine")).toContain("loft: {");

  await showTab(page, "Solver");
  await click(page, '"eat bun" in barn');
  await soon(() => page.inputValue(".line")).toBe("eat bun");
  expect(await page.textContent(".place")).toBe("Barn");
  await write(page, mill.replace(", edible: true", ""));
  await showTab(page, "Solver");
  await soon(() => page.textContent(".verdict")).toContain("proved to have no dead ends");
  expect(await page.getByRole("img", { name: /must happen/ }).isVisible()).toBe(true);

  const game = await newTab(pathToFileURL(await downloaded(page, "Export game", join(folder, "mill.html"))).href);
  expect(await type(game, "e", "n", "take bun", "s", "give bun to goose", "e", "u")).toContain("Flour at last.");
});

test("a play becomes a transcript, whose differences are accepted or rejected, and passes on the command line", async () => {
  const { page, folder } = await openEditor();
  await openZip(page, zipSync({ "mill/world.yaml": strToU8(mill) }));
  await soon(() => lastEntry(page)).toContain("Ruts");
  await type(page, "east", "east", "north");
  await click(page, "Keep as a transcript");
  await write(page, mill.replace("Chaff", "Straw").replace("hisses", "honks"));
  await showTab(page, "Transcripts");
  await soon(() => page.locator(".differences li").count()).toBe(2);
  await page.getByRole("button", { name: "Reject" }).first().click();
  await click(page, "Accept");
  await soon(() => page.locator(".differences li").allTextContents()).toEqual([expect.stringContaining("Rejected")]);
  await write(page, mill.replace("Chaff", "Straw"));
  await soon(() => page.textContent(".sheet-of h2")).toContain("passes");

  const zip = unzipSync(readFileSync(await downloaded(page, "Download zip", join(folder, "mill.zip"))));
  expect(strFromU8(zip["transcripts/play-1.txt"])).toContain("Straw");
  expect(lampwick(["test", "transcripts"], { cwd: scratchFolder(zip) }).status).toBe(0);
});

test("work outlasts a reload, and two tabs lose nothing", async () => {
  const { page, newTab } = await openEditor();
  const titled = async (tab, title) => {
    await write(tab, mill.replace("The Mill", title));
    await soon(() => tab.textContent(".entry h1")).toBe(title);
  };
  await titled(page, "First");
  const other = await newTab();
  await titled(other, "Second");
  await soon(() => page.textContent(".notice")).toContain("another tab");
  await page.reload();
  await soon(() => page.textContent(".entry h1")).toBe("First");
  await page.selectOption("select", "cave");
  await soon(() => page.textContent(".entry h1")).toBe("The Cave");
  await click(page, "Versions");
  await click(page, /^Second, /);
  await soon(() => page.textContent(".entry h1")).toBe("Second");
});

test.each([
  ["IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }", "storage is full"],
  ["IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }", "does not let the page store"],
])("storage that fails is said plainly: %s", async (script, words) => {
  const { page } = await openEditor(script);
  await write(page, mill);
  await soon(() => page.textContent(".kept")).toContain(words);
  await soon(() => lastEntry(page)).toContain("Ruts");
});

test("a zip that is too large, leads outside or is no zip is refused", async () => {
  const { page } = await openEditor();
  for (const [zip, words] of [
    [zipSync({ "world.yaml": strToU8(mill), "big.png": new Uint8Array(101e6) }, { level: 1 }), "limit of 100 MB"],
    [zipSync({ "world.yaml": strToU8(mill), "a/../../b.yaml": strToU8("") }), "not a path inside"],
    [strToU8(mill), "not a zip"],
  ]) {
    await openZip(page, zip);
    await soon(() => page.textContent(".notice")).toContain(words);
  }
  expect(await lastEntry(page)).toContain("Kitchen");
});

test("the Spanish example is played, solved and exported, and its page gives hints", async () => {
  const { page, newTab, folder } = await openEditor();
  await page.selectOption("select", "campana");
  await soon(() => page.textContent(".entry h1")).toBe("La campana");
  expect(await type(page, "habla con el sacristán")).toContain("se me fue al pozo");
  await showTab(page, "Solver");
  await soon(() => page.textContent(".verdict")).toContain("can be won");
  await click(page, "Play the win");
  await soon(() => page.locator(".ending").allTextContents()).toEqual([expect.stringContaining("ganado")]);

  const game = await newTab(pathToFileURL(await downloaded(page, "Export game", join(folder, "campana.html"))).href);
  expect(await type(game, "pista")).toContain("La herrera tiene algo");
  await game.getByRole("button", { name: "pozo" }).first().click();
  await click(game, "examinar");
  expect(await lastEntry(game)).toContain("llave de hierro");
});
