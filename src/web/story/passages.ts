// Passages as elements.
import { type Passage, spansOf } from "../../model/text/passage.js";
import { clipped, withoutControls } from "../../model/text/text.js";
import { element, having } from "../dom.js";

const longestEcho = 500;

function inlineOf(text: string): (Node | string)[] {
  return spansOf(text).map(({ text: words, isThing, isItalic, isBold }) => {
    const named = isThing ? element("span", "thing", words) : words;
    const leaning = isItalic ? element("em", "", named) : named;
    return isBold ? element("strong", "", leaning) : leaning;
  });
}

const labelledLine = /^(\S+:)( +)(.*)$/;

/** Lines whose labels are padded to one width, as in `help`, become a table that can wrap. Undefined for other text. */
function columnsOf(text: string): Node[] | undefined {
  const lines = text.split("\n").map((line) => ({ line, cells: labelledLine.exec(line) }));
  if (lines.filter(({ cells }) => (cells?.[2]?.length ?? 0) > 1).length < 2) return undefined;
  return lines.flatMap(({ line, cells }) => {
    const [, label = "", , rest = ""] = cells ?? [];
    if (cells) return [element("span", "label", ...inlineOf(label)), element("span", "", ...inlineOf(rest))];
    return line ? element("span", "across", ...inlineOf(line)) : [];
  });
}

export function blockOf({ style, text, tight }: Passage): HTMLElement {
  const tag = style === "title" ? "h1" : style === "room" ? "h2" : "p";
  const columns = style === "prose" ? columnsOf(text) : undefined;
  const classes = [style, tight && "tight", columns && "columns"].filter(Boolean).join(" ");
  return having(element(tag, classes, ...(columns ?? inlineOf(text))), { dir: "auto" });
}

export function echoBlock(echo: string): HTMLElement {
  return having(element("p", "echo", withoutControls(clipped(echo, longestEcho))), { dir: "auto" });
}
