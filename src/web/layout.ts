// Chooses among three layouts by the room that the player has, which need not be the whole window.

/** `wide` has a margin beside the story, `tall` has it beneath, and `cramped` lets it scroll away with the story. */
type LayoutName = "wide" | "tall" | "cramped";

/** In rem. */
function layoutFor(width: number, height: number): LayoutName {
  if (height >= 15 && (width >= 54 || (width >= 34 && height < 30))) return "wide";
  return width < 17 || height < 27 ? "cramped" : "tall";
}

interface PageParts {
  readonly frame: HTMLElement;
  readonly story: HTMLElement;
  readonly header: HTMLElement;
  readonly margin: HTMLElement;
  readonly footer: HTMLElement;
}

/** Gives a function that stops it. */
export function keepLaidOut(root: HTMLElement, { frame, story, header, margin, footer }: PageParts): () => void {
  function layOut(): void {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const layout = layoutFor(root.clientWidth / rem, root.clientHeight / rem);
    frame.dataset.layout = layout;
    if (story.contains(margin) === (layout === "cramped")) return;
    if (layout === "cramped") story.append(header, margin);
    else {
      story.before(header);
      footer.before(margin);
    }
  }
  layOut();
  // The parts change size in turn, which must wait until this round of observers is over.
  const observer = new ResizeObserver(() => requestAnimationFrame(layOut));
  observer.observe(root);
  return () => observer.disconnect();
}
