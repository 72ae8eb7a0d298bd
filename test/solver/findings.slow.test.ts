import { describe, expect, test } from "vitest";
import { makeWorld } from "../../scripts/make-world.js";
import { loadWorldFile } from "../../src/node/world-files.js";
import { reportOn } from "../../src/solver/report.js";
import { expectWin, sampleWorld, solved, worldOf } from "./support/solving.js";

/** Two rooms, and a win on entering the second if this holds. */
const winningIf = (condition, rest = "", hall = "") => `
title: Test
vars: {tally: 0, word: ""}
rooms:
  hall: {exits: {north: yard}, ${hall}}
  yard: {exits: {south: hall}, arrive: {if: ${JSON.stringify(condition)}, then: {win: Won.}}}
${rest}`;

describe("wins", () => {
  test.each(["comet", "goose"])("the bundled %s", (name) => {
    const world = loadWorldFile(name);
    expectWin(world, solved(world, { stopsAtWin: true }));
  });

  test.each(["lobby", "works"])("the sample %s", (name) => {
    const world = sampleWorld(name);
    expectWin(world, solved(world, { stopsAtWin: true }));
  });

  test.each([
    ["something must be dropped", winningIf("stone in hall", "things: {stone: {in: player}}"), ["drop stone", "north"]],
    ["time must pass", winningIf("turns == 2"), ["wait", "wait", "north"]],
    [
      "something must be examined",
      winningIf("tally > 0", "things: {map: {in: hall, verbs: {examine: {set: tally += 1}}}}"),
      ["examine map", "north"],
    ],
    [
      "a word must be said",
      winningIf("tally > 0", "", `verbs: {'say -> "open up"': {set: tally = 1}}`),
      ["say open up", "north"],
    ],
    [
      "a number must be found",
      winningIf(
        "tally * tally == 169",
        "things: {dial: {in: hall, verbs: {set_to -> *: {set: tally = number}}}}\nverbs: {set_to: {extend: true, range: [0, 20]}}",
      ),
      ["set dial to 13", "north"],
    ],
  ])("where %s", (_, yaml, walkthrough) => {
    expect(solved(yaml)).toMatchObject({ winnable: "yes", walkthrough, complete: true });
  });

  test("under each seed, by the dice of that seed", () => {
    const world = worldOf(winningIf("tally == 6", "things: {die: {in: hall, verbs: {shake: {set: tally = roll(6)}}}}"));
    const lengths = [1, 2, 3, 4].map((seed) => solved(world, { seed }).walkthrough.length);
    expect(new Set(lengths).size).toBeGreaterThan(1);
    expectWin(world, solved(world));
  });
});

describe("proves", () => {
  test("that the bundled cave has no dead end", () => {
    expect(solved(loadWorldFile("cave"))).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
  });

  test("that the sample trail has no dead end", () => {
    expect(solved(sampleWorld("trail"))).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
  });

  test("200 rooms unwinnable without playing a move, and names the room that is cut off", () => {
    const { winnable, inquiry } = solved(makeWorld({ rooms: 200, unwinnable: true }));
    expect([winnable, inquiry.transitions]).toEqual(["no", 0]);
    expect(reportOn(inquiry)).toContain("The player can never enter: r199");
  });

  test("a world unwinnable where one coin must be spent twice", () => {
    const slot = (name) =>
      `${name}: {in: hall, fixed: true, verbs: {put -> coin: [{move: coin to nowhere}, {set: tally += 1}]}}`;
    expect(
      solved(winningIf("tally == 2", `things: {coin: {in: hall}, ${slot("pump")}, ${slot("scales")}}`)).winnable,
    ).toBe("no");
  });

  test("all of a world whose counter only grows", () => {
    const findings = solved(
      winningIf("tally == 3", "things: {bell: {in: hall, fixed: true, verbs: {ring: {set: tally += 1}}}}"),
    );
    expect(findings).toMatchObject({ deadEnds: [{ commands: Array(4).fill("ring bell") }], complete: true });
  });

  test.each([
    ["a counter is read by its remainder", winningIf("turns % 3 == 2")],
    ["a counter is compared with a var that never changes", winningIf("turns > tally")],
    [
      "dice only choose what is printed",
      winningIf("true", `eachTurn: [${Array(4).fill("{if: roll(100) <= 10, then: A bird sings.}")}]`),
    ],
    [
      "many dice are only added up",
      winningIf("tally > 20", "things: {cup: {in: hall, fixed: true, verbs: {shake: {set: 'tally = roll(10, 6)'}}}}"),
    ],
  ])("all of a world where %s", (_, yaml) => {
    expect(solved(yaml)).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
  });

  test("a dead end that takes an implicit action on a door unseen", () => {
    const findings = solved(`
title: Test
rooms:
  cellar: {dark: true, exits: {north: {to: pit, door: hatch}, up: roof}}
  pit: {}
  roof: {arrive: {win: Won.}}
things: {hatch: {kind: door}}`);
    expect(findings).toMatchObject({ deadEnds: [{ commands: ["north"] }], complete: true });
  });
});

describe("claims nothing", () => {
  test("where any of a billion numbers may be the one", () => {
    const yaml = winningIf(
      "tally % 1000 == 517 and tally / 1000 == 4",
      "things: {dial: {in: hall, verbs: {set_to -> *: {set: tally = number}}}}",
    );
    expect(solved(yaml)).toMatchObject({ winnable: "unknown", complete: false, inquiry: { doubt: "words" } });
  });

  test("where only other dice can win", () => {
    const world = worldOf(winningIf("tally == 1", "", "arrive: {if: tally == 0, then: {set: tally = roll(2)}}"));
    const answers = new Set([1, 2, 3, 4, 5, 6].map((seed) => solved(world, { seed }).winnable));
    expect(answers).toEqual(new Set(["yes", "unknown"]));
  });

  test("of a win that a fault in a text takes back", () => {
    const yaml = winningIf("true").replace("Won.", '"${1 / tally}"');
    expect(solved(yaml)).toMatchObject({ winnable: "unknown", complete: false, inquiry: { doubt: "faults" } });
  });

  test("where a verb can be typed in millions of ways", () => {
    const things = Array.from("abcdefghijkl", (letter) => `${letter}${letter}: {in: player}`);
    const mix =
      "{patterns: [mix A with B and C for N], range: [1, 999], default: {if: number * 2 == 9 and item == tool, then: {set: tally = 1}}}";
    const { winnable, inquiry } = solved(winningIf("tally == 1", `things: {${things}}\nverbs: {mix: ${mix}}`), {
      moves: 50,
    });
    expect([winnable, inquiry.repertoire.isCutShort]).toEqual(["unknown", true]);
  });

  test("where a move rolls too many dice", () => {
    const yaml = winningIf(
      "tally == 20000",
      "things: {cup: {in: hall, fixed: true, verbs: {shake: {if: tally == 0, then: {set: 'tally = roll(20000)'}}}}}",
    );
    expect(solved(yaml)).toMatchObject({ winnable: "unknown", complete: false, inquiry: { doubt: "dice" } });
  });
});
