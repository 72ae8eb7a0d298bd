// A deed that the player is to do: as it stands, as a journey, or by its gist.

import { phrase } from "../../../engine/text/output.js";
import { parserMessages } from "../../../locales/messages/parser.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { isRoom } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { deedIn } from "../../../parser/clauses/line.js";
import { memoryIn, roomIn, thingIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { distinct } from "../../../parser/nouns/choose.js";
import { isIt } from "../../../parser/nouns/pronouns.js";
import { directionIn } from "../../../parser/words/directions.js";
import { phraseLengthAt, stop, tokenFor } from "../../../parser/words/tokens.js";
import { fits, rewritten, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { openMenuOf, speakerOf } from "../../../state/progress.js";
import { isScenery } from "../../../state/properties.js";
import { lastResort } from "../../inquiries/answer.js";
import { whereItWas } from "../../inquiries/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { asChoice } from "../wordy/conversation.js";
import { isCompass, toRoom, whereLastSeen, whereSeenNearby } from "./destinations.js";
import { readGist } from "./gist.js";
import { readGoing } from "./going.js";
import { actionIn, type Hearing, isMended, type Lead, Merit, meritOf } from "./hearing.js";
import { implicationsOf } from "./implications.js";
import { caseFor, isHeard } from "./speaking.js";
import { toPlaceIn } from "./told-ways.js";
import { sceneOf } from "./visits.js";

/** From the verb on, with the verb in its plain form. An unknown one before a way is some manner of going. */
export function plainWordsOf({ chat, wording }: Hearing, { words }: Clause): WordList {
  const [first = "", ...others] = wording.plainer.reduce(rewritten, words);
  const isWalk = fits(wording.verbless, others) && !fits(wording.going, [first, ...others]);
  return [deedIn(chat.scope, chat.wordy, first) ?? (isWalk ? wordFor(chat.scope.locale, "go") : first), ...others];
}

/** `go and fill it` */
export const isSentOff = ({ chat }: Hearing, { frame }: Clause): boolean =>
  frame.some((word) => chat.scope.locale.words.goWords.has(word));

export function thenDoing({ chat }: Hearing, journey: NextCommand, words: WordList): NextCommand {
  return { ...journey, rest: [...journey.rest, ...tokensFor(chat, [stop, ...words])], doubt: "guess" };
}

/** Something that is out of sight is gone to, if the player set off for it, and is otherwise said to be elsewhere. */
function asAbsent(hearing: Hearing, clause: Clause, words: WordList): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const phrases = phrasesIn(chat, wording, words.slice(1)).filter(({ noun }) => noun.length > 0);
  // Speech runs on from the name of whoever it is for.
  const starts = phrases
    .slice(0, 1)
    .flatMap((each) => [2, 1].map((end) => ({ ...each, noun: each.noun.slice(0, end) })));
  const missing = [...starts, ...phrases].find((each) => !thingIn(chat, each) && memoryIn(chat, each));
  const [thing, other] = distinct(play, (missing && memoryIn(chat, missing)?.things) ?? []);
  const where = isSentOff(hearing, clause)
    ? whereLastSeen
    : hearing.isChatty && fits(wording.going, words) && whereSeenNearby;
  const journey = missing && where && toRoom(hearing, where(hearing, missing));
  if (journey) return thenDoing(hearing, journey, words);
  if (!thing || other) return undefined;
  const { intent } = lastResort(
    () => `${phrase(play, parserMessages.noun_gone, { thing })} ${whereItWas(play, thing)}`,
  );
  return { intent, tokens: undefined, rest: [], isLastResort: true };
}

/** A mended word, or somebody's word on the subject, is no match for doing the thing. */
function worthOf(hearing: Hearing, [verb = "", object = ""]: WordList, next: NextCommand): number {
  const { scope, wordy } = hearing.chat;
  const isTalkedOf = isHeard(hearing, next) && !!actionIn(next)?.text && !wordy.speechVerbs.has(verb);
  if (isTalkedOf && isIt(scope, object)) return Merit.none;
  if (isMended(next) || isTalkedOf) return Merit.answered - 0.5;
  return Math.min(meritOf(scope.play, next), Merit.apt);
}

function isPlainlyMeant({ chat }: Hearing, next: NextCommand): boolean {
  const action = actionIn(next);
  const isWhole = !next.doubt && next.rest.length === 0 && action?.text === "" && action.verb.id !== "approach";
  return isWhole && meritOf(chat.scope.play, next) >= Merit.apt;
}

/** A walk knows better than the parser where no thing is named, a nearer room is, or it takes more than one step. */
function isBetterWalk({ chat, wording }: Hearing, words: WordList, going: NextCommand, whole: NextCommand): boolean {
  const target = actionIn(whole)?.target ?? nowhere;
  const isSupplied = whole.intent.sort !== "plan" || whole.intent.chosen.length > 0;
  const isElsewhere = isRoom(target) && actionIn(going)?.target !== target;
  // `head east towards the tower`
  const isHeading = (word: string, place: number): boolean =>
    isCompass(directionIn(chat.scope.play.world, [tokenFor(word)])) && wording.goalLinks.has(words[place + 1] ?? "");
  const isAimed = actionIn(whole)?.verb.id === "enter" && words.some(isHeading);
  return isSupplied || isAimed || target === nowhere || isElsewhere || going.rest.length > 0;
}

/** `find the number on the model` looks at what is here already, since scenery is never listed. */
function asSought(hearing: Hearing, [verb = "", ...others]: WordList): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play, locale } = chat.scope;
  const [phrase] = verb === wordFor(locale, "find") && hearing.isChatty ? phrasesIn(chat, wording, others) : [];
  const name = phrase && !roomIn(chat, phrase) ? thingIn(chat, phrase) : undefined;
  const isDetail = name?.things.every((thing) => isScenery(play.state, thing) && !thing.leads);
  return name && isDetail ? hearing.plainly(tokensFor(chat, [wordFor(locale, "examine"), ...name.words])) : undefined;
}

function readAsItStands(hearing: Hearing, clause: Clause, { said }: Lead): NextCommand {
  const { chat } = hearing;
  const { scope, wordy } = chat;
  const { play } = scope;
  const words = plainWordsOf(hearing, clause);
  const doubt = fits(wordy.musings, clause.frame) ? "musing" : "guess";
  const doubted = (next: NextCommand): NextCommand => ({
    ...next,
    doubt: next.doubt === "musing" ? next.doubt : doubt,
  });
  const isErrand = isSentOff(hearing, clause);
  const sought = asSought(hearing, words);
  if (sought) return doubted(sought);
  const going = readGoing(hearing, words, isErrand, said);
  const errand = isErrand && !going && !sceneOf(hearing, words) && toPlaceIn(hearing, said);
  // `go and have a look at it` has seen it on arriving.
  const isVisit = fits(hearing.wording.visiting, words) && scope.locale.words.pronouns.has(words.at(-1) ?? "");
  if (errand) return isVisit ? doubted(errand) : thenDoing(hearing, errand, words);

  // The parser would pass over the `back` of `carry it back`.
  const isReturn =
    words.length > 2 && phraseLengthAt(tokensFor(chat, words.slice(-1)), 0, scope.locale.words.backPhrases) > 0;
  const carrying = isReturn && !going && hearing.isChatty && readGist(hearing, words);
  if (carrying && carrying.rest.length > 0) return doubted(carrying);

  const isCall = isErrand && !going && wordy.speechVerbs.has(words[0] ?? "");
  const call = isCall && asAbsent(hearing, clause, words);
  if (call) return call;

  const framed = [...clause.frame, ...clause.words];
  const whole = hearing.loosely(tokensFor(chat, framed));
  if (
    whole.intent.sort === "game" ||
    (isPlainlyMeant(hearing, whole) && !(going && isBetterWalk(hearing, words, going, whole)))
  )
    return whole;
  if (whole.intent.sort === "choice" && (!going || speakerOf(play.state) === nowhere)) return whole;
  if (going) return doubted(going);
  const bare = words.join() === framed.join() ? whole : hearing.loosely(tokensFor(chat, words));
  // A plain command behind a plain frame is no guess.
  const isSure = doubt === "guess" && !clause.frame.some((word) => wordy.hedges.has(word));
  if ((isSure && isPlainlyMeant(hearing, bare)) || actionIn(bare)?.verb.id === "order") return bare;

  const choice =
    bare.intent.sort === "question" && openMenuOf(play.state) ? asChoice(caseFor(hearing, words)) : undefined;
  if (choice) return choice;
  const gist = readGist(hearing, words);
  const rivals = [...(bare === whole ? [] : [bare]), ...(gist ? [gist] : [])].map(doubted);
  const worth = (next: NextCommand): number => worthOf(hearing, words, next);
  const best = [whole, ...rivals].reduce((one, other) => (worth(other) > worth(one) ? other : one));
  if (worth(best) > Merit.stock) return best;
  const implied = hearing.isChatty && implicationsOf(hearing, clause).find((next) => worth(next) > Merit.stock);
  if (implied) return doubted(implied);
  if (actionIn(best)?.text === "") return best;
  const scene = hearing.isChatty ? sceneOf(hearing, words) : undefined;
  if (scene?.journey) return thenDoing(hearing, scene.journey, scene.words);
  const here = scene && hearing.loosely(tokensFor(chat, scene.words));
  if (here && worth(here) > Merit.stock) return doubted(here);
  const isMeant =
    (clause.frame.length > 0 || (hearing.isChatty && hearing.hasPlayed)) && !fits(hearing.wording.aims, clause.frame);
  const [object] = isMeant ? phrasesIn(chat, hearing.wording, words.slice(1)) : [];
  // `let me shut the sluice`, where that is also the name of a room.
  const far = (isErrand || (object && roomIn(chat, object)?.isWhole)) && toPlaceIn(hearing, words.slice(1).join(" "));
  if (far) return thenDoing(hearing, far, words);
  return asAbsent(hearing, clause, words) ?? (worth(best) > Merit.none || bare === whole ? best : doubted(bare));
}

/** With an `antecedent`, "it" and "them" stand for that. */
export function readOwn(hearing: Hearing, clause: Clause, lead: Lead, antecedent?: Entity): NextCommand {
  const { chat, plainly, loosely } = hearing;
  const readers = {
    plainly: (tokens) => plainly(tokens, antecedent),
    loosely: (tokens) => loosely(tokens, antecedent),
  } satisfies Partial<Hearing>;
  return readAsItStands(
    { ...hearing, ...readers, chat: { ...chat, scope: { ...chat.scope, antecedent } } },
    clause,
    lead,
  );
}
