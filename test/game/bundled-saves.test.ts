// Each fixture is a save from the first release, in the middle of a game, and the commands that go on to win it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld, startGame } from "../../src/index.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/bundled/${name}`, import.meta.url), "utf8");

test.each([
  ["cave", 0],
  ["comet", 50],
  ["goose", 40],
  ["lighthouse", 100],
  ["swarm", 50],
])("a released save of %s loads whole, and can be won", (name, score) => {
  const world = loadWorld(name);
  const save = JSON.parse(fixture(`${name}.json`));
  const game = startGame(world);
  const { text } = game.restore(save);
  expect(game.save()).toMatchObject(save);
  // A fresh save has nothing to warn of.
  expect(text).toBe(startGame(world).restore(game.save()).text);
  const lines = fixture(`${name}.rest`).trimEnd().split("\n");
  expect(lines.map((line) => game.send(line)).at(-1)).toMatchObject({ ended: "won", score });
});
