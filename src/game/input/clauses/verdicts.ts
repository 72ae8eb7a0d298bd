// What one clause comes to, in the light of those before and after it.

import { nowhere } from "../../../model/entity.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { isIt } from "../../../parser/nouns/pronouns.js";
import { fits, tokensFor } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { withUnseenNamed } from "./antecedents.js";
import { asConsent } from "./consents.js";
import { isRequest, readDeed } from "./deeds.js";
import { asGapped } from "./gaps.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "./hearing.js";
import { leadOf, placeOfIt } from "./lead.js";
import { isNeedless } from "./needless/deeds.js";
import { isIdleQuestion } from "./needless/questions.js";
import { isThen } from "./needless/trial.js";
import { readQuestion } from "./questions.js";
import { speechOf } from "./quotations.js";
import { asHeading, readAside } from "./remarks.js";
import { asHandover } from "./speaking.js";
import { withBothSubjects } from "./subjects.js";

export interface Verdict {
  readonly next?: NextCommand;
  /** The line can do without it, and it is played only if nothing else is. */
  readonly isSpare?: boolean;
}

export const asks = ({ mood }: Clause): boolean => mood === "deed" || mood === "question";

function isSaid(hearing: Hearing, clause: Clause | undefined): boolean {
  return clause?.mood === "question" || (clause?.mood === "deed" && isRequest(hearing, clause));
}

/** `unlock the safe, the code is 52`: a number that is told after the deed that needs it. */
function withLateNumber(hearing: Hearing, clause: Clause, [remark]: readonly Clause[]): NextCommand | undefined {
  const { play, locale } = hearing.chat.scope;
  const number = remark?.mood === "remark" && remark.words.at(-1);
  if (!number || !/^\d+$/.test(number)) return undefined;
  const [link = "", set] = [locale.words.withWords[0], wordFor(locale, "set")];
  const wordings = [
    [...clause.words, link, number],
    [set, ...clause.words.slice(1), locale.words.purpose.link, number],
  ];
  return wordings
    .map((words) => hearing.plainly(tokensFor(hearing.chat, words)))
    .find((next) => meritOf(play, next) >= Merit.apt && actionIn(next)?.target !== nowhere);
}

/** A remark on the way to a deed may hand something over, or agree to what the one before it implied. */
function readPassing(
  hearing: Hearing,
  clause: Clause,
  lead: Lead,
  [following]: readonly Clause[],
): NextCommand | undefined {
  const { scope } = hearing.chat;
  const aside = readAside(hearing, clause, lead.subject);
  if (aside || clause.mood !== "remark") return aside;
  const consent = asConsent(hearing, clause, lead) ?? (hearing.hasActed ? asGapped(hearing, clause) : undefined);
  if (consent) return consent;
  // `it is back to the barn for me, to fetch the rake`, and `it is north, and then east`
  const isOnward =
    following?.mood === "deed" &&
    (fits(hearing.wording.going, following.words)
      ? isThen(hearing.chat, following)
      : fits(hearing.wording.aims, following.frame));
  const heading = isOnward && asHeading(hearing, clause);
  if (heading) return heading;
  const hasIt = following?.words.some((word) => isIt(scope, word) && !scope.locale.words.articles.has(word));
  const isOffer =
    !!following &&
    !hasIt &&
    (following.mood === "deed" ? !isRequest(hearing, following) : fits(hearing.wording.presentings, clause.said));
  return isOffer ? asHandover(hearing, [...lead.remarks, clause], lead.addressee) : undefined;
}

/** `is it safe to cross? I will risk it` has stopped doubting. */
function withoutDoubt({ wording }: Hearing, clause: Clause, later: readonly Clause[]): Clause {
  const isRisked = fits(wording.doubts, clause.frame) && later.some(({ said }) => fits(wording.risks, said));
  return isRisked ? { ...clause, frame: [] } : clause;
}

export function judge(hearing: Hearing, typed: Clause, passed: readonly Clause[], later: readonly Clause[]): Verdict {
  const clause = withoutDoubt(hearing, typed, later);
  const following = later.find(asks);
  const earlier = leadOf(hearing, clause, passed);
  if (!asks(clause)) return { next: readPassing(hearing, clause, earlier, later) };
  // `let us find her. I expect that she is in the barn`
  const afterwards = later.slice(0, following ? later.indexOf(following) : undefined).map(({ said }) => said.join(" "));
  const lead = { ...earlier, said: [earlier.said, ...afterwards].join(" . ") };
  const read =
    clause.mood === "deed"
      ? (asConsent(hearing, clause, lead) ?? withLateNumber(hearing, clause, later) ?? readDeed(hearing, clause, lead))
      : readQuestion(hearing, withUnseenNamed(hearing, clause, lead), lead);
  const next = withBothSubjects(hearing, clause, lead, read);
  const merit = meritOf(hearing.chat.scope.play, next);
  const isPut =
    isSaid(hearing, clause) ||
    merit < Merit.apt ||
    lead.addressee.length > 0 ||
    clause.words.some((word) => hearing.wording.yous.has(word));
  const isOwn = !isSaid(hearing, clause) && clause.frame.length > 1 && merit >= Merit.answered;
  // `here it is, take it`
  const isBare =
    clause.frame.length === 0 &&
    clause.words.length === 2 &&
    next.intent.sort === "choice" &&
    placeOfIt(hearing, clause.words) > 0;
  const handover =
    (isBare || (isPut && !isOwn && next.intent.sort !== "choice")) &&
    asHandover(hearing, [...lead.remarks, clause], lead.addressee);
  if (handover) return { next: handover };
  if (clause.mood === "question") return { next, isSpare: isIdleQuestion(hearing, clause, next, lead, following) };
  const isOneOfSeveral =
    hearing.hasPlayed ||
    !!following ||
    later.some((each) => speechOf(hearing, each)) ||
    lead.isCourteous ||
    passed.some(asks);
  return {
    next,
    isSpare:
      isOneOfSeveral && isNeedless(hearing, { clause, next, merit, later, isAddressed: lead.addressee.length > 0 }),
  };
}
