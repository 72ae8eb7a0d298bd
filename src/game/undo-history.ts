// The lines that `undo` can take back, each as a mark in the store's journal.
import type { State } from "../state/state.js";
import { forgetBefore, isMostOfJournalBefore, markOf, rewind } from "../state/store.js";
import { sweepStrings } from "../state/values.js";

const undoLimit = 1000;

interface Entry {
  readonly mark: number;
  readonly line: string;
}

export interface History {
  readonly entries: Entry[];
  /** The present line, until it does something worth undoing. */
  candidate: Entry | undefined;
}

export function newHistory(): History {
  return { entries: [], candidate: undefined };
}

export function beginEntry(history: History, state: State, line: string): void {
  history.candidate = { mark: markOf(state), line };
}

/** Gives the present line a more telling name than what was typed. */
export function renameEntry(history: History, line: string): void {
  history.candidate &&= { mark: history.candidate.mark, line };
}

export function keepEntry(history: History): void {
  if (history.candidate) history.entries.push(history.candidate);
  history.candidate = undefined;
  if (history.entries.length > undoLimit) history.entries.shift();
}

/** Returns the line that it took back, if there was one. */
export function undoEntry(history: History, state: State): string | undefined {
  const entry = history.entries.pop();
  if (!entry) return undefined;
  rewind(state, entry.mark);
  // The line that says `undo` may go on to do more.
  beginEntry(history, state, history.candidate?.line ?? entry.line);
  return entry.line;
}

/** Frees what no undo can reach. It waits until that is half the journal, so that the cost for each line stays flat. */
export function trimJournal(history: History, state: State): void {
  const oldest = history.entries[0]?.mark ?? markOf(state);
  if (!isMostOfJournalBefore(state, oldest)) return;
  forgetBefore(state, oldest);
  sweepStrings(state);
}
