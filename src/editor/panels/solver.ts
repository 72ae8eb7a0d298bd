// Whether the game can be won, its dead ends and its chart. The solver starts again after each edit.
import { button, element, having } from "../../web/dom.js";
import { textsOf } from "../project/project.js";
import type { Findings, SolverRequest } from "../solver-worker.js";
import type { Workbench } from "../workbench.js";
import { drawingOf } from "./drawing.js";
import { settings } from "./game.js";

const [briefSeconds, longSeconds] = [20, 120];

function verdictOn({ winnable, walkthrough, complete, deadEnds, unreached, progress, reason }: Findings): string {
  const never = unreached.length > 0 ? ` The player can never enter: ${unreached.slice(0, 10).join(", ")}.` : "";
  if (winnable === "no") return `This game cannot be won, whatever is typed. Does a rule have a win step?${never}`;
  const gap = { working: "Still looking…", "out of time": "The time ran out.", over: `There is no proof: ${reason}.` };
  if (winnable === "unknown") return `No win has been found. ${gap[progress]}`;
  const won = `This game can be won in ${walkthrough.length} command${walkthrough.length === 1 ? "" : "s"}.`;
  if (deadEnds.length === 0)
    return `${won} ${complete ? "It is proved to have no dead ends." : `No dead end has been found. ${gap[progress]}`}`;
  return `${won} But a player can get stuck for good. ${complete ? "These are all the causes." : gap[progress]}`;
}

export function solverPanelOf(workbench: Workbench, script: string) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const verdict = having(element("p", "verdict"), { role: "status" });
  const tools = element("div", "tools");
  const deadEnds = element("ul", "dead-ends");
  const chart = drawingOf("What must happen in every win, and before what");
  let worker: Worker | undefined;
  let asked: unknown;

  function rowOf({ commands, room, cause }: Findings["deadEnds"][number]): HTMLElement {
    const playUpTo = () => workbench.emit("play", commands.slice(0, -1), commands.at(-1));
    const showCause = button("Show the cause", () => workbench.emit("reveal", cause));
    return element("li", "", button(`"${commands.at(-1)}" in ${room}`, playUpTo, "link"), " ", showCause);
  }

  function draw(findings: Findings): void {
    const { winnable, walkthrough, progress } = findings;
    verdict.textContent = verdictOn(findings);
    tools.replaceChildren(
      winnable === "yes" ? button("Play the win", () => workbench.emit("play", walkthrough)) : "",
      progress === "out of time" ? button("Look for two minutes", () => run(longSeconds)) : "",
      findings.deadEnds.length > 0 ? "Click a dead end to play up to it." : "",
    );
    deadEnds.replaceChildren(...findings.deadEnds.map(rowOf));
    chart.show(findings.chart);
  }

  function run(seconds: number): void {
    const [project, { world }] = [workbench.project(), workbench.analysis()];
    worker?.terminate();
    for (const part of [tools, deadEnds]) part.replaceChildren();
    chart.show(undefined);
    verdict.textContent = world ? "Looking for a win…" : "Mend the errors under the source first.";
    if (!world) return;
    worker = new Worker(url);
    worker.addEventListener("message", ({ data }: MessageEvent<Findings>) => draw(data));
    worker.addEventListener("error", () => verdict.replaceChildren("The solver could not run in this browser."));
    const question: SolverRequest = {
      main: project.main,
      texts: Object.fromEntries(textsOf(project)),
      seed: settings.seed,
      seconds,
    };
    worker.postMessage(question);
  }

  return {
    panel: element("div", "sheet-of", verdict, tools, deadEnds, chart.frame),
    refresh(): void {
      if (asked !== workbench.analysis()) run(briefSeconds);
      asked = workbench.analysis();
    },
  };
}
