// Loads one world in a fresh process, and prints the time that it took and the memory that it holds.
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { loadWorld, startGame } from "../../dist/index.js";

const [loader, path] = process.argv.slice(2);
const loaders = {
  lampwick: () => startGame(loadWorld(path), { seed: 1 }),
  "js-yaml": () => load(readFileSync(path, "utf8")),
};

function bytesHeld() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const before = bytesHeld();
const start = performance.now();
globalThis.loaded = loaders[loader]();
const milliseconds = performance.now() - start;
console.log(JSON.stringify({ milliseconds, megabytes: (bytesHeld() - before) / 1e6 }));
