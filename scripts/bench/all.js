// Prints every ratio from one run. Names on the command line pick some of them.
import { cpus } from "node:os";
import { benchCrowds } from "./crowds.js";
import { benchLoading } from "./loading.js";
import { benchLongLines } from "./long-lines.js";
import { benchMaps } from "./maps.js";
import { benchStartUp } from "./start-up.js";
import { benchAgainstInform, benchLongGame, benchWorldSize } from "./turns.js";

const benchmarks = {
  inform: benchAgainstInform,
  start: benchStartUp,
  memory: benchLongGame,
  size: benchWorldSize,
  crowds: benchCrowds,
  loading: benchLoading,
  lines: benchLongLines,
  maps: benchMaps,
  hints: async () => (await import("./hints.js")).benchHints(true),
  unguided: async () => (await import("./hints.js")).benchHints(false),
  analysis: async () => (await import("./analysis.js")).benchAnalysis(),
  proofs: async () => (await import("./proofs.js")).benchProofs(),
  solver: async () => (await import("./solver.js")).benchSolver(),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const name of named.length > 0 ? named : Object.keys(benchmarks)) await benchmarks[name]();
