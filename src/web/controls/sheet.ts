// A panel that lies over the foot of the story, for a list of offers or the map.
import type { Say } from "../../game/controller/labels.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import { button, element, focus, having, isTouched, labelled } from "../dom.js";

export interface SheetPage {
  readonly title: string;
  readonly body: HTMLElement;
  back?(): void;
}

export function sheetOf(say: Say) {
  const panel = having(element("section", "sheet"), { role: "dialog", tabindex: -1, hidden: "" });
  let opener: Element | null = null;

  function close(): void {
    const hadFocus = panel.contains(document.activeElement);
    panel.hidden = true;
    panel.replaceChildren();
    // To focus a box on a phone would bring up the keyboard.
    if (hadFocus && opener instanceof HTMLElement && !(opener instanceof HTMLInputElement && isTouched()))
      focus(opener);
  }
  function show({ title, body, back }: SheetPage): void {
    if (panel.hidden) opener = document.activeElement;
    const heading = element(
      "div",
      "heading",
      ...(back ? [labelled(button("‹", back), say(labels.page_back))] : []),
      having(element("h2", "", title), { dir: "auto" }),
      labelled(button("×", close), say(labels.page_close)),
    );
    labelled(panel, title).replaceChildren(heading, body);
    panel.hidden = false;
    focus(panel);
  }
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return { panel, show, close };
}

export type PopUpSheet = ReturnType<typeof sheetOf>;
