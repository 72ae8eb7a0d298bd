import { type Diagnostic, InputError } from "../../model/source/diagnostic.js";

/** How a report is dressed for a terminal. */
export interface ReportStyle {
  paint(part: Diagnostic["severity"] | "heading" | "margin", text: string): string;
  widthOf(text: string): number;
}

const plainStyle: ReportStyle = { paint: (_part, text) => text, widthOf: (text) => text.length };

function formatDiagnostic(diagnostic: Diagnostic, { paint, widthOf }: ReportStyle): string {
  const { severity, code, file, line, column, length, message, help, excerpt, excerptColumn } = diagnostic;
  const margin = " ".repeat(String(line).length);
  const lead = " ".repeat(widthOf(excerpt.slice(0, excerptColumn - 1).padEnd(excerptColumn - 1)));
  const carets = "^".repeat(Math.max(1, widthOf(excerpt.slice(excerptColumn - 1, excerptColumn - 1 + length))));
  const lines = [
    `${file}:${line}:${column}: ${paint(severity, `${severity}[${code}]`)}: ${paint("heading", message)}`,
    ` ${paint("margin", `${line} |`)} ${excerpt}`.trimEnd(),
    ` ${paint("margin", `${margin} |`)} ${lead}${paint(severity, carets)}`,
  ];
  if (help) lines.push(` ${paint("margin", `${margin} =`)} ${paint("heading", "help")}: ${help}`);
  return lines.join("\n");
}

/** Each diagnostic, then how many there are. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], style = plainStyle): string {
  const tallies = (["error", "warning"] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count ? [`${count} ${severity}${count === 1 ? "" : "s"}`] : [];
  });
  const reports = diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, style));
  return [...reports, `Found ${tallies.join(" and ")}.`].join("\n\n");
}

/** A world that cannot be played. Its message is the whole report. */
export class WorldError extends InputError {
  override name = "WorldError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(formatDiagnostics(diagnostics));
    this.diagnostics = diagnostics;
  }
}
