// `go back to the green`, where no exit leads there and a listed choice does.

import { listedChoices } from "../../../engine/dialogue/choices.js";
import type { ListedChoice } from "../../../model/action.js";
import { isRoom } from "../../../model/traits.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { knownRoute } from "../../../parser/travel/rooms.js";
import type { NextCommand } from "../next-command.js";

export function withWayChosen({ play }: Scope, next: NextCommand): NextCommand | undefined {
  const room = next.intent.sort === "plan" ? next.intent.actions[0]?.target : undefined;
  if (!room || !isRoom(room) || play.hasOldWording || knownRoute(play, room)) return undefined;
  const leadsThere = ({ choice }: ListedChoice): boolean =>
    choice.rule.steps.some(
      (step) => step.step === "go" && step.room.tree.node === "literal" && step.room.tree.value === room,
    );
  const [choice, other] = listedChoices(play).filter(leadsThere);
  if (!choice || other) return undefined;
  return {
    ...next,
    intent: { sort: "choice", choice, isPartial: true },
    tokens: undefined,
    doubt: next.doubt ?? "guess",
  };
}
