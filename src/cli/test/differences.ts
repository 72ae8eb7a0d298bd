import { diffArrays, diffWordsWithSpace } from "diff";
import { withoutControls } from "../../model/text/text.js";
import { coloursFor } from "../../terminal/colours.js";
import type { Result } from "../../transcripts/play-transcript.js";

/** One change in a world often upsets every later reply, and the first few tell the story. */
const mostShown = 3;
/** Texts that differ more than this are shown whole, since a finer difference takes quadratic time. */
const patience = { maxEditLength: 500 };

export const colours = coloursFor(process.stdout);

const linesOf = (text: string) => (text ? withoutControls(text).split("\n") : []);

/** A paragraph is one long line, so the words that differ are picked out in it. */
function withWordsMarked(line: string, other: string | undefined): string {
  const changes = other === undefined ? undefined : diffWordsWithSpace(other, line, patience);
  return (
    changes?.map(({ added, removed, value }) => (added ? colours.inverse(value) : removed ? "" : value)).join("") ??
    line
  );
}

function differingLines(before: string[], after: string[]): string[] {
  const changes = diffArrays(before, after, patience) ?? [...diffArrays(before, []), ...diffArrays([], after)];
  return changes.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed) return value.map((line) => `  ${line}`);
    const neighbour = changes[added ? index - 1 : index + 1];
    const others = neighbour?.added || neighbour?.removed ? neighbour.value : [];
    const marked = value.map((line, row) => withWordsMarked(line, others[row]));
    return marked.map((line) => (added ? colours.green(`+ ${line}`) : colours.red(`- ${line}`)));
  });
}

function differenceIn(file: string, { exchange, expected, actual }: Result): string {
  const lines = differingLines(linesOf(expected), linesOf(actual));
  const command = exchange.input === null ? "the opening" : `> ${withoutControls(exchange.input)}`;
  return [colours.bold(`${file}:${exchange.line}: ${command}`), ...lines].join("\n");
}

export function describeDifferences(file: string, differences: readonly Result[]): string {
  const hidden = differences.length - mostShown;
  const shown = differences.slice(0, mostShown).map((difference) => differenceIn(file, difference));
  return [...shown, ...(hidden > 0 ? [`…and ${hidden} more in this transcript.`] : [])].join("\n\n");
}
