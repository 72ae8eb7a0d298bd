// What the controller itself asks, while the game waits.
import { saveMessages } from "../../locales/messages/saves.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { type Passage, passageOf } from "../../model/text/passage.js";
import type { Response } from "../response.js";
import { previewOf } from "../saves/save-list.js";
import type { SavedGame } from "../saves/save-store.js";
import type { StoredGame } from "../saves/stored-game.js";
import { viewOf } from "../view.js";
import { sayFor } from "./labels.js";
import { type ScreenAnswer, wordsFor } from "./prompting.js";
import type { RunningGame } from "./running-game.js";

export interface ScreenQuestion {
  readonly passages: readonly Passage[];
  readonly answers: readonly ScreenAnswer<() => Response>[];
}

/** It throws if the save will not load. */
export function offerToContinue({ session, resume }: RunningGame, stored: StoredGame & SavedGame): ScreenQuestion {
  const { title, locale } = session.world;
  const say = sayFor(session);
  const { room, turns } = previewOf(session, stored);
  const offer = stored.about?.isFinished ? saveMessages.offer_finished : saveMessages.offer_continue;
  const others = session.saveStore.names().length > 1 ? [passageOf("note", say(saveMessages.offer_others))] : [];
  return {
    passages: [passageOf("prose", say(offer, { name: title })), ...others],
    answers: [
      {
        text: say(saveMessages.answer_continue, { place: room, amount: turns }),
        words: [...wordsFor(locale, true), ...locale.words.continueWords],
        value: () => resume(stored),
      },
      {
        text: say(saveMessages.answer_afresh),
        words: [...wordsFor(locale, false), ...locale.words.afreshWords, ...locale.commands.restart],
        value: () => session.opening,
      },
    ],
  };
}

/** A page cannot close itself, so the game is put down, and may be picked up again. */
export function offerToReturn({ session }: RunningGame): ScreenQuestion {
  const say = sayFor(session);
  const value = () => ({ ...session.opening, passages: [passageOf("room", viewOf(session).room)] });
  return {
    passages: [passageOf("note", say(screenMessages.page_may_close))],
    answers: [{ text: say(screenMessages.page_return), words: [...session.world.locale.words.continueWords], value }],
  };
}
