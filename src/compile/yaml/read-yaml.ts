import { type Event, parseEvents, YAMLException } from "js-yaml";
import type { KitOrigin, Source } from "../../model/source/place.js";
import type { Report } from "../diagnostics/report.js";
import { limits, pastLimit } from "../limits.js";
import { buildTree } from "./build-tree.js";
import type { Node } from "./nodes.js";
import { cleanFile } from "./pasted-text.js";
import { explainSyntax } from "./syntax-advice.js";

/** Finding each further syntax error takes another parse, so that work is bounded by characters. */
const reparsingAllowance = 4_000_000;

/** Undefined, with the cause reported, if the file does not parse. */
export function readYaml(name: string, written: string, report: Report, kit?: KitOrigin): Node | undefined {
  const start = { source: { name, text: written.slice(0, 200) }, offset: 0 };
  report.spend("characters", written.length, start);
  const source = { name, text: cleanFile(written), kit };
  const excess = offsetPastValues(source.text, report.allowance("values").left);
  if (excess !== undefined) throw report.refusal({ source, offset: excess }, pastLimit("values"));
  const parsed = parse(source, report);
  if (parsed?.text === source.text) return buildTree(source, parsed.events, report);
  report.unread.add(source);
  report.hasGaps = true;
  return parsed && report.references && buildTree({ ...source, text: parsed.text }, parsed.events, report);
}

/** The text that it gives has the faulty lines painted over, and all else in its place. */
function parse(source: Source, report: Report): { events: Event[]; text: string } | undefined {
  let text: string | undefined = source.text;
  let isGuessing = false;
  for (let work = 0; text !== undefined && work <= reparsingAllowance; work += source.text.length + 20_000) {
    try {
      return { events: parseEvents(text, { maxDepth: limits.nesting.most * 2 }), text };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const position = Math.min(error.mark?.position ?? 0, text.length);
      if (error.reason.startsWith("nesting")) throw report.refusal({ source, offset: position }, pastLimit("nesting"));
      const { offset, end, problem, mended } = explainSyntax(
        text,
        position,
        error.reason,
        /\.json$/i.test(source.name),
      );
      if (!isGuessing) report.error({ source, offset, end }, problem.code, problem.message, problem.help);
      isGuessing ||= mended === undefined;
      text = mended ?? (report.references && withLineBlanked(text, offset));
    }
  }
  return undefined;
}

/** Blanks the last line with anything on it, up to the one at this offset. */
function withLineBlanked(text: string, offset: number): string | undefined {
  const kept = text.slice(0, offset + text.slice(offset).search(/[\r\n]|$/)).trimEnd();
  const start = Math.max(kept.lastIndexOf("\n"), kept.lastIndexOf("\r")) + 1;
  return kept ? text.slice(0, start).padEnd(kept.length) + text.slice(kept.length) : undefined;
}

/**
 * The parser holds every value in memory at once, so a file such as `[1,1,…]` must be refused before it is parsed.
 * This judges by punctuation alone, and the exact count follows as the tree is built.
 */
function offsetPastValues(text: string, most: number): number | undefined {
  if (text.length * 2 < most) return undefined;
  let values = 0;
  let isInList = false;
  let hasColon = false;
  const punctuation = /[:,[\]{]|[-?](?=\s)/g;
  while (punctuation.test(text)) {
    const offset = punctuation.lastIndex - 1;
    const character = text[offset];
    if (character === ":" || character === "?") {
      values += 2;
      hasColon = true;
    } else if (character === ",") {
      values += hasColon ? 0 : isInList ? 1 : 2;
      hasColon = false;
    } else if (character === "[" || character === "-") {
      values += 1;
      isInList = character === "[";
    } else isInList = false;
    if (values > most) return offset;
  }
  return undefined;
}
