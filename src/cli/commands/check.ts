import stringWidth from "string-width";
import { type Checked, checkWorld } from "../../compile/check-world.js";
import { formatDiagnostics, type ReportStyle } from "../../compile/diagnostics/world-error.js";
import { InputError } from "../../model/source/diagnostic.js";
import { toJson, withoutControls } from "../../model/text/text.js";
import { findWorld, worldFilesAt } from "../../node/world-files.js";
import { coloursFor } from "../../terminal/colours.js";
import { warnOfWalkthrough } from "../../transcripts/walkthrough.js";

export function run(nameOrPath: string, { json }: { readonly json?: boolean }): number {
  if (json) return reportAsJson(nameOrPath);
  const path = findWorld(nameOrPath);
  const { world, diagnostics } = checkWorld(worldFilesAt(path), warnOfWalkthrough);
  if (world && diagnostics.length === 0) console.log(`${withoutControls(path)}: no mistakes found.`);
  else if (world) console.log(formatDiagnostics(diagnostics, styleFor(process.stdout)));
  else console.error(formatDiagnostics(diagnostics, styleFor(process.stderr)));
  return world ? 0 : 1;
}

function styleFor(stream: NodeJS.WriteStream): ReportStyle {
  const { bold, red, yellow, blue } = coloursFor(stream);
  const paints = { error: red.bold, warning: yellow.bold, heading: bold, margin: blue };
  return { paint: (part, text) => paints[part](text), widthOf: stringWidth };
}

/** An editor gets JSON whatever happens, even for a file that cannot be read. */
function reportAsJson(nameOrPath: string): number {
  let checked: Checked;
  try {
    checked = checkWorld(worldFilesAt(findWorld(nameOrPath)), warnOfWalkthrough);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const start = { file: nameOrPath, line: 1, column: 1, length: 1, excerpt: "", excerptColumn: 1 };
    const diagnostic = { severity: "error", code: "unreadable-file", message: error.message, ...start } as const;
    checked = { world: undefined, diagnostics: [diagnostic] };
  }
  console.log(toJson({ ok: checked.world !== undefined, diagnostics: checked.diagnostics }));
  return checked.world ? 0 : 1;
}
