// What a turn gives out: styled passages, which each front end turns into its own kind of text.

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
}

// Control characters never survive in a world's or a player's text, so these cannot be forged.
export const thingStart = "\u0001";
export const thingEnd = "\u0002";

export interface Span {
  readonly text: string;
  readonly isThing: boolean;
}

export function spansOf(text: string): Span[] {
  const pieces = text.replaceAll(thingEnd, thingStart).split(thingStart);
  return pieces.map((piece, index) => ({ text: piece, isThing: index % 2 === 1 })).filter((span) => span.text);
}

export function withoutMarks(text: string): string {
  return text.replaceAll(thingStart, "").replaceAll(thingEnd, "");
}

export function joinPassages(passages: readonly Passage[]): string {
  let text = "";
  for (const passage of passages) text += text ? (passage.tight ? "\n" : "\n\n") + passage.text : passage.text;
  return text;
}

export function passageOf(style: Style, text: string): Passage {
  return { style, text: withoutControls(text), tight: false };
}
