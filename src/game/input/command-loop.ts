// Plays a line's commands in order. Each is read only after the one before it has run.

import { listedChoices } from "../../engine/dialogue/choices.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { tell } from "../../engine/text/output.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { Entity } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { withoutSeparators } from "../../parser/grammar/breaks.js";
import { choiceByText } from "../../parser/grammar/choices.js";
import { matchTable } from "../../parser/grammar/match.js";
import { scopeOf } from "../../parser/nouns/scope.js";
import { isReading, type Plan, type Question } from "../../parser/types.js";
import { respelt } from "../../parser/words/respelling.js";
import { asTyped, stop, type Tokens, tokenFor, tokenise, wordsOf } from "../../parser/words/tokens.js";
import { wordyOf } from "../../parser/wordy/chat.js";
import { afterRetraction } from "../../parser/wordy/retractions.js";
import { setReferent } from "../../state/knowledge.js";
import { hasEnded, openPromptOf } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import type { TakenChoices } from "../author/kept-line.js";
import { keepChoice, recallChoice } from "../author/replay-log.js";
import { decline } from "../commands/decline.js";
import type { Session } from "../session.js";
import { watchForDetour } from "./carried-off.js";
import { isAfterthought } from "./context/corrections.js";
import { readInContext } from "./context/in-context.js";
import { follow, type Mended } from "./follow.js";
import { askIfHarmful } from "./guesses.js";
import type { NextCommand } from "./next-command.js";
import { dropRepeat, isRestatement, isTelling, scriptsOf } from "./repeats.js";
import { isAnswered } from "./yielding.js";

const mostMendings = 8;
const noTokens: Tokens = [];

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
  /** Its first command, to which the player has said yes. */
  readonly confirmed?: NextCommand;
}

/** How far a line has got. */
interface Progress {
  /** What is still to be read. */
  line: Tokens;
  question: Question | undefined;
  /** Doubt about one command hangs over the rest of its line. */
  doubt: NextCommand["doubt"];
  confirmed: NextCommand | undefined;
  /** How often the present command has been mended, and whether that was last for a slip. */
  mendings: number;
  isCorrected: boolean;
  hasPlayed: boolean;
  isChatty: boolean;
  lastScripts: readonly unknown[];
}

/** Remarks are passed over, if the line has anything else in it. A string is the outcome of a line that has no more. */
function readNextOf(session: Session, chain: Chain, whole: Tokens, progress: Progress): NextCommand | Outcome {
  const { play, dialogue } = session;
  let courtesy: NextCommand | undefined;
  for (;;) {
    const line = respelt(play, progress.line);
    progress.line = line;
    const { question, hasPlayed, isChatty } = progress;
    const before = (): Tokens => whole.slice(0, Math.max(0, whole.length - line.length));
    const read =
      progress.confirmed ??
      (chain.choices && recallChoice(play, chain.choices, line)) ??
      peek(play, undefined, () =>
        readInContext(play, line, question, { dialogue, before, length: whole.length, hasPlayed, isChatty }),
      );
    if (!read) return "fault";
    progress.isChatty ||= read.isChatty === true;
    if (!read.isRemark && !read.isSmallTalk) return read;
    const after = withoutSeparators(session.world.locale, read.rest, 0);
    // `thanks, I must go and find him`: where no clause asks for anything, a courtesy is better than a complaint.
    const next = read.intent.sort !== "plan" && after.length === 0 && courtesy ? { ...courtesy, rest: [] } : read;
    const isIdle = next.isSmallTalk || (next.isRemark && next.intent.sort === "complaint");
    if (!isIdle || (!hasPlayed && after.length === 0)) return next;
    if (after.length === 0) return "done";
    if (next.intent.sort === "plan") courtesy ??= next;
    progress.line = after;
    progress.doubt ??= next.doubt;
  }
}

/** Undefined if the command may go ahead. */
function askFirst(session: Session, chain: Chain, progress: Progress, next: NextCommand): Outcome | undefined {
  const { line, question, doubt, isChatty } = progress;
  const { intent } = next;
  const isSpeltOut = intent.sort === "choice" && !intent.isPartial && doubt === chain.doubt && !next.doubt;
  if (progress.confirmed || isSpeltOut) return undefined;
  return askIfHarmful(
    session,
    doubt === next.doubt ? next : { ...next, doubt },
    (trial) => follow(trial, next, playChain, question),
    () =>
      playChain(session, line, {
        line: chain.line,
        question,
        doubt,
        confirmed: { ...next, tokens: undefined, isChatty },
      }),
  );
}

/** Says how the words were taken, and plays them. What a chatty line says twice is answered once. */
function playNext(session: Session, progress: Progress, next: NextCommand): Outcome | Mended {
  const { play } = session;
  const printed = play.passages.length;
  for (const [word, words] of next.slips ?? []) tell(play, messages.typo_corrected, { word, words }, "note");
  if (next.antecedent) setReferent(play.state, "it", next.antecedent);
  if (next.gist) tell(play, messages.command_meant, { words: next.gist }, "note");
  if (!progress.isChatty) return follow(session, next, playChain, progress.question);

  const scripts = peek(play, [], () => scriptsOf(play, next.intent));
  const isSame = scripts.some((script) => progress.lastScripts.includes(script));
  if (isSame && isRestatement(next.intent, session.dialogue.lastReading)) return "done";
  const result = follow(session, next, playChain, progress.question);
  if (typeof result !== "string") return result;
  const isRepeat = result === "refused" && isSame;
  if (isRepeat) play.passages.length = printed;
  progress.lastScripts = result === "done" || isRepeat ? scripts : [];
  if (progress.hasPlayed && (isSame || isTelling(next.intent))) dropRepeat(play, printed);
  return isRepeat ? "done" : result;
}

/** A chatty line that was cut short by a question goes on after the answer. */
function advance({ world, dialogue }: Session, progress: Progress, { intent, tokens, rest }: NextCommand): void {
  const after = withoutSeparators(world.locale, rest, 0);
  const isResumed = !!progress.question && !tokens && after.length === 0 && dialogue.sequel.length > 0;
  progress.line = isResumed ? dialogue.sequel : after;
  progress.isChatty ||= isResumed;
  dialogue.sequel = progress.isChatty && intent.sort === "question" ? progress.line : noTokens;
  progress.question = undefined;
  progress.mendings = 0;
  progress.hasPlayed = true;
}

/** Whether the rest of the line goes ahead, though this command was refused. */
function survivesRefusal(play: Play, progress: Progress, { intent, isDispensable }: NextCommand): boolean {
  if (intent.sort !== "plan") return isDispensable === true;
  if (!isDispensable)
    return peek(play, false, () => isMereCourtesy(play, intent) || isAfterthought(scopeOf(play), progress.line));
  if (!intent.actions[0]?.text) progress.doubt = "musing";
  return true;
}

function playChain(session: Session, typed: Tokens, chain: Chain = {}): Outcome {
  const progress: Progress = {
    line: typed,
    question: chain.question,
    doubt: chain.doubt,
    confirmed: chain.confirmed,
    mendings: 0,
    isCorrected: false,
    hasPlayed: false,
    isChatty: false,
    lastScripts: [],
  };
  for (;;) {
    const { play } = session;
    const next = readNextOf(session, chain, chain.line ?? typed, progress);
    if (typeof next === "string") return next;
    const { intent } = next;
    const { line } = progress;
    const [wasOver, printed, room] = [hasEnded(play.state), play.passages.length, hereOf(play.state)];
    const isWatched = next.rest.length > 0 && intent.sort !== "game" && !next.mayTravel;
    const wasCarriedOff = isWatched && watchForDetour(play, intent.sort === "plan" ? intent.actions[0] : undefined);
    // Named first, since V8 keeps a function that is written straight into a property, and the line with it, for long.
    const ownWords = (): string => asTyped(line.slice(0, line.length - next.rest.length));
    if (!progress.isCorrected) play.typed = ownWords;
    progress.isCorrected = intent.sort === "typo";
    if (next.doubt === "musing") progress.doubt = next.doubt;
    progress.doubt ??= next.doubt ?? (progress.isCorrected ? "guess" : undefined);
    const asked = askFirst(session, chain, progress, next);
    if (asked) return asked;
    progress.confirmed = undefined;
    if (chain.choices) keepChoice(play, chain.choices, line, next);

    const result = playNext(session, progress, next);
    if (typeof result !== "string") {
      Object.assign(progress, result, { mendings: progress.mendings + 1 });
      if (progress.mendings > mostMendings) return decline(play, messages.too_many_slips);
      continue;
    }
    advance(session, progress, next);
    // A prompt takes the next line, so the rest of this one is dropped.
    if (openPromptOf(session.play.state)) return intent.sort === "game" ? result : "asked";
    if (progress.line.length === 0 || (!wasOver && hasEnded(session.play.state))) return result;
    if (result === "refused" && survivesRefusal(play, progress, next)) continue;
    const isAstray = result === "done" && wasCarriedOff && wasCarriedOff();
    const isCut = result === "refused" && intent.sort === "plan" && !isPlainlyStopped(play, printed, room);
    if (isAstray || isCut) tell(play, messages.line_dropped, {}, "note");
    if (result !== "done" || isAstray || session.quit) return result;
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
