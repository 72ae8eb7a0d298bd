import type { Theme } from "../model/media.js";
import type { Report } from "./diagnostics/report.js";
import type { ThemeData } from "./shapes/media.js";
import { keyIn, type Scalar } from "./yaml/nodes.js";

/** The least that WCAG 2 allows for ordinary text. */
const leastContrast = 4.5;

function colourAt(report: Report, written: Scalar | undefined): string | undefined {
  if (!written) return undefined;
  const digits = /^#?((?:[\da-f]{3}){1,2})$/i.exec(written.text)?.[1]?.toLowerCase();
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  return report.error(written, "bad-colour", `\`${written.text}\` is not a colour`, 'Write it as `"#rrggbb"`.');
}

function luminanceOf(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function contrastOf(first: string, second: string): number {
  const levels = [first, second].map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

const colourKeys = ["background", "text", "accent"] as const;

export function compileTheme(report: Report, data: ThemeData | undefined): Theme {
  if (!data) return {};
  const [background, text, accent] = colourKeys.map((key) => colourAt(report, data[key]));
  const theme = { background, text, accent, font: data.font };
  const hasColours = data.node.form === "map" && data.node.pairs.some(({ name }) => name !== "font");
  const missing = hasColours && colourKeys.find((key) => key !== "accent" && !data[key]);
  if (missing) {
    const help = "Give both `background` and `text`, in quotes: YAML takes a bare `#` for a comment.";
    report.error(keyIn(data.node, missing), "missing-key", `a theme with colours needs \`${missing}\``, help);
  }
  for (const key of ["text", "accent"] as const) {
    const colour = theme[key];
    if (!background || !colour || contrastOf(colour, background) >= leastContrast) continue;
    const help = `Make one darker or lighter, for a contrast of ${leastContrast} or more.`;
    report.warn(keyIn(data.node, key), "low-contrast", `this \`${key}\` is hard to read on the \`background\``, help);
  }
  return theme;
}
