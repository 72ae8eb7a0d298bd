import { emit } from "../engine/output.js";
import type { Outcome } from "../model/reply.js";
import { isRoom } from "../model/traits.js";
import { visitsOf } from "../state/knowledge.js";
import type { Session } from "./session.js";

/** Lists the rooms visited. */
export function showMap({ play, world }: Session): Outcome {
  const rooms = world.entities.filter((entity) => isRoom(entity) && visitsOf(play.state, entity) > 0);
  emit(play, "prose", rooms.map((room) => room.name).join("\n"));
  return "done";
}
