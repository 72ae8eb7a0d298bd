// One clause of a chatty line.

import type { WordList } from "../wordy/chat.js";
import type { Mood } from "./openings.js";

export interface Clause {
  readonly mood: Mood;
  /** Where it starts among the typed tokens, once any noises are over, and where it ends. */
  readonly start: number;
  readonly end: number;
  /** Its words, spelt out in full, with the noises and without. */
  readonly whole: WordList;
  readonly said: WordList;
  /** What stands between the start and the verb, and the words from the verb on. */
  readonly frame: WordList;
  readonly words: WordList;
  /** The name of whoever it calls on, first or last, which is no part of those words. */
  readonly addressee: WordList;
  /** A remark that only speaks of a deed, which must not be done. */
  readonly isIdle?: true;
}
