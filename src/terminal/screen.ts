import type { Say } from "../game/controller/labels.js";
import type { PlayState } from "../game/controller/play-controller.js";
import type { GroupedOffer } from "../game/offers/offer.js";
import type { Passage } from "../model/text/passage.js";

/** Input is cut here. That is well past the longest line that the game accepts, so a cut line is still refused. */
export const longestKeptLine = 16_384;

/** What the next line is an answer to. */
export interface ScreenPrompt extends Pick<PlayState, "view" | "choices" | "picks" | "isThinking" | "echo"> {
  readonly say: Say;
  complete?(line: string): string[];
  offersAtHand?(): GroupedOffer[];
}

/** A terminal with a person at it, whether drawn by Ink or in plain lines. */
export interface Screen {
  show(passages: readonly Passage[], prompt: ScreenPrompt): void;
  /** Takes over the reply to `map` if it is too large for the window, and says whether it has. */
  showLargeMap?(passages: readonly Passage[]): boolean;
  /** Whether the player is paging through a reply, or looking through a menu. */
  isBeingRead?(): boolean;
  /** Undefined when the player has left. */
  readLine(): Promise<string | undefined>;
  /** Leaves the terminal as it was found, after some last words. */
  close(passages?: readonly Passage[]): void;
}
