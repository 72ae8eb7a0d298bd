// Each `.cases` file holds small worlds under `=== title` lines, with `--- path` before any further file.
// The `.golden` file beside it holds what `check` says of them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { formatDiagnostics } from "../../src/compile/diagnostics/world-error.js";
import { filesOf } from "../support/world-files.js";

function sectionsOf(text: string, mark: string): [string, string][] {
  const sections = text.split(new RegExp(`^${mark} `, "m")).slice(1);
  return sections.map((section) => [section.slice(0, section.indexOf("\n")), section.slice(section.indexOf("\n") + 1)]);
}

test.each(["yaml", "structure", "rules", "warnings"])("the reports on %s", async (name) => {
  const cases = readFileSync(new URL(`../fixtures/mistakes/${name}.cases`, import.meta.url), "utf8");
  const reports = sectionsOf(cases, "===").map(([title, body]) => {
    const files = sectionsOf(body.startsWith("--- ") ? body : `--- world.yaml\n${body}`, "---");
    const { diagnostics } = checkWorld(filesOf(Object.fromEntries(files)));
    expect(diagnostics, title).not.toEqual([]);
    return `=== ${title}\n${formatDiagnostics(diagnostics)}\n`;
  });
  await expect(reports.join("\n")).toMatchFileSnapshot(`../fixtures/mistakes/${name}.golden`);
});
