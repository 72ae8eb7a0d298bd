import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";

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
  lost:  cake (cake) can never be reached again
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
