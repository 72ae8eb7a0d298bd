// A clause that asks something, of someone who is here or of the game.

import { phrase, tell } from "../../../engine/text/output.js";
import { answerMessages } from "../../../locales/messages/answers.js";
import { parserMessages } from "../../../locales/messages/parser.js";
import type { Entity } from "../../../model/entity.js";
import type { Outcome } from "../../../model/reply.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { memoryIn } from "../../../parser/clauses/names.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import { comma, wordAt } from "../../../parser/words/tokens.js";
import { fits, tokensFor } from "../../../parser/wordy/chat.js";
import { saying } from "../../inquiries/answer.js";
import { looking } from "../../inquiries/looks.js";
import { whereItWas } from "../../inquiries/whereabouts.js";
import type { Session } from "../../session.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { evidenceFor } from "./evidence.js";
import { asGapped } from "./gaps.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "./hearing.js";
import { implicationsOf } from "./implications.js";
import { placeOfIt } from "./lead.js";
import { asSmallTalk, asSpeech, isActing, isSpoken, utteranceOf } from "./speaking.js";
import { sceneOf } from "./visits.js";

/** A question may be answered by a look or by speech, but by no other deed. */
function isFitting(next: NextCommand): boolean {
  const verb = actionIn(next)?.verb;
  return (
    !verb ||
    isSpoken(next) ||
    ["look", "inventory", "examine", "talk", "listen", "smell"].includes((verb.core ?? verb).id)
  );
}

/** As it stands, or else from its question word on: `I should dearly like to know what it says`. */
function asPut(hearing: Hearing, clause: Clause, subject: Entity | undefined): NextCommand {
  const { play, locale } = hearing.chat.scope;
  const words = utteranceOf([clause], []);
  const start = words.findIndex((word) => locale.words.questionWords.has(word));
  const read = (from: number): NextCommand => hearing.loosely(tokensFor(hearing.chat, words.slice(from)), subject);
  const own = read(0);
  if (meritOf(play, own) >= Merit.answered) return own;
  const cores = [...new Set([clause.frame.length, start])].filter((from) => from > 0).map(read);
  return cores.find((core) => meritOf(play, core) >= Merit.answered) ?? own;
}

/** `Ann, where is it`, when she has been left behind. */
function toAbsentee({ chat }: Hearing, { said: [first = ""] }: Clause): NextCommand | undefined {
  const { play } = chat.scope;
  const [thing, other] = memoryIn(chat, { links: [], article: "", noun: [first] })?.things.filter(isPerson) ?? [];
  if (!thing || other) return undefined;
  const { intent } = saying(() => [phrase(play, parserMessages.noun_gone, { thing }), whereItWas(play, thing)]);
  return { intent, tokens: undefined, rest: [] };
}

/** A question that has no other answer is given a look at the thing that it is about. */
function asLook(hearing: Hearing, { words }: Clause, subject: Entity | undefined): NextCommand | undefined {
  const { scope } = hearing.chat;
  const named = thingsNamedIn(scope, words.join(" ")).find((thing) => !isPerson(thing));
  const thing = named ?? (placeOfIt(hearing, words) > 0 ? subject : undefined);
  const answer = thing && looking(scope, "examine", [thing]);
  return answer && { intent: answer.intent, tokens: undefined, rest: [], doubt: "guess", isLastResort: true };
}

/** `own` is the best that the question has come to so far. */
function asLastResort(hearing: Hearing, clause: Clause, own: NextCommand, subject: Entity | undefined): NextCommand {
  const { scope, typed } = hearing.chat;
  const { intent } = own;
  const look =
    intent.sort === "reply" && placeOfIt(hearing, clause.words) < 0 ? undefined : asLook(hearing, clause, subject);
  if (look) return look;
  if (intent.sort === "complaint" && intent.outcome !== "misunderstood" && !own.isRemark) return own;
  const evidence = evidenceFor(hearing, clause.words);
  if (intent.sort === "reply" && !evidence) return own;
  const give = (session: Session): Outcome => {
    const { play } = session;
    if (intent.sort === "reply") intent.give(session);
    if (evidence) tell(play, answerMessages.answer_evidence, { words: evidence });
    else tell(play, answerMessages.answer_unknown, notUnderstood(scope, typed).values, "refusal");
    return "refused";
  };
  return { intent: { sort: "reply", give }, tokens: undefined, rest: [], isLastResort: true };
}

export function readQuestion(hearing: Hearing, clause: Clause, { remarks, addressee, subject }: Lead): NextCommand {
  const { chat } = hearing;
  const { play } = chat.scope;
  const called = remarks.at(-1);
  const absent = called?.said.length === 1 && wordAt(chat.typed, called.end) === comma && toAbsentee(hearing, called);
  if (absent) return absent;
  const words = utteranceOf([clause], addressee);
  const gapped = asGapped(hearing, clause);
  if (gapped) return gapped;
  const own = asPut(hearing, clause, subject);
  const isAddressed = clause.addressee.length > 0;
  // `what about the other one` has the verb of the last command.
  const isElliptical = !isAddressed && fits(chat.wordy.ellipsis, clause.said);
  const isMischosen = own.intent.sort === "choice" && addressee.length > 0 && isActing(hearing, own);
  const isAnswered =
    !isMischosen &&
    (isElliptical || isFitting(own)) &&
    !(isAddressed && isSpoken(own)) &&
    meritOf(play, own) >= Merit.answered;
  if (own.intent.sort === "choice" && !isAddressed && !isMischosen)
    return isActing(hearing, own) ? { ...own, doubt: "musing" } : own;

  // `what a good song. how does it go` is all one question.
  const { thirdPersons, standIns } = hearing.wording;
  const hasPronoun =
    placeOfIt(hearing, clause.words) > 0 ||
    clause.words.some((word) => thirdPersons.has(word)) ||
    standIns.has(clause.words.at(-1) ?? "");
  const leansBack = hasPronoun || own.intent.sort === "game";
  const isJoined = remarks.length > 0 && (leansBack || !isAnswered || own.isAdvice);
  const joined = isJoined ? asSpeech(hearing, utteranceOf([...remarks, clause], addressee)) : undefined;
  const spoken =
    isAddressed || !isAnswered || isSpoken(own) || own.isAdvice || (own.isVague && chat.scope.listener)
      ? asSpeech(hearing, words)
      : undefined;
  const said = spoken?.intent.sort === "choice" || !leansBack ? (spoken ?? joined) : (joined ?? spoken);
  if (said) return said;
  // `let us see what is in the barn`
  const visit = fits(hearing.wording.outcomes, clause.words) && sceneOf(hearing, clause.words)?.journey;
  if (visit) return { ...visit, doubt: "guess" };
  const implied = implicationsOf(hearing, clause, subject ?? hearing.lastFind()).find(
    (next) => meritOf(play, next) >= Merit.answered,
  );
  const isPersonal = isAddressed && clause.said.some((word) => hearing.wording.yous.has(word));
  const smallTalk = isPersonal || !isAnswered ? asSmallTalk(hearing, words) : undefined;
  if (implied || smallTalk || isAnswered) return implied ?? smallTalk ?? own;
  return toAbsentee(hearing, clause) ?? asLastResort(hearing, clause, own, subject);
}
