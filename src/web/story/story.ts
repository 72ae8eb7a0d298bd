// The story so far, with its choices, and the things in it that can be tapped.

import type { PlayController, PlayState } from "../../game/controller/play-controller.js";
import { numbered } from "../../game/controller/prompting.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import { withoutMarks } from "../../model/text/passage.js";
import { buttonsIn, element, having, labelled } from "../dom.js";
import type { MediaPlayer } from "./media.js";
import { blockOf, echoBlock } from "./passages.js";
import { scrollingOf } from "./scrolling.js";

const mostEntries = 500;
/** Older mentions are plain text, so that a turn costs no more as the story grows. */
const mostMentions = 200;

export function storyOf(
  { say, send, isAtHand }: PlayController,
  media: MediaPlayer,
  tapThing: (words: string) => void,
) {
  const scrollback = element("div", "scrollback");
  const choiceList = labelled(element("ol", "choices"), say(labels.page_choices));
  const content = element("div", "", scrollback, choiceList);
  const story = having(labelled(element("section", "story", content), say(labels.page_story)), { tabindex: 0 });
  const announcer = having(element("div", "announcer"), { "aria-live": "polite" });
  const scrolling = scrollingOf(story, content, (foot) => {
    // A list that is cut between two choices looks whole.
    const isAmongChoices = choiceList.hasChildNodes() && choiceList.getBoundingClientRect().top < foot;
    return say(isAmongChoices ? labels.page_more_choices : labels.page_more);
  });
  const showChoices = buttonsIn(choiceList, (_, index) => send(`${index + 1}`));
  let mentions: Element[] = [];
  let lastChoices = "";

  function addEntry({ echo, passages }: PlayState): HTMLElement | undefined {
    if (echo === undefined && passages.length === 0) return undefined;
    const entry = element("div", "entry", ...(echo === undefined ? [] : [echoBlock(echo)]));
    for (const passage of passages) entry.append(media.pictureOf(passage.media) ?? (passage.text && blockOf(passage)));
    media.play(passages);
    scrollback.append(entry);
    if (scrollback.childElementCount > mostEntries) scrollback.firstElementChild?.remove();
    mentions = [...mentions, ...entry.querySelectorAll(".thing")];
    return entry;
  }

  /** Only what is at hand looks as if it could be tapped. */
  function markMentions(): void {
    for (const old of mentions.splice(0, Math.max(0, mentions.length - mostMentions))) old.removeAttribute("role");
    const known = new Map<string, boolean>();
    for (const mention of mentions) {
      const words = mention.textContent ?? "";
      known.set(words, known.get(words) ?? isAtHand(words));
      if (known.get(words)) mention.setAttribute("role", "button");
      else mention.removeAttribute("role");
    }
  }

  /** This is the only live region, so a screen reader hears the new reply and nothing else. */
  function announce({ passages, choices, isIdle }: PlayState): void {
    const lines = [
      ...passages.map(({ style, text }) => (style === "diagram" ? say(labels.page_diagram) : withoutMarks(text))),
      ...numbered(isIdle && choices.join("\n") === lastChoices ? [] : choices),
    ];
    lastChoices = choices.join("\n");
    if (lines.length > 0) announcer.replaceChildren(...lines.map((line) => element("p", "", line)));
  }

  scrollback.addEventListener("click", ({ target }) => {
    const mention = target instanceof Element ? target.closest(".thing[role]") : null;
    if (mention) tapThing(mention.textContent ?? "");
  });
  return {
    ...scrolling,
    story,
    announcer,
    /** It is drawn last, once all else has taken the room that it needs. */
    draw(state: PlayState): void {
      const follows = !state.isIdle || scrolling.isAtEnd();
      const entry = addEntry(state);
      showChoices(state.choices);
      markMentions();
      announce(state);
      if (entry && follows) scrolling.follow(entry);
    },
  };
}
