import { type Passage, spansOf } from "../model/passage.js";
import { clipped, withoutControls } from "../model/text.js";
import { element, leaveFocusAlone, part } from "./dom.js";

const mostEntries = 500;
const longestEcho = 500;

function blockOf({ style, text, tight }: Passage): HTMLElement {
  const spans = spansOf(text).map((span) => (span.isThing ? element("span", "thing", span.text) : span.text));
  const tag = style === "title" ? "h1" : style === "room" ? "h2" : "p";
  const block = element(tag, tight ? `${style} tight` : style, ...spans);
  block.dir = "auto";
  return block;
}

function echoBlock(echo: string): HTMLElement {
  return element("p", "echo", withoutControls(clipped(echo, longestEcho)));
}

/** Undefined if there is nothing to show. */
export function addEntry(echo: string | undefined, passages: readonly Passage[]): HTMLElement | undefined {
  if (echo === undefined && passages.length === 0) return undefined;
  const entry = element("div", "entry", ...(echo === undefined ? [] : [echoBlock(echo)]));
  for (const passage of passages) entry.append(blockOf(passage));
  const scrollback = part("scrollback");
  scrollback.append(entry);
  if (scrollback.childElementCount > mostEntries) scrollback.firstElementChild?.remove();
  return entry;
}

export function isAtEnd(): boolean {
  const { scrollHeight, scrollTop, clientHeight } = part("story");
  return scrollHeight - scrollTop - clientHeight < 40;
}

/** Scrolls to the end, or only to the entry's first line if it is too tall to fit. */
export function scrollTo(entry: HTMLElement): void {
  part("story").scrollTop = entry.offsetTop - 12;
  markMore();
}

/** A phone shows no scroll bar, so nothing else would tell of the lines below. */
function markMore(): void {
  part("more").hidden = isAtEnd();
}

function turnPage(by: number): void {
  part("story").scrollTop += part("story").clientHeight * 0.85 * by;
}

/** Keeps the last line in sight as a phone's keyboard opens, and turns pages by key or tap. */
export function watchScrolling(): void {
  const story = part("story");
  let height = story.clientHeight;
  new ResizeObserver(() => {
    const lost = height - story.clientHeight;
    height = story.clientHeight;
    if (lost > 0 && story.scrollHeight - story.scrollTop - height - lost < 40) story.scrollTop += lost;
    markMore();
  }).observe(story);
  story.addEventListener("scroll", markMore);
  part("more").addEventListener("click", () => turnPage(1));
  leaveFocusAlone(part("more"));
  part("line").addEventListener("keydown", (event) => {
    if (event.key !== "PageUp" && event.key !== "PageDown") return;
    event.preventDefault();
    turnPage(event.key === "PageUp" ? -1 : 1);
  });
}
