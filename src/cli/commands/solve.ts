import { setImmediate } from "node:timers/promises";
import { openSession } from "../../game/open-session.js";
import { restoreSaveText } from "../../game/saves/save-and-load.js";
import type { SavedGame } from "../../game/saves/save-store.js";
import { saveStoreFor } from "../../game/saves/world-save-store.js";
import { InputError } from "../../model/source/diagnostic.js";
import { toJson, withoutControls } from "../../model/text/text.js";
import type { World } from "../../model/world.js";
import { defaultSavesFolder, fileSaveStore } from "../../node/file-save-store.js";
import { readTextFile } from "../../node/text-files.js";
import { findWorld, loadWorldFile, worldSeenFrom } from "../../node/world-files.js";
import { checkWritable, writeTextFile } from "../../node/write-file.js";
import { chartAsSvg } from "../../solver/chart/as-svg.js";
import { isGoalMet, withGoal } from "../../solver/goal.js";
import { actionsOfLines } from "../../solver/guide.js";
import { type Inquiry, inquireInto } from "../../solver/inquiry.js";
import { momentOf } from "../../solver/moment.js";
import { counted, findingsOf, type Interruption, mostMegabytes, reportOn } from "../../solver/report.js";
import { solve } from "../../solver/solve.js";
import { transcriptOf } from "../../transcripts/record.js";
import { resumeCommand } from "../../transcripts/replay.js";
import { parseTranscript } from "../../transcripts/transcript.js";
import { findSave } from "../play/saved-game.js";

interface SolveOptions {
  readonly json?: boolean;
  readonly seconds: number;
  readonly seed: number;
  readonly strict?: boolean;
  readonly record?: string;
  readonly from?: string;
  readonly load?: string;
  readonly saves?: string;
  readonly goal?: string;
  readonly chart?: string;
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

/** A game from a save begins by loading it. */
function writeTranscript(
  file: string,
  nameOrPath: string,
  { seed, walkthrough }: Inquiry,
  save: SavedGame | undefined,
): void {
  const settings = { seed, debug: false, confirms: false };
  const lines = save ? [resumeCommand(save.json), ...walkthrough] : walkthrough;
  const path = worldSeenFrom(file, findWorld(nameOrPath));
  writeTextFile(file, transcriptOf(loadWorldFile(nameOrPath), path, settings, lines), "transcript");
}

const warn = (message: string): void => console.error(withoutControls(message));

function inquiryFor(world: World, { seed, from, chart, goal }: SolveOptions, save: SavedGame | undefined): Inquiry {
  const transcript = from === undefined ? undefined : parseTranscript(readTextFile(from), from);
  const inquiry = inquireInto(world, transcript?.header.seed ?? seed);
  const session = openSession(world, { seed: inquiry.seed });
  if (save) {
    restoreSaveText(session, save.json, save.label);
    inquiry.start = momentOf(session.play);
  }
  if (goal !== undefined && isGoalMet(session.play))
    throw new InputError(`The goal "${goal}" holds before any command is typed.`);
  if (transcript) {
    const lines = transcript.exchanges.flatMap(({ input }) => input ?? []);
    const guide = actionsOfLines(world, inquiry.seed, lines);
    if (!guide.wins)
      warn(`${from} does not ${goal === undefined ? "win" : "reach the goal"}, so it only guides the search.`);
    inquiry.guide = guide;
  }
  if (chart !== undefined) inquiry.landmarks = [];
  return inquiry;
}

function saveCalled(world: World, { load, saves }: SolveOptions): SavedGame | undefined {
  if (load === undefined) return undefined;
  const store =
    saves === undefined ? saveStoreFor(world, (key) => fileSaveStore(defaultSavesFolder(key))) : fileSaveStore(saves);
  return findSave(store, load);
}

export async function run(nameOrPath: string, options: SolveOptions): Promise<number> {
  const { json, seconds, strict, record, chart, goal } = options;
  if (record !== undefined) checkWritable(record, "transcript");
  if (chart !== undefined) checkWritable(chart, "other");
  const loaded = loadWorldFile(nameOrPath);
  const save = saveCalled(loaded, options);
  const world = goal === undefined ? loaded : withGoal(loaded, goal);
  const inquiry = inquiryFor(world, options, save);
  const interruption = await workOn(inquiry, seconds);
  showStatus("");
  console.log(json ? toJson(findingsOf(inquiry)) : withoutControls(reportOn(inquiry, interruption, goal)));
  const isWon = inquiry.winnable === "yes";
  if (record !== undefined && isWon) writeTranscript(record, nameOrPath, inquiry, save);
  else if (record !== undefined) warn(`There is no walkthrough to write to ${record}.`);
  if (chart !== undefined && isWon) writeTextFile(chart, chartAsSvg(world.title, inquiry.landmarks ?? []), "other");
  else if (chart !== undefined) warn(`There is no chart to write to ${chart}, since it is drawn from a win.`);
  if (chart !== undefined && isWon && !inquiry.isChartFinished)
    warn("The chart shows only the start of the game. Allow more with --seconds.");
  if (inquiry.winnable === "unknown") return 3;
  return inquiry.winnable === "no" || (strict && inquiry.deadEnds.size > 0) ? 1 : 0;
}
