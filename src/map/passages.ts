import { addTo } from "../model/lookups.js";
import type { Room, Route } from "./survey.js";

/** An exit, with the one that leads back if there is one. A picture shows the pair as one line. */
export interface Passage {
  readonly there: Route;
  readonly back: Route | undefined;
}

export function passagesOf(rooms: readonly Room[]): Passage[] {
  const passages: { there: Route; back: Route | undefined }[] = [];
  const unanswered = new Map<string, typeof passages>();
  const keyFor = (from: Room, to: Room, door = ""): string => `${from.entity.index} ${to.entity.index} ${door}`;
  for (const way of rooms.flatMap((room) => room.ways)) {
    const { from, to, door } = way;
    const first = from === to ? undefined : unanswered.get(keyFor(to, from, door))?.shift();
    if (first) first.back = way;
    else {
      const passage = { there: way, back: undefined };
      addTo(unanswered, keyFor(from, to, door), passage);
      passages.push(passage);
    }
  }
  return passages;
}

/** What to write at an exit's own end of its line. Where a line leaves a box already tells a compass direction. */
export function captionOf({ direction, isConditional }: Route, isCompass: boolean): string {
  return [isCompass || direction === "choice" ? "" : direction, isConditional ? "(if)" : ""].filter(Boolean).join(" ");
}
