import { describe, expect, test } from "vitest";
import { makeWorld } from "../../scripts/make-world.js";
import { loadWorldFile } from "../../src/node/world-files.js";
import { expectWin, solved, solvedByProgram, worldOf } from "./solving.js";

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
    expect(findings.complete).toBe(false);
  });
});

test("proves that the bundled swarm has no dead end", () => {
  expect(solvedByProgram("swarm")).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
});
