// How close a player may get to each thing: to see it, to touch it, to be free to take it, or to have it in hand.
import type { Entity } from "../../model/entity.js";
import { isOpenable, isPerson, isRoom } from "../../model/traits.js";
import { darknessOf, lampsIn, settingFor } from "./expressions.js";
import { allowHolder, outerOf, ownContentsOf, roomsOf } from "./placements.js";
import { mayFail } from "./possible.js";
import {
  allowCloseness,
  Closeness,
  closenessOf,
  isShutOut,
  mayBe,
  mayNotBe,
  type RelaxedState,
} from "./relaxed-state.js";

function closenessInside(relaxed: RelaxedState, holder: Entity): number {
  if (relaxed.players.has(holder)) return Closeness.inHand;
  const own = closenessOf(relaxed, holder);
  if (relaxed.around.has(holder)) return Math.max(own, Closeness.free);
  // No lid covers a part or what is underneath, and which things those are is not told apart.
  if (holder.places.length > 0) return own;
  const isShut = (holder.base === "container" || isOpenable(holder)) && !mayBe(relaxed, holder, "open");
  if (isShut) return mayBe(relaxed, holder, "transparent") ? Closeness.seen : Closeness.none;
  return isPerson(holder) ? Math.min(own, Closeness.touched) : own;
}

/** A player who gets out of one thing is in the next. */
function widenAround(relaxed: RelaxedState): void {
  const { placements, players, around, rooms } = relaxed;
  for (const holder of outerOf(placements, players)) {
    if (holder.index === 0 || isShutOut(relaxed, holder)) continue;
    around.add(holder);
    if (isRoom(holder)) rooms.add(holder);
    else allowCloseness(relaxed, holder, Closeness.free);
    for (const player of players) allowHolder(placements, player, holder);
  }
  for (const player of players) allowCloseness(relaxed, player, Closeness.free);
  for (const holder of [...around, ...players]) placements.places.add(holder);
}

export function widenCloseness(relaxed: RelaxedState): void {
  const { placements, rooms } = relaxed;
  widenAround(relaxed);
  let withLamps: ReadonlySet<Entity> | undefined;
  const mayBeLit = (room: Entity): boolean => {
    if (mayFail(darknessOf(room, settingFor(relaxed, room)))) return true;
    withLamps ??= roomsOf(placements, lampsIn(relaxed));
    return withLamps.has(room);
  };
  const reveal = (things: Iterable<Entity>, closeness: number): void => {
    for (const thing of things) {
      if (closenessOf(relaxed, thing) < closeness && mayNotBe(relaxed, thing, "hidden"))
        allowCloseness(relaxed, thing, closeness);
    }
  };
  for (const room of rooms) {
    const contents = ownContentsOf(placements, room);
    // A door is opened on the way through, even in the dark.
    reveal(mayBeLit(room) ? contents : room.exits.flatMap(({ door }) => door ?? []), Closeness.free);
    for (const view of room.view) reveal(ownContentsOf(placements, view.room), Closeness.seen);
  }
  reveal(placements.loose, Closeness.inHand);
  for (const holder of relaxed.closeness.keys()) {
    const contents = ownContentsOf(placements, holder);
    if (contents.length > 0) reveal(contents, closenessInside(relaxed, holder));
  }
}
