// Plays a few moves on a real pseudo-terminal, and draws what it then shows as docs/screen.svg.
// Usage: npm run capture [-- WORLD COMMAND…]. The last command is left half typed, and a Tab opens the offers.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openTerminal } from "../test/support/pseudo-terminal.js";

const standardPlay = [
  "cave",
  "get coin",
  "go east",
  "give the coin to the guard",
  "go cave",
  "take the tiny key",
  "\t",
];
const [world, ...commands] = process.argv.length > 2 ? process.argv.slice(2) : standardPlay;

const columns = 88;
const cell = { width: 8.4, height: 19 };
const margin = 18;
const palette = ["#1d2026", "#ef7b84", "#9ccc7c", "#e5c07b", "#6cb2f0", "#d293e6", "#62c5d2", "#d9dde4"];

const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const xOf = (column) => (margin + column * cell.width).toFixed(1);

function styleOf(character) {
  const fill = character.isFgPalette() ? ` fill="${palette[character.getFgColor() % 8]}"` : "";
  return `${fill}${character.isBold() ? ' font-weight="bold"' : ""}${character.isDim() ? ' opacity=".6"' : ""}`;
}

/** Each run of one style is pinned to its columns, so that the picture holds in any monospaced font. */
function drawRow(line, y) {
  const runs = [];
  const length = line.translateToString(true).length;
  for (let column = 0; column < length; column++) {
    const character = line.getCell(column);
    const style = styleOf(character);
    if (runs.at(-1)?.style !== style) runs.push({ style, column, text: "" });
    // A browser would drop plain spaces from the ends of a run.
    runs.at(-1).text += character.getChars().trim() || "\u00A0";
  }
  return runs.map(({ style, column, text }) => {
    const width = (text.length * cell.width).toFixed(1);
    return `<text x="${xOf(column)}" y="${y}" textLength="${width}"${style}>${escaped(text)}</text>`;
  });
}

function drawScreen(buffer) {
  const rows = buffer.cursorY + 1;
  const top = (row) => margin + row * cell.height;
  const size = `width="${Math.ceil(columns * cell.width + 2 * margin)}" height="${top(rows) + margin}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} fill="${palette[7]}"`,
    ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14">',
    "<title>A game of lampwick in a terminal</title>",
    `<rect ${size} rx="8" fill="${palette[0]}"/>`,
    ...Array.from({ length: rows }, (_, row) => drawRow(buffer.getLine(buffer.baseY + row), top(row) + 14)).flat(),
    `<rect x="${xOf(buffer.cursorX)}" y="${top(buffer.cursorY)}" width="${cell.width}" height="${cell.height}"/>`,
    "</svg>\n",
  ].join("\n");
}

const saves = mkdtempSync(join(tmpdir(), "lampwick-"));
const words = ["bin/lampwick.js", "--world", world, "--seed", "1", "--saves", saves];
const terminal = openTerminal(process.execPath, words, { columns, rows: 29 });
await terminal.until(() => terminal.cursorRow() === ">");
terminal.type(commands.join("\r"));
await terminal.until(() =>
  commands.at(-1) === "\t" ? terminal.text().endsWith("goes back\n>") : terminal.cursorRow() === `> ${commands.at(-1)}`,
);
writeFileSync("docs/screen.svg", drawScreen(terminal.emulator.buffer.active));
console.log(terminal.text());
terminal.hangUp();
await terminal.exit;
rmSync(saves, { recursive: true });
