import type { Observer } from "../engine/play.js";
import type { World } from "../model/world.js";
import { replyTo, startReplay } from "./replay.js";
import { type Exchange, expectedReply, type Transcript } from "./transcript.js";

export interface Result {
  readonly exchange: Exchange;
  readonly expected: string;
  readonly actual: string;
}

/** Plays a transcript from the start, and gives a result for each exchange. */
export function playTranscript({ header, exchanges }: Transcript, world: World, observer?: Observer): Result[] {
  const replay = startReplay(world, header, observer);
  return exchanges.map((exchange) => ({
    exchange,
    expected: expectedReply(exchange),
    actual: replyTo(replay, exchange.input),
  }));
}
