// Deeds that only lead up to another, or are for another time or place.

import { nowhere } from "../../../../model/entity.js";
import { wordFor } from "../../../../parser/grammar/table.js";
import { isIt } from "../../../../parser/nouns/pronouns.js";
import { fits } from "../../../../parser/wordy/chat.js";
import { isInAnyName } from "../../../../parser/wordy/strangers.js";
import { isRequest } from "../deeds.js";
import { actionIn, type Hearing, Merit } from "../hearing.js";
import { plainWordsOf } from "../own-deeds.js";
import { isSpoken } from "../speaking.js";
import { isThen, type NeedlessTest, type Trial } from "./trial.js";

/** `may I ask, who is he` and `I will find the cook, so north` only lead up to the next clause. */
const isPreface: NeedlessTest = (hearing, { clause, later }) => {
  const { chat, wording } = hearing;
  const [frame, words] = [clause.frame, plainWordsOf(hearing, clause)];
  const following = later.find(({ said }) => !fits(wording.subordinates, said));
  const isWalk = fits(wording.going, words) || fits(wording.visiting, words);
  if (following?.mood === "question") {
    // Whoever is asked must not be walked away from first.
    const isLingering =
      isWalk && frame.length > 1 && !!chat.scope.listener && following.words.some((word) => wording.yous.has(word));
    return isLingering || chat.wordy.speechVerbs.has(words.join(" "));
  }
  if (!isWalk || !fits(wording.verbless, following?.words)) return false;
  // `back the way we came, all the way to the barn`
  if (fits(wording.utmost, following?.words) && words.some((word) => chat.scope.locale.words.subjects.has(word)))
    return true;
  return fits(wording.conclusions, following?.whole) || (fits(wording.yonder, words) && fits(wording.aims, frame));
};

/** It could be read only as something said about its subject, which is not what its verb asks. */
function isOnlyTalk({ chat, wording, hasPlayed }: Hearing, { clause, next }: Trial): boolean {
  const isProposed = hasPlayed && fits(wording.proposals, clause.frame);
  const isSaid = isSpoken(next) && actionIn(next)?.text !== "";
  return isSaid && !isProposed && !chat.wordy.speechVerbs.has(clause.words[0] ?? "");
}

/** `I need to cross the river. how do I do that` */
const isAim: NeedlessTest = (hearing, trial) => {
  const { chat, wording, hasPlayed } = hearing;
  const { clause, next, merit, later } = trial;
  if (!fits(wording.aims, [...clause.frame, ...clause.words.slice(0, 1)])) return false;
  const action = actionIn(next);
  const isWondering = later[0]?.mood === "question" && !fits(wording.outcomes, later[0].said);
  if (isWondering && (merit < Merit.apt || action?.verb.id !== "take")) return true;
  // `I need to dig, so I will take the spade`
  if (trial.nextDeed && clause.words.length === 1 && action?.target === nowhere && !action.direction) return true;
  const isUndone = merit < Merit.answered || isOnlyTalk(hearing, trial) || next.intent.sort === "reply";
  return (hasPlayed || !isThen(chat, later[0])) && (isUndone || (next.intent.sort === "question" && !!trial.nextDeed));
};

/** `I will deal with the gate` is said to nobody, whoever knows of deals. */
const isOverheard: NeedlessTest = (hearing, trial) => {
  const { clause, nextDeed } = trial;
  const isPut =
    trial.isAddressed ||
    fits(hearing.wording.possibilities, clause.frame) ||
    clause.said.some((word) => hearing.wording.yous.has(word));
  return !isPut && !!nextDeed && clause.frame.length > 1 && !isRequest(hearing, clause) && isOnlyTalk(hearing, trial);
};

/** `ask him to drain it so we can cross` only gives a reason, as does any purpose that cannot be seen to here. */
const isReason: NeedlessTest = ({ chat, wording, hasPlayed, hasActed }, { clause, merit }) =>
  hasPlayed && fits(wording.purposes, clause.whole) && (merit < Merit.answered || (!hasActed && !!chat.scope.listener));

/** `I meant the tower. oh well, I will stay` has thought better of it, and `stay close, Ann. north` is only said. */
const isLetGo: NeedlessTest = ({ wording }, { clause, next, nextDeed }) =>
  fits(wording.regrets, clause.frame)
    ? !!nextDeed?.frame.length
    : !!nextDeed && clause.addressee.length > 0 && next.intent.sort === "complaint";

/** `using the pole, ...` and `..., holding on tight` only say how. */
const isManner: NeedlessTest = (hearing, { clause, next, merit }) => {
  const action = actionIn(next);
  if (clause.frame.length > 0 || !hearing.wording.isOngoing(clause.words[0] ?? "")) return false;
  const isFollowing = plainWordsOf(hearing, clause)[0] === wordFor(hearing.chat.scope.locale, "follow");
  const isBare = action?.target === nowhere && !action.direction;
  const isMoreSpeech = hearing.hasPlayed && isSpoken(next);
  return merit < Merit.answered || isMoreSpeech || isFollowing || isBare || action?.verb.id === "use";
};

/** What is only a plan is not worth a question. */
const isLoosePlan: NeedlessTest = ({ chat, wording, hasPlayed }, { clause, next, merit, later, nextDeed }) => {
  const isLoose = nextDeed ? clause.frame.length > 1 && (hasPlayed || !isThen(chat, later[0])) : merit < Merit.answered;
  return isLoose && next.intent.sort === "question" && fits(wording.plans, clause.frame);
};

/** It comes to nothing, and is only talk, or a way of getting ready for a deed to the same thing. */
const isIdle: NeedlessTest = (hearing, trial) => {
  const { chat, hasPlayed } = hearing;
  const { clause, next, merit, nextDeed } = trial;
  if (merit >= Merit.answered) return false;
  if (isOnlyTalk(hearing, trial) || (hasPlayed && isSpoken(next) && actionIn(next)?.text)) return true;
  const names = clause.words.slice(1).filter((word) => isInAnyName(chat, word));
  const isShared = nextDeed?.words.some((word) => names.includes(word) || isIt(chat.scope, word));
  return !!isShared && !!actionIn(next);
};

export const plans = [isPreface, isAim, isOverheard, isReason, isLetGo, isManner, isLoosePlan, isIdle];
