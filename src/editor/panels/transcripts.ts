// Plays the project's transcripts, and lets each difference be accepted or rejected.
import { rangeOn } from "../../analysis/ranges.js";
import { InputError } from "../../model/source/diagnostic.js";
import type { World } from "../../model/world.js";
import { playTranscript, type Result } from "../../transcripts/play-transcript.js";
import { parseTranscript, withReplies } from "../../transcripts/transcript.js";
import { button, element } from "../../web/dom.js";
import { textsOf, withFile } from "../project/project.js";
import type { Workbench } from "../workbench.js";

export function transcriptsPanelOf(workbench: Workbench) {
  const panel = element("div", "sheet-of");
  /** A rejected reply is not asked about again, unless it changes once more. */
  const rejected = new Set<string>();

  function differenceOf(path: string, { exchange, expected, actual }: Result, accept: () => void): HTMLElement {
    const key = JSON.stringify([path, exchange.input, expected, actual]);
    const reveal = () => workbench.emit("reveal", { file: path, range: rangeOn(exchange.line - 1, 0, 0) });
    const heading = button(exchange.input === null ? "The opening" : `> ${exchange.input}`, reveal, "link");
    if (rejected.has(key)) return element("li", "", heading, " Rejected. Mend the source until it replies as before.");
    const side = (label: string, text: string) => element("div", "", element("b", "", label), element("pre", "", text));
    function reject(): void {
      rejected.add(key);
      refresh();
    }
    const sides = element("div", "sides", side("Was", expected), side("Now", actual));
    return element(
      "li",
      "",
      heading,
      sides,
      element("div", "tools", button("Accept", accept), button("Reject", reject)),
    );
  }

  function reportOn(world: World, path: string, text: string): HTMLElement[] {
    const transcript = parseTranscript(text, path);
    const results = playTranscript(transcript, world);
    const differing = results.filter(({ expected, actual }) => expected !== actual);
    const accepting = (chosen: readonly Result[]) => () => {
      const replies = results.map((result) => (chosen.includes(result) ? result.actual : result.expected));
      workbench.change(withFile(workbench.project(), path, withReplies(transcript, replies)));
      workbench.freshAnalysis();
    };
    const verdict = differing.length === 0 ? "passes" : `${differing.length} of ${results.length} replies differ`;
    const all = differing.length > 1 ? button("Accept all", accepting(differing)) : "";
    const rows = differing.map((result) => differenceOf(path, result, accepting([result])));
    return [element("h2", "", `${path}: ${verdict} `, all), element("ul", "differences", ...rows)];
  }

  function refresh(): void {
    const { world } = workbench.analysis();
    const transcripts = textsOf(workbench.project()).filter(
      ([path, text]) => /\.txt$/i.test(path) && /^world:/im.test(text),
    );
    const say = (text: string) => element("p", "", text);
    if (!world) panel.replaceChildren(say("Mend the errors under the source first."));
    else if (transcripts.length === 0) panel.replaceChildren(say('Play the game, then press "Keep as a transcript".'));
    else {
      const reports = transcripts.flatMap(([path, text]) => {
        try {
          return reportOn(world, path, text);
        } catch (error) {
          if (error instanceof InputError) return say(error.message);
          throw error;
        }
      });
      panel.replaceChildren(...reports);
    }
  }
  return { panel, refresh };
}
