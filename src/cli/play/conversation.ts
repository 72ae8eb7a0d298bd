import { idleDelayOf } from "../../game/idle.js";
import { completionsFor } from "../../game/input/completion.js";
import type { Session } from "../../game/session.js";
import { viewOf } from "../../game/view.js";
import { type Passage, passageOf } from "../../model/passage.js";
import type { Prompt, Screen } from "../../terminal/screen.js";
import type { PlayController } from "./play-controller.js";
import type { Watch } from "./watch.js";

/** While a question waits, a number or a bare Enter must not look as if it would take a choice. */
function promptFor(session: Session, isAsking: boolean): Required<Prompt> {
  const view = viewOf(session);
  const choices = isAsking ? [] : view.choices;
  const picks = !session.world.options.parser && choices.length > 0;
  return { view, choices, picks, complete: (line) => completionsFor(session, line) };
}

/** Trades lines for replies until the player leaves. Whatever is added to `warnings` is shown with the next reply. */
export async function converse(
  screen: Screen,
  controller: PlayController,
  watch: Watch | undefined,
  warnings: Passage[],
  firstLine?: string,
) {
  const { session, autosave } = controller;
  let clock: NodeJS.Timeout | undefined;

  /** The autosave is written first, so that nothing the player has seen can be lost. */
  function saved(passages: readonly Passage[]): Passage[] {
    autosave?.flush();
    return [...passages, ...warnings.splice(0)];
  }
  /** Time stands still while a question waits for its answer. */
  function show(passages: readonly Passage[], isAsking = false): void {
    const prompt = promptFor(session, isAsking);
    screen.show(saved(passages), prompt);
    clearTimeout(clock);
    const delay = idleDelayOf(session.world, prompt.view);
    if (delay !== undefined && !isAsking) clock = setTimeout(() => show(controller.idle().passages), delay);
  }

  watch?.listen(
    (world) => show(controller.reload(world).passages),
    (report) => show([passageOf("fault", report)]),
  );
  show(controller.opening.passages);
  try {
    for (let line = firstLine ?? (await screen.readLine()); line !== undefined; line = await screen.readLine()) {
      const response = controller.send(line);
      if (response.quit) return screen.close(saved(response.passages));
      show(response.passages, response.outcome === "asked");
    }
    const farewell = saved([]);
    if (autosave?.isCurrent() && !viewOf(session).ended) {
      farewell.push(passageOf("note", "Your game is saved. Start it again to continue."));
    }
    screen.close(farewell);
  } finally {
    clearTimeout(clock);
  }
}
