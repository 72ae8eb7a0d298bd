import { addTo } from "../../model/lookups.js";
import { type Area, compass, keyOf, opposite, type Route, routesOf } from "../chart.js";

/** An exit, with the one that leads back if there is one. A picture shows the pair as one line. */
export interface Connection {
  readonly there: Route;
  readonly back: Route | undefined;
}

/** Pairs each way with one that leads back by the same door, and whose key answers its own. */
function pairUp(ways: readonly Route[], keyFor: (way: Route, isBack: boolean) => string): Connection[] {
  const passages: { there: Route; back: Route | undefined }[] = [];
  const unanswered = new Map<string, typeof passages>();
  for (const way of ways) {
    const { from, to, door } = way;
    const first = from === to ? undefined : unanswered.get([to.id, from.id, keyFor(way, true), door].join(" "))?.pop();
    if (first) first.back = way;
    else {
      const passage = { there: way, back: undefined };
      addTo(unanswered, [from.id, to.id, keyFor(way, false), door].join(" "), passage);
      passages.push(passage);
    }
  }
  return passages;
}

/** Exits that answer each other straight are paired before those that bend. */
export function passagesOf(areas: readonly Area[]): Connection[] {
  const straight = pairUp(routesOf(areas), ({ direction }, isBack) => {
    const heading = compass.get(direction);
    return heading ? keyOf(isBack ? opposite(heading) : heading) : "";
  });
  const single = straight.flatMap(({ there, back }) => (back ? [] : there));
  return [...straight.filter(({ back }) => back), ...pairUp(single, () => "")];
}

/** What to write at an exit's own end of its line. Where a line leaves a box already tells a compass direction. */
export function captionOf({ direction, isConditional }: Route, isCompass: boolean): string {
  return [isCompass || direction === "choice" ? "" : direction, isConditional ? "(if)" : ""].filter(Boolean).join(" ");
}
