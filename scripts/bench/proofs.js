// How long `solve` takes to prove that it has found every dead end, through the real command line.
import { makePuzzles } from "../make-puzzles.js";
import { makeWorld } from "../make-world.js";
import { milliseconds, program, row, run, scratchFile } from "./measure.js";

function solved(world, seconds, ...flags) {
  let output;
  const time = milliseconds(() => {
    output = String(run(process.execPath, [program, "solve", world, "--seconds", String(seconds), ...flags]));
  });
  return { output, seconds: time / 1000 };
}

export function benchProofs() {
  const puzzles = makePuzzles({ rooms: 200, puzzles: 30, traps: 10 });
  const jobs = [
    ["goose", "goose", 20, 0],
    ["200 rooms", scratchFile("halls.yaml", makeWorld({ rooms: 200 })), 30, 0],
    ["200 rooms, 30 puzzles, 10 traps", scratchFile("puzzles.yaml", puzzles.text), 120, puzzles.fatal.length],
  ];
  for (const [name, world, allowed, traps] of jobs) {
    const { output, seconds } = solved(world, 2 * allowed, "--json");
    const { complete, deadEnds } = JSON.parse(output);
    if (!complete || deadEnds.length !== traps)
      throw new Error(`In ${name}, the solver found ${deadEnds.length} of ${traps} traps. Complete: ${complete}.`);
    row(`Proving ${name}, against ${allowed} s`, seconds / allowed, "at most 1×", `${seconds.toFixed(1)} s`);
  }
  console.log(`In lighthouse: ${solved("lighthouse", 60).output.trimEnd().split("\n").at(-1)}`);
}
