import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import * as z from "zod";
import { loadWorld } from "../../src/index.js";
import { bundledWorlds } from "../../src/node/world-files.js";
import { lampwick, root, scratchFolder } from "../support/cli.js";

const sound = "title: Café\nrooms:\n  hall: {}\n";

test("check passes a sound world, passes one with warnings, and fails one with errors", () => {
  const cwd = scratchFolder({ "a.yaml": sound, "b.yaml": `${sound}  attic: {}`, "c.yaml": `${sound}strat: hall` });
  expect(lampwick(["check", "a.yaml"], { cwd })).toEqual({
    status: 0,
    stdout: "a.yaml: no mistakes found.\n",
    stderr: "",
  });
  expect(lampwick(["check", "b.yaml"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^b.yaml:4:3: warning/),
  });
  expect(lampwick(["check", "c.yaml"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^c.yaml:4:1: error/),
  });
});

test("check --json gives JSON for a mistake, and for a file that cannot be read", () => {
  const cwd = scratchFolder({ "c.yaml": `${sound}strat: hall` });
  const report = (file: string) => JSON.parse(lampwick(["check", file, "--json"], { cwd }).stdout);
  const mistake = { severity: "error", code: "unknown-key", file: "c.yaml", line: 4, column: 1, length: 5 };
  expect(report("c.yaml")).toMatchObject({ ok: false, diagnostics: [{ ...mistake, help: "Did you mean `start`?" }] });
  expect(report("gone.yaml")).toMatchObject({ ok: false, diagnostics: [{ code: "unreadable-file" }] });
});

test("every bundled world passes with no warning", () => {
  for (const { name } of bundledWorlds()) expect(lampwick(["check", name]).stdout).toContain("no mistakes found");
});

test("a world reads the same however it was saved", () => {
  const utf16 = Buffer.from(`\ufeff${sound}`, "utf16le");
  const forms = [
    `\ufeff${sound}`,
    sound.replaceAll("\n", "\r\n"),
    sound.replaceAll("\n", "\r"),
    utf16,
    Buffer.from(utf16).swap16(),
  ];
  for (const form of forms) expect(loadWorld(join(scratchFolder({ "w.yaml": form }), "w.yaml")).title).toBe("Café");
});

test("a file that cannot be a world gets a message that names the cause", () => {
  const folder = scratchFolder({
    "old.yaml": Buffer.from(sound, "latin1"),
    "game/world.yaml": sound,
    "empty.yaml": "",
  });
  const loading = (name: string) => () => loadWorld(join(folder, name));
  expect(loading("old.yaml")).toThrow("line 1 is not valid UTF-8");
  expect(loading("game")).toThrow(/is a directory.*world\.yaml/);
  expect(loading("empty.yaml")).toThrow("this file is empty");
  expect(loading("empty")).toThrow(/no such file. Did you mean .*empty\.yaml/);
});

test("no link leads out of the world's folder", () => {
  const folder = scratchFolder({
    "outside/secret.yaml": "intro: secret",
    "game/file.yaml": `${sound}zones: {z: link.yaml}`,
    "game/folder.yaml": `${sound}include: linked/`,
  });
  symlinkSync("../outside/secret.yaml", join(folder, "game/link.yaml"));
  symlinkSync("../outside", join(folder, "game/linked"));
  for (const name of ["file", "folder"]) {
    expect(() => loadWorld(join(folder, `game/${name}.yaml`))).toThrow("leads outside the world's folder");
  }
});

test("the schema accepts the sample worlds, refuses a misspelt key, and describes every key", () => {
  const schema = JSON.parse(lampwick(["schema"]).stdout);
  const validator = z.fromJSONSchema(schema);
  for (const name of ["keep", "lobby", "mine", "trail", "works"]) {
    const world = load(readFileSync(join(root, `test/fixtures/worlds/${name}.yaml`), "utf8"));
    expect(validator.safeParse(world).error).toBeUndefined();
  }
  expect(validator.safeParse({ title: "T", rooms: { hall: { descripton: "" } } }).success).toBe(false);
  for (const { properties = {} } of [schema, ...Object.values(schema.definitions)]) {
    for (const property of Object.values(properties)) expect(property).toHaveProperty("description");
  }
});

test("init writes a world that checks cleanly and is won by its transcript, and never overwrites", () => {
  const cwd = scratchFolder();
  const read = (file: string) => readFileSync(join(cwd, "my game", file), "utf8");
  expect(lampwick(["init", "my game"], { cwd }).status).toBe(0);
  expect(read("world.yaml")).toMatch(/^# yaml-language-server: \$schema=world.schema.json\nid: "my-game"/);
  expect(JSON.parse(read("world.schema.json"))).toHaveProperty("properties.rooms");
  expect(read("transcripts/win.txt")).toContain("The sun comes out");
  expect(lampwick(["check", "my game/world.yaml"], { cwd }).stdout).toContain("no mistakes found");
  expect(lampwick(["test", "my game"], { cwd }).status).toBe(0);
  expect(lampwick(["init", "my game"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
});
