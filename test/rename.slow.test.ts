// Renames every id of the largest bundled game, one at a time and then all together.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyse } from "../src/analysis/analyse.js";
import { renameEdits } from "../src/analysis/rename.js";
import { memoryFiles } from "../src/compile/memory-files.js";
import { standardVerbs } from "../src/library/catalog.js";
import { playTranscript } from "../src/transcripts/play-transcript.js";
import { parseTranscript } from "../src/transcripts/transcript.js";
import { root } from "./support/cli.js";
import { edited } from "./support/editing.js";

function textsUnder(folder) {
  const names = readdirSync(join(root, folder), { recursive: true }).filter((name) => /\.(yaml|txt)$/.test(name));
  return Object.fromEntries(
    names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(root, folder, name), "utf8")]),
  );
}

test("renaming any id in lighthouse leaves it clean, and its transcripts passing", { timeout: 600_000 }, () => {
  let texts = textsUnder("worlds/lighthouse");
  let analysis = analyse(memoryFiles("lighthouse.yaml", texts));
  const declared = () => [...analysis.occurrences.values()].flat().filter(({ declares }) => declares);
  const ids = new Map(declared().map(({ sort, id }) => [`${sort} ${id}`, { sort, id }]));
  let count = 0;
  for (const [name, { sort, id }] of ids) {
    if (sort === "message" || (sort === "verb" && standardVerbs.some((verb) => verb.id === id))) continue;
    const chosen = declared().find((each) => each.sort === sort && each.id === id);
    count += 1;
    texts = edited(texts, renameEdits(analysis, chosen, `id${count}`));
    analysis = analyse(memoryFiles("lighthouse.yaml", texts));
    expect(analysis.diagnostics, name).toEqual([]);
  }
  expect(count).toBeGreaterThan(300);
  for (const [name, text] of Object.entries(textsUnder("transcripts/lighthouse"))) {
    const results = playTranscript(parseTranscript(text, name), analysis.world);
    expect(results.filter(({ expected, actual }) => expected !== actual).slice(0, 2), name).toEqual([]);
  }
});
