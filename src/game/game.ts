// The public face of a session.

import type { Reply } from "../model/reply.js";
import type { World } from "../model/world.js";
import type { OpenAdviser } from "./advice/adviser.js";
import { sendLine } from "./input/line.js";
import { openSession, randomSeed } from "./open-session.js";
import { restoreSave } from "./saves/save-and-load.js";
import type { Save } from "./saves/save-format.js";
import { saveOf } from "./saves/snapshot.js";
import type { Session } from "./session.js";
import { replyOf } from "./view.js";

export interface GameOptions {
  /** A whole number that fixes the dice. The same world, seed and lines always give the same replies. Default: random. */
  seed?: number;
  /** Allows the author's commands, such as `/eval`. Default: false. */
  debug?: boolean;
}

export interface Game {
  /** The title, the introduction and the first room. */
  readonly opening: Reply;
  /** Plays one line, as a player would type it. `save NAME` and `load NAME` keep their saves in memory. */
  send(line: string): Reply;
  /** The game as plain data, in the format of a save file. */
  save(): Save;
  /** Returns to a save. One that is damaged, newer or from another world throws, and leaves the game as it was. */
  restore(save: unknown): Reply;
}

export function createGame(world: World, { seed, debug = false }: GameOptions, openAdviser?: OpenAdviser): Game {
  if (seed !== undefined && !Number.isInteger(seed)) throw new TypeError("The seed must be a whole number.");
  return gameOf(openSession(world, { seed: seed ?? randomSeed(), variesDice: seed === undefined, debug, openAdviser }));
}

export function gameOf(session: Session): Game {
  return {
    opening: replyOf(session, session.opening),
    send: (line) => replyOf(session, sendLine(session, line)),
    save: () => saveOf(session),
    restore: (save) => replyOf(session, restoreSave(session, save, "The save")),
  };
}
