const longestPause = 400;
const furthestApart = 24;

/**
 * The second tap of a double tap would land on whatever the first had put there, unseen. So it is dropped, unless both
 * are on one control that is meant to be pressed over and over.
 */
export function dropDoubleTaps(root: HTMLElement): void {
  let last: MouseEvent | undefined;
  let lastTarget: EventTarget | null = null;
  function check(event: MouseEvent): void {
    const { target, detail, timeStamp, clientX, clientY } = event;
    // A click that comes from a key has no count.
    if (detail === 0) return;
    const isSecond =
      last &&
      timeStamp - last.timeStamp < longestPause &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < furthestApart;
    const repeats = target === lastTarget && target instanceof Element && target.matches(".repeats");
    if (isSecond && !repeats) event.stopPropagation();
    else [last, lastTarget] = [event, target];
  }
  root.addEventListener("click", check, { capture: true });
}
