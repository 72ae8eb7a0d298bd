// Fits the live area into the window. A taller one would spill into the scrollback, where it cannot be erased.
import { figuresOf } from "../game/controller/labels.js";
import type { View } from "../game/response.js";
import { screenMessages } from "../locales/messages/screen.js";
import type { Message } from "../model/message.js";
import { type InputRows, inputRows } from "./input-rows.js";
import type { Draft } from "./line-editor.js";
import { type MenuRows, menuRows } from "./menu-rows.js";
import type { Prompt } from "./screen.js";
import { passageStyles, theme } from "./theme.js";
import { wrapWithin } from "./wrap.js";

export interface LiveState {
  readonly prompt: Prompt;
  readonly draft: Draft;
  /** The highlighted choice or, where the arrows do not pick, the one that the menu has scrolled to. */
  readonly picked: number;
  readonly completions: readonly string[];
}

/** The rows of the live area, from the top. */
export interface Layout {
  readonly status: readonly string[];
  readonly menu: MenuRows;
  readonly input: InputRows;
  readonly completions: readonly string[];
}

const tallestInput = 5;

/** Nothing is padded to the window's edge, so that a narrower window seldom has to fold it. */
function statusRows(view: View, { say, isThinking }: Prompt, width: number, height: number): string[] {
  const figures = isThinking ? say(screenMessages.screen_thinking) : figuresOf(view, say);
  const [room] = wrapWithin(view.room.replaceAll("\n", " "), Math.max(width >> 1, width - figures.length - 6), 1);
  const heading = `${theme.quiet("──")} ${passageStyles.room(room ?? "")} ${theme.quiet(`· ${figures}`)}`;
  const listed = (label: Message, items: readonly string[]) => `${theme.quiet(say(label))} ${items.join(", ")}`;
  const facts = [
    view.status,
    view.exits.length > 0 && !view.ended ? listed(screenMessages.screen_exits, view.exits) : "",
    view.inventory.length > 0
      ? listed(
          screenMessages.screen_carrying,
          view.inventory.map((thing) => theme.thing(thing)),
        )
      : "",
  ].filter(Boolean);
  const each = Math.max(1, Math.min(3, Math.floor((height - 1) / facts.length)));
  return [...wrapWithin(heading, width, 1), ...facts.flatMap((fact) => wrapWithin(fact, width, each))].slice(0, height);
}

export function layOut(state: LiveState, width: number, windowHeight: number): Layout {
  const { prompt, draft, picked } = state;
  // Ink keeps a blank row below, and a third of the window is left for reading.
  let room = Math.max(1, Math.min(windowHeight - 1, Math.max(6, Math.floor((windowHeight * 2) / 3))));
  const input = inputRows(draft, width, Math.min(tallestInput, Math.ceil(room / 3)));
  room -= input.rows.length;
  const words = theme.quiet(state.completions.join("  "));
  const completions = words && room > 2 ? wrapWithin(words, width, 2) : [];
  room -= completions.length;
  const statusHeight = Math.max(room >> 1, room - prompt.choices.length * 2);
  const status = prompt.view ? statusRows(prompt.view, prompt, width, statusHeight) : [];
  room -= status.length;
  const menu = room > 0 ? menuRows(prompt, picked, width, room) : { rows: [], from: 0, to: 0 };
  return { status, menu, input, completions };
}
