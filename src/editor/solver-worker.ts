// Runs the solver off the page's thread, and reports as it goes.
import { type Location, locationOf } from "../analysis/ranges.js";
import { compileWorld } from "../compile/compile-world.js";
import { memoryFiles } from "../compile/memory-files.js";
import { chartAsSvg } from "../solver/chart/as-svg.js";
import { type Inquiry, inquireInto } from "../solver/inquiry.js";
import { deadEndsByCause, reasonOf } from "../solver/report.js";
import { solve } from "../solver/solve.js";

export interface SolverRequest {
  readonly main: string;
  readonly texts: Record<string, string>;
  readonly seed: number;
  readonly seconds: number;
}

export interface Findings extends Pick<Inquiry, "winnable" | "walkthrough" | "complete"> {
  readonly deadEnds: readonly { commands: readonly string[]; room: string; cause: Location }[];
  readonly unreached: readonly string[];
  readonly chart: string | undefined;
  readonly progress: "working" | "out of time" | "over";
  /** Why there is no proof, if there is none and the search is over. */
  readonly reason: string;
}

const millisecondsBetweenReports = 700;

function findingsOf(inquiry: Inquiry, progress: Findings["progress"]): Findings {
  const { winnable, walkthrough, complete, landmarks = [], unreached, repertoire } = inquiry;
  const examples = deadEndsByCause(inquiry).flatMap((alike) => alike.slice(0, 1));
  return {
    ...{ winnable, walkthrough, complete, progress },
    deadEnds: examples.map(({ commands, room, cause }) => ({
      commands,
      room: room.name,
      cause: locationOf(cause.place, 0),
    })),
    unreached: unreached.map(({ name }) => name),
    chart: landmarks.length > 0 ? chartAsSvg(repertoire.survey.world.title, landmarks) : undefined,
    reason: reasonOf(inquiry, undefined),
  };
}

function answer({ main, texts, seed, seconds }: SolverRequest): Findings {
  const inquiry = inquireInto(compileWorld(memoryFiles(main, texts)), seed);
  inquiry.landmarks = [];
  const deadline = performance.now() + seconds * 1000;
  let nextReport = performance.now() + millisecondsBetweenReports;
  for (const _ of solve(inquiry)) {
    const now = performance.now();
    if (now > deadline) return findingsOf(inquiry, "out of time");
    if (now < nextReport) continue;
    nextReport = now + millisecondsBetweenReports;
    postMessage(findingsOf(inquiry, "working"));
  }
  return findingsOf(inquiry, "over");
}

addEventListener("message", ({ data }: MessageEvent<SolverRequest>) => postMessage(answer(data)));
