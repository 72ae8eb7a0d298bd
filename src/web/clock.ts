/** A realtime world's clock. It holds its tick while the player cannot see the story. */
export function startClock(tick: () => void) {
  let timer: number | undefined;
  /** Counts down afresh from this many milliseconds, or stops if there are none. */
  function set(delay: number | undefined): void {
    clearTimeout(timer);
    if (delay === undefined) return;
    timer = window.setTimeout(() => {
      if (document.hidden || document.querySelector("dialog[open]")) set(delay);
      else tick();
    }, delay);
  }
  return { set };
}
