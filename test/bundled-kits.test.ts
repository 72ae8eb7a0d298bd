import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileWorld, startGame } from "../src/core.js";
import { lampwick, root } from "./support/cli.js";

const fixture = (kit) => readFileSync(join(root, "test/fixtures/kits", `${kit}.yaml`), "utf8");

test("every bundled kit has a transcript that passes", () => {
  const { status, stdout, stderr } = lampwick(["test", "test/fixtures/kits"]);
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain(`${readdirSync(join(root, "kits")).length} passed`);
});

test.each([
  ["liquids", "fill jug", "I filled the jug with water."],
  ["rope", "tie cord to stump", "I tied one end of the cord to the stump.\n\nThe loose end dropped down."],
  ["money", "buy cheese", "The cheese cost 12 coins, and I had 5 coins."],
  ["clock", "time", "It was 11:30 am."],
])("%s follows the game's voice", (kit, line, reply) => {
  const world = compileWorld(`options: {person: first, tense: past}\n${fixture(kit)}`);
  expect(startGame(world).send(line).text).toBe(reply);
});

test("a servant fills a vessel", () => {
  const game = startGame(compileWorld(`${fixture("liquids")}  maid: {kind: person, in: yard, obeys: true}\n`));
  expect(game.send("maid, fill the jug").text).toBe("The maid fills the jug with water.");
});
