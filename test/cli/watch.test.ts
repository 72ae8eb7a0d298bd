import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { program } from "../support/cli.js";
import { inPorch, porch, porchFolder } from "../support/porch.js";

async function watching(cwd: string) {
  const child = spawn(process.execPath, [program, ...inPorch, "--watch"], { cwd });
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return {
    child,
    async send(line: string): Promise<string> {
      child.stdin.write(`${line}\n`);
      return `${await once(child.stdout, "data")}`;
    },
    /** Saves as an editor does, by renaming a new file over the old, and returns what the program says of it. */
    async edit(file: string, text: string): Promise<string> {
      writeFileSync(join(cwd, "draft"), text);
      renameSync(join(cwd, "draft"), join(cwd, file));
      return `${await once(child.stderr, "data")}`;
    },
  };
}

test("an edit keeps the player's place, and a broken one keeps the last good world", async () => {
  const { child, send, edit } = await watching(porchFolder());
  await send("north");
  await edit("world.yaml", porch.replace("A clock ticks.", "The clock has stopped."));
  expect(await send("look")).toContain("The clock has stopped.");
  expect(await edit("world.yaml", porch.replace("south: porch", "south: prch"))).toMatch(/world\.yaml:\d+/);
  expect(await send("look")).toContain("The clock has stopped.");
  await edit("world.yaml", porch);
  expect(await send("look")).toContain("A clock ticks.");
  expect(await send("/eval here")).toContain('"hall"');
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

test("a folder that is named like an editor's backup is watched too", async () => {
  const { send, edit } = await watching(join(porchFolder({ "game~/world.yaml": porch }), "game~"));
  await edit("world.yaml", porch.replace("A clock ticks.", "The clock has stopped."));
  expect(await send("north")).toContain("The clock has stopped.");
});

test("included files are watched, as are new ones and those that are still missing", async () => {
  const cwd = porchFolder({ "world.yaml": `${porch}include: [more/]`, "more/cat.yaml": "things: {cat: {in: porch}}" });
  const { send, edit } = await watching(cwd);
  await edit("more/cat.yaml", "things: {dog: {in: porch}}");
  await edit("more/hen.yaml", "things: {hen: {in: porch}}");
  expect(await send("look")).toMatch(/dog.*hen/);
  mkdirSync(join(cwd, "later"));
  expect(await edit("world.yaml", `${porch}include: [later/fox.yaml]`)).toContain("fox.yaml");
  await edit("later/fox.yaml", "things: {fox: {in: porch}}");
  expect(await send("look")).toContain("fox");
});

test("a kit's package is watched, even in a folder above", async () => {
  const cwd = porchFolder({
    "game/world.yaml": `${porch}use: [pets]`,
    "node_modules/pets/package.json": '{"lampwick": "kit.yaml"}',
    "node_modules/pets/kit.yaml": "things: {cat: {in: porch}}",
  });
  const { send, edit } = await watching(join(cwd, "game"));
  await edit("../node_modules/pets/kit.yaml", "things: {dog: {in: porch}}");
  expect(await send("look")).toContain("dog");
});
