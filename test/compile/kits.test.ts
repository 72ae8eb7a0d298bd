import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { compileWorld as compileFiles } from "../../src/compile/compile-world.js";
import { compileWorld, startGame } from "../../src/core.js";
import { unpack } from "../../src/export/packed-world.js";
import { lampwick, root, scratchFolder } from "../support/cli.js";
import { filesOf } from "../support/world-files.js";

const bells = `
title: Bells
include: [verbs.yaml]
vars: {peals: 0, volume: 3, spare: 0}
things: {clapper: {}}
kinds:
  bell:
    verbs:
      ring: [{set: peals += 1}, {move: clapper to here}, "Peal \${peals}, at \${volume}. \${The clapper} drops."]
messages: {nothing: not a sound}
`;
const kit = (name: string, text: string, more = {}) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ main: "boom.js", exports: {}, lampwick: "./kit.yaml" }),
  [`node_modules/${name}/kit.yaml`]: text,
  ...more,
});
const files = kit("@town/bells", bells, {
  "node_modules/@town/bells/boom.js": "process.exit(9)",
  "node_modules/@town/bells/verbs.yaml": "verbs: {ring: {patterns: [ring A, toll A]}}",
});
const world = (more = "", things = "") =>
  `title: T\nuse: ["@town/bells"]\nrooms: {hall: {}}\nthings: {gong: {kind: bell, in: hall}${things}}\n${more}`;
const reply = (text: string, line: string, all = files) =>
  startGame(compileWorld(text, { files: all })).send(line).text;
const reportOn = (text: string, all: object) =>
  checkWorld(filesOf({ "world.yaml": text, ...all })).diagnostics.map(
    ({ file, line, message, help }) => `${file}:${line}: ${message}. ${help}`,
  );

test("a kit is merged in, and what is not used of it draws no warning", () => {
  expect(reply(world(), "toll gong")).toBe("Peal 1, at 3. The clapper drops.");
  expect(reportOn(world(), files)).toEqual([]);
});

test.each([
  ["a var", world("vars: {volume: 11}"), "ring gong", "Peal 1, at 11. The clapper drops."],
  ["a thing", world("", ", clapper: {name: tongue}"), "ring gong", "Peal 1, at 3. The tongue drops."],
  ["a kind", world("kinds: {bell: {verbs: {ring: Mine.}}}"), "ring gong", "Mine."],
  ["a pattern", world("verbs: {pay: {patterns: [toll A], default: Paid.}}"), "toll gong", "Paid."],
  [
    "more patterns",
    world("verbs: {ring: {extend: true, patterns: [bong A]}}"),
    "bong gong",
    "Peal 1, at 3. The clapper drops.",
  ],
  [
    "ids of another sort",
    world("vars: {clapper: 1, volume: loud}", ", peals: {}"),
    "ring gong",
    "Peal 1, at 3. The clapper drops.",
  ],
])("the world's own wins: %s", (_, text, line, expected) => expect(reply(text, line)).toBe(expected));

test("a kit's tables, copies and kinds keep their meaning beside the world's ids", () => {
  const all = kit(
    "drips",
    `
tables: {sizes: [4, 5]}
things: {drop: {copies: 2}}
kinds:
  cork: {}
  jar: {verbs: {put -> cork: "\${sizes[1]} \${count(s of sizes)} \${count(d of drop)}"}}`,
  );
  const text = `title: T
use: drips
vars: {drop: 1}
kinds: {sizes: {}}
rooms: {hall: {}}
things: {jug: {kind: jar, in: hall}, cork: {}, bung: {kind: cork, in: player}}`;
  expect(reply(text, "put bung in jug", all)).toBe("4 2 2");
});

test("kits may use each other, and two that clash are warned of", () => {
  const all = {
    ...files,
    ...kit("loud", 'use: ["@town/bells", loud]\nvars: {volume: 9}'),
    ...kit("soft", "vars: {volume: 1}"),
  };
  const using = (names: string) => world().replace('"@town/bells"', names);
  expect(reply(using("loud"), "ring gong", all)).toContain("at 9");
  expect(reportOn(using("loud"), all)).toEqual([]);
  expect(reportOn(using("loud, soft"), all).join()).toContain("`soft` replaces `vars.volume` of the kit `loud`");
});

test.each([
  ["nosuch", {}, "world.yaml:2: there is no kit `nosuch`. If it is an npm package, run `npm install nosuch`"],
  ["../up", {}, "is not the name of a kit"],
  ["plain", { "node_modules/plain/package.json": "{}" }, "the package `plain` is not a kit"],
  ["out", { "node_modules/out/package.json": '{"lampwick": "../x.yaml"}' }, "is outside the kit `out`"],
  [
    "out",
    kit("out", "include: ../../world.yaml"),
    "node_modules/out/kit.yaml:1: `../../world.yaml` is outside the kit",
  ],
  ["roomy", kit("roomy", "rooms: {a: {}}"), "a kit cannot give `rooms`"],
  ["newer", kit("newer", "format: 2"), "this kit is in format 2"],
])("use: %s is explained", (name, all, message) => {
  expect(reportOn(world().replace("@town/bells", name), all)[0]).toContain(message);
});

test("a package is found as Node finds it, and is packed in an export", async () => {
  const cwd = scratchFolder({
    ...files,
    "game/world.yaml": world(),
    "game/ring.txt": "world: world.yaml\n\n> ring gong\n",
  });
  expect(lampwick(["--world", "game/world.yaml"], { cwd, input: "ring gong\n" }).stdout).toContain("Peal 1");
  expect(lampwick(["test", "game", "--update", "--coverage"], { cwd }).stdout).toContain("0 of 0 texts");
  lampwick(["export", "game/world.yaml", "--out", "game.html"], { cwd });
  const [packed = ""] = /H4sI[\w+/=]+/.exec(readFileSync(join(cwd, "game.html"), "utf8")) ?? [];
  expect(compileFiles(await unpack(packed)).kinds.has("bell")).toBe(true);
});

test.runIf(process.platform !== "win32")("a link cannot lead out of a kit", () => {
  const cwd = scratchFolder({ ...kit("@town/bells", "include: more.yaml"), "world.yaml": world(), "mine.yaml": bells });
  symlinkSync(join(cwd, "mine.yaml"), join(cwd, "node_modules/@town/bells/more.yaml"));
  expect(lampwick(["check", "world.yaml"], { cwd }).stderr).toContain("leads outside the kit's folder");
});

test("the bundled kits load together, with no warning", () => {
  const names = readdirSync(join(root, "kits")).flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
  expect(reportOn(`title: T\nuse: [${names}]\nrooms: {hall: {}}`, {})).toEqual([]);
});
