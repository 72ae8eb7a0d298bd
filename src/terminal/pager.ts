// Holds back what would scroll out of the window before it could be read.

import { clamp } from "../model/numbers.js";

export interface Pager {
  add(rows: readonly string[]): void;
  /** The rows to print now. `last` of them fit above the usual live area, and `page` above that of a pause. */
  take(fitting: { last: number; page: number }): string[];
  isPaused(): boolean;
  turnPage(): void;
  /** Lets all that is waiting through. */
  skip(): void;
}

export function createPager(): Pager {
  const released: string[][] = [];
  let unread: string[] = [];
  let isPaused = false;

  function skip(): void {
    released.push(unread);
    [unread, isPaused] = [[], false];
  }
  return {
    add(rows) {
      unread = unread.concat(rows);
    },
    take({ last, page }) {
      if (!isPaused && unread.length <= Math.max(last, 3)) skip();
      else if (!isPaused) {
        // A reply ends in a blank row, which is not worth a page to itself.
        released.push(unread.splice(0, clamp(unread.length - 2, 1, page)));
        isPaused = true;
      }
      return released.splice(0).flat();
    },
    isPaused: () => isPaused,
    turnPage() {
      isPaused = false;
    },
    skip,
  };
}
