// Keeps the newest reply in sight, and tells of any of it that is not.
import { button, element, having, setText } from "../dom.js";

/** `content` is all that must be read. In a cramped layout, the controls come after it in the same scroller.
 * `moreLabel` is given the height on the screen at which the story is cut. */
export function scrollingOf(story: HTMLElement, content: HTMLElement, moreLabel: (foot: number) => string) {
  const more = having(
    button("", () => turnPage(1), "more repeats"),
    { tabindex: -1, "aria-hidden": "true" },
  );
  const bar = element("div", "more-bar", more);
  const cutOff = () => content.offsetTop + content.offsetHeight - story.scrollTop - story.clientHeight;
  /** The reply whose start is kept in sight as the story changes size, until the player scrolls for themselves. */
  let followed: HTMLElement | undefined;
  let [placedAt, wasAtEnd] = [0, true];

  /** The bar stays until the next reply, so that no choice slides under a finger that is tapping it. */
  function markMore(): void {
    wasAtEnd = cutOff() < 2;
    more.hidden = wasAtEnd;
    setText(more, moreLabel(story.getBoundingClientRect().bottom));
    if (!wasAtEnd) bar.hidden = false;
  }
  function place(): void {
    if (followed) {
      const end = content.offsetTop + content.offsetHeight - story.clientHeight + 12;
      const hasMoreBelow = story.lastElementChild !== content;
      const start = followed.previousSibling ? followed.offsetTop - 8 : 0;
      // The player knows what they typed, so the echo gives way if the whole reply then fits.
      const reply = followed.querySelector<HTMLElement>(".echo + *");
      const fitsWithoutEcho = reply !== null && end <= reply.offsetTop - 4;
      story.scrollTop = hasMoreBelow ? start : fitsWithoutEcho ? end : Math.min(start, end);
    } else if (wasAtEnd) story.scrollTop += Math.max(0, cutOff());
    placedAt = story.scrollTop;
    markMore();
  }
  function turnPage(by: number): void {
    const { lineHeight } = getComputedStyle(story);
    const page = Math.max(story.clientHeight / 2, story.clientHeight - 2 * Number.parseFloat(lineHeight));
    followed = undefined;
    story.scrollTop += page * by;
    markMore();
  }

  const observer = new ResizeObserver(() => requestAnimationFrame(place));
  observer.observe(story);
  observer.observe(content);
  story.addEventListener("scroll", () => {
    const isAtFoot = story.scrollHeight - story.scrollTop - story.clientHeight < 2;
    // A story that grows taller is scrolled back by the browser, which is not the player's doing.
    if (Math.abs(story.scrollTop - placedAt) > 1 && !(isAtFoot && story.scrollTop < placedAt)) followed = undefined;
    markMore();
  });
  return {
    bar,
    turnPage,
    isAtEnd: () => cutOff() < 40,
    /** Scrolls to the end, or only to the entry's first line if it is too tall to fit. */
    follow(entry: HTMLElement): void {
      followed = entry;
      bar.hidden = true;
      place();
    },
    stop: () => observer.disconnect(),
  };
}
