// Where no win can be found, the play that gets furthest. Nothing says that the game can be won after it.
import { currentScore } from "../game/play-turn.js";
import { type Adviser, standAt } from "./advice.js";
import { type Work, within } from "./inquiry.js";
import type { Moment } from "./moment.js";
import { bestPlayOf } from "./rehearsal.js";
import { movesTo, type Stage } from "./search/ascent.js";
import { climbToWin } from "./search/finder.js";
import { type Station, stationsAlong } from "./search/replaying.js";

export type Headway = readonly (Station & { readonly command: string })[];

/** To the most points that are found in about this many moves. Empty if none are. */
export function* findHeadway(adviser: Adviser, from: Moment, moves: number): Work<Headway> {
  const { simulator } = adviser;
  const { inquiry } = simulator;
  const position = standAt(adviser, from);
  const score = currentScore(simulator.play);
  let best: Stage | undefined;
  function watch(stage: Stage): void {
    if (stage.score > (best?.score ?? score)) best = stage;
  }
  yield* within(
    inquiry,
    moves,
    climbToWin(adviser, position, () => true, watch),
  );
  if (!best) return [];
  inquiry.best = { score: best.score, moves: movesTo(best) };
  const { commands } = bestPlayOf(inquiry);
  const stations = stationsAlong(simulator, inquiry.best.moves, position);
  return stations.slice(0, commands.length).map((station, place) => ({ ...station, command: commands[place] ?? "" }));
}

/** What is left of it, if the player has kept to it. */
export function restOf(adviser: Adviser, headway: Headway, now: Moment): Headway {
  const { snapshot, dice } = standAt(adviser, now);
  const place = headway.findLastIndex((each) => each.dice === dice && `${each.snapshot}` === `${snapshot}`);
  return place < 0 ? [] : headway.slice(place);
}
