import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import quickWidth from "../scripts/build/stand-ins/string-width.js";
import { root, scratchFolder } from "./support/cli.js";

test("the stand-in for string-width gives the same widths", () => {
  const characters = Array.from({ length: 0x2800 }, (_, code) => String.fromCharCode(code));
  const texts = [...characters.map((character) => `a${character}b`), "\u001B[1mcafé\u001B[22m", "東京", "↔\uFE0F"];
  expect(texts.filter((text) => quickWidth(text) !== stringWidth(text))).toEqual([]);
});

test("the first prompt needs one chunk, which holds neither Ink, the solver, the reader of lines nor the builder's path", () => {
  const chunks = readFileSync(join(root, "dist/cli.js"), "utf8").match(/cli\/[\w-]+\.js/g);
  expect(chunks).toHaveLength(1);
  const path = join(root, "dist", chunks[0]);
  const map = readFileSync(`${path}.map`, "utf8");
  const { sources } = JSON.parse(map);
  expect(sources).toContain("../../src/cli/play/piped.ts");
  expect(sources.filter((source) => /\/(ink|react|solver|string-width)\//.test(source))).toEqual([]);
  expect(sources).not.toContain("../../src/game/input/line.ts");
  expect(readFileSync(path, "utf8") + map).not.toContain(root);
});

test.each([
  ["a clone", { "scripts/prepare.js": "" }, 'Run "npm start"'],
  ["an installed package", {}, "with scripts allowed"],
])("%s that was never built says what to do", (_, files, advice) => {
  const folder = scratchFolder(files);
  cpSync(join(root, "bin"), join(folder, "bin"), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [join(folder, "bin/lampwick.js")], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining(advice)]);
});
