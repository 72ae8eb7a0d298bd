import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createGame } from "../../src/game/game.js";
import { reportOn } from "../../src/solver/report.js";
import { lampwick, scratchFolder } from "../support/cli.js";
import { solved, worldOf } from "./support/solving.js";

const feast = `title: Feast
rooms:
  hall: {exits: {north: yard}}
  yard:
    exits: {south: hall}
    arrive: {if: cake in player, then: {win: Happy birthday.}}
things:
  cake: {in: hall, edible: true}
`;
/** The counter rises and falls, so there is no end to its states, and it is never odd. */
const endless = `title: Endless
vars: {tally: 0}
rooms:
  hall: {verbs: {jump: {set: tally += 2}, sing: {set: tally -= 2}, pray: {if: tally == 1, then: {win: Odd.}}}}
`;

function solve(yaml, ...flags) {
  const cwd = scratchFolder({ "world.yaml": yaml });
  return { ...lampwick(["solve", "world.yaml", ...flags], { cwd }), cwd };
}

test("the report gives the walkthrough, and each dead end with its place", () => {
  expect(solve(feast)).toMatchObject({
    status: 0,
    stderr: "",
    stdout: `Feast can be won in 2 commands, with --seed 1:

  1  take cake
  2  north

Dead end: "eat cake" in hall leaves the game unwinnable.
  cause: world.yaml:8:3 (cake)
  lost:  cake can never be reached again
  after: (the start of the game)

1 fatal action found, and there are no others: that holds for every state of the game.
`,
  });
});

test("--json gives one object, and --strict fails on a dead end", () => {
  const { status, stdout } = solve(feast, "--json", "--strict");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    winnable: "yes",
    walkthrough: ["take cake", "north"],
    deadEnds: [{ commands: ["eat cake"] }],
    complete: true,
  });
  expect(solve(feast.replace(", edible: true", ""), "--strict").status).toBe(0);
});

test("a world that cannot be won fails, and its win is pointed out", () => {
  const { status, stdout } = solve(feast.replace("in: hall,", "in: hall, fixed: true,"));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Feast cannot be won.*\nNothing brings about the win at world.yaml:6:\d+\n$/);
});

test("running out of time undecided exits with 3", () => {
  const { status, stdout } = solve(endless, "--seconds", "0.5", "--json");
  expect(status).toBe(3);
  expect(JSON.parse(stdout)).toEqual({
    winnable: "unknown",
    walkthrough: [],
    deadEnds: [],
    complete: false,
    best: { score: 0, commands: [] },
  });
});

test("--record writes a transcript that passes", () => {
  const { cwd } = solve(feast, "--record", "tests/win.txt", "--seed", "7");
  expect(readFileSync(join(cwd, "tests/win.txt"), "utf8")).toMatch(
    /^world: \.\.\/world.yaml\nseed: 7\n.*> north.*Happy birthday/s,
  );
  expect(lampwick(["test", "tests"], { cwd }).status).toBe(0);
});

test("--record never replaces a world", () => {
  const { status, stderr, cwd } = solve(feast, "--record", "world.yaml");
  expect([status, readFileSync(join(cwd, "world.yaml"), "utf8")]).toEqual([1, feast]);
  expect(stderr).toContain("Cannot write world.yaml");
});

test.each(["0", "-1", "soon", ""])("--seconds '%s' is wrong usage", (seconds) => {
  expect(solve(feast, "--seconds", seconds)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a number above 0"),
  });
});

test("a world with a mistake is reported as by `check`", () => {
  expect(solve(feast.replace("north: yard", "north: yrad"))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("world.yaml:3:"),
  });
});

const vault = `title: Vault <1>
points: {opened: 5}
rooms:
  hall:
    exits: {north: {to: safe, if: happened(opened)}}
    verbs: {sing: {if: key in player, then: {mark: opened}}}
  safe: {exits: {south: hall}, verbs: {pray: {if: cake in player, then: {win: In.}}}}
things:
  key: {in: hall}
  cake: {in: hall, edible: true}
`;

function solveWith(files, ...flags) {
  const cwd = scratchFolder({ "world.yaml": feast, ...files });
  return { ...lampwick(["solve", "world.yaml", ...flags], { cwd }), cwd };
}

test("--from takes a transcript's win, less what it undoes, and probes it", () => {
  const win = "world: world.yaml\nseed: 7\n\n> north\n> s\n> eat cake\n> undo\n> get cake. n\n";
  const { stdout } = solveWith({ "win.txt": win }, "--from", "win.txt");
  expect(stdout).toContain("with --seed 7");
  expect(stdout).toContain('Dead end: "eat cake"');
  const lost = solveWith({ "win.txt": "world: world.yaml\n\n> north\n" }, "--from", "win.txt");
  expect([lost.status, lost.stderr]).toEqual([0, "win.txt does not win, so it only guides the search.\n"]);
});

test("--load starts from a save", () => {
  const savedAfter = (line) => {
    const game = createGame(worldOf(feast), { seed: 1 });
    game.send(line);
    return { "game.json": JSON.stringify(game.save()) };
  };
  const flags = ["--load", "game.json", "--saves", ".", "--json"];
  expect(JSON.parse(solveWith(savedAfter("take cake"), ...flags).stdout)).toMatchObject({
    walkthrough: ["north"],
    deadEnds: [{ commands: ["eat cake"] }],
  });
  expect(JSON.parse(solveWith(savedAfter("eat cake"), ...flags).stdout).winnable).toBe("no");
});

test("--goal takes a condition for the win, which the world's own win then only cuts short", () => {
  expect(JSON.parse(solve(feast, "--goal", "cake in nowhere", "--json").stdout).walkthrough).toEqual(["eat cake"]);
  expect(solve(feast, "--goal", "cake in yard").status).toBe(1);
  expect(solve(feast, "--goal", "turns")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("true or false"),
  });
});

test("--chart draws what every win needs, and lists it in the JSON", () => {
  const { stdout, cwd } = solve(vault, "--chart", "chart.svg", "--json");
  expect(JSON.parse(stdout).landmarks).toEqual(
    expect.arrayContaining([
      { id: "happened(opened)", label: "opened", after: ["key within player"] },
      { id: "visits(safe) > 0", label: "reach safe", after: ["happened(opened)"] },
    ]),
  );
  const svg = readFileSync(join(cwd, "chart.svg"), "utf8");
  expect([svg.includes("<1>"), svg.includes("have cake")]).toEqual([false, true]);
});

test("a run that finds no win says how far it got", () => {
  const yaml = `${endless.replace("pray:", "sleep: {mark: rested}, pray:")}  attic: {}\npoints: {rested: 3, odd: {worth: 4, while: tally == 1}}\n`;
  const stdout = reportOn(solved(yaml, { moves: 5000 }).inquiry, "time");
  expect(stdout).toContain("scores 3 of 7, and takes 1 command:\n  sleep\n");
  expect(stdout).toContain("Rooms that no play entered: attic\nPoints that no play earned: tally == 1\n");
});
