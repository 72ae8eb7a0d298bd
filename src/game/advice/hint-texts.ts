// The three hints that a win gives. Each is about its next deed: the first step that is more than a walk.

import { listedChoices, placeOfChoice, textOfChoice } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { hasLight, wasSeenLit } from "../../engine/space/sight.js";
import { shownName } from "../../engine/text/naming.js";
import { phrase, tell } from "../../engine/text/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { headingOf } from "../../library/describe/room.js";
import { directionName } from "../../library/directions.js";
import { adviceMessages as messages } from "../../locales/messages/advice.js";
import { answerVerb, type ListedChoice } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { capitalise } from "../../model/text/text.js";
import { isRoom } from "../../model/traits.js";
import { hasSeen, visitsOf } from "../../state/knowledge.js";
import { speakerOf } from "../../state/progress.js";
import { hereOf, playerOf } from "../../state/whereabouts.js";
import type { AdvisedCommand } from "./adviser.js";

type Steps = readonly AdvisedCommand[];

const mostCommandsTold = 8;

/** The steps up to the deed and with it. In a win that is all walking, they stop where the player has never been. */
function stepsToDeed(play: Play, steps: Steps): Steps {
  const deed = steps.findIndex(({ action }) => action.verb.id !== "go");
  const unknown = steps.findIndex(({ room }, place) => place > 0 && !isKnownRoom(play, room));
  return steps.slice(0, deed >= 0 ? deed + 1 : unknown > 0 ? unknown : undefined);
}

function isKnownRoom(play: Play, room: Entity): boolean {
  const { state } = play;
  return room === hereOf(state) ? hasLight(play) : visitsOf(state, room) > 0 && wasSeenLit(state, room);
}

/** It names only a room that the player has seen. */
export function tellPlace(play: Play, steps: Steps): void {
  const way = stepsToDeed(play, steps);
  const here = hereOf(play.state);
  const unknown = way.findIndex(({ room }) => room !== here && !isKnownRoom(play, room));
  const { room = here, action } = way.at(unknown < 0 ? -1 : unknown - 1) ?? {};
  const isBeyond = unknown >= 0 || action?.verb.id === "go";
  if (room !== here)
    tell(play, isBeyond ? messages.hint_beyond : messages.hint_place, { name: capitalise(shownName(play, room)) });
  else tell(play, isBeyond ? messages.hint_beyond_here : messages.hint_here, { name: headingOf(play) });
}

function quoted(play: Play, words: string): string {
  return phrase(play, messages.hint_quoted, { words: play.world.locale.grammar.quotable(words) });
}

/** The right choice and one beside it, in the order of the list. */
function narrowChoices(play: Play, choice: ListedChoice): void {
  const listed = listedChoices(play);
  const first = Math.min(placeOfChoice(play, choice) & ~1, listed.length - 2);
  const pair = listed.slice(first, first + 2).map((each) => quoted(play, textOfChoice(play, each)));
  const person = speakerOf(play.state);
  if (listed.length > 2) tell(play, messages.hint_two_choices, { words: joinPhrases(play, pair, "or") });
  else if (person !== nowhere && hasSeen(play.state, person)) tell(play, messages.hint_thing, { thing: person });
  else tell(play, messages.hint_choice);
}

export function tellThing(play: Play, steps: Steps): void {
  const { state } = play;
  const way = stepsToDeed(play, steps);
  const action = way.at(-1)?.action;
  if (!action) return;
  const isThing = (noun: Entity): boolean => noun !== nowhere && noun !== playerOf(state) && !isRoom(noun);
  const thing = [action.target, action.item].find(isThing);
  const direction = action.verb.id === "go" && action.direction;
  if (direction) tell(play, messages.hint_way, { way: directionName(play, direction) });
  else if (thing) tell(play, hasSeen(state, thing) ? messages.hint_thing : messages.hint_new_thing, { thing });
  else if (action.choice && way.length === 1) narrowChoices(play, action.choice);
  else if (action.choice) tell(play, messages.hint_choice);
  else if (action.verb.id === "wait") tell(play, messages.hint_wait);
  else tell(play, action.text ? messages.hint_words : messages.hint_no_thing);
}

/** A prompt would take `hint` for its answer, so the answers that follow are given too. */
export function tellCommand(play: Play, steps: Steps): void {
  let { length } = stepsToDeed(play, steps);
  while (steps[length]?.action.verb === answerVerb) length += 1;
  const [words, ...later] = steps
    .slice(0, Math.min(length, mostCommandsTold))
    .map(({ command }) => quoted(play, command));
  if (later.length === 0) tell(play, messages.hint_command, { words });
  else tell(play, messages.hint_commands, { words, things: joinPhrases(play, later) });
}
