import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick } from "../support/cli.js";
import { firstReleaseFiles, inPorch, porch, porchFolder } from "../support/porch.js";

function play(cwd: string, lines: string[], ...flags: string[]) {
  const result = lampwick([...inPorch, "--json", "--saves", "saves", ...flags], { cwd, input: lines.join("\n") });
  const replies = result.stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  return { ...result, replies, last: replies.at(-1) };
}

test("a save can be loaded by name or by file, and piped play writes no autosave", () => {
  const cwd = porchFolder();
  play(cwd, ["north", "save one"]);
  expect(readdirSync(join(cwd, "saves"))).toEqual(["one.json"]);
  for (const save of ["one", "one.json", "saves/one.json"]) {
    expect(play(cwd, [], "--load", save).replies).toMatchObject([{ input: null, room: "hall" }]);
  }
});

test("any name stays inside the folder, and is listed as it was typed", () => {
  const cwd = porchFolder();
  const names = ["../up", "/root", "a\\b", "con", "50%2F", "灯台 café", ".hidden"];
  const { last } = play(cwd, ["north", ...names.map((name) => `save ${name}`), "saves"]);
  expect(readdirSync(cwd).sort()).toEqual(["saves", "world.yaml"]);
  expect(readdirSync(join(cwd, "saves"))).toHaveLength(names.length);
  for (const name of names) expect(last.text).toContain(name);
  expect(play(cwd, ["load 灯台 cafe\u0301"]).last.room).toBe("hall");
});

test.runIf(process.platform === "linux")(
  "the default folder is named for the world, as a name that every system allows",
  () => {
    const cwd = porchFolder({ "world.yaml": porch.replace("id: porch", "id: con") });
    lampwick(inPorch, { cwd, input: "save one", env: { XDG_DATA_HOME: join(cwd, "data") } });
    expect(readdirSync(join(cwd, "data/lampwick/%63on"))).toEqual(["one.json"]);
  },
);

test("a folder that cannot be written is reported, and play goes on", () => {
  const { status, replies, stderr } = play(porchFolder({ saves: "" }), ["wait", "save one", "north"], "--continue");
  expect(status).toBe(0);
  expect(replies[2]).toMatchObject({ outcome: "refused", text: expect.stringContaining("saves/one.json") });
  expect(replies[3].room).toBe("hall");
  expect(stderr.match(/not being autosaved/g)).toHaveLength(1);
});

test("--continue starts afresh, then resumes, and never keeps a line that ends the game", () => {
  const cwd = porchFolder();
  expect(play(cwd, ["take ladder", "north", "push bell"], "--continue").last.ended).toBe("won");
  expect(play(cwd, [], "--continue").last).toMatchObject({
    room: "hall",
    inventory: ["ladder"],
    turns: 2,
    ended: null,
  });
  expect(play(cwd, []).last.room).toBe("porch");
});

test("--continue refuses a damaged autosave by name, and leaves it alone", () => {
  const cwd = porchFolder({ "saves/autosave.json": "{" });
  const result = play(cwd, ["north"], "--continue");
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("saves/autosave.json") });
  expect(readFileSync(join(cwd, "saves/autosave.json"), "utf8")).toBe("{");
});

test("a script that restarts loses nothing, though its lines are saved in batches", () => {
  const cwd = porchFolder();
  play(cwd, ["take ladder", "north", "wait", "restart", "wait"], "--continue");
  expect(play(cwd, ["load previous-1"]).last).toMatchObject({ room: "hall", turns: 3 });
});

test("a picture is no save, and is not called a damaged one", () => {
  const cwd = porchFolder({ "cat.jpg": Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16), "notes.txt": "Buy milk." });
  for (const file of ["cat.jpg", "notes.txt"]) {
    expect(play(cwd, [], "--load", file)).toMatchObject({ status: 1, stderr: `${file} is not a saved game.\n` });
  }
});

test.runIf(process.platform === "linux")("the first release's saves are found, even once the world has an ifid", () => {
  const { "world.yaml": world, ...saves } = firstReleaseFiles();
  const stored = Object.entries(saves).map(([file, text]) => [file.replace("saves", "lampwick/mill"), text]);
  const cwd = porchFolder({ "world.yaml": `${world}ifid: 0A1B2C3D-MILL`, ...Object.fromEntries(stored) });
  const { stdout } = lampwick([...inPorch, "--continue"], {
    cwd,
    input: "saves\nload lever",
    env: { XDG_DATA_HOME: cwd },
  });
  expect(stdout).toMatch(
    /"autosave": Top, score 2\/2, turn 3\n"lever": Floor, score 2\/2, turn 2[\s\S]*Loaded "lever"/,
  );
  expect(readdirSync(join(cwd, "lampwick/0A1B2C3D-MILL"))).toEqual(["autosave.json", "previous-1.json"]);
});

test("the same game saved again keeps no copy, and an old run's draft is cleared away but a backup is not", () => {
  const cwd = porchFolder({ "saves/autosave.json.3141592653": "{", "saves/autosave.json.20300615": "{" });
  for (const _ of [1, 2]) play(cwd, ["north", "save one"], "--seed", "1");
  expect(readdirSync(join(cwd, "saves"))).toEqual(["autosave.json.20300615", "one.json"]);
});
