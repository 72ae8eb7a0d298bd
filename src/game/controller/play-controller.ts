// One sitting at a game, on a terminal or in a page: the offer to continue, the lines, the clock and the autosave.
// A screen draws its state, and calls its methods.
import { gameMessages } from "../../locales/messages/game.js";
import { saveMessages } from "../../locales/messages/saves.js";
import { screenMessages } from "../../locales/messages/screen.js";
import type { GameCommandId } from "../../model/language/locale.js";
import { InputError } from "../../model/source/diagnostic.js";
import { type Passage, passageOf } from "../../model/text/passage.js";
import type { World } from "../../model/world.js";
import { completionsFor } from "../completion/candidates.js";
import { idleDelayOf } from "../idle.js";
import type { ButtonAction } from "../input/line.js";
import { answersFor } from "../offers/answers.js";
import { hear, nothingHeard } from "../offers/heard.js";
import { withThingsMarked } from "../offers/marking.js";
import type { GroupedOffer } from "../offers/offer.js";
import { hasOffersFor, offersFor } from "../offers/offers.js";
import type { Response, View } from "../response.js";
import { gameToContinue } from "../saves/autosave.js";
import { reasonFor } from "../saves/save-error.js";
import { saveTextOf } from "../saves/save-format.js";
import { type ListedSave, listOfSaves, shownNameOf } from "../saves/save-list.js";
import { autosaveName, type SavedGame } from "../saves/save-store.js";
import { aboutNow, saveOf } from "../saves/snapshot.js";
import type { Session } from "../session.js";
import type { Sliced } from "../slices.js";
import { viewOf } from "../view.js";
import { type Button, commandButton, travelButton } from "./buttons.js";
import { type Say, sayFor } from "./labels.js";
import { type PlaySettings, sessionFor } from "./play-settings.js";
import { answerTo, echoOf, startsWithCommand } from "./prompting.js";
import { offerToContinue, offerToReturn, type ScreenQuestion } from "./questions.js";
import { runGame, withTitle } from "./running-game.js";
import { taskQueue } from "./task-queue.js";

/** What a screen shows. It is never changed: each change makes a new one. */
export interface PlayState {
  /** What this change adds to the story, after the player's line if it answers one. */
  readonly passages: readonly Passage[];
  readonly echo?: string;
  /** Whether it came by itself, as time passed. */
  readonly isIdle?: boolean;
  /** Undefined while no game is in play. */
  readonly view?: View;
  /** What a number takes. */
  readonly choices: readonly string[];
  /** Whether a choice is all that is expected, so that the arrow keys may pick one. */
  readonly picks: boolean;
  /** Whole lines that answer what was just asked, such as yes and no. */
  readonly offers: readonly string[];
  /** A reply is being worked out. Lines that are sent meanwhile wait their turn. */
  readonly isThinking?: boolean;
  /** These are the last words. */
  readonly hasLeft?: boolean;
}

export interface ControllerSettings extends PlaySettings {
  /** A save to start from, or "continue" to take the autosave unasked. One that will not load throws. */
  readonly start?: SavedGame | "continue";
  /** True of a page, which cannot close itself. */
  readonly staysOpen?: boolean;
  /** Time stands still while the player cannot see the story. */
  isHidden?(): boolean;
}

/** `state` and `subscribe` are as React's `useSyncExternalStore` takes them. */
export interface PlayController {
  readonly session: Session;
  readonly say: Say;
  state(): PlayState;
  subscribe(listener: () => void): () => void;
  send(line: string): void;
  /** Runs a command about the game, even in a world that has its own use for the word. */
  run(command: GameCommandId): void;
  /** Goes to a room that the player has visited, by its id. */
  travel(room: string): void;
  complete(line: string): string[];
  /** What can be done with the thing that these words name, or else all that is at hand. */
  offersFor(words?: string): GroupedOffer[];
  isAtHand(words: string): boolean;
  save(name: string): void;
  load(saved: SavedGame): void;
  saves(): ListedSave[];
  /** Undefined while the offer to continue is open, since no game has begun. */
  saveText(): string | undefined;
  reload(world: World): void;
  report(trouble: string): void;
  /** Leaves without asking, and stops the clock. */
  leave(): void;
}

export function openController(settings: ControllerSettings): PlayController {
  const { clock, start, staysOpen, isHidden } = settings;
  const notices: Passage[] = [];
  const game = runGame(sessionFor(settings), settings.recorder, (passage) => notices.push(passage));
  const { session, autosave } = game;
  const say = sayFor(session);
  const listeners = new Set<() => void>();
  let state: PlayState = { passages: [], choices: [], picks: false, offers: [] };
  let question: ScreenQuestion | undefined;
  const heard = nothingHeard();
  let hasBegun = false;
  let stopClock = () => {};
  const tasks = taskQueue(clock, () => state.isThinking || amend({ isThinking: true }));

  function publish(next: PlayState): void {
    state = { ...next, passages: [...next.passages, ...notices.splice(0)] };
    for (const listener of listeners) listener();
  }
  function amend(change: Partial<PlayState>): void {
    publish({ ...state, passages: [], echo: undefined, isIdle: false, ...change });
  }
  function report(trouble: string): void {
    amend({ passages: [passageOf("fault", trouble)] });
  }

  function ask(next: ScreenQuestion, passages: readonly Passage[], echo?: string): void {
    stopClock();
    question = next;
    publish({ echo, passages, choices: next.answers.map(({ text }) => text), picks: true, offers: [] });
  }

  function setClock(delay: number | undefined): void {
    stopClock();
    if (delay === undefined) return;
    stopClock = clock.after(delay, () => {
      if (isHidden?.() || state.isThinking) setClock(delay);
      else show(game.idle(), undefined, true);
    });
  }

  /** The autosave is written first, so that nothing the player has seen can be lost. */
  function show(response: Response, echo?: string, isIdle = false): void {
    hasBegun = true;
    question = undefined;
    autosave?.flush();
    const view = viewOf(session);
    // While a question waits for its answer, time stands still, and a number takes no choice.
    const isAsking = response.outcome === "asked";
    const choices = isAsking ? [] : view.choices;
    const picks = !session.world.options.parser && choices.length > 0;
    const passages = withThingsMarked(session.play, response.passages);
    hear(heard, session, passages);
    const offers = response.suggestion === undefined ? answersFor(session, heard) : [response.suggestion];
    setClock(isAsking ? undefined : idleDelayOf(session.world, view));
    publish({ echo, passages, isIdle, view, choices, picks, offers });
  }

  function takeLeave(lastWords: readonly Passage[], echo?: string): void {
    const name = autosave?.close();
    const passages = [...lastWords, ...notices.splice(0)];
    const message = name === autosaveName ? saveMessages.game_is_saved : saveMessages.game_is_kept;
    if (name !== undefined) passages.push(passageOf("note", say(message, { name: shownNameOf(session, name) })));
    stopClock();
    if (staysOpen) {
      const offer = offerToReturn(game);
      ask(offer, [...passages, ...offer.passages], echo);
    } else {
      tasks.close();
      publish({ echo, passages, choices: [], picks: false, offers: [], hasLeft: true });
    }
  }

  function* play(line: string, deed?: ButtonAction): Sliced<void> {
    const echo = echoOf(line, state.choices);
    const response = yield* game.answer(line, deed);
    if (response.quit) takeLeave(response.passages, echo);
    // A look at the saves, or a load that failed, leaves the question standing.
    else if (question && !response.changed)
      ask(question, [...response.passages, ...question.passages.slice(0, 1)], echo);
    else show(response, echo);
  }

  function* answer(line: string, asked: ScreenQuestion): Sliced<void> {
    const { locale } = session.world;
    const isCommand = (id: GameCommandId) => startsWithCommand(locale, line, id);
    const chosen = answerTo(locale, line, asked.answers);
    if (chosen) show(chosen.value(), chosen.text);
    else if (isCommand("quit") && !staysOpen) takeLeave([], line);
    // A player who came back for another save may ask for it at once.
    else if (isCommand("load") || isCommand("saves")) yield* play(line);
    else insist(asked, line);
  }
  function insist(asked: ScreenQuestion, echo: string): void {
    ask(asked, [passageOf("refusal", say(screenMessages.screen_answer_first))], echo);
  }
  function* press({ line, deed, needsNoGame }: Button): Sliced<void> {
    if (question && !needsNoGame) insist(question, line);
    else yield* play(line, deed);
  }

  function begin(): void {
    const stored = typeof start === "object" ? undefined : gameToContinue(session);
    try {
      if (stored?.sort === "broken") throw stored.problem;
      const saved = typeof start === "object" ? start : stored;
      if (start && saved) show(withTitle(session, game.resume(saved)));
      else if (!stored) show(session.opening);
      else {
        const offer = offerToContinue(game, stored);
        ask(offer, [passageOf("title", session.world.title), ...offer.passages]);
      }
    } catch (error) {
      if (start || !(error instanceof InputError)) throw error;
      notices.push(passageOf("fault", say(saveMessages.autosave_unloadable, { reason: reasonFor(error, say) })));
      show(session.opening);
    }
  }

  function load(saved: SavedGame): void {
    try {
      const response = game.load(saved);
      show(response, response.input ?? undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(say(gameMessages.load_failed, { reason: reasonFor(error, say) }));
    }
  }
  function save(name: string): void {
    const response = game.save(name);
    show(response, response.input ?? undefined);
  }
  /** An edit that comes before the game has begun leaves the question standing. */
  function reload(world: World): void {
    const response = game.reload(world);
    if (!question) show(response);
  }

  hear(heard, session, session.opening.passages);
  begin();
  return {
    session,
    say,
    report,
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (line) => tasks.add(() => (question ? answer(line, question) : play(line))),
    save: (name) => tasks.add(() => save(name)),
    load: (saved) => tasks.add(() => load(saved)),
    reload: (world) => tasks.add(() => reload(world)),
    run: (id) => tasks.add(() => press(commandButton(session, id))),
    travel: (room) => tasks.add(() => press(travelButton(session, room))),
    complete: (line) => (question ? [] : completionsFor(session, line, state.offers)),
    isAtHand: (words) => !question && hasOffersFor(session, words),
    offersFor: (words) => (question ? [] : offersFor(session, heard, words)),
    saves: () => listOfSaves(session),
    saveText: () => (hasBegun ? saveTextOf({ ...saveOf(session), about: aboutNow(session, false) }) : undefined),
    leave: () => void (state.hasLeft || takeLeave([])),
  };
}
