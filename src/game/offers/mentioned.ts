// Which things the story has named. Others may be in sight, but to list them would give them away.
import type { Play } from "../../engine/play.js";
import { visibleThings } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Entity } from "../../model/entity.js";
import { possibleNamesOf } from "../../model/traits.js";
import { proseInSight } from "../../parser/words/prose.js";
import { isScenery } from "../../state/properties.js";
import { holderOf, playerOf } from "../../state/whereabouts.js";
import { keyOfName, looseNamesOf } from "./marking.js";

function keysOf(play: Play, thing: Entity): string[] {
  const { locale } = play.world;
  const called = asCalled(play, thing);
  const names = [...possibleNamesOf(thing), called.name, locale.grammar.pluralNameOf(called)];
  return [...names, ...looseNamesOf(locale, called)].map((name) => keyOfName(locale, name));
}

/** A save does not hold what was said before it, so a game starts out knowing what `look` and `inventory` would name. */
export function namesAtStart(play: Play): string[] {
  const prose = ` ${keyOfName(play.world.locale, proseInSight(play).join(" "))} `;
  const isNamed = (thing: Entity) =>
    !isScenery(play.state, thing) || keysOf(play, thing).some((key) => prose.includes(` ${key} `));
  return visibleThings(play).flatMap((thing) => (isNamed(thing) ? asCalled(play, thing).name : []));
}

/** Gives the test of whether these names take in a thing. One with a line of its own counts, whatever that calls it. */
export function mentionedBy(play: Play, names: ReadonlySet<string>): (thing: Entity) => boolean {
  const { state, world, marksThings } = play;
  const keys = new Set([...names].map((name) => keyOfName(world.locale, name)));
  return (thing) =>
    !marksThings ||
    holderOf(state, thing) === playerOf(state) ||
    ((thing.initial ?? thing.listing) !== undefined && !isScenery(state, thing)) ||
    keysOf(play, thing).some((key) => keys.has(key));
}
