import type { Observer } from "../engine/play.js";
import type { World } from "../model/world.js";
import { replyTo, startReplay } from "./replay.js";
import { type Exchange, expectedReply, type Transcript } from "./transcript.js";

export interface Result {
  readonly exchange: Exchange;
  readonly expected: string;
  readonly actual: string;
}

function resultsOf({ header, exchanges }: Transcript, world: World, hasOldWording: boolean, observer?: Observer) {
  const replay = startReplay(world, header, observer);
  replay.session.play.hasOldWording = hasOldWording;
  return exchanges.map((exchange) => ({
    exchange,
    expected: expectedReply(exchange),
    actual: replyTo(replay, exchange.input),
  }));
}

/**
 * Plays a transcript from the start, and gives a result for each exchange. A reply that it holds in the first
 * release's wording still counts as right, unless the replies are wanted as they are now.
 */
export function playTranscript(transcript: Transcript, world: World, observer?: Observer, isStrict = false): Result[] {
  const results = resultsOf(transcript, world, false, observer);
  if (isStrict || results.every(({ expected, actual }) => expected === actual)) return results;
  const older = resultsOf(transcript, world, true);
  return results.map((result, place) => (older[place]?.actual === result.expected ? older[place] : result));
}
