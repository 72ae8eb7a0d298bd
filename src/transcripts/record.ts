import type { World } from "../model/world.js";
import { formatHeader, type Settings } from "./header.js";
import { replyTo, startReplay } from "./replay.js";
import { formatExchange } from "./transcript.js";

/** Plays these lines from the start, and writes the play down. `path` leads from the transcript to the world. */
export function transcriptOf(world: World, path: string, settings: Settings, lines: readonly string[]): string {
  const replay = startReplay(world, settings);
  const exchanges = [null, ...lines].map((input) => formatExchange(input, replyTo(replay, input)));
  return formatHeader(path, settings) + exchanges.join("");
}
