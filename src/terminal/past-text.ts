// What goes into the scrollback. Each block ends with a blank line, or is followed by one that does.

import { echoOf } from "../game/controller/prompting.js";
import { joinPassages, type Passage, spansOf } from "../model/passage.js";
import { clipped } from "../model/text.js";
import { passageStyles, theme } from "./theme.js";
import { wrap } from "./wrap.js";

/** A file that was pasted by mistake should not bury the story. */
const longestEcho = 2000;

function painted(passage: Passage): Passage {
  const spans = spansOf(passage.text).map(({ text, isThing }) => (isThing ? theme.thing(text) : text));
  return { ...passage, text: passageStyles[passage.style](spans.join("")) };
}

export function replyText(passages: readonly Passage[], width: number): string {
  return [...wrap(joinPassages(passages.map(painted)), width), ""].join("\n");
}

export function echoText(line: string, choices: readonly string[], width: number): string {
  const shown = clipped(line, longestEcho);
  return wrap(theme.typed(`> ${echoOf(shown, choices)}`), width).join("\n");
}
