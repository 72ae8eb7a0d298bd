// Reads a chatty line clause by clause. What asks for nothing is passed over, so that it cannot sink what does.

import { nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { type Clause, clausesIn } from "../../../parser/clauses/clauses.js";
import { memoryIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { type Scope, thingsWithWord } from "../../../parser/nouns/scope.js";
import type { Tokens } from "../../../parser/words/tokens.js";
import { wordyOf } from "../../../parser/wordy/chat.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { isRequest, readDeed } from "./deeds.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf, type Readers } from "./hearing.js";
import { isNeedless } from "./needless.js";
import { readQuestion } from "./questions.js";
import { readAside, readRemarks } from "./remarks.js";
import { asHandover, asPlainOffer, isHeard, isSpoken, utteranceOf } from "./speaking.js";
import { hasChat, isSettled } from "./terse.js";

const asks = ({ mood }: Clause): boolean => mood === "deed" || mood === "question";

/** In `I need the mop, go and get it`, "it" is something out of sight, which no pronoun could stand for. */
function withAbsentNamed(hearing: Hearing, clause: Clause, passed: readonly Clause[]): Clause {
  const { chat, wording } = hearing;
  const place = clause.words.findIndex((word) => chat.scope.locale.words.pronouns.get(word) === "it");
  const phrases =
    place < 0 || leadOf(hearing, clause, passed).subject
      ? []
      : passed.flatMap(({ words }) => phrasesIn(chat, wording, words));
  const name = phrases.map((phrase) => memoryIn(chat, phrase)).findLast((each) => each && !each.things.some(isPerson));
  const isPronoun = !thingsWithWord(chat.scope, clause.words[place + 1] ?? "").length;
  return name && isPronoun ? { ...clause, words: clause.words.toSpliced(place, 1, ...name.words) } : clause;
}

function leadOf({ chat }: Hearing, clause: Clause, passed: readonly Clause[]): Lead {
  const { grammar } = chat.scope.locale;
  const things = passed
    .toReversed()
    .flatMap(({ said }) => thingsNamedIn(chat.scope, said.map((word) => grammar.withoutPossessive(word)).join(" ")));
  return {
    remarks: passed.filter(({ mood }) => mood !== "courtesy"),
    isCourteous: passed.some(({ mood }) => mood === "courtesy"),
    addressee: [...passed, clause].findLast(({ addressee }) => addressee.length > 0)?.addressee ?? [],
    // An animal is "it" only if nothing else is.
    subject: things.find((thing) => !isPerson(thing)) ?? things[0],
  };
}

/** The line as one command with words to spare, where its clauses have come to nothing. What is only told of is not done. */
function asWhole(hearing: Hearing, clauses: readonly Clause[]): NextCommand | undefined {
  const { chat, wording } = hearing;
  const next = hearing.hasPlayed ? undefined : hearing.loosely(chat.typed);
  if (!next || next.isRemark) return undefined;
  const isTold = clauses.every(({ mood, said }) => mood === "remark" && wording.reports.test(said.join(" ")));
  if (["typo", "oops", "punctuated"].includes(next.intent.sort))
    return clauses.length === 1 && !isTold ? next : undefined;
  if (next.intent.sort === "complaint")
    return next.intent.outcome === "refused" && clauses.length === 1 ? next : undefined;
  const isDeed = !!actionIn(next) && !isSpoken(next);
  return meritOf(chat.scope.play, next) >= Merit.answered && !(isDeed && isTold) ? next : undefined;
}

/** A bare command that the parser could make nothing of may yet have a plainer verb, or words to spare. */
function asRescue(hearing: Hearing, plain: NextCommand, clause: Clause): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  if (clause.mood !== "deed" || clause.words.length < 3 || actionIn(plain)?.verb.id === "order") return undefined;
  const whole = hearing.loosely(chat.typed);
  const isSound = actionIn(whole)?.text || ["typo", "punctuated", "oops"].includes(whole.intent.sort);
  const isWalk = whole.doubt && wording.going.test(clause.words.join(" "));
  const hasOneNoun = !whole.doubt && actionIn(whole)?.item === nowhere && actionIn(whole)?.direction === "";
  if (isSound || hasOneNoun || (meritOf(play, whole) >= Merit.answered && !isWalk && !whole.gist)) return undefined;
  const next = readDeed(hearing, clause, leadOf(hearing, clause, []));
  const isBetter = actionIn(next) && meritOf(play, next) >= Merit.answered;
  return isBetter ? { ...next, rest: [...next.rest, ...chat.typed.slice(clause.end)], isChatty: true } : undefined;
}

interface Verdict {
  readonly next?: NextCommand;
  /** The line can do without it, and it is played only if nothing else is. */
  readonly isSpare?: boolean;
}

function judge(hearing: Hearing, clause: Clause, lead: Lead, later: readonly Clause[]): Verdict {
  const { chat, wording, hasPlayed } = hearing;
  const isSaid = (each: Clause): boolean =>
    each.mood === "question" || (each.mood === "deed" && isRequest(hearing, each));
  const following = later.find(asks);
  if (!asks(clause)) return { next: readAside(hearing, clause, !!following && isSaid(following)) };
  const handover =
    (isSaid(clause) || lead.addressee.length > 0) &&
    asHandover(hearing, utteranceOf([...lead.remarks, clause], lead.addressee));
  const next = clause.mood === "deed" ? readDeed(hearing, clause, lead) : readQuestion(hearing, clause, lead);
  if (handover && next.intent.sort !== "choice" && (isSaid(clause) || meritOf(chat.scope.play, next) < Merit.apt))
    return { next: handover };
  if (clause.mood === "deed")
    return {
      next,
      isSpare: (hasPlayed || !!following || lead.isCourteous) && isNeedless(hearing, clause, next, later),
    };
  const isWondering = !!following && wording.wonderings.test(clause.said.join(" "));
  // `who is Zed and where is he` is all about Zed, and not about whoever was last called "he".
  const isSequel =
    (hasPlayed || lead.remarks.length > 0) &&
    next.intent.sort === "reply" &&
    clause.words.some((word) => wording.thirdPersons.has(word));
  return {
    next,
    isSpare: !isHeard(hearing, next) && (isWondering || isSequel || meritOf(chat.scope.play, next) < Merit.answered),
  };
}

/** `plain` is the parser's reading of `typed`, which is all that is left of the line. Undefined if it should stand. */
export function readByClauses(
  scope: Scope,
  typed: Tokens,
  plain: NextCommand,
  readers: Readers,
): NextCommand | undefined {
  const wordy = isSettled(scope, typed, plain, readers.isChatty) ? undefined : wordyOf(scope.locale);
  const wording = wordy?.clauses;
  if (!wordy || !wording) return undefined;
  const hearing: Hearing = { ...readers, chat: { scope, wordy, typed, words: [], slips: [] }, wording };
  const clauses = clausesIn(scope, wordy, wording, typed);
  const [first] = clauses;
  if (!first) return undefined;
  if (!readers.isChatty && !hasChat(hearing, clauses)) return asRescue(hearing, plain, first);
  const next = readClauses({ ...hearing, isChatty: true }, clauses);
  return { ...next, isChatty: true };
}

function readClauses(hearing: Hearing, clauses: readonly Clause[]): NextCommand {
  const { chat, wording, hasPlayed, plainly } = hearing;
  const { scope, wordy, typed } = chat;
  const isSupposed = clauses.some(({ mood, said }) => mood !== "deed" && wording.suppositions.test(said.join(" ")));
  const offer = hasPlayed ? undefined : asPlainOffer(hearing, clauses);
  if (offer) return offer;
  let spare: NextCommand | undefined;
  for (const [place, clause] of clauses.entries()) {
    const [passed, later] = [clauses.slice(0, place), clauses.slice(place + 1)];
    const quoted = clause.start > 0 ? plainly(typed.slice(clause.start)) : undefined;
    if (quoted?.intent.sort === "choice" && !quoted.intent.isPartial && (quoted.tokens?.length ?? 0) > 1) return quoted;
    if (!asks(clause) && !later.some(asks)) break;
    const { next, isSpare } = judge(
      hearing,
      withAbsentNamed(hearing, clause, passed),
      leadOf(hearing, clause, passed),
      later,
    );
    if (isSpare && clause.mood === "question") spare ??= next;
    else if (isSpare) spare = next;
    if (!next || isSpare) continue;
    const merit = meritOf(scope.play, next);
    const whole =
      merit < Merit.apt && (merit < Merit.answered || next.isAdvice || place === 0)
        ? asWhole(hearing, clauses)
        : undefined;
    const isFuller =
      whole &&
      place === 0 &&
      meritOf(scope.play, whole) >= Merit.apt &&
      whole.rest.length < typed.length - clause.end &&
      !isSpoken(whole) &&
      whole.intent.sort === "plan";
    if (
      whole &&
      (isFuller || ((merit < Merit.answered || next.isAdvice) && (!actionIn(next) || whole.intent.sort === "choice")))
    )
      return whole;
    const isIdle = next.intent.sort === "plan" && merit === Merit.stock;
    return {
      ...next,
      rest: [...next.rest, ...typed.slice(clause.end)],
      doubt:
        isSupposed ||
        later.some(({ mood, said }) => mood === "remark" && said.some((word) => wordy.negations.has(word)))
          ? "musing"
          : next.doubt,
      tokens: clause.start > 0 ? undefined : next.tokens,
      isRemark: false,
      isSmallTalk: false,
      isDispensable: isIdle || isSpoken(next) || later.find(asks)?.mood === "question",
    };
  }
  const asides = clauses.filter((clause) => !asks(clause));
  const addressee = clauses.findLast((clause) => clause.addressee.length > 0)?.addressee ?? [];
  const remark = readRemarks(hearing, asides, addressee);
  const whole =
    remark.isSmallTalk || meritOf(scope.play, remark) < Merit.answered ? asWhole(hearing, clauses) : undefined;
  if (whole) return whole;
  const isBetter = isHeard(hearing, remark) || (!!actionIn(remark) && spare?.intent.sort === "complaint") || hasPlayed;
  return spare && !isBetter ? { ...spare, rest: [], isRemark: false, isSmallTalk: false } : remark;
}
