import { type ListedChoice, noAction } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import type { Frame, Part } from "../../model/expression.js";
import type { Choice } from "../../model/rule.js";
import { withoutMarks } from "../../model/text/passage.js";
import { closeAllMenus, hasEnded, isHalted, openMenuOf, setTimes, timesOf } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import { peek } from "../faults.js";
import { settle } from "../mechanisms/settle.js";
import { type Flow, frameFor, type Play, withLocal } from "../play.js";
import { runRuleIn } from "../steps.js";
import { renderIn } from "../text/output.js";
import { closeMenu } from "./menus.js";
import { hasSpeakerGone } from "./speakers.js";

function frameOf(play: Play, { choice, subject }: ListedChoice): Frame {
  const frame = frameFor(play, hereOf(play.state));
  return choice.each ? withLocal(frame, choice.each.local, subject) : frame;
}

function listingsOf(play: Play, choice: Choice): ListedChoice[] {
  if (choice.once && timesOf(play.state, choice.once) > 0) return [];
  const subjects = choice.each ? play.reader.members(choice.each.of) : [nowhere];
  const listings = subjects.map((subject) => ({ choice, subject }));
  return listings.filter((listed) => choice.condition?.evaluate(frameOf(play, listed)) ?? true);
}

/** The open menu's choices, or else the room's. For use between turns. With `only`, no other is worked out. */
export function listedChoices(play: Play, only?: Choice): ListedChoice[] {
  const { state } = play;
  const { choices } = openMenuOf(state) ?? hereOf(state);
  if (choices.length === 0 || isHalted(state)) return [];
  return choices.flatMap((choice) => (only && choice !== only ? [] : peek(play, [], () => listingsOf(play, choice))));
}

/** Its place among the listed choices, or -1. */
export function placeOfChoice(play: Play, { choice, subject }: ListedChoice): number {
  return listedChoices(play).findIndex((listed) => listed.choice === choice && listed.subject === subject);
}

export function textOfChoice(play: Play, listed: ListedChoice): string {
  const { text } = listed.choice;
  const rendered = peek(play, text.source, () => renderIn(play, text, frameOf(play, listed)));
  return withoutMarks(rendered).replaceAll("\n", " ");
}

const varies = (parts: readonly Part[]): boolean =>
  parts.some(
    (part) =>
      typeof part !== "string" &&
      (part.part === "variation" || (part.part === "if" && part.branches.some((branch) => varies(branch.parts)))),
  );

export const hasVaryingText = ({ text }: Choice): boolean => varies(text.parts);

export function takeChoice(play: Play, listed: ListedChoice): Flow {
  const { once, rule, text } = listed.choice;
  const frame = frameOf(play, listed);
  // Listing a choice leaves its varying text alone, so it is taking it that moves the text on.
  if (hasVaryingText(listed.choice)) renderIn(play, text, { ...frame, action: noAction });
  if (once) setTimes(play.state, once, timesOf(play.state, once) + 1);
  settle(play);
  return hasEnded(play.state) ? "stop" : runRuleIn(play, rule, frame);
}

export function closeSpentMenu(play: Play): void {
  const { state } = play;
  if (!openMenuOf(state)) return;
  // Choices are listed between turns, when no action is in force.
  play.action = noAction;
  const isSpent = (choice: Choice): boolean => listingsOf(play, choice).length === 0;
  if (hasSpeakerGone(state)) closeAllMenus(state);
  // A prompt's answer may yet give it something to list.
  while (!isHalted(state) && openMenuOf(state)?.choices.every(isSpent)) closeMenu(state);
}
