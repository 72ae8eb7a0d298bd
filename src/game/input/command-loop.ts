// Plays a line's commands in order. Each is read only after the one before it has run.

import { listedChoices, placeOfChoice, textOfChoice } from "../../engine/dialogue/choices.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { tell } from "../../engine/text/output.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { actionOf, type ListedChoice } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { isPerson } from "../../model/traits.js";
import { bind } from "../../parser/grammar/bind.js";
import { withoutSeparators } from "../../parser/grammar/breaks.js";
import { choiceByText } from "../../parser/grammar/choices.js";
import { matchTable } from "../../parser/grammar/match.js";
import { scopeOf } from "../../parser/nouns/scope.js";
import { isReading, type Plan, type Question, type Reading } from "../../parser/types.js";
import { respelt } from "../../parser/words/respelling.js";
import { asTyped, replacing, stop, type Tokens, tokenFor, tokenise, wordsOf } from "../../parser/words/tokens.js";
import { wordyOf } from "../../parser/wordy/chat.js";
import { afterRetraction } from "../../parser/wordy/retractions.js";
import { setReferent } from "../../state/knowledge.js";
import { hasEnded, openPromptOf, speakerOf } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import type { TakenChoices } from "../author/kept-line.js";
import { keepChoice, recallChoice } from "../author/replay-log.js";
import { decline } from "../commands/decline.js";
import { playTurn } from "../play-turn.js";
import type { Session } from "../session.js";
import { watchForDetour } from "./carried-off.js";
import { isAfterthought } from "./context/corrections.js";
import { readInContext } from "./context/in-context.js";
import type { Repeatable } from "./dialogue.js";
import { askIfHarmful } from "./guesses.js";
import { isStillInSight } from "./implicit-chain.js";
import type { NextCommand } from "./next-command.js";
import { playPlan } from "./play-plan.js";
import { dropRepeat, scriptsOf } from "./repeats.js";
import { isAnswered } from "./yielding.js";

/** A line to read again, now that a word of it has been mended. */
interface Mended {
  readonly line: Tokens;
  readonly question: Question | undefined;
}

const mostMendings = 8;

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
  dialogue.hasActed ||= reading?.target !== undefined && reading.text === undefined;
  if (hereOf(play.state) !== room || reading?.form.verb === dialogue.thwarted?.form.verb) dialogue.thwarted = undefined;
  if (outcome === "refused" && reading?.target && !reading.order) dialogue.thwarted = reading;
  return outcome;
}

function choose(session: Session, choice: ListedChoice): Outcome {
  const verb = session.world.verbs.get("choose");
  if (!verb) return decline(session.play, messages.choice_gone);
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

function repeat(session: Session): Outcome {
  const { play, dialogue } = session;
  const last = dialogue.repeatable;
  if (!last) return decline(play, messages.nothing_to_repeat);
  if ("tokens" in last) return playChain(session, last.tokens);
  if ("choice" in last) {
    return placeOfChoice(play, last.choice) >= 0 ? choose(session, last.choice) : decline(play, messages.choice_gone);
  }
  const intent = peek(play, undefined, () => bind(play, last.reading));
  const result = intent && follow(session, { intent, tokens: undefined, rest: [] }, undefined);
  return typeof result === "string" ? result : "fault";
}

function mend({ play, dialogue }: Session, words: Tokens, rest: Tokens): Outcome | Mended {
  const { slip } = dialogue;
  if (!slip) return decline(play, messages.nothing_to_mend);
  if (words.length === 0) return decline(play, messages.oops_needs_word);
  return { line: [...replacing(slip.line, slip.token, words), ...rest], question: slip.question };
}

function follow(session: Session, { intent, tokens, rest }: NextCommand, question?: Question): Outcome | Mended {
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
      return repeat(session);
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

/** A refusal shows why a line went no further, unless the player has since been taken somewhere else. */
function isPlainlyStopped({ passages, state }: Play, printed: number, room: Entity): boolean {
  const since = passages.slice(printed).map(({ style }) => style);
  return hereOf(state) === room ? since.includes("refusal") : since.lastIndexOf("refusal") > since.lastIndexOf("room");
}

/** `thanks Ann, go north` goes on, though nothing came of the thanks. */
function isMereCourtesy(play: Play, { actions }: Plan): boolean {
  return actions.every((action) => ["thank", "sorry"].includes(action.verb.id) && !isAnswered(play, action));
}

/** What is known of a line before its commands are read. */
interface Chain {
  /** All of it, with any words that were passed over at its start. */
  readonly line?: Tokens;
  readonly question?: Question;
  readonly choices?: TakenChoices;
  readonly doubt?: NextCommand["doubt"];
  /** The player has said yes to its first command. */
  readonly isConfirmed?: boolean;
}

function playChain(session: Session, typed: Tokens, chain: Chain = {}): Outcome {
  let { question, doubt, isConfirmed } = chain;
  const { choices, line: whole = typed } = chain;
  let [line, mendings] = [typed, 0];
  let [isCorrected, hasPlayed, isChatty] = [false, false, false];
  let lastScripts: unknown[] = [];
  let courtesy: NextCommand | undefined;
  for (;;) {
    const { play } = session;
    line = respelt(play, line);
    const recalled = choices && recallChoice(play, choices, line);
    const read =
      recalled ??
      peek(play, undefined, () =>
        readInContext(play, line, question, {
          dialogue: session.dialogue,
          before: whole.slice(0, Math.max(0, whole.length - line.length)),
          hasPlayed,
          isChatty,
        }),
      );
    if (!read) return "fault";
    const after = withoutSeparators(session.world.locale, read.rest, 0);
    // `thanks, I must go and find him`: where no clause asks for anything, a courtesy is better than a complaint.
    const isIdle = read.intent.sort !== "plan" && (read.isRemark || read.isSmallTalk);
    const next: NextCommand = isIdle && after.length === 0 && courtesy ? { ...courtesy, rest: [] } : read;
    isChatty ||= next.isChatty === true;
    const isLost = next.isRemark && next.intent.sort === "complaint";
    if ((isLost || next.isSmallTalk) && (hasPlayed || after.length > 0)) {
      if (after.length === 0) return "done";
      if (next.intent.sort === "plan") courtesy ??= next;
      [line, doubt] = [after, doubt ?? next.doubt];
      continue;
    }
    const wasOver = hasEnded(play.state);
    const [printed, room] = [play.passages.length, hereOf(play.state)];
    const { intent } = next;
    const isWatched = next.rest.length > 0 && intent.sort !== "game";
    const wasCarriedOff = isWatched
      ? watchForDetour(play, intent.sort === "plan" ? intent.actions[0] : undefined)
      : undefined;
    const written = line;
    // Named first, since V8 keeps a function that is written straight into a property, and the line with it, for long.
    const ownWords = (): string => asTyped(written.slice(0, written.length - next.rest.length));
    if (!isCorrected) play.typed = ownWords;
    isCorrected = next.intent.sort === "typo";
    // Doubt about one command hangs over the rest of its line. A choice that is spelt out is in none.
    doubt = next.doubt === "musing" ? next.doubt : (doubt ?? next.doubt ?? (isCorrected ? "guess" : undefined));
    const isSpeltOut = intent.sort === "choice" && !intent.isPartial && doubt === chain.doubt && !next.doubt;
    const proceed = (): Outcome =>
      playChain(session, written, { line: chain.line, question, doubt, isConfirmed: true });
    const run = (each: Session): Outcome | Mended => follow(each, next, question);
    const doubted = doubt === next.doubt ? next : { ...next, doubt };
    const asked = isConfirmed || isSpeltOut ? undefined : askIfHarmful(session, doubted, run, proceed);
    if (asked) return asked;
    isConfirmed = false;
    if (choices) keepChoice(play, choices, line, next);
    for (const [word, words] of next.slips ?? []) tell(play, messages.typo_corrected, { word, words }, "note");
    if (next.antecedent) setReferent(play.state, "it", next.antecedent);
    if (next.gist) tell(play, messages.command_meant, { words: next.gist }, "note");
    const scripts = isChatty ? peek(play, [], () => scriptsOf(play, intent)) : [];
    let result = run(session);
    if (typeof result !== "string") {
      ({ line, question } = result);
      mendings += 1;
      if (mendings > mostMendings) return decline(play, messages.too_many_slips);
      continue;
    }
    if (result === "refused" && scripts.some((script) => lastScripts.includes(script))) {
      play.passages.length = printed;
      result = "done";
    }
    lastScripts = result === "done" ? scripts : [];
    if (hasPlayed && isChatty) dropRepeat(play, printed, intent);
    const sequel = question && !next.tokens && after.length === 0 ? session.dialogue.sequel : [];
    session.dialogue.sequel = isChatty && intent.sort === "question" ? after : [];
    isChatty ||= sequel.length > 0;
    [line, question, mendings, hasPlayed] = [sequel.length > 0 ? sequel : after, undefined, 0, true];
    // A prompt takes the next line, so the rest of this one is dropped.
    if (openPromptOf(session.play.state)) return next.intent.sort === "game" ? result : "asked";
    const hasJustEnded = !wasOver && hasEnded(session.play.state);
    const isCut = result === "refused" && intent.sort === "plan" && line.length > 0 && !hasJustEnded;
    if (next.isDispensable && result === "refused" && line.length > 0 && !hasJustEnded) {
      if (next.intent.sort === "plan" && !next.intent.actions[0]?.text) doubt = "musing";
      continue;
    }
    if (isCut && peek(play, false, () => isMereCourtesy(play, intent) || isAfterthought(scopeOf(play), line))) continue;
    const isAstray = result === "done" && line.length > 0 && !hasJustEnded && wasCarriedOff?.();
    if (isAstray || (isCut && !isPlainlyStopped(play, printed, room))) tell(play, messages.line_dropped, {}, "note");
    if (result !== "done" || isAstray || line.length === 0 || hasJustEnded || session.quit) return result;
  }
}

/** What is left of a line once the player has taken part of it back. Speech, a question and a choice may hold any words. */
function unretracted(play: Play, line: Tokens): Tokens {
  const { locale } = play.world;
  const isSpeech = (start: Tokens): boolean => {
    if (wordyOf(locale)?.question.test(wordsOf(start).join(" "))) return true;
    const reading = matchTable(scopeOf(play), start);
    return isReading(reading) && (reading.text !== undefined || reading.form.missing.includes("text"));
  };
  const rest = afterRetraction(locale, line, isSpeech);
  if (
    !rest ||
    choiceByText(play, listedChoices(play), line)?.length === line.findLastIndex(({ word }) => word !== stop) + 1
  )
    return line;
  return withoutSeparators(locale, rest, 0);
}

/** `choices` gathers those that the line takes, and in a replay holds those that it took before. */
export function playCommands(session: Session, typed: string, choices?: TakenChoices): Outcome {
  const { play, dialogue } = session;
  const { question } = dialogue;
  const whole = typed === "?" ? [tokenFor(typed)] : tokenise(session.world.locale, typed);
  const line = typed === "?" ? whole : withoutSeparators(session.world.locale, whole, 0);
  dialogue.hasActed = false;
  if (line.length > 0) {
    dialogue.question = undefined;
    const meant = peek(play, line, () => unretracted(play, line));
    if (meant.length === 0) return decline(play, messages.left_undone);
    return playChain(session, meant, {
      line: whole,
      question,
      choices,
      doubt: typed.includes("?") ? "guess" : undefined,
    });
  }
  if (hasEnded(play.state)) return "refused";
  tell(play, play.world.options.parser ? messages.blank_line : messages.choices_only, {}, "refusal");
  return question ? "asked" : "misunderstood";
}
