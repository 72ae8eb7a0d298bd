// The whole map, as `lampwick map` draws it.
import { mapAsSvg } from "../../map/as-svg.js";
import { element } from "../../web/dom.js";
import type { Workbench } from "../workbench.js";
import { drawingOf } from "./drawing.js";
import { whereNow } from "./origins.js";

export function mapPanelOf(workbench: Workbench) {
  const drawing = drawingOf("The map");
  let { world } = workbench.analysis();
  drawing.root.addEventListener("click", ({ target }) => {
    // A box's tooltip ends with its id in brackets.
    const tooltip = target instanceof Element ? target.closest("g")?.querySelector("title")?.textContent : undefined;
    const entity = world?.entitiesById.get(/\(([^()]*)\)$/.exec(tooltip ?? "")?.[1] ?? "");
    if (entity) workbench.emit("reveal", whereNow(workbench.project(), entity.place));
  });
  return {
    panel: element("div", "sheet-of", element("p", "", "Click a room to go to its source."), drawing.frame),
    refresh(): void {
      world = workbench.analysis().world ?? world;
      drawing.show(world && mapAsSvg(world));
    },
  };
}
