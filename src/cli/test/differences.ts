import { Chalk } from "chalk";
import { diffArrays } from "diff";
import { withoutControls } from "../../model/text.js";
import type { Result } from "../../tools/transcripts/play-transcript.js";

/** One change in a world often upsets every later reply, and the first few tell the story. */
const mostShown = 3;

export const colours = new Chalk(process.env.NO_COLOR ? { level: 0 } : {});

const linesOf = (text: string) => (text ? withoutControls(text).split("\n") : []);

function differenceIn(file: string, { exchange, expected, actual }: Result): string {
  const [before, after] = [linesOf(expected), linesOf(actual)];
  const changes = diffArrays(before, after, { maxEditLength: 500 }) ?? [
    ...diffArrays(before, []),
    ...diffArrays([], after),
  ];
  const lines = changes.flatMap(({ added, removed, value }) =>
    value.map((line) => (added ? colours.green(`+ ${line}`) : removed ? colours.red(`- ${line}`) : `  ${line}`)),
  );
  const command = exchange.input === null ? "the opening" : `> ${withoutControls(exchange.input)}`;
  return [colours.bold(`${file}:${exchange.line}: ${command}`), ...lines].join("\n");
}

export function describeDifferences(file: string, differences: readonly Result[]): string {
  const hidden = differences.length - mostShown;
  const shown = differences.slice(0, mostShown).map((difference) => differenceIn(file, difference));
  return [...shown, ...(hidden > 0 ? [`…and ${hidden} more in this transcript.`] : [])].join("\n\n");
}
