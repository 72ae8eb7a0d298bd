import { setImmediate } from "node:timers/promises";
import { toJson, withoutControls } from "../../model/text.js";
import { findWorld, loadWorldFile, worldSeenFrom } from "../../node/world-files.js";
import { checkWritable, writeTextFile } from "../../node/write-file.js";
import { type Inquiry, inquireInto } from "../../solver/inquiry.js";
import { counted, findingsOf, type Interruption, mostMegabytes, reportOn } from "../../solver/report.js";
import { solve } from "../../solver/solve.js";
import { formatHeader } from "../../transcripts/header.js";
import { replyTo, startReplay } from "../../transcripts/replay.js";
import { formatExchange } from "../../transcripts/transcript.js";

interface Options {
  readonly json?: boolean;
  readonly seconds: number;
  readonly seed: number;
  readonly strict?: boolean;
  readonly record?: string;
}

const millisecondsBetweenChecks = 100;

function showStatus(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r${text.slice(0, stderr.columns - 1)}\x1b[K`);
}

function progressOf({ winnable, transitions, deadEnds }: Inquiry): string {
  const loaded = winnable === "yes" ? `Won; ${counted(deadEnds.size, "dead end")} so far` : "Looking for a win";
  return `${loaded}: ${Math.floor(process.uptime())} s, ${counted(transitions, "move")} tried. Ctrl-C stops.`;
}

/** The seconds count from the start of the program, so that loading a large world is within them. */
async function workOn(inquiry: Inquiry, seconds: number): Promise<Interruption | undefined> {
  let isInterrupted = false;
  process.once("SIGINT", () => {
    isInterrupted = true;
  });
  let nextCheck = performance.now() + millisecondsBetweenChecks;
  for (const _ of solve(inquiry)) {
    if (performance.now() < nextCheck) continue;
    nextCheck = performance.now() + millisecondsBetweenChecks;
    showStatus(progressOf(inquiry));
    await setImmediate();
    if (isInterrupted) return "interrupt";
    if (process.uptime() >= seconds) return "time";
    if (process.memoryUsage.rss() >= mostMegabytes * 1e6) return "memory";
  }
  return undefined;
}

function writeTranscript(file: string, path: string, { repertoire, seed, walkthrough }: Inquiry): void {
  const settings = { seed, debug: false, confirms: false };
  const replay = startReplay(repertoire.survey.world, settings);
  const exchanges = [null, ...walkthrough].map((input) => formatExchange(input, replyTo(replay, input)));
  writeTextFile(file, formatHeader(worldSeenFrom(file, path), settings) + exchanges.join(""), "transcript");
}

export async function run(nameOrPath: string, { json, seconds, seed, strict, record }: Options): Promise<number> {
  if (record !== undefined) checkWritable(record, "transcript");
  const inquiry = inquireInto(loadWorldFile(nameOrPath), seed);
  const interruption = await workOn(inquiry, seconds);
  showStatus("");
  console.log(json ? toJson(findingsOf(inquiry)) : withoutControls(reportOn(inquiry, interruption)));
  if (record !== undefined && inquiry.winnable === "yes") writeTranscript(record, findWorld(nameOrPath), inquiry);
  else if (record !== undefined) console.error(withoutControls(`There is no walkthrough to write to ${record}.`));
  if (inquiry.winnable === "unknown") return 3;
  return inquiry.winnable === "no" || (strict && inquiry.deadEnds.size > 0) ? 1 : 0;
}
