// What `/replay` plays again. A choice is kept by its text, since an edit may give its number to another.
import { listedChoices, placeOfChoice, textOfChoice } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { emit } from "../../engine/text/output.js";
import { choiceNumberIn } from "../../parser/grammar/choices.js";
import { type Tokens, textOf } from "../../parser/words/tokens.js";
import type { NextCommand } from "../input/next-command.js";
import type { KeptLine, TakenChoice, TakenChoices } from "./kept-line.js";

export const longestReplay = 10_000;

/** One line past the limit is kept, to show that it was passed. Gives the place for the line's choices. */
export function keepLine(log: KeptLine[], line: string, choices: TakenChoices = new Map()): TakenChoices {
  if (log.length <= longestReplay) log.push({ line, choices });
  return choices;
}

export function keepChoice(play: Play, choices: TakenChoices, line: Tokens, { intent, rest }: NextCommand): void {
  if (intent.sort !== "choice") return;
  const texts = listedChoices(play).map((each) => textOfChoice(play, each));
  const place = placeOfChoice(play, intent.choice);
  choices.set(textOf(line), { texts, place, length: line.length - rest.length });
}

/** Where the choice stands now. Its old place will do only for a new text, which is taken to be a rewording. */
function placeAmong(texts: readonly string[], taken: TakenChoice): number {
  const [wanted = "", standing] = [taken.texts[taken.place], texts[taken.place]];
  if (standing === wanted) return taken.place;
  if (texts.includes(wanted)) return texts.indexOf(wanted);
  return standing === undefined || taken.texts.includes(standing) ? -1 : taken.place;
}

/** The choice that these words took before. Undefined if they are to be read afresh. */
export function recallChoice(play: Play, choices: TakenChoices, line: Tokens): NextCommand | undefined {
  const taken = choices.get(textOf(line));
  if (!taken) return undefined;
  const listed = listedChoices(play);
  const texts = listed.map((each) => textOfChoice(play, each));
  const choice = listed[placeAmong(texts, taken)];
  const [tokens, rest] = [line.slice(0, taken.length), line.slice(taken.length)];
  if (choice) return { intent: { sort: "choice", choice }, tokens, rest };
  if (choiceNumberIn(play.world.locale, tokens) === undefined) return undefined;
  emit(play, "refusal", `The choice "${taken.texts[taken.place]}" is no longer listed.`);
  return { intent: { sort: "barred" }, tokens, rest };
}
