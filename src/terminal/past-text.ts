// What goes into the scrollback. Each block ends with a blank line, or is followed by one that does.

import { echoOf } from "../game/controller/prompting.js";
import { joinPassages, type Passage, type StyledSpan, spansOf } from "../model/text/passage.js";
import { clipped } from "../model/text/text.js";
import { type MapRow, playersBox } from "./map-view.js";
import { passageStyles, theme } from "./theme.js";
import { proseWidthIn, wrap } from "./wrap.js";

/** A file that was pasted by mistake should not bury the story. */
const longestEcho = 2000;

function paintedSpan({ text, isThing, isItalic, isBold }: StyledSpan): string {
  const paints = [isThing && theme.thing, isItalic && theme.italic, isBold && theme.bold];
  return paints.reduce((painted, paint) => (paint ? paint(painted) : painted), text);
}

/** Every text that may name a thing goes through here, so that things look alike in the story and below it. */
export function paintedText(text: string): string {
  return spansOf(text).map(paintedSpan).join("");
}

function paintedDrawing(text: string): string {
  return text.replace(playersBox, (box) => passageStyles.room(box));
}

export function paintedMap(rows: readonly MapRow[]): string[] {
  return rows.map(({ text, isDrawing }) => (isDrawing ? paintedDrawing(text) : text));
}

/** A drawing may take the whole width of the window. */
function wrapped(passage: Passage, windowWidth: number): Passage {
  const { text, media } = passage;
  const style = media ? "note" : passage.style;
  const rows =
    style === "diagram"
      ? wrap(paintedDrawing(text), windowWidth)
      : wrap(passageStyles[style](paintedText(text)), proseWidthIn(windowWidth));
  return { ...passage, text: rows.join("\n") };
}

export function replyRows(passages: readonly Passage[], windowWidth: number): string[] {
  return [...joinPassages(passages.map((passage) => wrapped(passage, windowWidth))).split("\n"), ""];
}

export function echoRows(line: string, choices: readonly string[], windowWidth: number): string[] {
  const shown = clipped(line, longestEcho);
  return wrap(theme.typed(`> ${echoOf(shown, choices)}`), proseWidthIn(windowWidth));
}
