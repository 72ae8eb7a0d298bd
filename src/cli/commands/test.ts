import { dirname, resolve } from "node:path";
import { InputError } from "../../model/source/diagnostic.js";
import { withoutControls } from "../../model/text/text.js";
import type { World } from "../../model/world.js";
import { readTextFile } from "../../node/text-files.js";
import { findWorld, loadWorldFile } from "../../node/world-files.js";
import { writeTextFile } from "../../node/write-file.js";
import { type Coverage, coverageReport, startCoverage } from "../../transcripts/coverage.js";
import type { Header } from "../../transcripts/header.js";
import { type Miss, missesIn, missesReport } from "../../transcripts/misses.js";
import { playTranscript, type Result } from "../../transcripts/play-transcript.js";
import { parseTranscript, withReplies } from "../../transcripts/transcript.js";
import { statusAfter } from "../exit.js";
import { colours, describeDifferences } from "../test/differences.js";
import { findTranscripts } from "../test/find-transcripts.js";

interface TestOptions {
  readonly update?: boolean;
  readonly coverage?: boolean;
  readonly misses?: boolean;
}

/** By full path. Transcripts of one world share it, and so add up their coverage. */
type Worlds = Map<string, { readonly world: World; readonly coverage: Coverage }>;

type Verdict = "passed" | "updated" | "failed";

function worldFor(file: string, header: Header, worlds: Worlds) {
  try {
    // A path that was typed on Windows should work everywhere.
    const path = findWorld(header.world.replaceAll("\\", "/"), dirname(file));
    const loaded = worlds.get(resolve(path)) ?? { world: loadWorldFile(path), coverage: startCoverage() };
    worlds.set(resolve(path), loaded);
    return loaded;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file}:${header.worldLine}: its world cannot be loaded.\n${error.message}`);
  }
}

/** Commands that lack their `>` read as the opening, which an update would replace. */
function refuseToDropCommands(file: string, [opening, ...commands]: readonly Result[]): void {
  if (!opening?.expected || commands.length > 0) return;
  const said = new Set(opening.actual.split("\n"));
  if (opening.expected.split("\n").some((line) => line && said.has(line))) return;
  throw new InputError(
    `${file}:${opening.exchange.line}: no command was found. Each goes on a line that starts with ">".`,
  );
}

function testOne(file: string, worlds: Worlds, options: TestOptions): Verdict {
  const transcript = parseTranscript(readTextFile(file), file);
  const { world, coverage } = worldFor(file, transcript.header, worlds);
  const results = playTranscript(transcript, world, coverage, options.update);
  const differences = results.filter(({ expected, actual }) => expected !== actual);
  const name = withoutControls(file);
  if (differences.length === 0) {
    console.log(`${colours.green("ok")}      ${name}`);
    return "passed";
  }
  if (!options.update) {
    console.log(`${colours.red("FAIL")}    ${name}\n\n${describeDifferences(name, differences)}\n`);
    return "failed";
  }
  refuseToDropCommands(file, results);
  const replies = results.map(({ actual }) => actual);
  writeTextFile(file, withReplies(transcript, replies), "transcript");
  console.log(`${colours.cyan("updated")} ${name} (${differences.length} of ${results.length} replies)`);
  return "updated";
}

/** A tester's transcript is not held to its replies, so only a file that cannot be played fails. */
function listMisses(paths: readonly string[]): number {
  const worlds: Worlds = new Map();
  const misses = new Map<World, Miss[]>();
  let status = 0;
  for (const file of findTranscripts(paths)) {
    try {
      const transcript = parseTranscript(readTextFile(file), file);
      const { world } = worldFor(file, transcript.header, worlds);
      misses.set(world, (misses.get(world) ?? []).concat(missesIn(transcript, world, file)));
    } catch (error) {
      statusAfter(error);
      status = 1;
    }
  }
  const reports = [...misses].map(([world, found]) => withoutControls(missesReport(world, found)));
  if (reports.length > 0) console.log(reports.join("\n\n"));
  return status;
}

export function run(paths: readonly string[], options: TestOptions): number {
  if (options.misses) return listMisses(paths);
  const worlds: Worlds = new Map();
  const counts: Record<Verdict, number> = { passed: 0, updated: 0, failed: 0 };
  for (const file of findTranscripts(paths)) {
    try {
      counts[testOne(file, worlds, options)]++;
    } catch (error) {
      statusAfter(error);
      counts.failed++;
    }
  }
  if (options.coverage) {
    for (const { world, coverage } of worlds.values())
      console.log(`\n${withoutControls(coverageReport(world, coverage))}`);
  }
  const summary = Object.entries(counts).flatMap(([verdict, count]) => (count > 0 ? `${count} ${verdict}` : []));
  console.log(`\nTranscripts: ${summary.join(", ")}.`);
  return counts.failed > 0 ? 1 : 0;
}
