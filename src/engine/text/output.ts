// Turns texts and messages into passages.

import { compileMessage } from "../../expressions/text/messages.js";
import type { Entity } from "../../model/entity.js";
import type { Frame, Template, Value } from "../../model/expression.js";
import type { Message, MessageValues } from "../../model/language/message.js";
import { remembered } from "../../model/lookups.js";
import { type Style, withoutMarks } from "../../model/text/passage.js";
import { isWitnessed } from "../actors.js";
import { frameFor, noLocals, type Play } from "../play.js";

const templateOf = remembered(compileMessage);

export function emit(play: Play, style: Style, text: string, tight = false): void {
  if (!text) return;
  const previous = play.passages.at(-1)?.style;
  play.passages.push({ style, text, tight: tight || previous === "room" || previous === "note" });
}

export function renderIn(play: Play, text: Template, frame: Frame): string {
  if (play.silent) return "";
  play.observer?.text?.(text);
  const rendered = play.world.locale.grammar.contract(text.render(frame).trim());
  return play.world.options.emphasis && !play.marksThings ? withoutMarks(rendered) : rendered;
}

export function printIn(play: Play, text: Template, frame: Frame, style: Style): void {
  if (text.media) showMedia(play, text, frame, play.library.messages.media_alt);
  else emit(play, style, renderIn(play, text, frame));
}

/** With no `standIn`, nothing is printed where the picture cannot be shown. */
export function showMedia(play: Play, text: Template, frame: Frame, standIn?: Message): void {
  if (play.silent || !text.media) return;
  const alt = withoutMarks(renderIn(play, text, frame));
  const words = alt && standIn ? phrase(play, standIn, { name: alt }) : "";
  play.passages.push({ style: "prose", text: words, tight: false, media: { ...text.media, alt } });
}

export function render(play: Play, text: Template, self: Entity): string {
  return renderIn(play, text, frameFor(play, self));
}

export function print(play: Play, text: Template, self: Entity, style: Style = "prose"): void {
  if (!play.silent) printIn(play, text, frameFor(play, self), style);
}

function localsOf(values: MessageValues): Map<string, Value> {
  const locals = new Map<string, Value>();
  // Several times faster than building it from entries, and most turns come through here.
  for (const name in values) locals.set(name, values[name as keyof MessageValues] ?? "");
  return locals;
}

/** A message in the world's wording if it has one, else in its language, about the action that is running. */
export function phrase(play: Play, message: Message, values?: MessageValues): string {
  if (play.silent) return "";
  const frame = frameFor(play, play.action.target, values ? localsOf(values) : noLocals);
  const replacement = play.world.messages.get(message.id);
  if (replacement) return renderIn(play, replacement, frame);
  const { messages, grammar } = play.world.locale;
  return grammar.contract(templateOf(messages.get(message.id) ?? message).render(frame));
}

export function tell(play: Play, message: Message, values?: MessageValues, style: Style = "prose"): "next" {
  if (isWitnessed(play)) emit(play, style, phrase(play, message, values));
  return "next";
}

/** Says that an action was done, unless that goes without saying. */
export function confirm(play: Play, message: Message, values?: MessageValues): "next" {
  return play.unprompted && !play.state.actor ? "next" : tell(play, message, values);
}

export function refuse(play: Play, message: Message, values?: MessageValues): "refuse" {
  tell(play, message, values, "refusal");
  return "refuse";
}

/** Refuses in the author's words if there are any. */
export function refuseWith(
  play: Play,
  text: Template | undefined,
  self: Entity,
  message: Message,
  values?: MessageValues,
): "refuse" {
  if (!text) return refuse(play, message, values);
  if (isWitnessed(play)) print(play, text, self, "refusal");
  return "refuse";
}

export function takePassages(play: Play): Play["passages"] {
  const { passages } = play;
  play.passages = [];
  return passages;
}

export function silently<Result>(play: Play, run: () => Result): Result {
  const { silent } = play;
  play.silent = true;
  try {
    return run();
  } finally {
    play.silent = silent;
  }
}
