import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileWorld, startGame } from "../src/core.js";
import { lampwick, root } from "./support/cli.js";
import { play } from "./support/play.js";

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

const lastReply = (yaml, lines) => play(yaml, ...lines.split(". ")).text;

test.each([
  ["liquids", "take jug. fill jug. drink water", "You drink some of the water."],
  ["liquids", "take jug. fill jug. smell jug", "It smells like water."],
  ["liquids", "take jug. fill jug. pour water on the ground", "You pour the water away."],
  ["liquids", "take jug. fill jug. in. splash fire with water", "It hisses and goes out."],
  ["liquids", "in. uncork phial. cork phial", "You close the phial."],
  ["liquids", "in. smell phial", "The phial smells"],
  ["rope", "lower cord down stump", "You would have to tie the cord to the stump first."],
  ["rope", "tie cord to stump. pull cord. throw cord down stump", "The loose end drops down."],
  ["rope", "tie cord to stump. climb down stump", "You climb down the cord."],
])("%s: %s", (kit, lines, reply) => {
  expect(lastReply(fixture(kit), lines)).toContain(reply);
});

test.each(["climb down the cord", "down"])("a servant obeys %s, and the player can climb after", (order) => {
  const yaml = fixture("rope").replace("things:", "things:\n  maid: {kind: person, in: brink, obeys: true}");
  const { replies, value } = play(yaml, "tie cord to stump", `maid, ${order}`, "down", "maid, up", "up");
  expect(replies[2].text).toBe("The maid climbs down the cord.");
  expect(replies[4].text).toBe("The maid climbs up the cord.");
  expect(["here", "maid.room"].map(value)).toEqual(["brink", "brink"]);
});

test("a floor that the world has is what gets wet", () => {
  const yaml = `${fixture("liquids")}  floor: {in: yard, scenery: true, verbs: {pour -> water: It steams.}}\n`;
  expect(lastReply(yaml, "take jug. fill jug. pour jug on floor")).toBe("It steams.");
});

test("a servant is not advised to ask the player for a thing", () => {
  const yaml = `${fixture("liquids")}  maid: {kind: person, in: yard, obeys: true}\n`;
  expect(lastReply(yaml, "take jug. maid, take the jug")).toBe("You have the jug.");
});
