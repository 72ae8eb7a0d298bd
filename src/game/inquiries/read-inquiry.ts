// Reads a sentence as a question, where the parser's own reading of it would serve the player worse.
import { listedChoices, textOfChoice } from "../../engine/choices.js";
import type { Play } from "../../engine/play.js";
import { showsContents } from "../../engine/sight.js";
import { hasClauseFor } from "../../library/acting.js";
import { isAboutTheGame } from "../../library/catalog.js";
import { parserMessages } from "../../locales/messages/parser.js";
import type { Action, ListedChoice } from "../../model/action.js";
import type { InquiryKind } from "../../model/inquiries.js";
import { followsTitle } from "../../parser/grammar/breaks.js";
import { choicesByPart } from "../../parser/grammar/choices.js";
import { isTestedByRules } from "../../parser/grammar/sense.js";
import { isVerbWord } from "../../parser/grammar/table.js";
import { type Inquiry, inquiriesIn, longestInquiry, wordingOf } from "../../parser/inquiries/match.js";
import type { Scope } from "../../parser/nouns/scope.js";
import type { Understanding } from "../../parser/types.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { comma, phraseLengthAt, stop, type Tokens, tokenFor, wordAt } from "../../parser/words/tokens.js";
import { openMenuOf } from "../../state/progress.js";
import type { Answer } from "./answer.js";
import { answerers } from "./answerers.js";

/** How the line would be read otherwise. */
type Rival =
  | Understanding
  | { readonly sort: "choice"; readonly choice: ListedChoice; readonly isPartial?: true }
  | { readonly sort: "game" | "aside" | "oops" | "again" | "barred" | "reply" };

interface Asked {
  readonly intent: Answer["intent"];
  readonly tokens: Tokens;
  readonly rest: Tokens;
  readonly doubt?: "guess";
}

/** Which answers are better than the rival. */
type Standing = "any" | "sure" | "own" | "errand" | "none";

/** The library has nothing useful to say to these. */
const emptyVerbs = new Set(["find", "remember", "think", "help", "diagnose"]);
const speechVerbs = new Set(["ask", "tell", "say", "talk", "greet", "ask_for", "order"]);
/** Even in the middle of a talk, nobody asks these of the other person. */
const ownKinds = new Set<InquiryKind>(["help", "hint", "score", "topics", "inventory", "holding", "notes", "heard"]);
const journeys = new Set<InquiryKind>(["goTo", "fetch", "errand"]);

function isWorldsBusiness(play: Play, action: Action): boolean {
  const { world, library } = play;
  const { verb } = action;
  if (!verb.standard || verb.fallback || hasClauseFor(play, action) || isTestedByRules(world, verb)) return true;
  return world.messages.has(library.defaultReplyTo(play, action).id);
}

function standingAgainst({ play, locale }: Scope, typed: Tokens, rival: Rival): Standing {
  const isCued = (): boolean => locale.inquiries.cues.has(wordAt(typed, 0));
  const inTalk = (): Standing => (openMenuOf(play.state) ? "own" : "sure");
  switch (rival.sort) {
    case "complaint":
      return rival.message === parserMessages.choice_unclear ? inTalk() : "any";
    case "typo":
    case "punctuated":
      return "sure";
    case "choice":
      return rival.isPartial && choicesByPart(play, listedChoices(play), typed).length === 0 ? inTalk() : "none";
    case "question":
      return isCued() && !rival.question.reading.form.isOwn && !rival.question.mention ? "sure" : "none";
    case "plan": {
      const [action] = rival.actions;
      if (!action || rival.reading.form.isOwn || rival.reading.order) return "none";
      const { verb, target } = action;
      if (speechVerbs.has(verb.id)) return isCued() ? inTalk() : "none";
      if (verb.id === "go" && phraseLengthAt(typed, 0, locale.words.backPhrases) > 0)
        return typed.length > rival.reading.tokens.length ? "errand" : "none";
      // To ask what is in a box is not to open it.
      if (verb.id === "look_inside") return isCued() && !showsContents(play.state, target) ? "sure" : "none";
      return (emptyVerbs.has(verb.id) || isAboutTheGame(verb)) && !isWorldsBusiness(play, action) ? "any" : "none";
    }
    default:
      return "none";
  }
}

/** `what does the letter say` is the choice "Read the letter". */
function isAboutChoice({ play, locale }: Scope, rival: Rival, { thing, holder, words }: Inquiry): boolean {
  const name = [...thing, ...holder, ...words].at(-1);
  return rival.sort === "choice" && !!name && wordsInProse(locale, textOfChoice(play, rival.choice)).includes(name);
}

function bestAnswer(scope: Scope, tokens: Tokens, rival: Rival, standing: Standing): Answer | undefined {
  let lastResort: Answer | undefined;
  for (const inquiry of inquiriesIn(scope, tokens)) {
    if ((standing === "own" && !ownKinds.has(inquiry.kind)) || isAboutChoice(scope, rival, inquiry)) continue;
    if (journeys.has(inquiry.kind) && rival.sort === "choice") continue;
    const answer = answerers[inquiry.kind](scope, inquiry);
    // Else `go back and drop it` is two commands.
    if (standing === "errand" && !(journeys.has(inquiry.kind) && answer?.intent.sort === "plan")) continue;
    if (answer && !answer.isLastResort) return answer;
    lastResort ??= answer;
  }
  return standing === "any" ? lastResort : undefined;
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

/** `typed` is all that is left of the line. Undefined if the rival should stand. */
export function readInquiry(scope: Scope, typed: Tokens, rival: Rival): Asked | undefined {
  const standing = standingAgainst(scope, typed, rival);
  if (standing === "none") return undefined;
  let lastResort: Asked | undefined;
  for (const [start, end] of spansOf(scope, typed)) {
    const answer = bestAnswer(scope, typed.slice(start, end), rival, standing);
    if (!answer) continue;
    const { intent, sequel = [] } = answer;
    const rest = sequel.length > 0 ? [tokenFor(stop), ...sequel, ...typed.slice(end)] : typed.slice(end);
    const asked: Asked = {
      intent,
      tokens: typed.slice(0, end),
      rest,
      doubt: intent.sort === "reply" ? undefined : "guess",
    };
    if (!answer.isLastResort) return asked;
    lastResort ??= asked;
  }
  return lastResort;
}
