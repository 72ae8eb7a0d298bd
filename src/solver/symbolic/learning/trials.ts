// What is traced for each move: whether it can be made, and then the move itself.
import { listedChoices } from "../../../engine/dialogue/choices.js";
import { peek } from "../../../engine/faults.js";
import { takeTurn } from "../../../engine/turn.js";
import { performBy } from "../../../game/input/implicit-chain.js";
import { actionFor } from "../../../library/acting.js";
import { nextImplicitAction } from "../../../library/implicit.js";
import { type Action, answerOf } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { openPromptOf } from "../../../state/progress.js";
import { hereOf } from "../../../state/whereabouts.js";
import { type ConditionalMove, isAvailable, moveOf } from "../../moves/repertoire.js";
import type { Simulator } from "../../simulator.js";
import type { Learning } from "./lessons.js";
import { canBeNamed } from "./sightings.js";

/** A command whose every turn could be typed by itself adds nothing, so only the others are kept whole. */
function makeTracedMove({ simulator: { play }, finishLine }: Learning, action: Action): boolean {
  let [turns, isDivisible, hasBegun] = [0, true, false];
  const isDirect = (each: Action): boolean =>
    isAvailable(play, each) && !peek(play, undefined, () => nextImplicitAction(play, each, []));
  performBy(play, action, (_, each) => {
    hasBegun ||= each !== action;
    if (hasBegun) isDivisible &&= isDirect(each);
    // The state between two such turns is never a state of the task, so the win must be looked for here.
    if (turns > 0 && !isDivisible && finishLine?.trial()) return "done";
    turns += 1;
    return takeTurn(play, each);
  });
  return turns > 0 && !(hasBegun && isDivisible);
}

export function trialOf(learning: Learning, room: Entity, { move: { action }, when }: ConditionalMove) {
  const {
    simulator: { play },
    unseen,
  } = learning;
  const { choice } = action;
  const isOffered = choice
    ? () => listedChoices(play, choice.choice).some(({ subject }) => subject === choice.subject)
    : () => canBeNamed(play, unseen, action, room) && (when?.(play, action) ?? true);
  return () => hereOf(play.state) === room && peek(play, false, isOffered) && makeTracedMove(learning, action);
}

export function choicesIn({ play, inquiry }: Simulator, room: Entity): ConditionalMove[] {
  return [room, ...play.world.menus.values()]
    .flatMap(({ choices }) => choices)
    .flatMap((choice) => (choice.each?.of.members ?? [nowhere]).map((subject) => ({ choice, subject })))
    .map((choice) => ({ move: moveOf(inquiry.repertoire, actionFor(play, "choose", { choice })), when: undefined }));
}

export function answersIn({ inquiry: { repertoire } }: Simulator): ConditionalMove[] {
  const { answers } = repertoire.words;
  return [...new Set([...answers.values()].flatMap(({ values }) => values))].map((value) => ({
    move: moveOf(repertoire, answerOf(value)),
    when({ state }) {
      const prompt = openPromptOf(state);
      return !!prompt && !!answers.get(prompt)?.values.includes(value);
    },
  }));
}
