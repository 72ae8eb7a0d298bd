import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, constants, lstatSync, openSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick, program, scratchFolder } from "../support/cli.js";

const world = "title: T\nrooms:\n  hall: {exits: {north: yard}}\n  yard: {arrive: {win: Out.}}\n";
const files = {
  "mine.yaml": world,
  "other.yaml": "# To be written.\n",
  "game.world": `\ufeff# Mine\r\n---\r\n${world}`,
  "world.json": '{"format": 1, "title": "T", "rooms": {"hall": {}}}',
  "package.json": '{"name": "mine"}',
  "kept.bak": readFileSync(new URL("../fixtures/format-1/save.json", import.meta.url), "utf8"),
  "win.txt": "world: mine.yaml\n\n> north\n",
};
const isPosix = process.platform !== "win32";

test.each([
  ["export mine.yaml --out other.yaml", "", "a world"],
  ["export mine.yaml --out win.txt", "", "a transcript"],
  ["map game.world --out game.world", "", "a world"],
  ["map mine.yaml --out kept.bak", "", "a saved game"],
  ["--world game.world --record game.world", "", "a world"],
  ["solve game.world --record game.world", "", "a world"],
  ["--world world.json --saves .", "save world\n", "a world"],
  ["--world mine.yaml --saves .", "save package\n", "a file of other data"],
])("%s loses nothing", (command, input, contents) => {
  const cwd = scratchFolder(files);
  const { stdout, stderr } = lampwick(command.split(" "), { cwd, input });
  expect(stdout + stderr).toContain(`would replace ${contents}`);
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
});

test.runIf(isPosix)("a link is followed, but not to a world", () => {
  const cwd = scratchFolder({ ...files, "real.txt": "An old map." });
  symlinkSync("mine.yaml", join(cwd, "trap.txt"));
  symlinkSync("real.txt", join(cwd, "map.txt"));
  expect(lampwick(["map", "mine.yaml", "--out", "trap.txt"], { cwd }).stderr).toContain("would replace a world");
  lampwick(["map", "mine.yaml", "--out", "map.txt"], { cwd });
  expect(readFileSync(join(cwd, "real.txt"), "utf8")).toContain("Yard");
});

test.runIf(isPosix)("a pipe is written to, and stays a pipe", () => {
  const cwd = scratchFolder(files);
  execFileSync("mkfifo", ["pipe"], { cwd });
  const reader = openSync(join(cwd, "pipe"), constants.O_RDONLY | constants.O_NONBLOCK);
  expect(lampwick(["map", "mine.yaml", "--out", "pipe"], { cwd }).status).toBe(0);
  expect(readFileSync(reader, "utf8")).toContain("Yard");
  closeSync(reader);
  expect(lstatSync(join(cwd, "pipe")).isFIFO()).toBe(true);
});

test.runIf(isPosix)("a write that fails leaves the old file, and no draft", () => {
  const cwd = scratchFolder(files);
  const words = [process.execPath, program, "solve", "mine.yaml", "--record", "win.txt"];
  const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", ...words], { cwd, encoding: "utf8" });
  expect(stderr).toContain("Cannot write win.txt");
  expect(readFileSync(join(cwd, "win.txt"), "utf8")).toBe(files["win.txt"]);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
});

test("the draft of a killed run is removed, and that of a live one is not", () => {
  const [dead, live] = [spawnSync(process.execPath, ["-v"]).pid, process.pid].map((pid) => `.lampwick-${pid}.tmp`);
  const cwd = scratchFolder({ [`${dead}`]: "{", [`${live}`]: "{", "mine.yaml": world });
  lampwick(["--world", "mine.yaml", "--saves", "."], { cwd, input: "save one\n" });
  expect(readdirSync(cwd).filter((name) => name.endsWith(".tmp"))).toEqual([live]);
});

test
  .runIf(isPosix)
  .each([
    [["\x1b[2Jplay"]],
    [["--\x9b2J"]],
    [["test", "."]],
    [["export", "mine.yaml", "--out", "\x1b[2J.html"]],
    [["check", "\x9b2J.yaml", "--json"]],
    [["--world", "mine.yaml", "--json"]],
  ])("no control character reaches the terminal from %j", (words) => {
  const cwd = scratchFolder({ "mine.yaml": world, "\x1b[2J.txt": files["win.txt"] });
  const { stdout, stderr } = lampwick(words, { cwd, input: "say \x9b2J\n" });
  expect(stdout + stderr).toContain("2J");
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test.runIf(isPosix)("a recording holds no control character, and still replays", () => {
  const cwd = scratchFolder({ "\x1b[2J.yaml": world });
  lampwick(["--world", "\x1b[2J.yaml", "--record", "play.txt"], { cwd, input: "say \x1b[2J\x9b2J\nlook\tat me\n" });
  expect(readFileSync(join(cwd, "play.txt"), "utf8")).not.toMatch(/[^\P{Cc}\n]/u);
  expect(lampwick(["test", "play.txt"], { cwd }).status).toBe(0);
});

test.each([
  ["check", "other.yaml"],
  ["test", "win.txt"],
])("%s obeys FORCE_COLOR, unless NO_COLOR is set", (...words) => {
  const cwd = scratchFolder(files);
  const isColoured = (env: NodeJS.ProcessEnv) => Object.values(lampwick(words, { cwd, env })).join().includes("\x1b[");
  expect(isColoured({ FORCE_COLOR: "1", NO_COLOR: "" })).toBe(true);
  expect(isColoured({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(false);
});
