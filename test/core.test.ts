// `lampwick/core`, and both exports as a bundler hands them on.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import * as core from "../src/core.js";
import * as library from "../src/index.js";
import { root, scratchFolder } from "./support/cli.js";

const { compileWorld, startGame, WorldError } = core;
const hall = "title: Hall\nrooms: {hall: {}}\nthings: {coin: {in: hall}}\n";

const bundled = (contents, options) =>
  buildSync({ stdin: { contents, resolveDir: root }, bundle: true, write: false, ...options }).outputFiles[0].text;

test("exports little", () => {
  expect(Object.keys(core).sort()).toEqual(["WorldError", "compileWorld", "startGame"]);
});

test.each([
  ["YAML", hall],
  ["YAML with a BOM and CRLF", `\uFEFF${hall.replaceAll("\n", "\r\n")}`],
  ["JSON", JSON.stringify({ title: "Hall", rooms: { hall: {} }, things: { coin: { in: "hall" } } })],
])("compiles %s, for either export to play", (_, text) => {
  const world = compileWorld(text);
  expect(world).toMatchObject({ id: "world", title: "Hall" });
  for (const start of [startGame, library.startGame]) expect(start(world).send("get coin").inventory).toEqual(["coin"]);
});

test("includes files and folders from memory, however their paths are spelt", () => {
  const files = {
    "./parts/coin.yaml": "things: {coin: {in: hall}}",
    "parts\\cup.yaml": "things: {cup: {in: hall}}",
    "parts/old/cup.yaml": "things: {cup: {}}",
  };
  const world = compileWorld("title: T\ninclude: [parts]\nrooms: {hall: {}}", { name: "inn.yaml", files });
  expect([world.id, startGame(world).send("take all").inventory]).toEqual(["inn", ["coin", "cup"]]);
});

test("names the file of each mistake, and what is missing or is not text", () => {
  const compile = () => compileWorld(`${hall}include: [more.yaml]`, { name: "inn.yaml" });
  expect(compile).toThrow(WorldError);
  expect(compile).toThrow(/inn\.yaml:4.*Cannot read more\.yaml/s);
  expect(() => compileWorld(Buffer.from(hall))).toThrow("the text of world.yaml as a string");
});

test("plays where there is nothing but JavaScript", () => {
  const program = `import { compileWorld, startGame } from "lampwick/core";
    globalThis.held = startGame(compileWorld(${JSON.stringify(hall)})).send("get coin").inventory.join();`;
  const context = {};
  runInNewContext(bundled(program, { platform: "browser" }), context);
  expect(context.held).toBe("coin");
});

test.each([
  ["esm", "program.mjs"],
  ["cjs", "program.cjs"],
])("the bundled worlds load in another program's %s bundle", (format, name) => {
  const program = `import { loadWorld } from "lampwick";
    console.log(loadWorld("cave").id, loadWorld("lighthouse").id);
    try { loadWorld("cove") } catch (error) { console.log(error.message) }`;
  const cwd = scratchFolder({ [name]: bundled(program, { platform: "node", format }) });
  const output = execFileSync(process.execPath, [join(cwd, name)], { cwd, encoding: "utf8" });
  expect(output).toMatch(/^cave lighthouse\nCannot find the world cove.*one of: campana, cave, /);
});
