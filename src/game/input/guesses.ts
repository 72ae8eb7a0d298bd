// No harm comes of a guess. Its turn is tried and taken back, and if it did what cannot be mended, the player is asked.

import { effectiveAction } from "../../engine/answers.js";
import { textOfChoice } from "../../engine/dialogue/choices.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { visibleThings } from "../../engine/space/sight.js";
import { tell } from "../../engine/text/output.js";
import { slotsOf } from "../../expressions/patterns.js";
import { directionName } from "../../library/directions.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { nounFor } from "../../parser/nouns/nouns.js";
import { echo } from "../../parser/repair/complaints.js";
import { commandAround } from "../../parser/repair/questions.js";
import type { Plan } from "../../parser/types.js";
import { textOf } from "../../parser/words/tokens.js";
import { hasEnded } from "../../state/progress.js";
import { markOf, rewind } from "../../state/store.js";
import { holderOf } from "../../state/whereabouts.js";
import { decline } from "../commands/decline.js";
import { phrasingWith } from "../offers/phrasings.js";
import type { Session } from "../session.js";
import { newHistory, renameEntry } from "../undo-history.js";
import type { NextCommand } from "./next-command.js";

/** These turn into another verb, but one that says no more than they do. */
const exactVerbs = new Set(["take_from", "set_down", "say", "feed", "ask_for", "push_to", "push_off", "put_through"]);

const actionMeant = (play: Play, action: Action): Action =>
  exactVerbs.has(action.verb.id) ? action : effectiveAction(play, action);

function isGuessedPlan(play: Play, { reading, actions, chosen, instrument }: Plan): boolean {
  const { form, target, item } = reading;
  const isNamedInPart = [target, item].some((noun) => noun?.wholeLength === 0);
  if (instrument || (chosen.length > 0 && (form.missing.length > 0 || isNamedInPart))) return true;
  return actions.some((action) => actionMeant(play, action).verb !== action.verb);
}

/** Whether the parser supplied a noun, stretched a verb or put the words otherwise. */
function isGuess(play: Play, { intent, doubt }: NextCommand): boolean {
  if (doubt) return true;
  if (intent.sort === "choice") return intent.isPartial === true;
  return intent.sort === "plan" && peek(play, false, () => isGuessedPlan(play, intent));
}

/** What it would take out of play, of what is in sight. Undefined if that is nothing, and the game would go on. Nothing is left of the trial. */
function lossesOf(session: Session, run: (trial: Session) => unknown): Entity[] | undefined {
  const { play } = session;
  const { state, passages, observer, actions, detours } = play;
  const things = peek(play, [], () => visibleThings(play)).filter((thing) => holderOf(state, thing) !== nowhere);
  const mark = markOf(state);
  Object.assign(play, { passages: [], observer: undefined });
  try {
    run({ ...session, history: newHistory(session.history.playthrough), dialogue: { ...session.dialogue } });
    const lost = things.filter((thing) => holderOf(state, thing) === nowhere);
    return hasEnded(state) ? [] : lost.length > 0 ? lost : undefined;
  } finally {
    rewind(state, mark);
    Object.assign(play, { passages, observer, actions, detours });
  }
}

/** The command as the parser took it, with the verb and the nouns that it supplied. */
function wordingOf(play: Play, { intent, tokens = [] }: NextCommand): string {
  if (intent.sort === "choice") return textOfChoice(play, intent.choice);
  if (intent.sort !== "plan") return echo(textOf(tokens));
  const [action, other] = intent.actions;
  const { reading } = intent;
  if (!action || other || reading.order) return echo(textOf(reading.tokens));
  if (reading.form.whole.length === 1 && action.direction) return directionName(play, action.direction);
  const meant = actionMeant(play, action);
  const [target, item] = [meant.target, meant.item].map((thing) => (thing === nowhere ? undefined : nounFor([thing])));
  const filled = { ...reading, target, item };
  const slots = (["target", "item", "tool", "text", "number", "direction"] as const).filter(
    (slot) => filled[slot] !== undefined,
  );
  const isAsTyped =
    reading.form.whole.length > 0 &&
    meant.verb === reading.form.verb &&
    slots.every((slot) => slotsOf(reading.form.whole).includes(slot));
  const whole = (isAsTyped ? undefined : phrasingWith(play.world, meant.verb, slots)?.parts) ?? reading.form.whole;
  if (whole.length === 0) return echo(textOf(reading.tokens));
  return commandAround(play, { ...filled, form: { ...reading.form, whole } });
}

/**
 * Asks about a guess that would do harm, and leaves `proceed` for a yes. Undefined if the command may go ahead.
 * Where nobody can be asked a guess does go ahead, but not what the player was only wondering about.
 */
export function askIfHarmful(
  session: Session,
  next: NextCommand,
  run: (trial: Session) => unknown,
  proceed: () => Outcome,
): Outcome | undefined {
  const { play, options } = session;
  const canAsk = options.confirms === "all";
  const takesTurn = ["plan", "choice", "again"].includes(next.intent.sort);
  const losses = takesTurn && (canAsk ? isGuess(play, next) : next.doubt === "musing") && lossesOf(session, run);
  if (!losses) return undefined;
  const words = play.world.locale.grammar.quotable(peek(play, "", () => wordingOf(play, next)));
  if (!canAsk) return decline(play, messages.only_wondering, { words });
  session.confirming = () => {
    renameEntry(session.history, words);
    return proceed();
  };
  // The player's own words, read back, would not show why they matter.
  const isSpeech = next.intent.sort === "plan" && next.intent.reading.text !== undefined;
  const thing = isSpeech ? losses.find((each) => isInHand(play.state, each)) : undefined;
  if (thing) tell(play, messages.confirm_loss, { thing });
  else tell(play, messages.confirm_guess, { words });
  return "asked";
}
