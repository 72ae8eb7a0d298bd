import { tell } from "../../engine/text/output.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { World } from "../../model/world.js";
import { newAdvice } from "../advice/adviser.js";
import { playFor } from "../open-session.js";
import { respond } from "../respond.js";
import type { Response } from "../response.js";
import { loadInto } from "../saves/save-and-load.js";
import { saveOf } from "../saves/snapshot.js";
import type { Session } from "../session.js";
import { newHistory } from "../undo-history.js";

/** Carries the game over to an edited world. The undo history stays behind, since it speaks of the old one's slots. */
export function moveToWorld(session: Session, world: World): Response {
  const save = { ...saveOf(session), world: { id: world.id, version: world.version } };
  const moved: Session = {
    ...session,
    world,
    play: playFor(world, session.options),
    history: newHistory(),
    advice: newAdvice(),
  };
  const announce = (): void => void tell(moved.play, gameMessages.world_reloaded);
  const response = respond(moved, null, () => loadInto(moved, save, "The game in progress", announce));
  moved.history.playthrough = session.history.playthrough;
  Object.assign(session, moved);
  return response;
}
