// Prose that YAML accepts, but reads as something else. What is surely a mistake is an error; what may be meant, a warning.
import type { Report } from "../diagnostics/report.js";
import type { List, Scalar } from "./nodes.js";

const sentenceEnd = /[.!?…:;。！？]["'”’)]*$|\}$/;

/** ` #` starts a comment, and so cuts unquoted text short. A name is no sentence, so it gives fewer clues. */
export function checkComment(scalar: Scalar, isProse: boolean, report: Report): void {
  const { source, end, text } = scalar;
  if (!scalar.isPlain || !(source.text[end] === " " || text === "")) return;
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
  const help = "Put the whole text in quotes. If this is a comment, put two spaces before it.";
  if (isSure) report.error(at, "yaml-comment", message, help);
  else report.warn(at, "yaml-comment", message, help);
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
  const help = "Put the sentence in quotes. If two paragraphs are meant, quote each.";
  if (isEnded && goesOn) report.error(at, "yaml-split-sentence", message, help);
  else report.warn(at, "yaml-split-sentence", message, help);
}

const stepWithoutColon =
  /^(?:(?:win|lose|stop|refuse)|(go|mark|unmark|run|menu)[ :][\w.]+|(set)[ :][\w.]+ ?[+-]?=.*|(move)[ :][\w.]+ to [\w.]+)(?<!\.)$/;

/** Any text is a step, so `- go hall` prints those words. */
export function checkStepAsText(scalar: Scalar, report: Report): void {
  const match = scalar.isPlain ? stepWithoutColon.exec(scalar.text) : null;
  if (!match) return;
  const key = match[1] ?? match[2] ?? match[3] ?? scalar.text;
  const help = `For the step, write \`${`${key}: ${scalar.text.slice(key.length + 1)}`.trim()}\`. For the text, put it in quotes.`;
  report.warn(scalar, "step-as-text", "this looks like a step, but is text that will be printed", help);
}
