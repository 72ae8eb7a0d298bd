import { join } from "node:path";
import { expect } from "vitest";
import { compileWorld } from "../../../src/compile/compile-world.js";
import { createGame } from "../../../src/game/game.js";
import { loadWorldFile } from "../../../src/node/world-files.js";
import { inquireInto } from "../../../src/solver/inquiry.js";
import { findingsOf } from "../../../src/solver/report.js";
import { solve } from "../../../src/solver/solve.js";
import { lampwick, root, scratchFolder } from "../../support/cli.js";
import { filesOf } from "../../support/world-files.js";

export const worldOf = (data) => compileWorld(filesOf(typeof data === "string" ? data : JSON.stringify(data)));

export const sampleWorld = (name) => loadWorldFile(join(root, `test/fixtures/worlds/${name}.yaml`));

/** The findings, with the `inquiry` behind them. The limit is in moves, so that no test hangs on the clock. */
export function solved(world, { seed = 1, moves = 2_000_000, stopsAtWin = false } = {}) {
  const inquiry = inquireInto(typeof world === "string" ? worldOf(world) : world, seed);
  for (const _ of solve(inquiry)) if (inquiry.transitions > moves || (stopsAtWin && inquiry.winnable === "yes")) break;
  return { ...findingsOf(inquiry), inquiry };
}

export function solvedByProgram(nameOrYaml) {
  const cwd = scratchFolder({ "world.yaml": nameOrYaml });
  return JSON.parse(
    lampwick(["solve", nameOrYaml.includes("\n") ? "world.yaml" : nameOrYaml, "--json"], { cwd }).stdout,
  );
}

export function expectWin(world, { winnable, walkthrough }) {
  expect(winnable).toBe("yes");
  const game = createGame(world, { seed: 1 });
  const replies = walkthrough.map((command) => game.send(command));
  expect(replies.at(-1).ended).toBe("won");
  return replies;
}

export const fatalCommands = ({ deadEnds }) => deadEnds.map(({ commands }) => commands.at(-1));

export function finish(work) {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
