// Plays a transcript's commands. Three of them stand for what reached a recorded game from outside.
import type { Observer } from "../engine/play.js";
import { passTime } from "../game/idle.js";
import { sendLine } from "../game/input/line.js";
import { openSession } from "../game/open-session.js";
import type { Response } from "../game/response.js";
import { memorySaveStore } from "../game/saves/memory-save-store.js";
import { resumeSave } from "../game/saves/resume.js";
import { restoreSave } from "../game/saves/save-and-load.js";
import { isMap, parseSave } from "../game/saves/save-format.js";
import type { SaveStore } from "../game/saves/save-store.js";
import type { Session } from "../game/session.js";
import { plainTextOf } from "../game/view.js";
import { InputError } from "../model/source/diagnostic.js";
import { escapedInJson, toJson } from "../model/text/text.js";
import type { World } from "../model/world.js";
import type { Settings } from "./header.js";
import { idleCommand, tidy } from "./transcript.js";
import { openAdviser } from "./walkthrough.js";

export interface Replay {
  readonly session: Session;
  readonly saveStore: SaveStore;
}

/** What a transcript needs of a stored save. Its dates and last replies are no part of the game. */
function gameIn(json: string): Record<string, unknown> | undefined {
  try {
    const { about: _about, recap: _recap, ...game } = JSON.parse(json);
    return game;
  } catch {
    return undefined;
  }
}

export function holdsSameGame(json: string, other: string | undefined): boolean {
  return other !== undefined && (json === other || (!!gameIn(json) && toJson(gameIn(json)) === toJson(gameIn(other))));
}

const oneLine = (json: string) =>
  escapedInJson(
    json
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .join(""),
  );

export const resumeCommand = (json: string) => `/resume ${toJson({ ...gameIn(json), undo: gameIn(json)?.undo ?? [] })}`;
export const shelveCommand = (name: string, json: string) => `/shelve ${encodeURI(name)} ${oneLine(json)}`;

/** A save with no `undo` list is loaded as by `load`, which is what older transcripts expect. */
function resume(session: Session, json: string): Response {
  const label = "the save";
  const data = parseSave(json, label);
  return isMap(data) && data.undo ? resumeSave(session, data, label) : restoreSave(session, data, label);
}

export function startReplay(world: World, { seed, debug, confirms }: Settings, observer?: Observer): Replay {
  const saveStore = memorySaveStore();
  return { saveStore, session: openSession(world, { seed, debug, confirms, saveStore, observer, openAdviser }) };
}

/** Undefined for a line that only shelves a save. It throws if a save will not load. */
export function responseTo({ session, saveStore }: Replay, input: string): Response | undefined {
  if (input === idleCommand && session.world.options.realtime) return passTime(session);
  const [, resumed] = /^\/resume (\{.*)$/s.exec(input) ?? [];
  if (resumed) return resume(session, resumed);
  const [, name, json = ""] = /^\/shelve (\S+) ?(.*)$/s.exec(input) ?? [];
  if (name === undefined) return sendLine(session, input);
  saveStore.write(decodeURI(name), json);
  return undefined;
}

/** The reply as a transcript holds it. A null input asks for the opening. */
export function replyTo(replay: Replay, input: string | null): string {
  try {
    const response = input === null ? replay.session.opening : responseTo(replay, input);
    return response ? tidy(plainTextOf(replay.session, response)) : "";
  } catch (error) {
    if (error instanceof InputError || error instanceof URIError) return error.message;
    throw error;
  }
}
