// Deeds that what went before has seen to.

import { isInHand } from "../../../../engine/space/reach.js";
import { nowhere } from "../../../../model/entity.js";
import { isPerson } from "../../../../model/traits.js";
import { thingIn } from "../../../../parser/clauses/names.js";
import { phrasesIn } from "../../../../parser/clauses/phrases.js";
import { wordFor } from "../../../../parser/grammar/table.js";
import { comma } from "../../../../parser/words/tokens.js";
import { fits } from "../../../../parser/wordy/chat.js";
import { hereOf } from "../../../../state/whereabouts.js";
import { thingsNamedIn } from "../../context/context.js";
import { goalsIn, otherGoalsIn } from "../destinations.js";
import { actionIn, Merit } from "../hearing.js";
import { plainWordsOf } from "../own-deeds.js";
import type { NeedlessTest } from "./trial.js";

const takingVerbs = new Set(["take", "take_from", "catch", "hold_on"]);

/** `catch it and tie it up` need not catch what is in hand, and `shake the tree and get the pear down` has got it. */
const isHad: NeedlessTest = ({ chat: { scope }, wording, hasActed }, { clause: { words }, next, merit }) => {
  const action = actionIn(next);
  const isGetting = hasActed && merit < Merit.apt && fits(wording.gettings, words);
  const taken =
    action && takingVerbs.has(action.verb.id) && (action.verb.id === "take_from" ? action.item : action.target);
  const thing = taken || (isGetting && thingsNamedIn(scope, words.slice(1).join(" "))[0]);
  return !!thing && isInHand(scope.play.state, thing);
};

/** `here, take it` adds nothing to having handed it over. */
const isHandedOver: NeedlessTest = ({ wording, hasPlayed }, { clause, next }) =>
  hasPlayed && next.intent.sort === "choice" && clause.words.length === 2 && fits(wording.handovers, clause.said);

/** `go east, up the street` is one step, and so is `east. let us go there`. */
const isSameStep: NeedlessTest = (hearing, { clause }) => {
  const { chat, wording, hasMoved, recentTexts } = hearing;
  if (!hasMoved) return false;
  const [verb = "", ...others] = plainWordsOf(hearing, clause);
  const isPointed = wording.going.test(verb) ? fits(wording.yonder, others) : fits(wording.risks, clause.said);
  if (isPointed && others.length <= 2) return true;
  const isLoose = clause.whole.length === clause.words.length && recentTexts[0]?.endsWith(comma);
  const isBare = !phrasesIn(chat, wording, clause.words).some(
    (each) => thingIn(chat, each) ?? each.direction ?? otherGoalsIn(hearing, each)[0],
  );
  const isRestated = (isLoose && isBare && clause.words.length > 1) || fits(wording.headings, clause.said);
  return isRestated && fits(wording.verbless, clause.words);
};

/** `go in and look round` has had its look, and `go north and find the cook` has found her or cannot. */
const isArrival: NeedlessTest = (hearing, { clause, next, merit }) => {
  const { chat, wording, hasMoved } = hearing;
  const { play, locale } = chat.scope;
  if (!hasMoved) return false;
  const [verb = "", ...others] = plainWordsOf(hearing, clause);
  const verbId = actionIn(next)?.verb.id;
  const isHere = phrasesIn(chat, wording, others).some((each) => goalsIn(hearing, each).includes(hereOf(play.state)));
  const isSeeking = verb === wordFor(locale, "find") ? verbId !== "examine" : isHere && wording.going.test(verb);
  // `up to the wheelhouse to meet the captain`
  const isMeeting =
    fits(wording.aims, clause.frame) &&
    wording.visiting.test(verb) &&
    (!verbId || isPerson(actionIn(next)?.target ?? nowhere));
  return verbId === "look" || isMeeting || (isSeeking && merit < Merit.apt);
};

export const done = [isHad, isHandedOver, isSameStep, isArrival];
