import { expect, test } from "vitest";
import { actionOf } from "../../src/model/action.js";
import { inquireInto, within } from "../../src/solver/inquiry.js";
import { moveOf } from "../../src/solver/moves/repertoire.js";
import { isTypeable } from "../../src/solver/moves/typeable.js";
import { beginGame, openSimulator } from "../../src/solver/simulator.js";
import { finish, worldOf } from "./support/solving.js";

const world = worldOf("title: Two\nrooms: {hall: {}, attic: {}}\nthings: {box: {in: attic}}");

test("a job that makes no move still runs out", () => {
  function* idle() {
    for (;;) yield;
  }
  expect(finish(within(inquireInto(world, 1), 100, idle()))).toBeUndefined();
});

test("looking in vain for a move's words counts as effort", () => {
  const inquiry = inquireInto(world, 1);
  const simulator = openSimulator(inquiry);
  beginGame(simulator);
  const action = actionOf(world.verbs.get("take"), { target: world.entitiesById.get("box") });
  expect(isTypeable(simulator, moveOf(inquiry.repertoire, action))).toBe(false);
  expect(inquiry.transitions).toBeGreaterThan(0);
});
