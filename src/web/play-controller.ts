// One visit to the page: the offer to continue, the game, its clock and its autosave.

import { saveNamed } from "../game/commands/save-commands.js";
import { type Answer, answerTo, echoOf, offerToContinue } from "../game/controller/prompting.js";
import { idleDelayOf, passTime } from "../game/idle.js";
import { completionsFor } from "../game/input/completion.js";
import { sendLine } from "../game/input/line.js";
import { openSession, randomSeed } from "../game/open-session.js";
import { respond } from "../game/respond.js";
import type { Response, View } from "../game/response.js";
import { inspectAutosave, type LastingSaveStore, type SavedGame, startAutosave } from "../game/saves/autosave.js";
import { restoreSaveText, saveTextOf } from "../game/saves/save-and-load.js";
import { viewOf } from "../game/view.js";
import { InputError } from "../model/diagnostic.js";
import { type Passage, passageOf } from "../model/passage.js";
import type { World } from "../model/world.js";
import { startClock } from "./clock.js";
import type { Scene } from "./screen.js";

export interface PlayController {
  send(line: string): void;
  complete(line: string): string[];
  save(name: string): void;
  load(saved: SavedGame): void;
  report(trouble: string): void;
  /** Undefined while the offer to continue is open, since no game has begun. */
  saveText(): string | undefined;
}

export function openController(
  world: World,
  saveStore: LastingSaveStore,
  draw: (scene: Scene) => void,
): PlayController {
  const seed = randomSeed();
  const session = openSession(world, { seed, saveStore, confirms: true, marksThings: true });
  const { game, problem } = inspectAutosave(saveStore, world);
  const warnings = problem ? [passageOf("fault", `No autosave was loaded. ${problem}`)] : [];
  const warn = (text: string) => warnings.push(passageOf("fault", text));
  const autosave = startAutosave(session, saveStore, problem !== undefined, warn);
  const clock = startClock(() => show(undefined, passTime(session), true));
  let hasBegun = false;
  /** The answers to a question of the page's own. The game waits while there are any. */
  let answers: Answer<() => Response>[] = [];
  let scene: Scene = { passages: [], choices: [] };

  function present(next: Scene): void {
    scene = { ...next, passages: [...next.passages, ...warnings.splice(0)] };
    draw(scene);
  }

  function ask(echo: string | undefined, passages: readonly Passage[], next: typeof answers): void {
    clock.set(undefined);
    answers = next;
    present({ echo, passages, choices: next.map(({ text }) => text) });
  }

  /** The autosave is written first, so that nothing the player has seen can be lost. */
  function show(echo: string | undefined, response: Response, isIdle = false): void {
    hasBegun = true;
    answers = [];
    autosave.note(response);
    autosave.flush();
    const view = viewOf(session);
    if (response.quit) {
      takeLeave(echo, response, view);
      return;
    }
    // While a question waits for its answer, time stands still, and a number takes no choice.
    const isAsking = response.outcome === "asked";
    const offers = session.confirming ? ["yes", "no"] : view.ended ? ["undo", "restart"] : [];
    present({
      echo,
      passages: response.passages,
      view,
      choices: isAsking ? [] : view.choices,
      offers,
      isIdle,
    });
    clock.set(isAsking ? undefined : idleDelayOf(world, view));
  }

  /** A page cannot close itself, so the game is put down, and may be picked up again. */
  function takeLeave(echo: string | undefined, response: Response, { ended, room }: View): void {
    const note = passageOf(
      "note",
      `${autosave.isCurrent() && !ended ? "Your game is saved. " : ""}You can close this page.`,
    );
    const value = () => ({ ...response, quit: false, passages: [passageOf("room", room)] });
    ask(echo, [...response.passages, note], [{ text: "Return to the game", words: ["continue", "return"], value }]);
  }

  function offer(saved: SavedGame & { view: View }): void {
    const { question, answers: yesOrNo } = offerToContinue(world.title, saved.view);
    const goOn = () => restoreSaveText(session, saved.json, saved.label);
    const next = yesOrNo.map((answer) => ({ ...answer, value: answer.value ? goOn : () => session.opening }));
    ask(undefined, [passageOf("title", world.title), question], next);
  }

  function send(line: string): void {
    const answer = answerTo(line, answers);
    if (answer) show(answer.text, answer.value());
    else if (answers.length > 0)
      ask(line, [passageOf("refusal", "Choose an answer first, or type its number.")], answers);
    else show(echoOf(line, scene.choices), sendLine(session, line));
  }

  function report(trouble: string): void {
    present({ ...scene, echo: undefined, passages: [passageOf("fault", trouble)], isIdle: false });
  }

  /** The name does not go through the parser, which would take "cave, then north" for two commands. */
  function save(name: string): void {
    const input = `save ${name}`;
    session.confirming = undefined;
    show(
      input,
      respond(session, input, () => saveNamed(session, name)),
    );
  }

  function load({ json, label }: SavedGame): void {
    const input = `load ${label}`;
    try {
      // With an input it counts as the player's own move, and so is autosaved.
      show(input, { ...restoreSaveText(session, json, label), input });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(`Nothing was loaded. ${error.message}`);
    }
  }

  if (game) offer(game);
  else show(undefined, session.opening);
  return {
    send,
    save,
    load,
    report,
    complete: (line) => (answers.length > 0 ? [] : completionsFor(session, line)),
    saveText: () => (hasBegun ? saveTextOf(session) : undefined),
  };
}
