import { expect, test } from "vitest";
import { bundledNames, unhinted } from "../../scripts/unhinted.js";
import { compileWorld, startGame } from "../../src/core.js";
import { compiledOf } from "../../src/game/public-world.js";
import { followHints } from "../support/hints.js";

test.each(bundledNames)("suggestions win %s, with no hints or walkthrough of its own", { timeout: 300_000 }, (name) => {
  const world = compileWorld(...unhinted(name, { keepsWalkthrough: false }));
  const [word] = compiledOf(world).locale.commands.hint;
  for (const seed of [1, 2]) expect(followHints(startGame(world, { seed }), word).ended).toBe("won");
});

test("suggestions win lighthouse along its walkthrough", { timeout: 300_000 }, () => {
  expect(followHints(startGame(compileWorld(...unhinted("lighthouse")), { seed: 3 })).ended).toBe("won");
});
