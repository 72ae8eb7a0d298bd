// Where no win can be found, the play that gets furthest. Nothing says that the game can be won after it.
import { currentScore } from "../../engine/score.js";
import { type Work, within } from "../inquiry.js";
import type { Moment } from "../moment.js";
import { bestPlayOf } from "../rehearsal.js";
import { type Foothold, movesTo } from "../search/ascent.js";
import { climbToWin, type Finder } from "../search/finder.js";
import { type Station, stationsAlong } from "../search/replaying.js";
import { standAt } from "./win-or-proof.js";

export type Headway = readonly (Station & { readonly command: string })[];

/** To the most points that are found in about this many moves. Empty if none are. */
export function* findHeadway(finder: Finder, from: Moment, moves: number): Work<Headway> {
  const { simulator } = finder;
  const { inquiry } = simulator;
  const position = standAt(finder, from);
  const score = currentScore(simulator.play);
  let best: Foothold | undefined;
  function watch(foothold: Foothold): void {
    if (foothold.score > (best?.score ?? score)) best = foothold;
  }
  yield* within(
    inquiry,
    moves,
    climbToWin(finder, position, () => true, watch),
  );
  if (!best) return [];
  inquiry.best = { score: best.score, moves: movesTo(best) };
  const { commands } = bestPlayOf(inquiry);
  const stations = stationsAlong(simulator, inquiry.best.moves, position);
  return stations.slice(0, commands.length).map((station, place) => ({ ...station, command: commands[place] ?? "" }));
}

/** What is left of it, if the player has kept to it. */
export function restOf(finder: Finder, headway: Headway, now: Moment): Headway {
  const { snapshot, dice } = standAt(finder, now);
  const place = headway.findLastIndex((each) => each.dice === dice && `${each.snapshot}` === `${snapshot}`);
  return place < 0 ? [] : headway.slice(place);
}
