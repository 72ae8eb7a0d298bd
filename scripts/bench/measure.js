// What the benchmarks share: a scratch folder, timing, and the form of a row.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const program = inProject("bin/lampwick.js");
export const study = inProject("test/fixtures/worlds/study.yaml");

// Extra certificates slow bare Node down, which would flatter every ratio against it.
const { NODE_EXTRA_CA_CERTS: _, ...cleanEnvironment } = process.env;
export const env = cleanEnvironment;

export const scratch = mkdtempSync(join(tmpdir(), "lampwick-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function run(command, words, input = "") {
  const { status, stdout, stderr, error } = spawnSync(command, words, { input, env, cwd: scratch, maxBuffer: 1 << 30 });
  if (status !== 0) throw error ?? new Error(`${command} failed: ${stderr}`);
  return stdout;
}

/** The median of each trial. They take turns, so that a slow spell of the machine falls on all alike. */
export async function medians(rounds, trials) {
  const samples = trials.map(() => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, trial] of trials.entries()) samples[index].push(await trial());
  }
  return samples.map((values) => values.sort((one, other) => one - other)[rounds >> 1]);
}

export function row(measure, ratio, goal, detail) {
  console.log(`${measure.padEnd(50)} ${`${ratio.toFixed(2)}×`.padStart(8)}  ${goal.padEnd(14)} ${detail}`);
}
