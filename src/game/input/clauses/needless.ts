// Deeds that a line has no need of, beside its others.

import { isInHand } from "../../../engine/space/reach.js";
import { nowhere } from "../../../model/entity.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { thingIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { isIt } from "../../../parser/nouns/pronouns.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { comma } from "../../../parser/words/tokens.js";
import { fits, type WordList } from "../../../parser/wordy/chat.js";
import { isInAnyName, isKnownName } from "../../../parser/wordy/strangers.js";
import { hereOf } from "../../../state/whereabouts.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { goalsIn, otherGoalsIn } from "./destinations.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";
import { plainWordsOf } from "./own-deeds.js";
import { isSpoken } from "./speaking.js";

const movingVerbs = new Set(["go", "enter", "exit", "climb", "climb_down", "get_off", "cross", "follow", "approach"]);
const takingVerbs = new Set(["take", "take_from", "catch", "hold_on"]);

/** Whether the words point to nothing in particular: `find out`, `see for myself`. */
export function namesNothing({ chat: { scope, wordy }, wording }: Hearing, words: WordList): boolean {
  const isName = (word: string): boolean =>
    !wordy.emptyWords.has(word) && !wording.links.has(word) && isKnownName(scope, word);
  return !words.slice(1).some((word) => word === wording.the || isName(word));
}

/** `wipe my feet` and `take a deep breath` are nothing to the story. */
function isGesture({ chat, wording }: Hearing, clause: Clause, next: NextCommand): boolean {
  const found = wording.gestures.exec(clause.words.join(" "));
  const isIdle = meritOf(chat.scope.play, next) < Merit.apt;
  return !!found && isIdle && !(found[1] && isInAnyName(chat, found[1]) && actionIn(next));
}

/** What could not be followed, and has nothing in it to miss: a figure of speech, or one step of a walk that goes on. */
function isFigure(hearing: Hearing, { words }: Clause, next: NextCommand, later: readonly Clause[]): boolean {
  const { wording, chat } = hearing;
  const isLost =
    next.intent.sort === "question" || (!actionIn(next) && meritOf(chat.scope.play, next) < Merit.answered);
  const isWalk = fits(wording.going, words);
  const goesOn = isWalk && fits(wording.going, later.find(({ mood }) => mood === "deed")?.words);
  const isStill = !!actionIn(next) && !isSpoken(next) && !movingVerbs.has(actionIn(next)?.verb.id ?? "");
  // `set out after her` only says what the walk was for.
  const isOnward = hearing.hasMoved && isWalk && next.intent.sort === "complaint";
  return (
    isOnward ||
    (goesOn && isStill) ||
    (isLost && (namesNothing(hearing, words) || fits(wording.verbless, words) || goesOn))
  );
}

/** `give the dog a wide berth` and `I should meet the cook` want nothing that could be missing. */
function isAside(
  { chat, wording, hasMoved }: Hearing,
  { words }: Clause,
  next: NextCommand,
  later: readonly Clause[],
): boolean {
  const isLost = next.intent.sort === "complaint" || next.isLastResort;
  const following = later.find(({ mood }) => mood === "deed");
  if (!isLost || !(following || hasMoved)) return false;
  const isStep = following?.whole.slice(0, 2).some((word) => chat.scope.locale.words.thenWords.has(word));
  if (isStep && !hasMoved) return false;
  const [object] = phrasesIn(chat, wording, words.slice(1)).filter(
    (each) => each.noun.length > 0 && !thingIn(chat, each),
  );
  return fits(wording.visiting, words) || (!!object && !object.noun.some((word) => isInAnyName(chat, word)));
}

/** `how did it go? East to the mill, so east` repeats what has just been recalled. */
function isQuoted(
  { chat, hasMoved, recentTexts }: Hearing,
  { said }: Clause,
  _: NextCommand,
  later: readonly Clause[],
): boolean {
  const printed = wordsInProse(chat.scope.locale, recentTexts[1] ?? "").join(" ");
  return (
    !hasMoved &&
    said.length > 2 &&
    later.some(({ mood }) => mood === "deed") &&
    printed.includes(said.slice(0, 4).join(" "))
  );
}

/** `go in and look round` has had its look, and `catch it and tie it up` need not catch what is in hand. */
function isDone(hearing: Hearing, clause: Clause, next: NextCommand): boolean {
  const { chat, wording, hasMoved } = hearing;
  const { play, locale } = chat.scope;
  const [verb = "", ...others] = plainWordsOf(hearing, clause);
  const action = actionIn(next);
  const taken = action?.verb.id === "take_from" ? action.item : action?.target;
  if (taken && takingVerbs.has(action?.verb.id ?? "") && isInHand(play.state, taken)) return true;
  // `here, take it` adds nothing to having handed it over.
  if (hearing.hasPlayed && next.intent.sort === "choice" && others.length === 1 && fits(wording.handovers, clause.said))
    return true;
  // `shake the tree and get the pear down` has got it.
  const [object] =
    hearing.hasActed && fits(wording.gettings, clause.words) ? thingsNamedIn(chat.scope, others.join(" ")) : [];
  if (object && isInHand(play.state, object) && meritOf(play, next) < Merit.apt) return true;
  if (!hasMoved) return false;
  if (fits(wording.risks, clause.said) && clause.words.length <= 2 && !fits(wording.going, clause.words)) return true;
  if (wording.going.test(verb) && fits(wording.yonder, others) && others.length <= 2) return true;
  // `go east, up the street` is one step.
  const isLoose = clause.whole.length === clause.words.length && hearing.recentTexts[0]?.endsWith(comma);
  const isBare = !phrasesIn(chat, wording, clause.words).some(
    (each) => thingIn(chat, each) ?? each.direction ?? otherGoalsIn(hearing, each)[0],
  );
  const isRestated = (isLoose && isBare && clause.words.length > 1) || fits(wording.headings, clause.said);
  if (isRestated && fits(wording.verbless, clause.words)) return true;
  const isHere = phrasesIn(chat, wording, others).some((phrase) =>
    goalsIn(hearing, phrase).includes(hereOf(play.state)),
  );
  const isSeeking =
    (verb === wordFor(locale, "find") && action?.verb.id !== "examine") || (isHere && wording.going.test(verb));
  return action?.verb.id === "look" || (isSeeking && meritOf(play, next) < Merit.apt);
}

/** `may I ask, who is he` and `I will find the cook, so north` only lead up to the next clause. */
function isPreface(
  { chat, wording }: Hearing,
  { frame, words }: Clause,
  _: NextCommand,
  later: readonly Clause[],
): boolean {
  const following = later.find(({ said }) => !fits(wording.subordinates, said));
  const text = words.join(" ");
  const isWalk = wording.going.test(text) || wording.visiting.test(text);
  if (following?.mood === "question") {
    // Whoever is asked must not be walked away from first.
    const isLingering =
      isWalk && frame.length > 1 && !!chat.scope.listener && following.words.some((word) => wording.yous.has(word));
    return isLingering || (words.length === 1 && chat.wordy.speechVerbs.has(text));
  }
  if (!isWalk || !fits(wording.verbless, following?.words)) return false;
  return fits(wording.conclusions, following?.whole) || (wording.yonder.test(text) && fits(wording.aims, frame));
}

/** A plan for another time or place, or a way of getting ready for the deed that follows. */
function isIdlePlan(hearing: Hearing, clause: Clause, next: NextCommand, later: readonly Clause[]): boolean {
  const { chat, wording } = hearing;
  const { scope, wordy } = chat;
  const [verb = ""] = clause.words;
  const isTalk =
    !(hearing.hasPlayed && fits(wording.proposals, clause.frame)) &&
    isSpoken(next) &&
    actionIn(next)?.text !== "" &&
    !wordy.speechVerbs.has(verb);
  const merit = meritOf(scope.play, next);
  const isAim = fits(wording.aims, [...clause.frame, verb]);
  // A step that is joined to the next by `then` stops it, as any command would.
  const isStep =
    later[0]?.whole.slice(0, 2).some((word) => scope.locale.words.thenWords.has(word)) && !hearing.hasPlayed;
  // `I need to cross the river. how do I do that`
  if (isAim && later[0]?.mood === "question" && (merit < Merit.apt || actionIn(next)?.verb.id !== "take")) return true;
  if (isAim && !isStep && (merit < Merit.answered || isTalk || next.intent.sort === "reply")) return true;
  // `using the pole, ...` and `..., holding on tight` only say how.
  const isManner =
    actionIn(next)?.verb.id === "use" ||
    plainWordsOf(hearing, clause)[0] === wordFor(scope.locale, "follow") ||
    (actionIn(next)?.target === nowhere && !actionIn(next)?.direction);
  if (clause.frame.length === 0 && wording.isOngoing(verb)) return isManner || merit < Merit.answered;
  // What is only a plan is not worth a question.
  const isLoose = later.some(({ mood }) => mood === "deed")
    ? clause.frame.length > 1 && !isStep
    : merit < Merit.answered;
  if (next.intent.sort === "question" && isLoose && fits(wording.plans, clause.frame)) return true;
  if (merit >= Merit.answered) return false;
  if (hearing.hasPlayed && isSpoken(next) && actionIn(next)?.text) return true;
  const following = later.find(({ mood }) => mood === "deed")?.words ?? [];
  const names = clause.words.slice(1).filter((word) => isInAnyName(chat, word));
  const isShared = following.some((word) => names.includes(word) || isIt(scope, word));
  return isTalk || (isShared && merit === Merit.stock && !!actionIn(next));
}

/** `next` is what the deed would come to, and `later` are the clauses after it. */
export function isNeedless(hearing: Hearing, clause: Clause, next: NextCommand, later: readonly Clause[]): boolean {
  return [isGesture, isFigure, isAside, isQuoted, isDone, isPreface, isIdlePlan].some((test) =>
    test(hearing, clause, next, later),
  );
}
