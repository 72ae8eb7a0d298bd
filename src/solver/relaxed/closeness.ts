// How close a player may get to each thing: to see it, to touch it, to be free to take it, or to have it in hand.
import type { Entity } from "../../model/entity.js";
import { isOpenable, isPerson, isRoom } from "../../model/traits.js";
import { darknessOf, mayShine, settingFor } from "./expressions.js";
import { allowHolder, outerOf, ownContentsOf, roomsOf } from "./placements.js";
import { mayFail } from "./possible.js";
import { allowCloseness, Closeness, closenessOf, mayBe, mayNotBe, type Outlook } from "./relaxed-state.js";

function closenessInside(outlook: Outlook, holder: Entity): number {
  if (outlook.players.has(holder)) return Closeness.inHand;
  const own = closenessOf(outlook, holder);
  if (outlook.around.has(holder)) return Math.max(own, Closeness.free);
  const isShut = (holder.base === "container" || isOpenable(holder)) && !mayBe(outlook, holder, "open");
  if (isShut) return mayBe(outlook, holder, "transparent") ? Closeness.seen : Closeness.none;
  return isPerson(holder) ? Math.min(own, Closeness.touched) : own;
}

/** A player who gets out of one thing is in the next. */
function widenAround(outlook: Outlook): void {
  const { placements, players, around, rooms } = outlook;
  for (const holder of outerOf(placements, players)) {
    if (holder.index === 0) continue;
    around.add(holder);
    if (isRoom(holder)) rooms.add(holder);
    else allowCloseness(outlook, holder, Closeness.free);
    for (const player of players) allowHolder(placements, player, holder);
  }
  for (const player of players) allowCloseness(outlook, player, Closeness.free);
  for (const holder of [...around, ...players]) placements.places.add(holder);
}

export function widenCloseness(outlook: Outlook): void {
  const { placements, play, rooms } = outlook;
  widenAround(outlook);
  let withLamps: ReadonlySet<Entity> | undefined;
  const mayBeLit = (room: Entity): boolean => {
    if (mayFail(darknessOf(room, settingFor(outlook, room)))) return true;
    withLamps ??= roomsOf(
      placements,
      play.world.entities.filter((thing) => mayShine(outlook, thing)),
    );
    return withLamps.has(room);
  };
  const reveal = (things: Iterable<Entity>, closeness: number): void => {
    for (const thing of things) {
      if (closenessOf(outlook, thing) < closeness && mayNotBe(outlook, thing, "hidden"))
        allowCloseness(outlook, thing, closeness);
    }
  };
  for (const room of rooms) {
    const contents = ownContentsOf(placements, room);
    // A door is opened on the way through, even in the dark.
    reveal(mayBeLit(room) ? contents : room.exits.flatMap(({ door }) => door ?? []), Closeness.free);
  }
  reveal(placements.loose, Closeness.inHand);
  for (const holder of outlook.closeness.keys()) {
    const contents = ownContentsOf(placements, holder);
    if (contents.length > 0) reveal(contents, closenessInside(outlook, holder));
  }
}
