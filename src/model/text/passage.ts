// What a turn gives out: styled passages, which each front end turns into its own kind of text.

import type { Media } from "../media.js";
import { withoutControls } from "./text.js";

/**
 * `note` is an aside from the parser, such as "(first taking the hat)". `trace` is for authors. A `diagram` is
 * monospaced, and never wrapped.
 */
export type Style = "prose" | "title" | "room" | "refusal" | "note" | "ending" | "fault" | "trace" | "diagram";

export interface Passage {
  readonly style: Style;
  /** May hold line breaks and, if the game was asked to mark things, the marks below. */
  readonly text: string;
  /** Whether it starts on the very next line, with no blank line before it. */
  readonly tight: boolean;
  /** A picture or a sound. The text then stands in for it where it cannot be shown, and may be empty. */
  readonly media?: Media;
}

// Control characters never survive in a world's or a player's text, so these cannot be forged.
export const thingStart = "\u0001";
export const thingEnd = "\u0002";
/** These two each turn their style on or off. */
export const italicMark = "\u0003";
export const boldMark = "\u0004";
/** It means nothing, and takes the place of a character that is not shown. */
export const fillerMark = "\u0005";

const anyMark = new RegExp(`([${thingStart}-${fillerMark}])`, "g");

export interface StyledSpan {
  readonly text: string;
  readonly isThing: boolean;
  readonly isItalic: boolean;
  readonly isBold: boolean;
}

export function spansOf(text: string): StyledSpan[] {
  const spans: StyledSpan[] = [];
  let [isThing, isItalic, isBold] = [false, false, false];
  for (const piece of text.split(anyMark)) {
    if (piece === thingStart || piece === thingEnd) isThing = piece === thingStart;
    else if (piece === italicMark) isItalic = !isItalic;
    else if (piece === boldMark) isBold = !isBold;
    else if (piece && piece !== fillerMark) spans.push({ text: piece, isThing, isItalic, isBold });
  }
  return spans;
}

export function withoutMarks(text: string): string {
  return text.replace(anyMark, "");
}

export function joinPassages(passages: readonly Passage[]): string {
  let joined = "";
  for (const { text, tight } of passages) joined += joined && text ? (tight ? "\n" : "\n\n") + text : text;
  return joined;
}

export function passageOf(style: Style, text: string): Passage {
  return { style, text: withoutControls(text), tight: false };
}
