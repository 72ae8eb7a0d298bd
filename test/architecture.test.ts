import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/cli.js";

const layers = [
  "model",
  "expressions",
  "state",
  "engine",
  "locales",
  "library",
  "compile",
  "parser",
  "map",
  "game",
  "solver",
  "transcripts",
  "export",
  "analysis",
  "core.ts",
];
const frontEnds = ["node", "cli", "lsp", "editor", "terminal", "web", "index.ts"];
const platformPackages = /^(node:|ink$|react|chalk$|commander$)/;

const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => path.replaceAll("\\", "/"))
  .map((path) => ({ path, folder: path.split("/")[0], text: readFileSync(join(root, "src", path), "utf8") }));

const imports = files.flatMap(({ path, folder, text }) =>
  [...text.matchAll(/(?:^import|^export .* from|^} from|^import .* from|\bimport\()\s*"([^"]+)"/gm)].map(
    ([, name]) => ({
      path,
      folder,
      name,
      into: name.startsWith(".") ? posix.join(dirname(path), name).split("/")[0].replace(/\.js$/, ".ts") : undefined,
    }),
  ),
);

const rankOf = (folder) => (frontEnds.includes(folder) ? layers.length : layers.indexOf(folder));

test("every folder is a known layer", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(files.filter(({ folder }) => rankOf(folder) < 0).map(({ path }) => path)).toEqual([]);
});

test("a folder imports only from the layers before it", () => {
  expect(imports.filter(({ folder, into }) => into && rankOf(into) > rankOf(folder))).toEqual([]);
});

test("only the front ends import Node, Ink, React, chalk or commander", () => {
  expect(imports.filter(({ folder, name }) => !frontEnds.includes(folder) && platformPackages.test(name))).toEqual([]);
});

test("only one file names a language", () => {
  const naming = imports.filter(({ path, name }) => {
    const [, folder] = /^locales\/([^/]+)\//.exec(posix.join(dirname(path), name)) ?? [];
    return folder && folder !== "messages" && !path.startsWith(`locales/${folder}/`);
  });
  expect([...new Set(naming.map(({ path }) => path))]).toEqual(["locales/bundled.ts"]);
});

test("only the state layer touches slots", () => {
  const touching = files.filter(({ folder, text }) => folder !== "state" && /state\/layout\.js|\.slots\[/.test(text));
  expect(touching.map(({ path }) => path)).toEqual([]);
});

test("a turn asks for an index by name, so that a tracer hears of it", () => {
  const index = /state\.(contents|thingsWithTurns|activeTimers|shining|hostiles|loads)\b/;
  const peeking = files.filter(({ folder, text }) => ["engine", "library"].includes(folder) && index.test(text));
  expect(peeking.map(({ path }) => path)).toEqual([]);
});

test("no text is ever run as code", () => {
  expect(files.filter(({ text }) => /[^/\w]eval\(|\bFunction\(/.test(text)).map(({ path }) => path)).toEqual([]);
});

// Steps hold steps and run actions that run steps, and expressions hold expressions. The model's types describe both.
const recursiveFolders = ["model", "expressions", "engine", "compile/rules"];

test("no files import each other in a circle, but for the interpreter's own recursion", () => {
  const moduleOf = (path) => path.replace(/\.[jt]sx?$/, "");
  const imported = new Map(files.map(({ path }) => [moduleOf(path), []]));
  for (const { path, name, into } of imports) {
    if (into && !recursiveFolders.some((folder) => path.startsWith(`${folder}/`)))
      imported.get(moduleOf(path)).push(moduleOf(posix.join(dirname(path), name)));
  }
  const leadsBack = (start) => {
    const reached = new Set(imported.get(start));
    for (const each of reached) for (const next of imported.get(each) ?? []) reached.add(next);
    return reached.has(start);
  };
  expect([...imported.keys()].filter(leadsBack)).toEqual([]);
});
