import type { Style } from "../model/text/passage.js";
import { coloursFor } from "./colours.js";

// Only the terminal's own palette is used, less yellow, blue, black and white, which vanish on some backgrounds.
const chalk = coloursFor({ isTTY: true });

type Paint = (text: string) => string;

export const passageStyles: Readonly<Record<Style, Paint>> = {
  prose: (text) => text,
  title: chalk.bold,
  room: chalk.bold.green,
  refusal: chalk.magenta,
  note: chalk.dim,
  ending: chalk.bold.inverse,
  fault: chalk.red,
  trace: chalk.dim,
  diagram: (text) => text,
};

export const theme = {
  thing: chalk.cyan,
  italic: chalk.italic,
  bold: chalk.bold,
  typed: chalk.bold,
  quiet: chalk.dim,
  picked: chalk.bold.cyan,
  pause: chalk.inverse,
};
