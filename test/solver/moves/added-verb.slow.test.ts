// Builds the engine with the manual's example of a new verb, which changes one file of the source.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { root, scratchFolder } from "../../support/cli.js";
import { filesOf } from "../../support/world-files.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const [example] = read("docs/architecture.md").match(/^\{\s+id: "pick_lock".*?^\}/ms);
const imports = `
  import { tell } from "../../../engine/text/output.js";
  import { isLocked, setKey } from "../../../state/properties.js";`;

async function engineWith(definition) {
  const family = read("src/library/verbs/things/reshaping.ts").replace(
    /\{\s+id: "pick_lock".*?\n {4}\}/s,
    () => definition,
  );
  const edit = (builder) =>
    builder.onLoad({ filter: /reshaping\.ts$/ }, () => ({ contents: imports + family, loader: "ts" }));
  const contents = ["compile/check-world", "solver/inquiry", "solver/report", "solver/solve"]
    .map((name) => `export * from "./${name}.js";`)
    .join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(root, "src") },
    plugins: [{ name: "edit", setup: edit }],
    bundle: true,
    format: "esm",
    write: false,
  });
  const file = join(scratchFolder({}), "engine.mjs");
  writeFileSync(file, outputFiles[0].text);
  const { checkWorld, inquireInto, solve, findingsOf } = await import(pathToFileURL(file).href);
  return (pin) => {
    const { world, diagnostics } = checkWorld(
      filesOf(`
title: Cell
rooms:
  cell: {exits: {north: {to: lane, door: gate}}}
  lane: {arrive: {win: Free.}}
things: {gate: {kind: door, locked: true}, pin: {in: cell, ${pin}}}`),
    );
    const inquiry = inquireInto(world, 1);
    Array.from(solve(inquiry));
    return { ...findingsOf(inquiry), warnings: diagnostics.map(({ code }) => code) };
  };
}

const pick = "props: {picksLocks: true}";

test("solve and check are right about a verb that picks locks", async () => {
  const judge = await engineWith(example);
  expect(judge(pick)).toMatchObject({ walkthrough: ["pick gate with pin", "north"], deadEnds: [], complete: true });
  expect(judge(pick).warnings).not.toContain("no-key");
  expect(judge(`${pick}, edible: true`).deadEnds).toEqual([{ commands: ["eat pin"] }]);
  expect(judge("")).toMatchObject({ winnable: "no", warnings: ["no-key"] });
});

test("a verb that declares nothing is taken as able to do anything", async () => {
  const judge = await engineWith(example.replace(/ {2}effects:.*\],/s, ""));
  expect(judge(pick)).toMatchObject({ winnable: "yes", complete: true });
  expect(judge(pick).warnings).not.toContain("no-key");
  expect(judge("").winnable).toBe("no");
});
