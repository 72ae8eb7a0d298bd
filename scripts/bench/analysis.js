// The language server's answers after an edit, in lighthouse and in ten lighthouses.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startLanguageClient } from "../../test/support/language-client.js";
import { inProject, medians, row, scratch } from "./measure.js";

/** A copy of lighthouse, padded with made rooms to this many times its length. */
function lighthouseTimes(times) {
  const folder = join(scratch, `lighthouse-${times}`);
  cpSync(inProject("worlds/lighthouse"), folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".yaml"));
  const length = files.reduce((sum, name) => sum + readFileSync(join(folder, name), "utf8").length, 0);
  const room = (n) => `  made${n}:\n    description: Room \${turns + ${n}}.\n    exits: {north: made${n >> 1}}\n`;
  const rooms = Array.from({ length: ((times - 1) * length) / room(1000).length }, (_, n) => room(n));
  writeFileSync(join(folder, "places/9-made.yaml"), `rooms:\n${rooms.join("")}`);
  return join(folder, "places/1-village.yaml");
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function benchAnalysis() {
  const clients = [];
  const trials = [];
  for (const path of [1, 10].map(lighthouseTimes)) {
    const client = await startLanguageClient();
    const text = readFileSync(path, "utf8");
    const position = { line: text.split("\n").length, character: 16 };
    await client.open(path, text);
    clients.push(client);
    trials.push(
      () => timed(() => client.change(path, { text: `${text}\n  new_hat: {in: player}\n` })),
      () => timed(() => client.ask("completion", path, { position })),
    );
  }
  const [check, complete, longCheck, longComplete] = await medians(9, trials);
  const both = (one, ten) => `${one.toFixed(0)} ms in lighthouse, ${ten.toFixed(0)} ms at ten times`;
  row("Diagnostics after an edit, at ten times the size", longCheck / check, "10×; 300 ms", both(check, longCheck));
  row("Completion, at ten times the size", longComplete / complete, "10×; 50 ms", both(complete, longComplete));
  for (const client of clients) await client.close();
}
