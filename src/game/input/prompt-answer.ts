// A line that is typed at a prompt.

import { peek } from "../../engine/faults.js";
import { fitsPrompt, putQuestion } from "../../engine/mechanisms/deferred.js";
import type { Play } from "../../engine/play.js";
import { tell } from "../../engine/text/output.js";
import { gameMessages } from "../../locales/messages/game.js";
import { answerOf } from "../../model/action.js";
import type { Outcome } from "../../model/reply.js";
import type { Prompt } from "../../model/rule.js";
import { scopeOf } from "../../parser/nouns/scope.js";
import { numberIn } from "../../parser/words/numbers.js";
import { isPunctuation, type Tokens, tokenise } from "../../parser/words/tokens.js";
import { openPromptOf } from "../../state/progress.js";
import { playTurn } from "../play-turn.js";
import type { Session } from "../session.js";
import { type GameCommandCall, lifelines, readGameCommand } from "./read-game-command.js";

function withoutClosingMarks(play: Play, line: string): Tokens {
  const tokens = tokenise(play.world.locale, line);
  return tokens.slice(0, tokens.findLastIndex(({ word }) => !isPunctuation(word)) + 1);
}

/** The few commands that are obeyed rather than taken for the answer. */
export function commandAtPrompt(play: Play, line: string): GameCommandCall | undefined {
  const call = peek(play, undefined, () => readGameCommand(scopeOf(play), withoutClosingMarks(play, line)));
  return call && lifelines.has(call.command.id) ? call : undefined;
}

export function playAnswer(session: Session, prompt: Prompt, line: string): Outcome {
  const { play } = session;
  const call = commandAtPrompt(play, line);
  if (call) return call.command.run(session, call.name);
  const { range } = prompt;
  const answer = answerOf((range && numberIn(play.world.locale, withoutClosingMarks(play, line))) ?? line.normalize());
  if (range && !fitsPrompt(prompt, answer)) {
    const isOpenEnded = range[1] - range[0] === 2 ** 32 - 1;
    const message = isOpenEnded ? gameMessages.prompt_number : gameMessages.prompt_range;
    tell(play, message, { least: range[0], most: range[1] }, "refusal");
    putQuestion(play, prompt);
    return "asked";
  }
  const outcome = playTurn(session, answer);
  return outcome === "done" && openPromptOf(play.state) ? "asked" : outcome;
}
