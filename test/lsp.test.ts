import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { root, scratchFolder } from "./support/cli.js";
import { edited, marked } from "./support/editing.js";
import { startLanguageClient, uriOf } from "./support/language-client.js";

const crlf = (text) => text.replaceAll("\n", "\r\n");
const main = crlf("title: T\ninclude: [parts/]\nvars: {coins: 1}\nrooms:\n  hall:\n    arrive: {win: Done.}\n");
// The accent is a mark of its own, and the emoji is two units.
const part = crlf('things:\n  hat:\n    in: hall\n    description: "😀 cafe\u0301 ${coins}, ${the hall}"\n');
const at = (text, place) => ({ position: marked(text.replace(place.replace("|", ""), () => place)).position });

async function openPart() {
  const folder = scratchFolder({
    "my game/world.yaml": main,
    "my game/parts/hats.yaml": part,
    "ci.yaml": "on: push\n",
  });
  const [world, hats] = ["world.yaml", "parts/hats.yaml"].map((name) => join(folder, "my game", name));
  const client = await startLanguageClient();
  onTestFinished(async () => expect(await client.close()).toBe(0));
  expect(await client.open(hats, part)).toEqual([]);
  return { client, folder, world, hats };
}

test("an included file gets its world's diagnostics as it is typed, and a quick fix", async () => {
  const { client, folder, world, hats } = await openPart();
  const range = { start: { line: 2, character: 8 }, end: { line: 2, character: 12 } };
  const diagnostics = await client.change(hats, { range, text: "hlal" });
  expect(diagnostics).toMatchObject([{ range, severity: 1, code: "unknown-id" }]);
  const [fix] = await client.ask("codeAction", hats, { range, context: { diagnostics } });
  expect(fix.edit.changes).toEqual({ [uriOf(hats)]: [{ range, newText: "hall" }] });
  expect(await client.change(hats, { text: "things:\n  hat: {in: hall}\n" }, world)).toMatchObject([{ severity: 2 }]);
  expect(await client.change(hats, { text: part }, world)).toEqual([]);
  expect(await client.open(join(folder, "ci.yaml"), "on: push\n")).toEqual([]);
});

test("in a large world, completion sends a short list that holds what is being typed", async () => {
  const { client, hats } = await openPart();
  const crowd = part + Array.from({ length: 1200 }, (_, n) => `  pin${n}: {in: hall}\n`).join("");
  const text = `${crowd}  box: {in: pin1199}\n`;
  await client.change(hats, { text });
  const all = await client.ask("completion", hats, at(text, "in: |pin1199"));
  expect([all.isIncomplete, all.items.length]).toEqual([true, 1000]);
  const { items } = await client.ask("completion", hats, at(text, "in: pin1199|"));
  expect(items.map(({ label }) => label)).toEqual(["pin1199"]);
});

test("completion, hover, definition, references and the outline, after text that is not ASCII", async () => {
  const { client, world, hats } = await openPart();
  const { items } = await client.ask("completion", hats, at(part, "${co|ins"));
  const start = at(part, "${|coins").position;
  expect(items.find(({ label }) => label === "coins").textEdit.range.start).toEqual(start);
  expect((await client.ask("hover", hats, at(part, "${coin|s"))).contents.value).toContain("var `coins`");
  expect(await client.ask("definition", hats, at(part, "the h|all"))).toEqual([
    { uri: uriOf(world), range: { start: { line: 4, character: 2 }, end: { line: 4, character: 6 } } },
  ]);
  const uses = await client.ask("references", hats, {
    ...at(part, "in: h|all"),
    context: { includeDeclaration: false },
  });
  expect(uses.map(({ range }) => range.start)).toEqual([
    at(part, "in: |hall").position,
    at(part, "the |hall").position,
  ]);
  expect(await client.ask("documentSymbol", hats)).toMatchObject([{ name: "hat", detail: "thing" }]);
});

test("a rename reaches every file, and keeps the line ends", async () => {
  const { client, world, hats } = await openPart();
  const { changes } = await client.ask("rename", hats, { ...at(part, "the ha|ll"), newName: "foyer" });
  const edits = Object.entries(changes).flatMap(([file, each]) => each.map((edit) => ({ file, ...edit })));
  expect(edited({ [uriOf(world)]: main, [uriOf(hats)]: part }, edits)).toEqual({
    [uriOf(world)]: main.replace("hall:\r\n", crlf('foyer:\n    name: "hall"\n    was: hall\n')),
    [uriOf(hats)]: part.replaceAll("hall", "foyer"),
  });
  await expect(client.ask("rename", hats, { ...at(part, "the ha|ll"), newName: "hat" })).rejects.toThrow(/taken/);
});

test("the VS Code extension is packed with its script", () => {
  const out = join(scratchFolder(), "out.vsix");
  expect(spawnSync(process.execPath, [join(root, "scripts/pack-vscode.js"), out]).status).toBe(0);
  const files = unzipSync(readFileSync(out));
  const { main: script } = JSON.parse(strFromU8(files["extension/package.json"]));
  expect(strFromU8(files[`extension/${script}`])).toContain("--stdio");
});
