// The controller's state, as each component wants it.
import { figuresOf, type Say } from "../../game/controller/labels.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { useFrame } from "./use-frame.js";

export const useSay = (): Say => useFrame().prompt.say;

/** Where the player is, and the score and the turn or else that the game is thinking. */
export function useHeading(): { room: string; figures: string } {
  const { view, isThinking, say } = useFrame().prompt;
  const figures = isThinking ? say(screenMessages.screen_thinking) : view && figuresOf(view, say);
  return { room: view?.room ?? "", figures: figures ?? "" };
}

/** `picked` is undefined where Enter takes no choice. */
export function useChoices(): { count: number; picked: number | undefined } {
  const { prompt, controls } = useFrame();
  return { count: prompt.choices.length, picked: prompt.picks ? controls.picked : undefined };
}
