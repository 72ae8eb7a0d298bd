import { element, having } from "../../web/dom.js";

/** Shows an SVG of our own making. A shadow root keeps its styles from the rest of the page. */
export function drawingOf(label: string) {
  const frame = having(element("div", "drawing"), { tabindex: 0, role: "img", "aria-label": label });
  const root = frame.attachShadow({ mode: "open" });
  return {
    frame,
    root,
    show(svg: string | undefined): void {
      frame.hidden = svg === undefined;
      if (svg) root.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    },
  };
}
