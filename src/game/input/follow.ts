// Does what one command has been read as, and keeps what the next may lean on.

import { placeOfChoice, textOfChoice } from "../../engine/dialogue/choices.js";
import { peek } from "../../engine/faults.js";
import { tell } from "../../engine/text/output.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { actionOf, type ListedChoice } from "../../model/action.js";
import type { Outcome } from "../../model/reply.js";
import { isPerson } from "../../model/traits.js";
import { bind } from "../../parser/grammar/bind.js";
import type { Plan, Question, Reading } from "../../parser/types.js";
import { replacing, type Tokens, tokenFor } from "../../parser/words/tokens.js";
import { speakerOf } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import { decline } from "../commands/decline.js";
import { playTurn } from "../play-turn.js";
import type { Session } from "../session.js";
import type { Repeatable } from "./dialogue.js";
import { isStillInSight } from "./implicit-chain.js";
import type { NextCommand } from "./next-command.js";
import { playPlan } from "./play-plan.js";

/** A line to read again, now that a word of it has been mended. */
export interface Mended {
  readonly line: Tokens;
  readonly question: Question | undefined;
}

/** Plays these words as a line of their own. */
type Replayer = (session: Session, tokens: Tokens) => Outcome;

function repeatably(session: Session, repeatable: Repeatable, run: () => Outcome, reading?: Reading): Outcome {
  const { play, dialogue } = session;
  const { actions } = play;
  const [printed, room] = [play.passages.length, hereOf(play.state)];
  const speaker = speakerOf(play.state);
  const outcome = run();
  if (play.actions === actions) return outcome;
  dialogue.repeatable = repeatable;
  dialogue.lastReading = reading;
  dialogue.lastResult = play.passages.slice(printed);
  const addressed = reading ? reading.target?.mentions[0]?.options.find(isPerson) : speaker;
  dialogue.listener = hereOf(play.state) === room ? (addressed ?? dialogue.listener) : undefined;
  dialogue.hasActed ||= reading?.target !== undefined && reading.text === undefined && (!addressed || !!reading.item);
  if (hereOf(play.state) !== room || reading?.form.verb === dialogue.thwarted?.form.verb) dialogue.thwarted = undefined;
  if (outcome === "refused" && reading?.target && !reading.order) dialogue.thwarted = reading;
  return outcome;
}

function choose(session: Session, choice: ListedChoice): Outcome {
  const verb = session.world.verbs.get("choose");
  if (!verb || placeOfChoice(session.play, choice) < 0) return decline(session.play, messages.choice_gone);
  return repeatably(session, { choice }, () => playTurn(session, actionOf(verb, { choice })));
}

function isCurrent({ play }: Session, { actions: [action, other] }: Plan): boolean {
  return (
    !action ||
    other !== undefined ||
    action.target.base === "room" ||
    action.verb.id === "become" ||
    isStillInSight(play, action)
  );
}

function repeat(session: Session, replay: Replayer): Outcome {
  const { play, dialogue } = session;
  const last = dialogue.repeatable;
  if (!last) return decline(play, messages.nothing_to_repeat);
  if ("tokens" in last) return replay(session, last.tokens);
  if ("choice" in last) return choose(session, last.choice);
  const intent = peek(play, undefined, () => bind(play, last.reading));
  const result = intent && follow(session, { intent, tokens: undefined, rest: [] }, replay);
  return typeof result === "string" ? result : "fault";
}

function mend({ play, dialogue }: Session, words: Tokens, rest: Tokens): Outcome | Mended {
  const { slip } = dialogue;
  if (!slip) return decline(play, messages.nothing_to_mend);
  if (words.length === 0) return decline(play, messages.oops_needs_word);
  return { line: [...replacing(slip.line, slip.token, words), ...rest], question: slip.question };
}

export function follow(
  session: Session,
  { intent, tokens, rest }: NextCommand,
  replay: Replayer,
  question?: Question,
): Outcome | Mended {
  const { play, dialogue } = session;
  if (intent.sort === "oops") return mend(session, intent.words, rest);
  dialogue.slip = undefined;
  dialogue.justRead = intent.sort === "plan" ? intent.reading : undefined;
  switch (intent.sort) {
    case "plan":
      // Time may have passed since a question was asked.
      if (!tokens && !isCurrent(session, intent)) return "refused";
      return repeatably(
        session,
        tokens ? { tokens } : { reading: intent.reading },
        () => playPlan(session, intent),
        intent.reading,
      );
    case "choice":
      if (intent.isPartial) tell(play, messages.choice_meant, { words: textOfChoice(play, intent.choice) }, "note");
      return choose(session, intent.choice);
    case "game":
      return intent.command.run(session, intent.name);
    case "reply":
      return intent.give(session);
    case "aside":
      tell(play, intent.message);
      return "done";
    case "again":
      return repeat(session, replay);
    case "barred":
      return "refused";
    case "question":
      dialogue.question = intent.question;
      tell(play, intent.message, intent.values);
      return "asked";
    case "punctuated":
      return { line: [...intent.tokens, ...rest], question };
    case "typo": {
      const { token, command } = intent.mistake;
      tell(play, messages.typo_corrected, { word: token.text, words: intent.word }, "note");
      return { line: [...replacing(command, token, [tokenFor(intent.word)]), ...rest], question };
    }
    case "complaint": {
      const { mistake } = intent;
      dialogue.slip = mistake && { token: mistake.token, line: [...mistake.command, ...rest], question };
      tell(play, intent.message, intent.values, "refusal");
      return intent.outcome;
    }
  }
}
