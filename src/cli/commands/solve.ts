import { setImmediate } from "node:timers/promises";
import { memorySaveStore } from "../../game/saves/memory-save-store.js";
import { withoutControls } from "../../model/text.js";
import { findWorld, loadWorldFile } from "../../node/world-files.js";
import { type Inquiry, inquireInto } from "../../solver/inquiry.js";
import { counted, findingsOf, type Interruption, mostMegabytes, reportOn } from "../../solver/report.js";
import { solve } from "../../solver/solve.js";
import { createRecorder, refuseToReplaceData } from "../play/recorder.js";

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
  const loaded = { world: repertoire.survey.world, path, saveStore: memorySaveStore() };
  const recorder = createRecorder(file, loaded, { seed, debug: false, confirms: false }, console.error);
  recorder.begin(undefined);
  for (const command of walkthrough) recorder.line(command);
}

export async function run(nameOrPath: string, { json, seconds, seed, strict, record }: Options): Promise<number> {
  if (record !== undefined) refuseToReplaceData(record);
  const inquiry = inquireInto(loadWorldFile(nameOrPath), seed);
  const interruption = await workOn(inquiry, seconds);
  showStatus("");
  console.log(json ? JSON.stringify(findingsOf(inquiry)) : withoutControls(reportOn(inquiry, interruption)));
  if (record !== undefined && inquiry.winnable === "yes") writeTranscript(record, findWorld(nameOrPath), inquiry);
  else if (record !== undefined) console.error(withoutControls(`There is no walkthrough to write to ${record}.`));
  if (inquiry.winnable === "unknown") return 3;
  return inquiry.winnable === "no" || (strict && inquiry.deadEnds.size > 0) ? 1 : 0;
}
