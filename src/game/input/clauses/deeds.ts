// A clause that asks for something to be done, by the player or by somebody else.

import { isOtherPerson } from "../../../library/acting.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { complain } from "../../../parser/repair/complaints.js";
import { fits, split, tokensFor } from "../../../parser/wordy/chat.js";
import { speakerOf } from "../../../state/progress.js";
import type { NextCommand } from "../next-command.js";
import { withAntecedent } from "./antecedents.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "./hearing.js";
import { isSentOff, plainWordsOf, readOwn, thenDoing } from "./own-deeds.js";
import {
  asOrder,
  asQuotedWord,
  asSmallTalk,
  asSpeech,
  isHeard,
  isSpoken,
  listenerName,
  utteranceOf,
} from "./speaking.js";

/** `could you please` */
const longestRequest = 3;

/** Whether it is asked of somebody else. */
export function isRequest({ chat: { scope }, wording }: Hearing, { frame, words, addressee }: Clause): boolean {
  const isAsked = fits(wording.requests, frame) || (frame.length === 0 && fits(wording.biddings, words));
  // `can you take me to the barn` and `can you read me the sign` are for the game.
  const isService = fits(wording.going, words) || words[0] === wordFor(scope.locale, "read");
  const isForGame = addressee.length === 0 && frame.length > 0 && wording.ourselves.has(words[1] ?? "") && isService;
  if (isAsked && !isForGame) return scope.inSight.some((thing) => isOtherPerson(scope.play, thing));
  // `north to the barn, Ann` only tells her where the player is going.
  if (fits(wording.verbless, words)) return false;
  // `Ann should open it`
  if (addressee.length > 0 && frame.length === 1 && fits(wording.plans, frame)) return true;
  return addressee.length > 0 && frame.every((word) => scope.locale.words.fillers.has(word));
}

const isHeeded = (hearing: Hearing, next: NextCommand): boolean => isHeard(hearing, next) || !!actionIn(next)?.ordered;

function readRequest(hearing: Hearing, clause: Clause, { remarks, addressee }: Lead): NextCommand | undefined {
  const words = utteranceOf([clause], addressee);
  const order = asOrder(hearing, addressee, plainWordsOf(hearing, clause));
  // The flattery in `would you be a star and sing` is not its subject.
  const isNegated = words.some((word) => hearing.chat.wordy.negations.has(word));
  if (order && clause.frame.length > longestRequest && !isNegated && isHeeded(hearing, order)) return order;
  const whole = hearing.loosely(tokensFor(hearing.chat, words));
  if (isHeeded(hearing, whole)) return clause.frame.length > 0 ? { ...whole, doubt: whole.doubt ?? "guess" } : whole;
  if (order && (isHeeded(hearing, order) || clause.frame.length === 0)) return order;
  return asSpeech(hearing, words) ?? asSpeech(hearing, utteranceOf([...remarks, clause], addressee)) ?? order;
}

/** `may I stroke you` is done to whoever is spoken to. */
function withListenerNamed(hearing: Hearing, clause: Clause, { addressee, things }: Lead): Clause {
  const place = clause.words.indexOf(hearing.wording.you);
  const isObject =
    place === 1
      ? clause.words.length <= 3
      : place === clause.words.length - 1 && fits(hearing.wording.viewing, clause.words);
  const name = isObject && listenerName(hearing, addressee, things.find(isPerson));
  return name ? { ...clause, words: clause.words.toSpliced(place, 1, ...name) } : clause;
}

/** `is it safe to cross` asks whoever may know, and does not cross. */
function asDoubt(hearing: Hearing, clause: Clause, { addressee }: Lead): NextCommand {
  const said = asSpeech(hearing, utteranceOf([clause], addressee));
  const intent = complain(messages.only_wondering, { words: clause.words.join(" ") }, "refused");
  return said?.intent.sort === "choice" ? said : { intent, tokens: undefined, rest: [] };
}

/** `can you open it` is as likely said to the game, unless somebody is named, or has an answer and is listening. */
function asForGame(hearing: Hearing, clause: Clause, lead: Lead, request: NextCommand): NextCommand | undefined {
  const { play, listener } = hearing.chat.scope;
  const isListening = !!listener || speakerOf(play.state) !== nowhere;
  if (lead.addressee.length > 0 || clause.frame.length === 0 || (isListening && isHeeded(hearing, request)))
    return undefined;
  const own = readAlone(hearing, clause, lead);
  const least = isHeeded(hearing, request) ? Merit.apt : Merit.answered;
  return !isSpoken(own) && !own.gist && meritOf(play, own) >= least ? own : undefined;
}

function readAlone(hearing: Hearing, clause: Clause, lead: Lead): NextCommand {
  const older = readOwn(hearing, clause, lead);
  return withAntecedent(hearing, clause, older, lead) ?? older;
}

export function readDeed(hearing: Hearing, typed: Clause, lead: Lead): NextCommand {
  const { play } = hearing.chat.scope;
  if (fits(hearing.wording.doubts, typed.frame)) return asDoubt(hearing, typed, lead);
  const dictated = fits(hearing.wording.dictations, typed.words) && asQuotedWord(hearing, typed.words);
  if (dictated) return dictated;
  const request = isRequest(hearing, typed) ? readRequest(hearing, typed, lead) : undefined;
  if (request) return asForGame(hearing, typed, lead, request) ?? request;
  // `hop on it for me` is a favour, if whoever is being talked to has an answer to it.
  const isFavour =
    typed.frame.length === 0 && !!hearing.chat.scope.listener && fits(hearing.wording.favours, typed.words);
  const favour = isFavour && asOrder(hearing, lead.addressee, plainWordsOf(hearing, typed));
  if (favour && isHeeded(hearing, favour)) return favour;
  const words = utteranceOf([typed], lead.addressee);
  const isProposed = fits(hearing.wording.proposals, typed.frame);
  // `let us take her in, Captain` is put to him, if he is waiting to hear just that.
  const hasOther = typed.words.some((word) => hearing.wording.thirdPersons.has(word));
  const proposal =
    isProposed &&
    hasOther &&
    (speakerOf(play.state) !== nowhere || (hearing.chat.scope.listener && typed.words.length <= longestRequest)) &&
    asSpeech(hearing, words);
  if (proposal) return proposal;
  const next = readAlone(hearing, withListenerNamed(hearing, typed, lead), lead);
  const merit = meritOf(play, next);
  // `Ann, can I get some oil` asks her for it.
  const isBegged = typed.addressee.length > 0 && actionIn(next)?.verb.id === "take" && merit < Merit.apt;
  // Whoever is being talked to may have better advice than a hint.
  const hasListener = !!hearing.chat.scope.listener || lead.addressee.length > 0;
  const advice = next.intent.sort === "reply" && hasListener && asSpeech(hearing, words);
  if (advice || (!isBegged && merit >= Merit.answered)) return advice || next;
  // `shall we go home` is put to whoever is being talked to.
  const isSaid =
    lead.addressee.length > 0 ||
    speakerOf(play.state) !== nowhere ||
    isProposed ||
    fits(hearing.wording.possibilities, typed.frame) ||
    (next.intent.sort === "complaint" && fits(hearing.chat.wordy.question, typed.said)) ||
    (hearing.hasPlayed && !!hearing.chat.scope.listener && !hearing.hasActed);
  const said =
    isSaid && (isBegged || actionIn(next)?.text !== "" || isSpoken(next)) ? asSpeech(hearing, words) : undefined;
  // `let us go and see your brother` asks the way, and takes it.
  const isVisit = isSentOff(hearing, typed) && fits(hearing.wording.visiting, typed.words);
  if (said && isVisit) return thenDoing(hearing, said, split(hearing.wording.goThere));
  return said ?? (typed.addressee.length > 0 && !actionIn(next) ? asSmallTalk(hearing, words) : undefined) ?? next;
}
