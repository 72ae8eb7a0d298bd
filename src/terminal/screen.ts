import type { Say } from "../game/controller/labels.js";
import type { PlayState } from "../game/controller/play-controller.js";
import type { Passage } from "../model/passage.js";

/** Input is cut here. That is well past the longest line that the game accepts, so a cut line is still refused. */
export const longestKeptLine = 16_384;

/** What the next line is an answer to. */
export interface Prompt extends Pick<PlayState, "view" | "choices" | "picks" | "isThinking"> {
  readonly say: Say;
  complete?(line: string): string[];
}

/** A terminal with a person at it, whether drawn by Ink or in plain lines. */
export interface Screen {
  show(passages: readonly Passage[], prompt: Prompt): void;
  /** Undefined when the player has left. */
  readLine(): Promise<string | undefined>;
  /** Leaves the terminal as it was found, after some last words. */
  close(passages?: readonly Passage[]): void;
}
