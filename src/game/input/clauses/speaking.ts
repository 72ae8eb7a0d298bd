// Words that may be said to somebody: as a listed choice, a subject, an order, an offer, or small talk.

import { listedChoices, textOfChoice } from "../../../engine/dialogue/choices.js";
import { isInHand } from "../../../engine/space/reach.js";
import { asCalled } from "../../../engine/text/naming.js";
import type { ListedChoice } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { bind } from "../../../parser/grammar/bind.js";
import { formFor, wordFor } from "../../../parser/grammar/table.js";
import { nounFor } from "../../../parser/nouns/nouns.js";
import { meaningOf } from "../../../parser/nouns/pronouns.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { comma, stop, wordAt, wordsOf } from "../../../parser/words/tokens.js";
import { tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { isSpokenChoice } from "../../../parser/wordy/paraphrase.js";
import { smallTalkIn } from "../../../parser/wordy/speech.js";
import { openMenuOf, speakerOf } from "../../../state/progress.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { asChoice, asOffer, asTopic, type Case, caseOf, meaning, topicFor } from "../wordy/conversation.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";
import { placeOfIt } from "./lead.js";

const spokenVerbs = new Set(["ask", "tell", "say", "talk", "order", "ask_for", "give", "show", "trade"]);

export const isSpoken = (next: NextCommand): boolean => spokenVerbs.has(actionIn(next)?.verb.id ?? "");

/** Whether it is a listed choice, or said to someone who has an answer for just that. */
export function isHeard({ chat }: Hearing, next: NextCommand): boolean {
  return next.intent.sort === "choice" || (isSpoken(next) && meritOf(chat.scope.play, next) >= Merit.answered);
}

/** Clauses run together, with the name of whoever the line has last called on in front. */
export function utteranceOf(clauses: readonly Clause[], addressee: WordList): WordList {
  const words = clauses.flatMap(({ frame, words }) =>
    frame.length + words.length > 0 ? [comma, ...frame, ...words] : [],
  );
  return addressee.length > 0 ? [...addressee, ...words] : words.slice(1);
}

export function caseFor({ chat }: Hearing, words: WordList): Case {
  const { scope, wordy } = chat;
  const tokens = tokensFor(chat, words);
  return caseOf(scope, wordy, tokens, { intent: notUnderstood(scope, []), tokens, rest: [] });
}

/** A listed choice, or a subject that the listener knows. */
export function asSpeech(hearing: Hearing, words: WordList): NextCommand | undefined {
  const each = caseFor(hearing, words);
  if (each.speech.listeners.length === 0) return undefined;
  const topic = topicFor(each);
  const choice = each.isTalk ? asChoice(each, topic) : undefined;
  if (choice?.intent.sort === "choice") return choice;
  return asTopic(each, topic) ?? (each.speech.isNamed ? undefined : choice);
}

/** Words that nobody has a particular answer to. They take a turn, so they must plainly be meant for someone. */
export function asSmallTalk(hearing: Hearing, words: WordList): NextCommand | undefined {
  const each = caseFor(hearing, words);
  const { chat, speech, isTalk } = each;
  const text = words.join(" ");
  const isFollowUp = speech.listeners[0] === chat.scope.listener && chat.wordy.question.test(text);
  const isMeant = speech.isNamed || isTalk || isFollowUp || chat.wordy.speech.test(text);
  return isMeant ? meaning(each, smallTalkIn(chat, speech)) : undefined;
}

/** The name of whoever `addressee` names, or else of whoever was just `mentioned`, or of the likeliest listener. */
export function listenerName(hearing: Hearing, addressee: WordList, mentioned?: Entity): WordList | undefined {
  const { play, locale } = hearing.chat.scope;
  const { listeners } = caseFor(hearing, [...addressee, comma, hearing.wording.you]).speech;
  const listener = (addressee.length === 0 && speakerOf(play.state) === nowhere && mentioned) || listeners[0];
  return listener && wordsInProse(locale, asCalled(play, listener).name);
}

export function asOrder(hearing: Hearing, addressee: WordList, deed: WordList): NextCommand | undefined {
  const name = listenerName(hearing, addressee);
  return name && { ...hearing.plainly(tokensFor(hearing.chat, [...name, comma, ...deed])), doubt: "guess" };
}

/** `here, goat, have a pear` is one offer, however many clauses it has. */
export function asPlainOffer(hearing: Hearing, clauses: readonly Clause[]): NextCommand | undefined {
  const { typed } = hearing.chat;
  const sentences = [0, ...clauses.flatMap(({ end }) => (wordAt(typed, end) === stop ? end + 1 : []))];
  const start = sentences.findLast((place) => place < typed.length) ?? 0;
  if (clauses.some(({ mood, end }) => end < start && mood === "deed")) return undefined;
  return asOffer(
    caseFor(
      hearing,
      wordsOf(typed.slice(start)).filter((word) => word !== stop),
    ),
  );
}

/** `I found your hat, here you go` hands over what is in hand, if the listener has an answer for just that thing. */
export function asHandover(hearing: Hearing, clauses: readonly Clause[], addressee: WordList): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { scope } = chat;
  const { play, locale } = scope;
  const isNegated = ({ said }: Clause): boolean => said.some((word) => chat.wordy.negations.has(word));
  const words = clauses.slice(clauses.findLastIndex(isNegated) + 1).flatMap(({ whole }) => [...whole, comma]);
  const text = words.join(" ");
  if (!wording.handovers.test(text)) return undefined;
  const each = caseFor(hearing, utteranceOf(clauses, addressee));
  const all = thingsNamedIn(scope, words.map(locale.grammar.withoutPossessive).join(" "));
  const named = all.filter((thing) => !isPerson(thing)).toReversed();
  // `I want Ann to have it`
  const last = hearing.hasPlayed && addressee.length === 0 ? scope.listener : undefined;
  const meant = last ? [last] : each.speech.isNamed ? [] : all.filter(isPerson).slice(-1);
  const hasIt = placeOfIt(hearing, [comma, ...words]) > 0;
  const earlier = [...thingsNamedIn(scope, hearing.recentTexts[0] ?? ""), ...meaningOf(scope, "it")];
  const held = (named.length === 0 && hasIt ? earlier : named).filter((thing) => isInHand(play.state, thing));
  const things = named.length === 0 ? held.slice(0, 1) : held;
  const verbs = words.includes(wordFor(locale, "look")) ? ["show", "give"] : ["give", "show"];
  const offer = (verbId: string, listener: Entity, thing: Entity): NextCommand | undefined => {
    const form = formFor(play.world, verbId);
    const next =
      form &&
      meaning(each, bind(play, { form, tokens: chat.typed, target: nounFor([listener]), item: nounFor([thing]) }));
    return next && meritOf(play, next) >= Merit.expected ? { ...next, doubt: "musing" } : undefined;
  };
  return (meant.length > 0 ? meant : each.speech.listeners)
    .flatMap((listener) => things.flatMap((thing) => verbs.flatMap((id) => offer(id, listener, thing) ?? [])))
    .at(0);
}

/** Whether it is a deed or a choice, and not something said. */
export function isActing({ chat: { scope } }: Hearing, next: NextCommand): boolean {
  const { play } = scope;
  const { intent } = next;
  if (intent.sort === "choice") return speakerOf(play.state) === nowhere && !isSpokenChoice(play, intent.choice);
  const action = actionIn(next);
  return !!action && !isPerson(action.target) && !isSpoken(next);
}

/** `say that it was one` picks `Write "One"`. */
export function asQuotedWord({ chat: { scope } }: Hearing, words: WordList): NextCommand | undefined {
  const { play, locale } = scope;
  const isQuoting = (choice: ListedChoice): boolean => {
    const quoted = /^[^"“]+["“]([^"”]+)["”]$/.exec(textOfChoice(play, choice))?.[1];
    return !!quoted && words.includes(locale.grammar.fold(quoted));
  };
  const [choice, other] = openMenuOf(play.state) ? listedChoices(play).filter(isQuoting) : [];
  if (!choice || other) return undefined;
  return { intent: { sort: "choice", choice, isPartial: true }, tokens: undefined, rest: [], doubt: "musing" };
}
