// Deeds that are only a manner of speaking.

import { thingIn } from "../../../../parser/clauses/names.js";
import { phrasesIn } from "../../../../parser/clauses/phrases.js";
import { wordsInProse } from "../../../../parser/words/lexicon.js";
import { fits, type WordList } from "../../../../parser/wordy/chat.js";
import { isInAnyName, isKnownName } from "../../../../parser/wordy/strangers.js";
import { allNotes } from "../../../memory/notes.js";
import { actionIn, type Hearing, Merit } from "../hearing.js";
import { speechOf } from "../quotations.js";
import { isSpoken } from "../speaking.js";
import { isThen, type NeedlessTest } from "./trial.js";

const movingVerbs = new Set(["go", "enter", "exit", "climb", "climb_down", "get_off", "cross", "follow", "approach"]);

/** Whether the words point to nothing in particular: `find out`, `see for myself`. */
export function namesNothing({ chat: { scope, wordy }, wording }: Hearing, words: WordList): boolean {
  const isName = (word: string): boolean =>
    !wordy.emptyWords.has(word) && !wording.links.has(word) && isKnownName(scope, word);
  return !words.slice(1).some((word) => word === wording.the || isName(word));
}

/** `wipe my feet` and `take a deep breath` are nothing to the story. */
const isGesture: NeedlessTest = ({ chat, wording }, { clause, next, merit }) => {
  const found = wording.gestures.exec(clause.words.join(" "));
  return (
    !!found && (merit < Merit.apt || !!next.antecedent) && !(found[1] && isInAnyName(chat, found[1]) && actionIn(next))
  );
};

/** What could not be followed, and has nothing in it to miss. */
const isEmpty: NeedlessTest = (hearing, { clause: { words }, next, merit }) => {
  const isLost = next.intent.sort === "question" || (!actionIn(next) && merit < Merit.answered);
  return isLost && (namesNothing(hearing, words) || fits(hearing.wording.verbless, words));
};

/** Part of a walk that moves nobody, where the walk goes on or has been made: `set out after her`. */
const isIdleStep: NeedlessTest = ({ wording, hasMoved }, { clause, next, merit, nextDeed }) => {
  if (!fits(wording.going, clause.words)) return false;
  if (hasMoved && next.intent.sort === "complaint") return true;
  const action = actionIn(next);
  const isStill = action
    ? !isSpoken(next) && !action.direction && !movingVerbs.has(action.verb.id)
    : next.intent.sort === "question" || merit < Merit.answered;
  return isStill && fits(wording.going, nextDeed?.words);
};

/** `give the dog a wide berth` and `I should meet the cook` want nothing that could be missing. */
const isAside: NeedlessTest = ({ chat, wording, hasMoved }, { clause: { words }, next, nextDeed }) => {
  const isLost = next.intent.sort === "complaint" || next.isLastResort;
  if (!isLost || !(hasMoved || (nextDeed && !isThen(chat, nextDeed)))) return false;
  const object = phrasesIn(chat, wording, words.slice(1)).find((each) => each.noun.length > 0 && !thingIn(chat, each));
  return fits(wording.visiting, words) || (!!object && !object.noun.some((word) => isInAnyName(chat, word)));
};

/** `how did it go? East to the mill, so east` repeats what has been read or heard. */
const isQuoted: NeedlessTest = ({ chat, wording, hasMoved, recentTexts }, { clause: { said }, later, nextDeed }) => {
  const { play, locale } = chat.scope;
  if (hasMoved || !nextDeed || said.length < 2) return false;
  const isResolved = later.some(({ mood, frame }) => mood === "deed" && frame.length > 0);
  const texts = [
    recentTexts[1] ?? "",
    ...(isResolved && fits(wording.verbless, said) ? allNotes(play.state).map(({ text }) => text) : []),
  ];
  const start = wordsInProse(locale, said.slice(0, 4).join(" "));
  return start.length > 2 && wordsInProse(locale, texts.join(" ")).join(" ").includes(start.join(" "));
};

/** What goes with speech in quotation marks: `I snap to attention`, `I ask`. */
const isStageBusiness: NeedlessTest = (hearing, { clause, merit, later }) => {
  const isTag = fits(hearing.wording.speechTags, clause.words) && clause.words.length === 1;
  if (!later.some((each) => speechOf(hearing, each)))
    return isTag && hearing.hasPlayed && !!hearing.chat.scope.listener;
  return (
    merit < Merit.answered ||
    fits(hearing.wording.speechTags, clause.words) ||
    fits(hearing.wording.gestures, clause.words)
  );
};

export const figures = [isStageBusiness, isGesture, isEmpty, isIdleStep, isAside, isQuoted];
