// Finds the target of a command that names none.
import { hasAnswer } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { visibleThings } from "../../engine/space/sight.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isWithin, playerOf, spotOf } from "../../state/whereabouts.js";
import { preferring, Sense, senseOf } from "./sense.js";

function nearest({ state }: Play, things: readonly Entity[]): readonly Entity[] {
  const player = playerOf(state);
  const spot = spotOf(state, player);
  const isHeld = (thing: Entity): boolean => isWithin(state, thing, player);
  const atSpot = spot ? things.filter((thing) => !isHeld(thing) && spotOf(state, thing) === spot) : [];
  return atSpot.length > 0 ? atSpot : preferring(things, (thing) => isHeld(thing) || spotOf(state, thing) === "");
}

export function likelyTargets(play: Play, action: Action, least: number = Sense.some): readonly Entity[] {
  const player = playerOf(play.state);
  const senseFor = (target: Entity): number => senseOf(play, { ...action, target }, "target");
  const mayFit = (thing: Entity): boolean => least < Sense.named || thing.clauses.size + action.item.asItem.size > 0;
  const isOther = (thing: Entity): boolean => thing !== player && thing !== action.item && thing !== action.tool;
  const candidates = visibleThings(play).filter((thing) => mayFit(thing) && isOther(thing) && senseFor(thing) >= least);
  return preferring(nearest(play, candidates), (thing) => senseFor(thing) === Sense.named);
}

/** `use coin` finds the machine that has `use -> coin`. */
export function targetsForLoneNoun(play: Play, action: Action): readonly Entity[] {
  const { target, item, text, direction, number } = action;
  const isLone = target !== nowhere && item === nowhere && !text && !direction && number === undefined;
  if (!isLone || hasAnswer(play, action)) return [];
  return likelyTargets(play, { ...action, item: target }, Sense.named);
}
