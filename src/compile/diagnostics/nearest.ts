import distance from "damerau-levenshtein";
import { fold } from "../../model/text/text.js";

const longestWord = 60;
const bare = (word: string) => fold(word).replace(/[\s_-]/g, "");

/** Finds what was probably meant. Its work is bounded, so that thousands of mistakes in a huge world are still quick. */
export class Speller {
  private effortLeft = 4_000_000;

  nearest(word: string, ...groups: Iterable<string>[]): string | undefined {
    if (word.length > longestWord) return undefined;
    const wanted = bare(word);
    let best: string | undefined;
    let fewest = Math.min(3, Math.floor((wanted.length + 1) / 4)) + 1;
    for (const group of groups) {
      for (const candidate of group) {
        if (this.effortLeft <= 0) return best;
        const slips = candidate === word ? fewest : this.slipsBetween(wanted, candidate, fewest);
        if (slips < fewest) [best, fewest] = [candidate, slips];
      }
    }
    return best;
  }

  private slipsBetween(wanted: string, candidate: string, enough: number): number {
    this.effortLeft -= 1;
    if (candidate.length > longestWord) return enough;
    const other = bare(candidate);
    if (Math.abs(other.length - wanted.length) >= enough) return enough;
    this.effortLeft -= wanted.length;
    return distance(wanted, other).steps;
  }
}

export function didYouMean(word: string | undefined): string | undefined {
  return word === undefined ? undefined : `Did you mean \`${word}\`?`;
}

export function quotedList(words: Iterable<string>, joiner = "and"): string {
  const quoted = [...words].map((word) => `\`${word}\``);
  return quoted.length < 2 ? quoted.join("") : `${quoted.slice(0, -1).join(", ")} ${joiner} ${quoted.at(-1)}`;
}
