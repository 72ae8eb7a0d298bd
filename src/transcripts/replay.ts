// Plays a transcript's commands. Three of them stand for what reached a recorded game from outside.
import type { Observer } from "../engine/play.js";
import { passTime } from "../game/idle.js";
import { sendLine } from "../game/input/line.js";
import { openSession } from "../game/open-session.js";
import type { Response } from "../game/response.js";
import { memorySaveStore } from "../game/saves/memory-save-store.js";
import { restoreSaveText } from "../game/saves/save-and-load.js";
import type { SaveStore } from "../game/saves/save-store.js";
import type { Session } from "../game/session.js";
import { plainTextOf } from "../game/view.js";
import { InputError } from "../model/diagnostic.js";
import type { World } from "../model/world.js";
import type { Settings } from "./header.js";
import { tidy } from "./transcript.js";

export interface Replay {
  readonly session: Session;
  readonly saveStore: SaveStore;
}

const oneLine = (json: string) =>
  json
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .join("");

export const idleCommand = "/idle";
export const resumeCommand = (json: string) => `/resume ${oneLine(json)}`;
export const shelveCommand = (name: string, json: string) => `/shelve ${encodeURI(name)} ${oneLine(json)}`;

export function startReplay(world: World, { seed, debug, confirms }: Settings, observer?: Observer): Replay {
  const saveStore = memorySaveStore();
  return { saveStore, session: openSession(world, { seed, debug, confirms, saveStore, observer }) };
}

function respond({ session, saveStore }: Replay, input: string): Response | undefined {
  if (input === idleCommand && session.world.options.realtime) return passTime(session);
  const [, resumed] = /^\/resume (\{.*)$/s.exec(input) ?? [];
  if (resumed) return restoreSaveText(session, resumed, "the save");
  const [, name, json = ""] = /^\/shelve (\S+) ?(.*)$/s.exec(input) ?? [];
  if (name === undefined) return sendLine(session, input);
  saveStore.write(decodeURI(name), json);
  return undefined;
}

/** The reply as a transcript holds it. A null input asks for the opening. */
export function replyTo(replay: Replay, input: string | null): string {
  try {
    const response = input === null ? replay.session.opening : respond(replay, input);
    return response ? tidy(plainTextOf(replay.session, response)) : "";
  } catch (error) {
    if (error instanceof InputError || error instanceof URIError) return error.message;
    throw error;
  }
}
