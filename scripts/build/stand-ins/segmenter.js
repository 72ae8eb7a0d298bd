// The first Intl.Segmenter is slow to make, and several of Ink's packages make one as they load. Most text needs none.
import { narrow } from "./narrow.js";

let real;

/** For graphemes only. */
class Segmenter {
  segment(input) {
    if (narrow.test(input.replaceAll("\x1b", ""))) {
      const segments = [...input].map((segment, index) => ({ segment, index, input }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    real ??= new globalThis.Intl.Segmenter();
    return real.segment(input);
  }
}

export { Segmenter as "Intl.Segmenter" };
