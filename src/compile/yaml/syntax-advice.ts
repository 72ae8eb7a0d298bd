// js-yaml says "bad indentation" for nearly everything. This works out what the author ran into.
import type { Problem } from "../../expressions/scope.js";
import { falseDash, strays, tightColon, tightKey, traps, wrongDash } from "./syntax-traps.js";

interface Explanation {
  readonly offset: number;
  readonly end: number;
  readonly problem: Problem;
  /** The text with this mistake painted over, at the same length, so that the next one can be found. */
  readonly mended?: string;
}

interface YamlLine {
  readonly start: number;
  readonly text: string;
  /** Where the value starts within the line, past any dashes and key. */
  readonly valueColumn: number;
  readonly value: string;
}

function lineAt(text: string, position: number): YamlLine {
  const before = text.slice(Math.max(0, position - 2000), position);
  const start = position - before.length + Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1;
  const line = /^.*/.exec(text.slice(start, start + 4000))?.[0] ?? "";
  const valueColumn = /^\s*(?:- +)*(?:[^\s"'[{#*][^:]*:(?: +|$))?/.exec(line)?.[0].length ?? 0;
  return { start, text: line, valueColumn, value: line.slice(valueColumn).trimEnd() };
}

function* linesUpFrom(text: string, position: number): Generator<YamlLine> {
  for (let line = lineAt(text, position), count = 0; count < 200; count += 1) {
    if (/^\s*[^\s#]/.test(line.text)) yield line;
    if (line.start === 0) return;
    line = lineAt(text, line.start - 1);
  }
}

const indentOf = ({ text }: YamlLine) => text.search(/\S/);

function at(offset: number, code: string, message: string, help: string): Explanation {
  return { offset, end: offset + 1, problem: { code, message, help } };
}

function paintedOver(text: string, { start, valueColumn, value }: YamlLine): string {
  const offset = start + valueColumn;
  return text.slice(0, offset) + "x".repeat(value.length) + text.slice(offset + value.length);
}

function trapIn(text: string, line: YamlLine): Explanation | undefined {
  for (const { pattern, ...problem } of line.valueColumn > 0 ? traps : []) {
    const [start, end] = pattern.exec(line.value)?.indices?.[1] ?? [];
    if (start === undefined || end === undefined) continue;
    const offset = line.start + line.valueColumn;
    return { offset: offset + start, end: offset + end, problem, mended: paintedOver(text, line) };
  }
  return undefined;
}

/** The parser notices an open quote or bracket only some lines later. */
function unclosedIn({ start, valueColumn, value }: YamlLine): Explanation | undefined {
  const offset = start + valueColumn;
  if (/^"(?:[^"\\]|\\.)*$|^'(?:[^']|'')*$/.test(value)) {
    const help = "Close it. If the quote is part of the text, wrap the whole text in the other kind of quotes.";
    return at(offset, "yaml-quote", "this quote is never closed", help);
  }
  const bare = value.replace(/"[^"]*"/g, (quoted) => "x".repeat(quoted.length));
  const hash = /^[[{]/.test(bare) ? bare.search(/(?<=\w )#.*[\]}]$/) : -1;
  if (hash !== -1) {
    const message = "YAML reads ` #` as the start of a comment, which swallows the closing bracket";
    return at(offset + hash, "yaml-comment", message, "Put the whole text in quotes.");
  }
  if (!/^[[{]/.test(bare) || bare.split(/[[{]/).length <= bare.split(/[\]}]/).length) return undefined;
  return at(
    offset,
    "yaml-bracket",
    "this bracket is never closed",
    "Close it, and indent any lines that it runs on to.",
  );
}

/** A bracket may run over several lines, and yet be closed above the line that is at fault. */
function isClosedBefore(text: string, { offset, problem }: Explanation, line: YamlLine): boolean {
  return problem.code === "yaml-bracket" && bracketedLength(text.slice(offset, line.start)) !== undefined;
}

/** Other readers of YAML let a quote or bracket run on to a line that is level with its key. */
function closedTooFarLeft(text: string, { offset, problem }: Explanation, line: YamlLine): Explanation | undefined {
  const opener = text.charAt(offset);
  const sort = problem.code === "yaml-quote" ? "quote" : "bracket";
  if (problem.code === "yaml-comment" || line.start <= offset) return undefined;
  const rest = text.slice(offset, offset + 20_000);
  const length = sort === "quote" ? quotedLength(rest) : bracketedLength(rest);
  if (length === undefined || offset + length <= line.start) return undefined;
  const message = `this line is still inside the ${sort} \`${opener}\` above, so it must be indented more than that key`;
  const help = "Indent it, and every line up to the closing one, further than the key.";
  const mended = `${text.slice(0, offset)}x${rest.slice(1, length).replace(/./g, " ")}${text.slice(offset + length)}`;
  return { ...at(line.start + line.text.search(/\S/), "yaml-indentation", message, help), mended };
}

/** A quote that is closed only after a further key was more likely left open. */
function quotedLength(text: string): number | undefined {
  const quoted = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?= *(?:#|$))/m.exec(text);
  return quoted?.index === 0 && !/^\s*(?:- |\w+:\s)/m.test(quoted[0]) ? quoted[0].length : undefined;
}

function bracketedLength(text: string): number | undefined {
  let depth = 0;
  for (const { 0: sign, index } of text.matchAll(/"[^"]*"|[[\]{}]/g)) {
    if (sign.length === 1) depth += "[{".includes(sign) ? 1 : -1;
    if (depth === 0) return index + 1;
  }
  return undefined;
}

function falseDashIn({ start, text }: YamlLine): Explanation | undefined {
  const offset = start + text.search(/\S/);
  return falseDash.test(text.trimStart()) ? { offset, end: offset + 1, problem: wrongDash } : undefined;
}

/** A comment ends unquoted text, so what follows it is left over. */
function commentWithin(text: string, line: YamlLine, previous: YamlLine): Explanation | undefined {
  const from = previous.start + previous.text.length;
  const hash = text.slice(from, line.start).indexOf("#");
  if (hash === -1 || /^\s*(?:- |[^:]*:(?:\s|$))/.test(line.text)) return undefined;
  const message = "YAML reads a line that starts with `#` as a comment, so the text stops before it";
  return at(from + hash, "yaml-comment", message, "Write `>-` after the key, and the text on indented lines below.");
}

function tightColonIn({ start, text }: YamlLine): Explanation | undefined {
  const end = tightKey.exec(text)?.[0].length;
  return end === undefined ? undefined : { offset: start + end - 1, end: start + end, problem: tightColon };
}

function missingColon({ start, text }: YamlLine): Explanation {
  return at(start + text.trimEnd().length, "yaml-colon", "a colon is missing here", "A key ends in `:`.");
}

/** Words that stand level with the keys of a map. The parser may notice only at the next key. `lines` run upward. */
function keylessIn(lines: readonly YamlLine[]): Explanation | undefined {
  const indent = lines[0] ? indentOf(lines[0]) : 0;
  const parent = lines.findIndex((line) => indentOf(line) < indent);
  const level = lines.slice(0, parent === -1 ? undefined : parent).filter((line) => indentOf(line) === indent);
  const hasKey = ({ text }: YamlLine) => /:(?: |$)|^\s*- /.test(text);
  const above = level.findIndex((line, index) => index > 0 && hasKey(line));
  const line = level.at(above === -1 ? -1 : above - 1);
  if (!line || hasKey(line) || !level.some(hasKey)) return undefined;
  if (/^\s*\w+\s*$/.test(line.text)) return missingColon(line);
  const help = "Write it as `key: value`. If it is text for the key above, indent it further than that key.";
  return at(line.start + indent, "yaml-indentation", "this line stands among keys, but has no key", help);
}

/** The first key of a map sets its column, so the line that is wrong may be that one, far above. */
function comparedWithFirst(text: string, lines: readonly YamlLine[]): string {
  const indent = lines[0] ? indentOf(lines[0]) : 0;
  const index = lines.findIndex((line) => indentOf(line) < indent);
  const parent = lines[index];
  const isOneShort = parent && indent % 2 === 0 && indentOf(parent) === indent - 1;
  const first = isOneShort ? parent : lines[index - 1];
  if (!first || indentOf(first) === indent) return "";
  const number = text.slice(0, first.start).split(/\r\n?|\n/).length;
  return `This line is indented by ${indent}, and line ${number} by ${indentOf(first)}. `;
}

function strayIn({ start, text }: YamlLine): Explanation | undefined {
  for (const { pattern, ...problem } of strays) {
    const column = text.search(pattern);
    if (column !== -1) return { offset: start + column, end: start + column + 1, problem };
  }
  return undefined;
}

function explainJson(text: string, position: number, reason: string): Explanation {
  const comment = text.search(/(?<=^[ \t]*|[,{[][ \t]+)\/[/*](?!.*")/m);
  if (comment !== -1 && comment <= position) {
    return at(comment, "json-syntax", "JSON has no comments", "Remove it, or write the world as YAML, which has them.");
  }
  const help = "Look here and just before for a missing comma, quote or bracket.";
  return at(Math.min(position, text.trimEnd().length), "json-syntax", `this is not valid JSON (${reason})`, help);
}

export function explainSyntax(text: string, position: number, reason: string, isJson: boolean): Explanation {
  if (reason.includes("escape") || reason.includes("hexadecimal")) {
    const help = "Write `\\\\` for a backslash.";
    return at(position - 1, "yaml-backslash", "inside double quotes, a backslash starts an escape", help);
  }
  const lines = [...linesUpFrom(text, position)];
  const [line = lineAt(text, position), previous] = lines;
  const stray = strayIn(line) ?? (previous && strayIn(previous));
  if (stray && !(isJson && stray.problem.code === "yaml-tab")) return stray;
  if (isJson) return explainJson(text, position, reason);
  if (/deficient|unexpected end/.test(reason)) {
    const unclosed = lines.map(unclosedIn).find((each) => each && !isClosedBefore(text, each, line));
    if (unclosed) return closedTooFarLeft(text, unclosed, line) ?? unclosed;
  }
  return explainLayout(text, line, previous) ?? keylessIn(lines) ?? explainOtherwise(text, position, lines, reason);
}

function explainLayout(text: string, line: YamlLine, previous: YamlLine | undefined): Explanation | undefined {
  const trap = (line.value.includes(": ") ? trapIn(text, line) : undefined) ?? falseDashIn(line) ?? trapIn(text, line);
  if (trap || !previous) return trap;
  const misread =
    (indentOf(line) <= indentOf(previous) + 2 && falseDashIn(previous)) || commentWithin(text, line, previous);
  if (misread) return misread;
  const tight = tightColonIn(previous) ?? tightColonIn(line);
  if (tight) return tight;
  const hasValue = /^[^>|#&]/.test(previous.value) && !previous.value.endsWith(":");
  if (indentOf(line) <= indentOf(previous) || !hasValue || !line.text.includes(":")) return undefined;
  if (/^\s*- /.test(line.text) && /^\s*- /.test(previous.text)) {
    const help = "Line its dash up with the dash above.";
    return at(line.start + indentOf(line), "yaml-indentation", "this item is indented under the item above", help);
  }
  if (!/: |^\s*- /.test(previous.text)) return missingColon(previous);
  if (/^\s*[^\s,:-]+ [^>:]*:/.test(line.text)) {
    const message = "in unquoted text, YAML reads this colon as the end of a key";
    return at(
      line.start + line.text.indexOf(":"),
      "yaml-colon",
      message,
      "Write `>-` after the key, and the text below it.",
    );
  }
  const message = "this line is indented under one that already has a value";
  const help = "If it is a new key, move it out, or the key above in. If it continues a text, put that text in quotes.";
  return at(line.start + indentOf(line), "yaml-indentation", message, help);
}

function explainOtherwise(text: string, position: number, lines: readonly YamlLine[], reason: string): Explanation {
  const [line = lineAt(text, position)] = lines;
  const offset = Math.min(position, line.start + line.text.length);
  if (/indentation|multiline key|end of the stream or a document/.test(reason)) {
    const help = `${comparedWithFirst(text, lines)}Keys of one map start in the same column, and so do the dashes of one list.`;
    return at(offset, "yaml-indentation", "this does not line up with the lines above it", help);
  }
  const help = "Write each key as `key: value`, and put text that holds punctuation in quotes.";
  return at(offset, "yaml-syntax", `this is not valid YAML (${reason})`, help);
}
