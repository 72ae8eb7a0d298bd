import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";
import { play } from "../support/play.js";

const world = `
title: Shed
version: "3"
rooms:
  shed: {description: Cobwebs., exits: {east: lawn}}
  lawn: {description: Daisies., exits: {west: shed}}
things:
  red_pot: {in: shed, description: Cracked.}
  blue_pot: {in: shed, description: Whole.}
  roller: {in: lawn, fixed: true, description: Heavy.}
`;

const lines = (...typed: string[]) => `${typed.join("\n")}\n`;

test("script starts a transcript in mid-game, which passes as a test and replaces no file", () => {
  const cwd = scratchFolder({ "shed.yaml": world, "lampwick-script-1.txt": "Mine." });
  const input = lines("take red pot", "brief", "script", "e", "* too heavy?", "undo", "undo", "i", "unscript", "jump");
  const { stdout } = lampwick(["--world", "shed.yaml", "--saves", "saves"], { cwd, input });
  expect(stdout).toContain("lampwick-script-2.txt");
  expect(readFileSync(join(cwd, "lampwick-script-1.txt"), "utf8")).toBe("Mine.");
  const script = readFileSync(join(cwd, "lampwick-script-2.txt"), "utf8");
  expect(script).toMatch(/> \* too heavy\?.*> i\nYou are carrying nothing/s);
  expect(script).not.toMatch(/> (jump|script|unscript)/);
  expect(lampwick(["test", "lampwick-script-2.txt"], { cwd }).status).toBe(0);
});

test("--misses groups what got no real answer by room and thing, commonest first", () => {
  const cwd = scratchFolder({
    "shed.yaml": world,
    "a.txt": lines("world: shed.yaml", "", "> frobnicate", "> x red pot", "> e", "> kiss roller", "> * let me push it"),
    "b.txt": lines(
      "world: shed.yaml",
      "",
      "> e",
      "> Kiss roller",
      "> x sundial",
      "> undo",
      "> undo",
      "> undo",
      "> undo",
    ),
  });
  expect(lampwick(["test", "--misses", "a.txt", "b.txt"], { cwd })).toMatchObject({
    status: 0,
    stdout: lines(
      "Shed: 4 misses and 1 comment.",
      "lawn [lawn]: 4",
      "  roller [roller]: 3",
      "    2× kiss roller  (default reply, a.txt:6)",
      "    1× let me push it  (comment, a.txt:7)",
      "  no thing: 1",
      "    1× x sundial  (not understood, b.txt:5)",
      "shed [shed]: 1",
      "  no thing: 1",
      "    1× frobnicate  (not understood, a.txt:3)",
    ),
  });
});

test("--misses lists what a person had no answer to", () => {
  const cwd = scratchFolder({
    "hall.yaml": `{title: Hall, rooms: {hall: {}}, things: {
      cup: {in: hall, fixed: true}, pen: {in: maid},
      maid: {kind: person, in: hall, obliging: true, obeys: verb == "take", far: {'ask -> "tea"': {refuse: Later.}}}}}`,
    "a.txt": lines(
      ...["world: hall.yaml", "", "> talk to maid", "> ask maid about cup", "> kiss maid", "> maid, jump"],
      ...["> ask maid about tea", "> ask maid for pen", "> maid, take cup"],
    ),
  });
  expect(lampwick(["test", "--misses", "a.txt"], { cwd }).stdout).toBe(
    lines(
      "Hall: 4 misses and 0 comments.",
      "hall [hall]: 4",
      "  maid [maid]: 4",
      "    1× talk to maid  (default reply, a.txt:3)",
      "    1× ask maid about cup  (default reply, a.txt:4)",
      "    1× kiss maid  (default reply, a.txt:5)",
      "    1× maid, jump  (default reply, a.txt:6)",
    ),
  );
});

test("a transcript in the first release's wording passes, and --update rewrites it", () => {
  const opening = play(world).text;
  const old = lines(
    ...["world: shed.yaml", "", opening, ""],
    ...["> x pot", "Which do you mean, the red pot or the blue pot?", ""],
    ...["> take all", "You pick up the red pot.", "You pick up the blue pot."],
  );
  const cwd = scratchFolder({ "shed.yaml": world, "old.txt": old, "wrong.txt": old.replace("up the red", "up a red") });
  expect(["old.txt", "wrong.txt"].map((file) => lampwick(["test", file], { cwd }).status)).toEqual([0, 1]);
  lampwick(["test", "old.txt", "--update"], { cwd });
  expect(readFileSync(join(cwd, "old.txt"), "utf8")).toContain("You pick up the red pot and the blue pot.");
});

test("a comment takes no turn, and leaves a question open", () => {
  expect(play(world, "take pot", "* take which?", "red")).toMatchObject({ turns: 1, inventory: ["red_pot"] });
});

test("brief leaves out a description that has been read, but not the things", () => {
  expect(play(world, "brief", "e").text).toContain("Daisies");
  expect(play(world, "brief", "e", "w").text).toMatch(/^Shed\nYou can see a red pot/);
  expect(play(world, "brief", "e", "w", "look").text).toContain("Cobwebs");
  expect(play(world, "brief", "e", "verbose", "w").text).toContain("Cobwebs");
});

test("version names the game", () => {
  expect(play(world, "version")).toMatchObject({ text: expect.stringContaining("Shed\nVersion 3"), turns: 0 });
});
