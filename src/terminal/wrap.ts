import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Breaks text into rows between words. A line that fits is left alone, so maps and carets keep their shape. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((line) => {
    if (stringWidth(line) <= width) return line;
    const indent = " ".repeat(Math.min(line.search(/[^ ]|$/), width >> 1));
    return wrapAnsi(line, width - indent.length, { hard: true })
      .split("\n")
      .map((row) => indent + row);
  });
}

/** At most this many rows, the last of which ends in "…" if there was more. */
export function wrapWithin(text: string, width: number, height: number): string[] {
  const rows = wrap(text, width);
  if (rows.length <= height) return rows;
  return [...rows.slice(0, height - 1), `${wrap(rows[height - 1] ?? "", Math.max(1, width - 1))[0]}…`];
}

export function oneRow(text: string, width: number): string {
  return wrapWithin(text.replaceAll("\n", " "), Math.max(2, width), 1)[0] ?? "";
}

/** Longer lines are hard to read. */
const widestProse = 88;

export function proseWidthIn(windowWidth: number): number {
  return Math.min(windowWidth, widestProse);
}
