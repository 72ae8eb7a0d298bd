// What a screen's own buttons do. They pass the parser by, since a world may have its own use for any word.
import { asCalled } from "../../engine/text/naming.js";
import { actionFor } from "../../library/acting.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { nowhere } from "../../model/entity.js";
import type { GameCommandId } from "../../model/language/locale.js";
import { hasEnded, isHalted } from "../../state/progress.js";
import { gameCommands } from "../commands/game-commands.js";
import type { ButtonAction } from "../input/line.js";
import { travel } from "../input/travel.js";
import type { Session } from "../session.js";
import { sayFor } from "./labels.js";

export interface Button {
  /** What the story shows for it. */
  readonly line: string;
  readonly deed: ButtonAction;
  readonly needsNoGame?: boolean;
}

export function commandButton({ world }: Session, id: GameCommandId): Button {
  const command = gameCommands.find((each) => each.id === id);
  const deed: ButtonAction = (session) =>
    command && (command.afterEnding || !hasEnded(session.play.state)) ? command.run(session, "") : "refused";
  return { line: world.locale.commands[id][0] ?? id, deed, needsNoGame: id === "help" || id === "saves" };
}

export function travelButton(session: Session, roomId: string): Button {
  const { play, world } = session;
  const target = world.entitiesById.get(roomId) ?? nowhere;
  const line = sayFor(session)(screenMessages.offer_travel, { name: asCalled(play, target).name });
  const isFree = world.options.parser && !isHalted(play.state);
  return { line, deed: () => (isFree ? travel(session, actionFor(play, "go", { target })) : "refused") };
}
