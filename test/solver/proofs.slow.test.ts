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

test("a crowd takes the bare greeting away, where there are too many states to count", () => {
  const findings = solved(
    `
title: Words
rooms: {a: {exits: {down: b}}, b: {}}
kinds: {fuse: {in: a, fixed: true, on: false, verbs: {kick: {if: self.on, then: {lose: Bang.}}}}}
things:
  ann: {kind: person, in: b}
  bob: {kind: person, in: b}
${Array.from({ length: 20 }, (_, place) => `  fuse${place}: {kind: fuse}`).join("\n")}
vars: {wanted: greet}
before: {if: verb == wanted and target == nowhere, then: {win: Won.}}`,
    { moves: 100_000 },
  );
  expect(findings.complete && findings.deadEnds.length === 0).toBe(false);
});
