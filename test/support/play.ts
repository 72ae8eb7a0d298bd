import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gameOf } from "../../src/game/game.js";
import { openSession } from "../../src/game/open-session.js";
import { compiledOf } from "../../src/game/public-world.js";
import { loadWorld, startGame } from "../../src/index.js";

export function worldFrom(yaml) {
  const folder = mkdtempSync(join(tmpdir(), "lampwick-world-"));
  try {
    writeFileSync(join(folder, "test.yaml"), yaml);
    return loadWorld(join(folder, "test.yaml"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function sampleWorld(name) {
  return loadWorld(fileURLToPath(new URL(`../fixtures/worlds/${name}.yaml`, import.meta.url)));
}

/** The last reply's fields, with the `game` itself, every `replies`, and `value(expression)` to ask how things stand. */
export function play(world, ...lines) {
  return playIn(startGame(typeof world === "string" ? worldFrom(world) : world, { seed: 1, debug: true }), lines);
}

/** The same, as under `--confirm`. */
export function playConfirming(world, ...lines) {
  return playIn(gameOf(openSession(compiledOf(world), { seed: 1, debug: true, confirms: "all" })), lines);
}

function playIn(game, lines) {
  const replies = [game.opening, ...lines.map((line) => game.send(line))];
  return { ...replies.at(-1), game, replies, value: (expression) => JSON.parse(game.send(`/eval ${expression}`).text) };
}
