import { expect, test } from "vitest";
import { openSession } from "../../src/game/open-session.js";
import { foresee } from "../../src/solver/relaxed/foresee.js";
import { expectWin, fatalCommands, finish, solved, worldOf } from "./support/solving.js";

test("the solver looks under things, and knows that a part stays on", () => {
  const cell = (place) => `
title: T
rooms: {cell: {exits: {out: {to: yard, if: file in player}}}, yard: {arrive: {win: Free.}}}
things:
  bunk: {kind: container, in: cell, fixed: true, locked: true}
  file: {in: bunk, place: ${place}}`;
  const world = worldOf(cell("under"));
  const findings = solved(world);
  expectWin(world, findings);
  expect(findings.complete).toBe(true);
  expect(fatalCommands(findings)).toEqual([]);
  expect(solved(cell("part")).winnable).toBe("no");
});

test("it gives orders, though a bare `order` clause stands by, and claims no census", () => {
  const world = worldOf(`
title: T
rooms: {hall: {exits: {down: {to: drain, if: actor != player}}}, drain: {}}
eachTurn: {if: bone within drain, then: {win: Buried.}}
things:
  bone: {in: player}
  dog: {kind: person, in: hall, obeys: "true", verbs: {order: Woof.}}`);
  const findings = solved(world);
  expectWin(world, findings);
  expect(findings.walkthrough.at(-1)).toBe("dog, down");
  expect(findings.complete).toBe(false);
  const { survey } = findings.inquiry.repertoire;
  expect(finish(foresee(survey, openSession(world, { seed: 1 }).play)).mayWin).toBe(true);
});
