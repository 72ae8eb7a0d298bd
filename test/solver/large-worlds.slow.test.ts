import { describe, expect, test } from "vitest";
import { makeWorld } from "../../scripts/make-world.js";
import { lighthouseWith, plantings } from "../../scripts/plant-dead-ends.js";
import { compileWorld } from "../../src/compile/compile-world.js";
import { memoryFiles } from "../../src/compile/memory-files.js";
import { loadWorldFile } from "../../src/node/world-files.js";
import { inquireInto } from "../../src/solver/inquiry.js";
import { solve } from "../../src/solver/solve.js";
import { expectWin, solved, solvedByProgram, worldOf } from "./support/solving.js";

describe("wins", () => {
  test("the lighthouse, through twenty rooms or more", () => {
    const world = loadWorldFile("lighthouse");
    const replies = expectWin(world, solved(world, { stopsAtWin: true }));
    expect(new Set(replies.map(({ room }) => room)).size).toBeGreaterThanOrEqual(20);
  });

  test("200 rooms, taking only keys", () => {
    const yaml = makeWorld({ rooms: 200 });
    const findings = solvedByProgram(yaml);
    expectWin(worldOf(yaml), findings);
    expect(findings.walkthrough.filter((command) => !/^(\w+|take \w+ key)$/.test(command))).toEqual([]);
  });
});

test("proves that the bundled swarm has no dead end", () => {
  expect(solvedByProgram("swarm")).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
});

// The bound is on transitions; the timeout only has to outlast them on a slow machine.
test.each(Object.entries(plantings))("in the lighthouse, finds %s", { timeout: 900_000 }, (_name, [fatal, edit]) => {
  const inquiry = inquireInto(compileWorld(memoryFiles("lighthouse.yaml", lighthouseWith(edit))), 1);
  const isFound = () => [...inquiry.deadEnds.values()].some(({ commands }) => fatal.test(commands.at(-1)));
  for (const _ of solve(inquiry)) if (isFound() || inquiry.transitions > 3_000_000) break;
  expect(isFound()).toBe(true);
});
