import { expect, test } from "vitest";
import { compileQuery } from "../../src/compile/rules/query.js";
import { frameFor } from "../../src/engine/play.js";
import { nowhere } from "../../src/model/entity.js";
import { findLandmarks } from "../../src/solver/chart/landmarks.js";
import { inquireInto, within } from "../../src/solver/inquiry.js";
import { graphFromStart } from "../../src/solver/proof/census.js";
import { explore } from "../../src/solver/proof/graph.js";
import { wanderToWin } from "../../src/solver/search/wander.js";
import { openSimulator } from "../../src/solver/simulator.js";
import { isThorough } from "../support/effort.js";
import { randomWorld } from "./support/random-world.js";
import { finish, worldOf } from "./support/solving.js";

test("on random worlds, no play gets past a landmark without it", { timeout: 600_000 }, () => {
  let checked = 0;
  for (let seed = 1; seed <= (isThorough ? 1500 : 50); seed += 1) {
    const { data } = randomWorld(seed);
    // With implicit actions, a landmark could come and go within one move, where this test would not see it.
    const world = worldOf({ ...data, options: { ...data.options, implicitActions: false } });
    const inquiry = inquireInto(world, 1);
    const moves = finish(within(inquiry, 500, wanderToWin(inquiry, "broad")))?.value;
    if (!moves) continue;
    finish(findLandmarks(openSimulator(inquiry), moves));
    for (const { id } of inquiry.landmarks) {
      const graph = graphFromStart(inquiry);
      // A state need not count visits.
      const holds = (source) =>
        compileQuery(world, source.replace(/^visits\((.*)\) > 0$/, "here == $1")).evaluate(
          frameFor(graph.simulator.play, nowhere),
        );
      const later = inquiry.landmarks.filter(({ after }) => after.includes(id)).map((each) => each.id);
      const note = `${id} in ${JSON.stringify(data)}`;
      function isLeft() {
        if (holds(id)) return true;
        expect(later.filter(holds), note).toEqual([]);
        return false;
      }
      finish(within(inquiry, isThorough ? 3000 : 500, explore(graph, isLeft)));
      expect(graph.hasWin, note).toBe(false);
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThan(3);
});
