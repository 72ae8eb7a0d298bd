// The panels beside the source. Only the one in sight does any work, and the game goes on behind the others.
import { button, element, having, labelled } from "../../web/dom.js";
import type { Workbench } from "../workbench.js";
import { gamePanelOf } from "./game.js";
import { mapPanelOf } from "./map.js";
import { solverPanelOf } from "./solver.js";
import { transcriptsPanelOf } from "./transcripts.js";

export function tabsOf(workbench: Workbench, solverScript: string): HTMLElement {
  const tabs = Object.entries({
    Game: { panel: gamePanelOf(workbench), refresh(): void {} },
    Map: mapPanelOf(workbench),
    Solver: solverPanelOf(workbench, solverScript),
    Transcripts: transcriptsPanelOf(workbench),
  }).map(([name, tab]) => ({
    ...tab,
    name,
    handle: having(
      button(name, () => show(name)),
      { role: "tab" },
    ),
  }));
  let shown = "Game";

  function show(chosen = shown): void {
    shown = chosen;
    for (const { name, panel, handle, refresh } of tabs) {
      having(handle, { "aria-selected": `${name === shown}` });
      // A panel that is merely out of sight keeps its size, and so its place in the story.
      panel.classList.toggle("behind", name !== shown);
      if (name === shown) refresh();
    }
  }
  workbench.on("analysed", show);
  workbench.on("play", () => show("Game"));
  show();
  const handles = having(element("div", "tabs", ...tabs.map(({ handle }) => handle)), { role: "tablist" });
  const panels = tabs.map(({ panel, name }) => having(labelled(panel, name), { role: "tabpanel" }));
  return labelled(element("section", "panels", handles, ...panels), "Game and checks");
}
