import { expect, test } from "vitest";
import { makePuzzles } from "../../scripts/make-puzzles.js";
import { makeWorld } from "../../scripts/make-world.js";
import { loadWorldFile } from "../../src/node/world-files.js";
import { fatalCommands, solved } from "./support/solving.js";

test("the goose has no dead end", () => {
  expect(solved(loadWorldFile("goose"))).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
});

test("nor have 100 rooms of locks and keys", () => {
  expect(solved(makeWorld({ rooms: 100 }))).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
});

test.each([1, 2])("among puzzles that cannot be undone, the traps are the only fatal actions, with seed %i", (seed) => {
  const { text, fatal } = makePuzzles({ rooms: 80, puzzles: 12, traps: 5, seed });
  const findings = solved(text);
  expect([findings.complete, fatalCommands(findings).sort()]).toEqual([true, fatal.sort()]);
});
