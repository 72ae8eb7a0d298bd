// Reads a sentence as a question, where the parser's own reading of it would serve the player worse.

import { answererOf, effectiveAction } from "../../engine/answers.js";
import { listedChoices, textOfChoice } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { showsContents } from "../../engine/space/sight.js";
import { hasClauseFor } from "../../library/acting.js";
import { isAboutTheGame } from "../../library/catalog.js";
import { parserMessages } from "../../locales/messages/parser.js";
import type { Action, ListedChoice } from "../../model/action.js";
import type { InquiryKind } from "../../model/language/inquiries.js";
import { isRoom } from "../../model/traits.js";
import { followsTitle } from "../../parser/grammar/breaks.js";
import { choicesByPart } from "../../parser/grammar/choices.js";
import { isTestedByRules } from "../../parser/grammar/sense.js";
import { isVerbWord } from "../../parser/grammar/table.js";
import { inquiriesIn, longestInquiry, type MatchedInquiry, wordingOf } from "../../parser/inquiries/match.js";
import { firstSubjectIn, subjectsOf } from "../../parser/inquiries/subjects.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { notUnderstood } from "../../parser/repair/suggestions.js";
import type { Plan } from "../../parser/types.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { answersToWord } from "../../parser/words/names.js";
import { comma, phraseLengthAt, stop, type Tokens, tokenFor, wordAt, wordsOf } from "../../parser/words/tokens.js";
import { isSpokenChoice } from "../../parser/wordy/paraphrase.js";
import { isPreparedFor } from "../../parser/wordy/speech.js";
import { openMenuOf } from "../../state/progress.js";
import { playerOf } from "../../state/whereabouts.js";
import type { Intent, NextCommand } from "../input/next-command.js";
import { refer } from "../input/play-plan.js";
import { type InquiryAnswer, replying } from "./answer.js";
import { answerers } from "./answerers.js";

/** Which answers would serve better than another reading of the line. */
interface Opening {
  readonly allows: (inquiry: MatchedInquiry, answer: InquiryAnswer) => boolean;
  /** Whether even "you have seen no such thing" would. */
  readonly isWide?: true;
}

/** A question costs more than a command, so a very long line is not searched for them. */
const longestLine = 4 * longestInquiry;

const toAny: Opening = { allows: () => true, isWide: true };
const toSure: Opening = { allows: () => true };

/** The library has nothing useful to say to these. */
const emptyVerbs = new Set(["find", "remember", "think", "assist", "teach", "diagnose"]);
const speechVerbs = new Set(["ask", "tell", "say", "talk", "greet", "ask_for", "order"]);
/** Even in the middle of a talk, nobody asks these of the other person. */
const ownKinds = new Set<InquiryKind>(["help", "hint", "score", "topics", "inventory", "holding", "notes", "heard"]);
const journeys = new Set<InquiryKind>(["goTo", "fetch", "errand"]);

function isWorldsBusiness(play: Play, proposed: Action): boolean {
  const { world, library } = play;
  const action = effectiveAction(play, proposed);
  const { verb } = action;
  if (!verb.standard || verb.fallback || hasClauseFor(play, action) || isTestedByRules(world, verb)) return true;
  return world.messages.has(library.defaultReplyTo(play, action).id);
}

function againstSpeech(scope: Scope, typed: Tokens, proposed: Action): Opening | undefined {
  const { play } = scope;
  const action = effectiveAction(play, proposed);
  const words = wordsOf(typed).filter((word) => word !== stop);
  const isCalled = (place: number, beside: number): boolean =>
    (place === 0 || words.at(beside) === comma) && answersToWord(play, action.target, words.at(place) ?? "");
  if (action.target !== playerOf(play.state) && (isCalled(0, 1) || isCalled(-1, -2))) return undefined;
  if (!isPreparedFor(action, answererOf(play, action))) return toSure;
  // `which ways can I go` is no question about the way that someone knows of.
  const isOwnWay = (kind: InquiryKind): boolean =>
    kind === "exits" && words.some((word) => scope.locale.words.subjects.has(word));
  if (openMenuOf(play.state)) return { allows: ({ kind }) => ownKinds.has(kind) || isOwnWay(kind) };
  // Someone who has something to say of it tells more than a look would.
  return { allows: ({ kind }) => !["describe", "howTo", "help"].includes(kind) };
}

function againstChoice({ play, locale }: Scope, typed: Tokens, choice: ListedChoice): Opening | undefined {
  if (choicesByPart(play, listedChoices(play), typed).length > 0) return undefined;
  // What a thing says is for the player to read, whatever could be said of it.
  if (openMenuOf(play.state))
    return isSpokenChoice(play, choice) ? { allows: ({ kind }) => kind === "read" } : undefined;
  const text = wordsInProse(locale, textOfChoice(play, choice));
  // `what does the letter say` is the choice "Read the letter".
  const isAboutIt = ({ thing, holder, words }: MatchedInquiry): boolean =>
    text.includes([...thing, ...holder, ...words].at(-1) ?? "");
  return { allows: (inquiry) => !journeys.has(inquiry.kind) && !isAboutIt(inquiry) };
}

function againstPlan(scope: Scope, typed: Tokens, { actions, reading }: Plan): Opening | undefined {
  const { play, locale } = scope;
  const [action] = actions;
  if (!action || reading.form.isOwn || reading.order) return undefined;
  const { verb, target } = action;
  const isCued = locale.inquiries.cues.has(wordAt(typed, 0));
  // `list everything I own` is not about all that is in sight.
  const isAboutOwn =
    (actions.length > 1 || target === playerOf(play.state)) &&
    reading.tokens.some(({ word }, place) => place > 1 && locale.words.subjects.has(word));
  if (isAboutOwn && !speechVerbs.has(verb.id)) return { allows: ({ kind }) => kind === "inventory" };
  if (speechVerbs.has(verb.id)) return isCued ? againstSpeech(scope, typed, action) : undefined;
  // `who is here` fits the pattern for a look at the room.
  if (isCued && verb.id === "look") return { allows: ({ kind }) => kind === "people" };
  // To ask what is in a box is not to open it.
  if (verb.id === "look_inside") return isCued && !showsContents(play.state, target) ? toSure : undefined;
  if (verb.id === "go" && !action.direction && typed.length > reading.tokens.length) {
    // Where it leads nowhere else, `go back and drop it` is two commands.
    const isBack =
      !isRoom(target) || phraseLengthAt(reading.tokens, 0, locale.words.backPhrases) === reading.tokens.length;
    return isBack ? { allows: ({ kind }, { intent }) => journeys.has(kind) && intent.sort === "plan" } : undefined;
  }
  // `run and fetch the hat` is one errand.
  const isJoined =
    isCued && typed.length > 3 && reading.tokens.length === 1 && wordingOf(locale).links.has(wordAt(typed, 1));
  if (isJoined && !isWorldsBusiness(play, action)) return { allows: ({ kind }) => journeys.has(kind) };
  return (emptyVerbs.has(verb.id) || isAboutTheGame(verb)) && !isWorldsBusiness(play, action) ? toAny : undefined;
}

function against(scope: Scope, typed: Tokens, intent: Intent): Opening | undefined {
  switch (intent.sort) {
    case "complaint":
      if (intent.message !== parserMessages.choice_unclear) return toAny;
      return openMenuOf(scope.play.state) ? undefined : toSure;
    case "typo":
    case "punctuated":
      return toSure;
    case "choice":
      return intent.isPartial && againstChoice(scope, typed, intent.choice);
    case "question": {
      const { reading, mention } = intent.question;
      // `tell me about the window` means the one that is here, however many have been seen.
      const isToPlayer = reading.text && reading.target?.mentions[0]?.options.includes(playerOf(scope.play.state));
      const isCued = scope.locale.inquiries.cues.has(wordAt(typed, 0));
      return isCued && !reading.form.isOwn && (!mention || isToPlayer) ? toSure : undefined;
    }
    case "plan":
      return againstPlan(scope, typed, intent);
    default:
      return undefined;
  }
}

function openingFor(scope: Scope, typed: Tokens, plain: NextCommand, chatty: NextCommand): Opening | undefined {
  const opening = plain.tokens && against(scope, typed, plain.intent);
  if (!opening || chatty.intent === plain.intent) return opening;
  const { intent } = chatty;
  const action = intent.sort === "plan" ? intent.actions[0] : undefined;
  if (action && speechVerbs.has(action.verb.id)) return againstSpeech(scope, typed, action);
  // A command that was found by dropping words is no match for a question that uses them all.
  return intent.sort === "plan" || intent.sort === "question" ? toSure : against(scope, typed, intent);
}

/** After `is the door locked`, "it" is the door. */
function withReferent(
  scope: Scope,
  { kind, thing, holder, words }: MatchedInquiry,
  answer: InquiryAnswer,
): InquiryAnswer {
  const name = thing.length > 0 ? thing : holder;
  const { inSight, remembered } =
    kind === "describe" && name.length === 0 ? firstSubjectIn(scope, words) : subjectsOf(scope, name);
  const [subject, other] = inSight.length > 0 ? inSight : remembered;
  const { intent } = answer;
  if (!subject || other) return answer;
  if (intent.sort !== "reply")
    return intent.sort === "plan" ? { ...answer, intent: { ...intent, sought: subject } } : answer;
  return replying((session) => {
    refer(session.play, subject, false);
    return intent.give(session);
  });
}

function bestAnswer(scope: Scope, tokens: Tokens, { allows, isWide }: Opening): InquiryAnswer | undefined {
  let lastResort: InquiryAnswer | undefined;
  for (const inquiry of inquiriesIn(scope, tokens)) {
    const answer = answerers[inquiry.kind](scope, inquiry);
    if (!answer || !allows(inquiry, answer)) continue;
    if (!answer.isLastResort) return { ...answer, ...withReferent(scope, inquiry, answer) };
    lastResort ??= answer;
  }
  return isWide && lastResort;
}

function hasPersonalPronoun({ locale }: Scope, tokens: Tokens): boolean {
  return tokens.some(({ word }) => {
    const pronoun = locale.words.pronouns.get(wordingOf(locale).spellings.get(word) ?? word);
    return pronoun === "him" || pronoun === "her";
  });
}

/** The stretches of the line that may be a question: its first sentence or clause, or what follows some idle words. */
function* spansOf({ locale, play }: Scope, typed: Tokens): Generator<readonly [number, number]> {
  const { links } = wordingOf(locale);
  const { cues } = locale.inquiries;
  const isBreak = (place: number): boolean => {
    const word = wordAt(typed, place);
    return word === comma || links.has(word) || locale.words.thenWords.has(word);
  };
  const isStop = (place: number): boolean =>
    place === typed.length || (wordAt(typed, place) === stop && !followsTitle(locale, typed, place));
  const places = Array.from({ length: Math.min(typed.length, longestInquiry) }, (_, place) => place + 1);
  const first = wordAt(typed, 0);
  const isChatter = cues.has(first) || !isVerbWord(play.world, first);
  const starts = isChatter ? places.filter((place) => isBreak(place - 1) || isStop(place - 1)) : [];
  for (const start of [0, ...starts.slice(0, 3)]) {
    const end = places.find((place) => place > start && isStop(place));
    if (end === undefined) continue;
    const next = (place: number): string => wordAt(typed, place + 1);
    const clauseEnd = places.find(
      (place) =>
        place > start + 1 &&
        place < end &&
        isBreak(place) &&
        (cues.has(next(place)) || isVerbWord(play.world, next(place))),
    );
    // `go back and read it` is one errand.
    const isErrand =
      start === 0 && typed.slice(0, clauseEnd).some(({ word }) => locale.words.goWords.has(word)) && !cues.has(first);
    const ends = clauseEnd === undefined ? [end] : isErrand ? [end, clauseEnd] : [clauseEnd, end];
    for (const each of ends) yield [start, each];
  }
}

/**
 * `typed` is all that is left of the line, `plain` is the parser's reading of it, and `chatty` any better one.
 * Undefined if that should stand.
 */
export function readInquiry(
  scope: Scope,
  typed: Tokens,
  plain: NextCommand,
  chatty: NextCommand,
): NextCommand | undefined {
  const opening = typed.length <= longestLine && openingFor(scope, typed, plain, chatty);
  if (!opening) return undefined;
  let lastResort: NextCommand | undefined;
  for (const [start, end] of spansOf(scope, typed)) {
    // `who is Ann and where is she` is all about a stranger, and not about whoever was last called "she".
    if (lastResort && start > 0 && hasPersonalPronoun(scope, typed.slice(start, end)))
      return { ...lastResort, rest: typed.slice(Math.max(end, typed.length - lastResort.rest.length)) };
    const answer = bestAnswer(scope, typed.slice(start, end), opening);
    if (!answer) continue;
    // In a talk, a later clause is read on its own, since it may be a listed choice.
    if (start > 0 && !answer.isLastResort && openMenuOf(scope.play.state))
      return { intent: notUnderstood(scope, typed), tokens: undefined, rest: typed.slice(start), isRemark: true };
    const { intent, sequel = [], isAdvice, isVague } = answer;
    const rest = sequel.length > 0 ? [tokenFor(stop), ...sequel, ...typed.slice(end)] : typed.slice(end);
    const doubt = intent.sort === "reply" ? undefined : "guess";
    const next: NextCommand = { intent, tokens: typed.slice(0, end), rest, doubt, isAdvice, isVague };
    if (!answer.isLastResort) return next;
    lastResort ??= { ...next, isLastResort: true };
  }
  return lastResort;
}
