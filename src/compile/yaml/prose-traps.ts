// Prose that YAML accepts, but reads as something else. What is surely a mistake is an error; what may be meant, a warning.
import type { Report } from "../diagnostics/report.js";
import type { List, Scalar } from "./nodes.js";
import { curlyQuotes, falseDash, tightColon, tightKey, wrongDash } from "./syntax-traps.js";

const sentenceEnd = /[.!?…:;。！？]["'”’)]*$|\}$/;

export function checkUnquoted(scalar: Scalar, isProse: boolean, report: Report): void {
  if (!scalar.isPlain) {
    checkSwallowedKey(scalar, report);
    return;
  }
  checkComment(scalar, isProse, report);
  checkDashes(scalar, report);
  if (isProse && scalar.text === "") checkHashItem(scalar, report);
  if (isProse) checkHashLines(scalar, report);
  else checkCurlyQuotes(scalar, report);
}

/** Under `>-`, a key that is level with the prose is more of the prose. */
function checkSwallowedKey({ source, offset, end }: Scalar, report: Report): void {
  const key = /[.!?]["”]?\r?\n(?: *\r?\n)* +([a-z]\w*:)(?: \w+)?$/dm.exec(source.text.slice(offset, end))?.indices?.[1];
  if (!key || /["']/.test(source.text.charAt(offset - 1) + source.text.charAt(offset))) return;
  const at = { source, offset: offset + key[0], end: offset + key[1] };
  const help = "If it is a key, move it out, level with the key above the text.";
  report.warn(at, "yaml-indentation", "this is read as more of the text above, not as a key", help);
}

/** ` #` starts a comment, and so cuts unquoted text short. A name is no sentence, so it gives fewer clues. */
function checkComment(scalar: Scalar, isProse: boolean, report: Report): void {
  const { source, end, text } = scalar;
  if (source.text[end] !== " " && text !== "") return;
  const match = /^(:? +)#(.*)/.exec(source.text.slice(end, end + 400));
  if (!match) return;
  const [, gap = "", comment = ""] = match;
  const isCutShort = text !== "" && !sentenceEnd.test(text);
  const isSnug = gap.replace(":", "") === " ";
  const runsOn = isProse && isCutShort && isSnug && /^ ?\p{Ll}/u.test(comment) && sentenceEnd.test(comment.trimEnd());
  const isSure = runsOn || (isSnug && (/^\d/.test(comment) || (isCutShort && /^ \d+\b/.test(comment) && isProse)));
  const isLikely = isSnug && (/^[^\s#]/.test(comment) || (isProse && isCutShort && text.includes(" ")));
  if (!isSure && !isLikely) return;
  const at = { source, offset: end + gap.length, end: end + match[0].length };
  const message = "YAML reads ` #` as the start of a comment, so the text stops here";
  const help = /^[“‘]/.test(text)
    ? curlyQuotes.help
    : "Put the whole text in quotes. If this is a comment, put two spaces before it.";
  if (isSure) report.error(at, "yaml-comment", message, help);
  else report.warn(at, "yaml-comment", message, help);
}

/** What stands on a scalar's first line before it. */
function leadOf({ source, offset }: Scalar): string {
  const before = source.text.slice(Math.max(0, offset - 200), offset);
  return before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
}

/** Alone under its key, `north:hall` parses as text. Says whether that is what this is. */
export function reportTightKey(scalar: Scalar, report: Report): boolean {
  const length = scalar.isPlain && /^[ -]*$/.test(leadOf(scalar)) && tightKey.exec(scalar.text)?.[0].length;
  if (!length) return false;
  const end = scalar.offset + length;
  report.error({ source: scalar.source, offset: end - 1, end }, tightColon.code, tightColon.message, tightColon.help);
  return true;
}

/** Unquoted text runs on over lines, so it swallows a list whose dashes are wrong or too far in. */
function checkDashes(scalar: Scalar, report: Report): void {
  const { source, offset, end, text } = scalar;
  if (falseDash.test(text) && leadOf(scalar).trim() === "") {
    report.warn({ source, offset, end: offset + 1 }, wrongDash.code, wrongDash.message, wrongDash.help);
  } else if (text.length !== end - offset) {
    const item = /[\r\n] *[-‐-―−•] (.)/u.exec(source.text.slice(offset, end));
    // Outside a list, a dash before a small letter is the sentence's own.
    if (!item || (/\p{Ll}/u.test(item[1] ?? "") && !/- +$/.test(leadOf(scalar)))) return;
    const message = "this is read as more of the text above, not as an item of a list";
    const help = "Start it with `- `, in line with the other items. If it is prose, put the whole text in quotes.";
    const dash = offset + item.index + item[0].search(/\S/);
    report.warn({ source, offset: dash, end: dash + 1 }, "yaml-dash", message, help);
  }
}

const commentBelow = /:? *\r?\n(?= +#)/y;
const commentAbove = /(?<=:\r?\n( +#.*\r?\n +))/y;
/** Unlike a remark, or a key or item that is commented out. */
const lostProse = / *#(?![\s#-]|\w+:)| *# (?=\d|\p{Ll}[^:\n]*[.!?]\s)/uy;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** A line of unquoted prose that happens to start with `#` is a comment. It stands where more of the text would. */
function checkHashLines(scalar: Scalar, report: Report): void {
  const { source, offset, end, text } = scalar;
  const above = matchAt(commentAbove, source.text, offset)?.[1];
  const below = matchAt(commentBelow, source.text, end)?.[0];
  const start = above ? offset - above.length : below ? end + below.length : undefined;
  const line = start !== undefined && matchAt(lostProse, source.text, start)?.[0];
  if (!line || (line.endsWith(" ") && sentenceEnd.test(text))) return;
  const [column, lead] = [line.indexOf("#"), leadOf(scalar)];
  const indent = lead.trim() ? (/^ *(?:- +(?=\S))*/.exec(lead)?.[0].length ?? 0) + 1 : lead.length;
  if (column < indent) return;
  const message = "YAML reads a line that starts with `#` as a comment, so it is left out of the text";
  const help = "Write `>-` after the key, and the text below it. If this is a comment, line it up with the key.";
  report.warn({ source, offset: start + column, end: start + column + 1 }, "yaml-comment", message, help);
}

const hashItem = /(?:["'\]}:]*\s*\n *)?- (?=#[^\s#])/y;

/** `- #2 is missing.` is an empty item, which is said to stand at the end of the value before it. */
function checkHashItem({ source, end }: Scalar, report: Report): void {
  const lead = matchAt(hashItem, source.text, end)?.[0];
  if (!lead) return;
  const at = { source, offset: end + lead.length, end: end + lead.length + 1 };
  const message = "YAML reads `#` as the start of a comment, so this item is empty";
  report.warn(at, "yaml-comment", message, "Put the whole text in quotes.");
}

/** Round prose they may be speech. Round a name or a value to be compared, they were most likely meant for YAML. */
function checkCurlyQuotes(scalar: Scalar, report: Report): void {
  if (!/^[“”„‘][^“”]*[”“’"']$/.test(scalar.text)) return;
  report.warn(scalar, curlyQuotes.code, curlyQuotes.message, curlyQuotes.help);
}

/** `[Well, hello.]` is two paragraphs. */
export function checkSplitSentences({ isFlow, items }: List, report: Report): void {
  if (!isFlow) return;
  let run: Scalar[] = [];
  for (const item of [...items, undefined]) {
    const piece = item?.form === "scalar" && item.isPlain ? item : undefined;
    if (piece) run.push(piece);
    if (piece && !sentenceEnd.test(piece.text)) continue;
    judgeRun(run, report);
    run = [];
  }
}

function judgeRun(run: readonly Scalar[], report: Report): void {
  const [first, second] = run;
  if (!first || !second) return;
  const isEnded = sentenceEnd.test(run.at(-1)?.text ?? "");
  const goesOn = !/^\p{Lu}/u.test(second.text);
  if (!isEnded && !(goesOn && /^\p{Lu}/u.test(first.text))) return;
  const at = { source: first.source, offset: first.end, end: first.end + 1 };
  const message = "inside `[…]` this comma splits the sentence in two";
  const help = /^[“‘]/.test(first.text)
    ? curlyQuotes.help
    : "Put the sentence in quotes. If two paragraphs are meant, quote each.";
  if (isEnded && goesOn) report.error(at, "yaml-split-sentence", message, help);
  else report.warn(at, "yaml-split-sentence", message, help);
}

const stepWithoutColon =
  /^(?:(?:win|lose|stop|refuse)|(go|mark|unmark|run|menu)[ :][\w.]+|(set)[ :][\w.]+ ?[+-]?=.*|(move)[ :][\w.]+ to [\w.]+)(?<!\.)$/;
const stepWithoutSpace = /^(win|lose|stop|refuse|say|go|mark|unmark|run|menu|set|move|if)(?::\S|;)/;

/** Any text is a step, so `- go hall` prints those words. */
export function checkStepAsText(scalar: Scalar, report: Report): void {
  const match = scalar.isPlain ? (stepWithoutColon.exec(scalar.text) ?? stepWithoutSpace.exec(scalar.text)) : null;
  if (!match) return;
  const key = match[1] ?? match[2] ?? match[3] ?? scalar.text;
  const help = `For the step, write \`${`${key}: ${scalar.text.slice(key.length + 1).trim()}`.trim()}\`. For the text, put it in quotes.`;
  report.warn(scalar, "step-as-text", "this looks like a step, but is text that will be printed", help);
}
