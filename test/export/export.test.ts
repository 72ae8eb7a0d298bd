import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";
import { porch, porchFolder } from "../support/porch.js";

function exported(folder: string, world: string): string {
  expect(lampwick(["export", world, "--out", "site/game.html"], { cwd: folder })).toMatchObject({ status: 0 });
  return readFileSync(join(folder, "site/game.html"), "utf8");
}

test("a page is under 600 kB, carries its notices, and is the same each time", () => {
  const page = exported(scratchFolder(), "cave");
  expect(Buffer.byteLength(page)).toBeLessThan(600_000);
  expect(page).toMatch(/js-yaml [\d.]+ \(MIT\)/);
  expect(page.match(/<!--|<\/?script/gi)).toEqual(Array(3).fill(["<script", "</script"]).flat());
  expect(exported(scratchFolder(), "cave")).toBe(page);
});

test("a page holds the files that were read, and nothing else of the author's machine", () => {
  const folder = scratchFolder({
    "world.yaml": "title: Parts\ninclude: [parts]\nzones: {cellar: cellar.yaml}\nstart: yard",
    "parts/rooms.yaml": "rooms: {yard: {description: Cobbles.}}",
    "parts/private-diary.txt": "Dear diary",
    "cellar.yaml": "rooms: {vault: {description: Damp.}}",
  });
  const page = exported(folder, join(folder, "world.yaml"));
  const sources = gunzipSync(Buffer.from(page.match(/id="world">([^<]*)/)[1], "base64")).toString();
  expect(JSON.parse(sources).texts.map(([path]) => path)).toEqual(["world.yaml", "cellar.yaml", "parts/rooms.yaml"]);
  expect(page + sources).not.toContain(folder);
  expect(sources).not.toContain("diary");
});

test("export warns of a world with no ifid, and init gives each world its own", () => {
  const cwd = porchFolder();
  const warningFor = (world) => lampwick(["export", world, "--out", "game.html"], { cwd }).stderr;
  expect(warningFor("world.yaml")).toMatch(/no ifid[\s\S]*ifid: [\dA-F-]{36}/);
  const ifids = ["one", "two"].map((folder) => {
    lampwick(["init", folder], { cwd });
    return readFileSync(join(cwd, folder, "world.yaml"), "utf8").match(/^ifid: ([\dA-F-]{36})$/m)[1];
  });
  expect(ifids[0]).not.toBe(ifids[1]);
  expect(warningFor("one/world.yaml")).toBe("");
});

test("a world with mistakes is not exported", () => {
  const cwd = scratchFolder({ "world.yaml": porch.replace("north: hall", "north: hal") });
  const { status, stderr } = lampwick(["export", "world.yaml", "--out", "game.html"], { cwd });
  expect([status, existsSync(join(cwd, "game.html"))]).toEqual([1, false]);
  expect(stderr).toMatch(/world.yaml:\d+:\d+: error/);
});

test.each([
  [["--out", "./world.yaml"], 1, "would replace a world"],
  [["--out", "world.yaml/game.html"], 1, "Cannot write world.yaml/game.html"],
  [["--out", "."], 1, "Cannot write ."],
  [[], 2, "--out"],
])("%j is refused", (flags, status, message) => {
  const cwd = porchFolder();
  const result = lampwick(["export", "world.yaml", ...flags], { cwd });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, "world.yaml"), "utf8")).toBe(porch);
});
