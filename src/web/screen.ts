// Draws each reply, and everything that stays in sight between replies.
import { figuresOf, numbered } from "../game/controller/prompting.js";
import type { View } from "../game/response.js";
import { type Passage, withoutMarks } from "../model/passage.js";
import { button, element, listOf, part } from "./dom.js";
import { addEntry, isAtEnd, scrollTo } from "./scrollback.js";

export interface Scene {
  /** The player's line, if this is a reply to one. */
  readonly echo?: string;
  readonly passages: readonly Passage[];
  /** Undefined while no game is in play. */
  readonly view?: View;
  readonly choices: readonly string[];
  /** Commands to offer, such as yes and no. */
  readonly offers?: readonly string[];
  /** Whether it came by itself, as time passed. */
  readonly isIdle?: boolean;
}

/** Setting the same text again would drop a reader's place in it. */
function setText(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function showStatus(view: View | undefined): void {
  setText("room", view?.room ?? "");
  setText("figures", view ? figuresOf(view) : "");
  setText("status", view?.status ?? "");
}

/** This is the page's only live region, so a screen reader hears the new reply and nothing else. */
function announce(passages: readonly Passage[], choices: readonly string[]): void {
  const lines = [
    ...passages.map(({ style, text }) => (style === "diagram" ? "A diagram is shown." : withoutMarks(text))),
    ...numbered(choices),
  ];
  if (lines.length > 0) part("announcer").replaceChildren(...lines.map((line) => element("p", "", line)));
}

export function openScreen(send: (line: string) => void): (scene: Scene) => void {
  const showChoices = listOf("choices", (text, index) => button(text, () => send(`${index + 1}`)));
  const showOffers = listOf("offers", (command) => button(command, () => send(command)));
  const showExits = listOf("exits", (direction) => button(direction, () => send(direction)));
  const showInventory = listOf("inventory", (phrase) => phrase);
  let lastChoices = "";

  return ({ echo, passages, view, choices, offers = [], isIdle }) => {
    const follows = !isIdle || isAtEnd();
    const entry = addEntry(echo, passages);
    showStatus(view);
    showChoices(choices);
    showOffers(offers);
    showExits(view?.exits ?? []);
    showInventory(view?.inventory ?? []);
    announce(passages, isIdle && choices.join("\n") === lastChoices ? [] : choices);
    lastChoices = choices.join("\n");
    if (entry && follows) scrollTo(entry);
  };
}
