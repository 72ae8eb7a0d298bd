import { tell } from "../../engine/output.js";
import { gameMessages } from "../../locales/en/game-messages.js";
import type { World } from "../../model/world.js";
import { newHistory } from "../history.js";
import { respond } from "../respond.js";
import { loadInto, saveOf } from "../saves/saves.js";
import { playFor, type Session } from "../session.js";
import type { Response } from "../types.js";

/** Carries the game over to an edited world. The undo history stays behind, since it speaks of the old one's slots. */
export function moveToWorld(session: Session, world: World): Response {
  const save = { ...saveOf(session), world: { id: world.id, version: world.version } };
  const moved: Session = { ...session, world, play: playFor(world, session.options), history: newHistory() };
  const announce = (): void => void tell(moved.play, gameMessages.world_reloaded);
  const response = respond(moved, null, () => loadInto(moved, save, "The game in progress", announce));
  Object.assign(session, moved);
  return response;
}
