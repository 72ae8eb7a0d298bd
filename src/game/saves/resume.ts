// What an autosave holds beside the game, so that play goes on as if it had never stopped: the last lines to undo, and
// the last replies.
import { phrase } from "../../engine/text/output.js";
import { saveMessages } from "../../locales/messages/saves.js";
import { InputError } from "../../model/source/diagnostic.js";
import { joinPassages, type Passage, passageOf, withoutMarks } from "../../model/text/passage.js";
import { withoutControls } from "../../model/text/text.js";
import { earlierFacts } from "../../state/journal.js";
import { markOf } from "../../state/store.js";
import { respond } from "../respond.js";
import type { Response } from "../response.js";
import type { Session } from "../session.js";
import { restoreState } from "./restore-state.js";
import { loadInto } from "./save-and-load.js";
import { checkSave, isMap, type SavedValue, type Sections } from "./save-format.js";
import { savedValueOf, sectionsOf } from "./snapshot.js";

const mostUndoSteps = 20;
export const mostRecapped = 3;

export interface UndoStep {
  readonly line: string;
  /** What the line changed, as it stood before. Null stands for the world's start. */
  readonly before: Partial<Sections<SavedValue | null>>;
}

export interface RecapEntry {
  readonly line: string;
  readonly reply: string;
}

/** The newest is first. They stop at a `load` or a `restart`, since the game before that is stored for itself. */
export function undoStepsOf({ history, play }: Session): UndoStep[] {
  const recent = history.entries.slice(-mostUndoSteps);
  const entries = recent
    .slice(recent.findLastIndex((entry) => entry.playthrough !== history.playthrough) + 1)
    .reverse();
  const marks = entries.map(({ mark }) => mark);
  return earlierFacts(play.state, marks).map((facts, index) => {
    const sections = sectionsOf(
      facts.map(({ fact, value }) => [fact, value === undefined ? null : savedValueOf(value)]),
    );
    const before = Object.fromEntries(Object.entries(sections).filter(([, values]) => Object.keys(values).length > 0));
    return { line: entries[index]?.line ?? "", before };
  });
}

/** `depth` is how many levels of maps lie above the values. */
function patched(base: unknown, patch: unknown, depth: number): unknown {
  if (depth === 0 || !isMap(patch)) return patch;
  const merged = new Map(Object.entries(isMap(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, patched(merged.get(key), value, depth - 1));
  }
  return Object.fromEntries(merged);
}

function listIn(data: unknown, key: string): Record<string, unknown>[] {
  const list = isMap(data) && data[key];
  return Array.isArray(list) ? list.filter(isMap) : [];
}

/** The save from before each step, the oldest first. */
function earlierSaves(data: unknown): { line: string; save: unknown }[] {
  let save = isMap(data) ? data : {};
  const steps = listIn(data, "undo").slice(0, mostUndoSteps);
  const saves = steps.map(({ line, before }) => {
    const sections = Object.entries(isMap(before) ? before : {}).map(([section, patch]) => [
      section,
      patched(save[section], patch, section === "things" || section === "props" ? 2 : 1),
    ]);
    save = { ...save, ...Object.fromEntries(sections) };
    return { line: withoutControls(String(line)), save };
  });
  return saves.reverse();
}

/** Loads each earlier save in turn, which leaves the journal as playing would have. Gives the marks. */
function retrace({ play, world }: Session, data: unknown, label: string): { line: string; mark: number }[] {
  const entries = [];
  for (const { line, save } of earlierSaves(data)) {
    try {
      restoreState(play, checkSave(save, world, label), label);
      entries.push({ line, mark: markOf(play.state) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      entries.length = 0;
    }
  }
  return entries;
}

export function recapOf(data: unknown): RecapEntry[] {
  return listIn(data, "recap")
    .slice(-mostRecapped)
    .map(({ line, reply }) => ({ line: withoutControls(String(line)), reply: withoutControls(String(reply)) }));
}

/** `room` is the description that will follow, which need not be read twice. */
function recapPassages({ play }: Session, recap: readonly RecapEntry[], room: string): Passage[] {
  if (recap.length === 0) return [];
  const exchanges = recap.map(({ line, reply }, index) => {
    const isRepeated = index === recap.length - 1 && room !== "" && reply.endsWith(room);
    return `${phrase(play, saveMessages.recap_line, { words: line })}\n${isRepeated ? reply.slice(0, -room.length) : reply}`;
  });
  return [phrase(play, saveMessages.recap), ...exchanges].map((text) => passageOf("note", text.trim()));
}

/**
 * Starts play from a save. Unlike a `load`, it is no line that `undo` takes back: that goes on to the save's own last
 * move. If it throws, the game is as it was.
 */
export function resumeSave(session: Session, data: unknown, label: string): Response {
  const { history, play, world } = session;
  // Tried first, so that a save which will not load leaves no step of its history behind.
  restoreState(play, checkSave(data, world, label), label);
  const entries = retrace(session, data, label);
  history.candidate = undefined;
  const response = respond(session, null, () => {
    const outcome = loadInto(session, data, label);
    // Before the response is finished, since that frees whatever part of the journal no entry reaches.
    history.entries.splice(0, Infinity, ...entries.map((entry) => ({ ...entry, playthrough: history.playthrough })));
    return outcome;
  });
  const room = withoutMarks(joinPassages(response.passages));
  return { ...response, passages: [...recapPassages(session, recapOf(data), room), ...response.passages] };
}
