// The lines that `undo` can take back, each as a mark in the store's journal, and those that `redo` can put back.
import { putBack, takeBack, type Write } from "../state/journal.js";
import type { State } from "../state/state.js";
import { forgetBefore, isMostOfJournalBefore, markOf } from "../state/store.js";
import { sweepStrings } from "../state/values.js";
import { newPlaythrough, type Playthrough } from "./playthrough.js";

const undoLimit = 1000;

export interface UndoEntry {
  readonly mark: number;
  readonly line: string;
  /** The one before the line, which differs from the one after if it was a `load` or a `restart`. */
  readonly playthrough: Playthrough;
}

interface UndoneEntry {
  readonly writes: readonly Write[];
  readonly line: string;
  /** The one after the line. */
  readonly playthrough: Playthrough;
}

export interface History {
  readonly entries: UndoEntry[];
  readonly undone: UndoneEntry[];
  /** The present line, until it does something worth undoing. */
  candidate: UndoEntry | undefined;
  playthrough: Playthrough;
}

export function newHistory(playthrough = newPlaythrough()): History {
  return { entries: [], undone: [], candidate: undefined, playthrough };
}

export function beginEntry(history: History, state: State, line: string): void {
  history.candidate = { mark: markOf(state), line, playthrough: history.playthrough };
}

/** Gives the present line a more telling name than what was typed. */
export function renameEntry(history: History, line: string): void {
  history.candidate &&= { ...history.candidate, line };
}

export function keepEntry(history: History): void {
  if (history.candidate) history.entries.push(history.candidate);
  history.candidate = undefined;
  if (history.undone.length > 0) history.undone.length = 0;
  if (history.entries.length > undoLimit) history.entries.shift();
}

/** The line that says `undo` or `redo` may go on to do more. */
function arriveAt(history: History, state: State, { line, playthrough }: UndoEntry | UndoneEntry): string {
  history.playthrough = playthrough;
  beginEntry(history, state, history.candidate?.line ?? line);
  return line;
}

/** Returns the line that it took back, if there was one. */
export function undoEntry(history: History, state: State): string | undefined {
  const entry = history.entries.pop();
  if (!entry) return undefined;
  history.undone.push({ writes: takeBack(state, entry.mark), line: entry.line, playthrough: history.playthrough });
  return arriveAt(history, state, entry);
}

/** Returns the line that it put back, if there was one. */
export function redoEntry(history: History, state: State): string | undefined {
  const undone = history.undone.pop();
  if (!undone) return undefined;
  history.entries.push({ mark: markOf(state), line: undone.line, playthrough: history.playthrough });
  putBack(state, undone.writes);
  return arriveAt(history, state, undone);
}

/** Frees what no undo can reach. It waits until that is half the journal, so that the cost for each line stays flat. */
export function trimJournal(history: History, state: State): void {
  const oldest = history.entries[0]?.mark ?? markOf(state);
  // What was undone may hold the only use of a string.
  if (history.undone.length > 0 || !isMostOfJournalBefore(state, oldest)) return;
  forgetBefore(state, oldest);
  sweepStrings(state);
}
