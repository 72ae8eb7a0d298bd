// Clauses that ask for nothing: remarks and courtesies.

import { listedChoices, textOfChoice } from "../../../engine/dialogue/choices.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import type { ListedChoice } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import { wordsOf } from "../../../parser/words/tokens.js";
import { fits, rewritten, split, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { openMenuOf, speakerOf } from "../../../state/progress.js";
import type { NextCommand } from "../next-command.js";
import { scriptsOf } from "../repeats.js";
import { asPleasantry } from "../wordy/conversation.js";
import { asGapped } from "./gaps.js";
import { readGoing } from "./going.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";
import { implicationsOf } from "./implications.js";
import { leadOf } from "./lead.js";
import { asHandover, asSmallTalk, asSpeech, caseFor, isHeard, utteranceOf } from "./speaking.js";
import { toPlaceIn } from "./told-ways.js";

function readAlone(hearing: Hearing, clause: Clause): NextCommand {
  const said = clause.mood === "courtesy" ? asPleasantry(caseFor(hearing, clause.whole)) : undefined;
  const words = clause.words.length > 0 ? [...clause.frame, ...clause.words] : clause.whole;
  return said ?? hearing.loosely(tokensFor(hearing.chat, words));
}

/** A greeting, thanks or a farewell that somebody here will answer. Whoever is being talked to needs no greeting. */
function asCourtesy(hearing: Hearing, clause: Clause, isAlone: boolean): NextCommand | undefined {
  const { play } = hearing.chat.scope;
  const next = readAlone(hearing, clause);
  const action = actionIn(next);
  if (!action) return next.intent.sort === "choice" && asPleasantry(caseFor(hearing, clause.whole)) ? next : undefined;
  // An apology on the way to something else is made to the game.
  if (!isAlone && action.verb.id === "sorry" && clause.addressee.length === 0 && !hearing.chat.scope.listener)
    return undefined;
  const subject = ["comfort", "praise"].includes(action.verb.id) ? asSpeech(hearing, clause.whole) : undefined;
  if (subject && actionIn(subject)) return subject;
  const isRepeat = !isAlone && action.verb.id === "greet" && speakerOf(play.state) !== nowhere;
  return isPerson(action.target) && !isRepeat && meritOf(play, next) >= Merit.answered ? next : undefined;
}

/** Whether it is, or has the same answer as, a listed choice that asks nothing. */
function isListedStatement({ chat: { scope } }: Hearing, { intent }: NextCommand): boolean {
  const { play } = scope;
  const scripts = scriptsOf(play, intent);
  const isSame = (choice: ListedChoice): boolean =>
    intent.sort === "choice"
      ? intent.choice.choice === choice.choice
      : scriptsOf(play, { sort: "choice", choice }).some((script) => scripts.includes(script));
  return listedChoices(play).some((choice) => isSame(choice) && !textOfChoice(play, choice).includes("?"));
}

/** What a remark or a courtesy comes to in a line that has more to it. Undefined if it is to be passed over. */
export function readAside(hearing: Hearing, clause: Clause, subject?: Entity): NextCommand | undefined {
  const { play } = hearing.chat.scope;
  if (clause.mood === "courtesy") return asCourtesy(hearing, clause, false);
  const said = openMenuOf(play.state) ? asSpeech(hearing, clause.whole) : undefined;
  // `that is odd` is too little to go on.
  const isOwn =
    clause.frame.length > 1 || (said?.intent.sort === "choice" && !fits(hearing.chat.wordy.exclamations, clause.said));
  if (said && isOwn && isListedStatement(hearing, said)) return said;
  const isDeed = (next: NextCommand): boolean =>
    ![undefined, "go"].includes(actionIn(next)?.verb.id) && meritOf(play, next) >= Merit.answered;
  // `lamp on, and down we go`
  const isOrdered = !fits(hearing.wording.subjects, clause.words) || fits(hearing.wording.claims, clause.said);
  return isOrdered ? implicationsOf(hearing, clause, subject).find(isDeed) : undefined;
}

/** `it must be north` */
export function asHeading(hearing: Hearing, { said }: Clause): NextCommand | undefined {
  const { chat, wording } = hearing;
  const heading = wording.headings.exec(said.join(" "))?.slice(1).find(Boolean);
  const words = heading ? [wordFor(chat.scope.locale, "go"), ...wording.plainer.reduce(rewritten, split(heading))] : [];
  const going = heading && readGoing(hearing, words, false);
  return going ? { ...going, doubt: "musing" } : undefined;
}

/** `the code is 52` says what to do, where nothing else in the line does. */
function asImplied(hearing: Hearing, clause: Clause): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const text = clause.said.join(" ");
  const going = asHeading(hearing, clause);
  if (going) return going;
  const isStatement = clause.frame.length > 0 || clause.addressee.length > 0 || fits(wording.subjects, clause.words);
  const readings = [
    ...implicationsOf(hearing, clause),
    ...(!clause.isIdle && (!isStatement || chat.wordy.aims.test(text)) ? [readAlone(hearing, clause)] : []),
  ];
  return readings.find((next) => !next.isRemark && meritOf(play, next) >= Merit.answered);
}

/** The line is understood, and asks for nothing. */
export function noted({ chat }: Hearing): NextCommand {
  const intent = { ...notUnderstood(chat.scope, chat.typed), message: messages.only_remark };
  return { intent, tokens: undefined, rest: [], isSmallTalk: true };
}

/** What is left of a line, when none of it asks for anything. */
export function readRemarks(hearing: Hearing, clauses: readonly Clause[], addressee: WordList): NextCommand {
  const { chat, hasPlayed } = hearing;
  const words = utteranceOf(clauses, addressee);
  const after = (clause: Clause, next: NextCommand | undefined): NextCommand[] =>
    next ? [{ ...next, rest: chat.typed.slice(clause.end) }] : [];
  const remarks = clauses.filter(({ mood }) => mood === "remark");
  const whole = hasPlayed ? undefined : hearing.loosely(chat.typed);
  const isElliptical =
    whole?.intent.sort === "plan" && clauses.length === 1 && chat.wordy.ellipsis.test(wordsOf(chat.typed).join(" "));
  if (isElliptical || (whole?.intent.sort === "choice" && whole.rest.length < 2)) return whole;
  const handover = asHandover(hearing, clauses, addressee);
  if (
    !handover &&
    whole?.intent.sort === "complaint" &&
    whole.intent.message === messages.left_undone &&
    chat.wordy.refusals.test(utteranceOf(clauses, []).join(" ")) &&
    clauses.every(({ mood }) => mood === "remark")
  )
    return { ...whole, isRemark: false };
  const asides = clauses.flatMap((clause, place) =>
    after(clause, readAside(hearing, clause, leadOf(hearing, clause, clauses.slice(0, place)).subject)),
  );
  const aside = asides.find(({ intent }) => intent.sort === "choice") ?? asides[0];
  const isChoice = aside?.intent.sort === "choice";
  const found = isChoice ? aside : (handover ?? aside);
  if (found) return found;
  const [carried] = remarks.flatMap((clause) => after(clause, asGapped(hearing, clause)));
  if (carried) return carried;
  const isNextStep = chat.scope.locale.words.thenWords.has(split(hearing.recentTexts[0] ?? "").at(-1) ?? "");
  const onward =
    hasPlayed &&
    (!hearing.hasMoved || isNextStep) &&
    remarks.flatMap((clause) => after(clause, asHeading(hearing, clause)))[0];
  if (!whole) return onward || noted(hearing);

  // `do that`, when the game has just told the way.
  const isAgreed = remarks.length === 1 && fits(hearing.wording.consents, remarks[0]?.said);
  const walk = isAgreed && toPlaceIn(hearing, hearing.recentTexts[2] ?? "");
  if (walk) return { ...walk, doubt: "musing" };

  const isForSomeone =
    addressee.length > 0 || speakerOf(chat.scope.play.state) !== nowhere || fits(chat.wordy.speech, words);
  const heard = isForSomeone ? asSpeech(hearing, words) : undefined;
  const [implied] = remarks.toReversed().flatMap((clause) => after(clause, asImplied(hearing, clause)));
  const [courtesy] = clauses.flatMap((clause) => (clause.mood === "courtesy" ? readAlone(hearing, clause) : []));
  const answered = clauses.flatMap((clause) =>
    clause.mood === "courtesy" ? (asCourtesy(hearing, clause, true) ?? []) : [],
  );
  const next =
    (remarks.length === 0 ? answered[0] : undefined) ??
    heard ??
    (isHeard(hearing, whole) && !actionIn(whole)?.text ? whole : undefined) ??
    implied ??
    answered[0] ??
    (remarks.length > 0 ? asSmallTalk(hearing, words) : undefined) ??
    (courtesy?.intent.sort === "complaint" ? undefined : courtesy);
  return next ? { ...next, isSmallTalk: false } : noted(hearing);
}
