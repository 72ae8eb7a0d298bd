// The world's mistakes and warnings, each with the way to it and any quick fix.
import { fixFor } from "../../analysis/fixes.js";
import { rangeOfDiagnostic } from "../../analysis/ranges.js";
import type { Diagnostic } from "../../model/source/diagnostic.js";
import { capitalise } from "../../model/text/text.js";
import { button, element, having, labelled } from "../../web/dom.js";
import { withEdits } from "../project/project.js";
import type { Workbench } from "../workbench.js";
import { withCode } from "./assistance.js";

const mostListed = 50;

export function problemsOf(workbench: Workbench): HTMLElement {
  const list = having(labelled(element("ul", "problems"), "Problems"), { tabindex: 0 });

  function rowOf(diagnostic: Diagnostic): HTMLElement {
    const { severity, file, line, message, help = "" } = diagnostic;
    const analysis = workbench.analysis();
    const fix = fixFor(diagnostic, analysis.lines.get(file)?.[line - 1] ?? "");
    const reveal = () => workbench.emit("reveal", { file, range: rangeOfDiagnostic(diagnostic) });
    function mend(): void {
      // Typing since then may have moved the place.
      if (fix && workbench.freshAnalysis() === analysis) workbench.change(withEdits(workbench.project(), [fix.edit]));
    }
    const told = withCode(` ${message.startsWith("`") ? message : capitalise(message)}. ${help} `);
    const where = button(`${capitalise(severity)} in ${file}, line ${line}`, reveal, "link");
    return element("li", severity, where, ...told, fix ? button(fix.title, mend) : "");
  }

  function draw(): void {
    const rows = workbench.analysis().diagnostics.slice(0, mostListed).map(rowOf);
    list.replaceChildren(...(rows.length > 0 ? rows : [element("li", "", "No mistakes found.")]));
  }
  workbench.on("analysed", draw);
  draw();
  return list;
}
