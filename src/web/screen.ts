// Draws each reply, and everything that stays in sight between replies.
import { figuresOf, type Say } from "../game/controller/labels.js";
import type { PlayController, PlayState } from "../game/controller/play-controller.js";
import { numbered } from "../game/controller/prompting.js";
import { screenMessages } from "../locales/messages/screen.js";
import { type Passage, withoutMarks } from "../model/passage.js";
import { button, element, listOf, part } from "./dom.js";
import { addEntry, isAtEnd, scrollTo } from "./scrollback.js";

/** Setting the same text again would drop a reader's place in it. */
function setText(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function showStatus({ view, isThinking }: PlayState, say: Say): void {
  setText("room", view?.room ?? "");
  setText("figures", isThinking ? say(screenMessages.screen_thinking) : view ? figuresOf(view, say) : "");
  setText("status", view?.status ?? "");
}

/** This is the page's only live region, so a screen reader hears the new reply and nothing else. */
function announce(passages: readonly Passage[], choices: readonly string[], say: Say): void {
  const lines = [
    ...passages.map(({ style, text }) => (style === "diagram" ? say(screenMessages.page_diagram) : withoutMarks(text))),
    ...numbered(choices),
  ];
  if (lines.length > 0) part("announcer").replaceChildren(...lines.map((line) => element("p", "", line)));
}

export function openScreen({ state, subscribe, send, say }: PlayController): void {
  const showChoices = listOf("choices", (text, index) => button(text, () => send(`${index + 1}`)));
  const showOffers = listOf("offers", (command) => button(command, () => send(command)));
  const showExits = listOf("exits", (direction) => button(direction, () => send(direction)));
  const showInventory = listOf("inventory", (phrase) => phrase);
  let lastChoices = "";

  function draw(): void {
    const { echo, passages, view, choices, offers, isIdle } = state();
    const follows = !isIdle || isAtEnd();
    const entry = addEntry(echo, passages);
    showStatus(state(), say);
    showChoices(choices);
    showOffers(offers);
    showExits(view?.exits ?? []);
    showInventory(view?.inventory ?? []);
    announce(passages, isIdle && choices.join("\n") === lastChoices ? [] : choices, say);
    lastChoices = choices.join("\n");
    if (entry && follows) scrollTo(entry);
  }
  draw();
  subscribe(draw);
}
